-- A small game of its own, on which the tests beside it try every part of `mod test`.
faction "yard_people" { hostile = "yard_pests" }
faction "yard_pests" { hostile = "yard_people" }
body "yard_person" { radius = 12, factions = "yard_people" }
body "yard_pest" { radius = 12, factions = "yard_pests" }
creature "yard_player" { body = "yard_person", size = 50, health = 100, speed = 120, bite = 0 }
creature "yard_post" { body = "yard_pest", size = 50, health = 30, speed = 0, bite = 0, reward = 10 }

ammo "yard_nails" {}
ammo "yard_bombs" {}
projectile "yard_nail" { speed = 600, damage = 10, seconds = 1 }
weapon "yard_gun" { projectile = "yard_nail", ammo = "yard_nails", clip = 6, pool = 60, interval = 0.2, reload = 1 }
weapon "yard_rifle" { projectile = "yard_nail", ammo = "yard_nails", clip = 9, pool = 60 }
weapon "yard_bomb" { projectile = "yard_nail", ammo = "yard_bombs", clip = 1, pool = 5 }

variable "yard_count" { initial = 3 }
status "yard_haste" { seconds = 2, stats = { speed = 2 } }
perk "yard_knack" { weight = 1e9 }
armour "yard_vest" { share = 0.5 }
item "yard_vest" { kind = "armour", armour = "yard_vest", amount = 40 }
item "yard_aid" { kind = "health", amount = 10 }
item "yard_tonic" { pack = 2, statuses = "yard_haste" }
item "yard_key" { kind = "key" }
item "yard_nails" { kind = "ammo", ammo = "yard_nails", amount = 20 }
item "yard_bombs" { kind = "ammo", ammo = "yard_bombs", amount = 2 }
item "yard_lost_gun" { kind = "weapon" }

liquid "yard_mud" { speed = 0.5 }
tile "yard_floor" {}
tile "yard_wall" { wall = true }
tile "yard_bog" { floor = -8, liquid = "yard_mud" }
area "yard_gate" { kind = "door", automatic = false }
area "yard_lever" { on = { press = operate { area = "yard_gate", to = "open" } } }

mode "yard" {
  player = "yard_player", weapon = "yard_gun", grenade = "yard_bomb", gun_item = "yard_lost_gun",
  guns = 2, bottomless = false, width = 1000, height = 800, next_level = 100 * var.level,
}

level "yard" {
  mode = "yard",
  map = [[
    #########
    #S.L#...#
    #...G.p.#
    #~..#...#
    #########
  ]],
  legend = {
    ["."] = "yard_floor", ["#"] = "yard_wall", ["~"] = "yard_bog",
    S = { start = true }, L = { area = "yard_lever" }, G = { area = "yard_gate" },
    p = { creature = "yard_post" },
  },
}
