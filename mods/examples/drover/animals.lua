-- The dog, the sheep and the wolves.

-- A creature's target is the nearest body that it is hostile to. Sheep are "hostile" to dogs and
-- wolves only so as to have a target to run from. The dog is neutral to sheep.
faction "dogs" { hostile = { "wolves" } }
faction "flock" { hostile = { "dogs", "wolves" } }
faction "wolves" { hostile = { "dogs", "flock" } }
faction "cowards" { hostile = { "dogs" } }

body "dog" { name = "Sheepdog", radius = 13, factions = { "dogs" } }
body "sheep" { name = "Sheep", radius = 15, sight = 200, factions = { "flock" } }
body "wolf" { name = "Wolf", radius = 15, sight = 700, factions = { "wolves" } }

creature "dog" { body = "dog", health = 100, speed = 210 }
creature "wolf" { body = "wolf", health = 100, speed = 105, bite = 10, steering = "charge" }

creature "sheep" {
  body = "sheep", size = dice(46, 54), health = 100, speed = random(70, 80), steering = "charge",
  on = { start = { grant { status = "wary" }, grant { status = "grazing" } } },
}

-- Left in peace, a sheep ambles back to the clover. So none stays stuck in a corner of the hedge.
status "grazing" { journey = { area = "clover" }, stats = { speed = 0.3 } }

local threat = { who = "enemies", at = "self", radius = 130, pick = "nearest" }

status "wary" {
  every = { { seconds = 0.1, group { to = threat, grant { to = "self", status = "startled" } } } },
}

status "startled" {
  seconds = 0.6,
  stats = { flees = 1 },
  on = { start = { revoke { status = "grazing" } }, finish = { grant { status = "grazing" } } },
}

status "bolting" { seconds = 0.6, stats = { speed = 1.8 }, on = { start = { grant { status = "startled" } } } }

-- In another faction a wolf forgets the sheep, and so what it flees from is the dog.
status "cowed" {
  name = "Cowed", seconds = 3.5,
  factions = { "cowards" },
  stats = { flees = 1, disarmed = 1, speed = 1.5 },
}

weapon "bark" {
  name = "Bark",
  text = "Sends a wolf running for {status:cowed.seconds} s. Sheep bolt from it too.",
  projectile = "bark",
  clip = 3, interval = 0.4, reload = 1.5, heat = 0, -- three barks, and then a breath
  secret = true, -- so that it never drops in another mod's modes
}

--- Gives a status to the animals of one body type that the bark is passing.
local function frighten(animal, fright)
  return grant { to = { who = "creatures", radius = 36, where = is(it, animal) }, status = fright }
end

projectile "bark" {
  speed = 600, seconds = 0.4, ghost = true,
  on = { tick = { frighten("wolf", "cowed"), frighten("sheep", "bolting") } },
}
