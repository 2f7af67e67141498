-- What maps are built from: liquids, tiles, and the doors and lifts that any level can use.

liquid "water" { name = "Water", speed = 0.7 }
liquid "acid" {
  name = "Acid", speed = 0.8, status = "corroded",
  damage = { per_second = 8, type = "poison" },
}
liquid "slag" { name = "Slag", speed = 0.8, status = "burning" }

-- Outdoors

tile "ground" {}
tile "rock" { wall = true }
tile "pond" { floor = -8, liquid = "water" }

-- Indoors. A walker climbs 20 units, so the deck takes both steps or a lift.

tile "floor" {}
tile "grate" {}
tile "wall" { wall = true }
tile "lamp_wall" { wall = true }
tile "machine" { wall = true }
tile "low_step" { floor = 12 }
tile "high_step" { floor = 24 }
tile "deck" { floor = 36 }
tile "pool" { floor = -20, liquid = "water" }
tile "acid_pool" { floor = -12, liquid = "acid" }
tile "slag_channel" { floor = -8, liquid = "slag" }

area "door" { name = "Door", kind = "door" }
area "blue_door" { name = "Blue door", kind = "door", key = "blue_key", seconds = 0.8 }
area "red_door" { name = "Red door", kind = "door", key = "red_key", seconds = 0.8 }
area "lift" { name = "Lift", kind = "lift", height = 36, seconds = 1, wait = 2 }
