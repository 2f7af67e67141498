-- A mode in which nothing happens until the player acts, so a test can take all the time it needs.
-- Shooting the dummy gives a level, and reloading calls the reaper.

creature "dummy" { name = "Dummy", body = "zombie", health = 1, speed = 0, bite = 0, reward = 100 }

creature "reaper" { name = "Reaper", body = "spider", health = 1e6, speed = 300, bite = 1000 }

perk "medal" { name = "Medal", text = "Does nothing at all.", weight = 1e6 }

patch.weapon "pistol" {
  clip = 1000,
  on = { reload = { spawn { creature = "reaper", at = "self", x = 80 } } },
}

mode "drill" {
  name = "Drill",
  width = 3000, height = 3000,
  player = "player", weapon = "pistol",
  score = var.xp,
  next_level = 100 * var.level,
  offer = 1,
  on = { start = { spawn { creature = "dummy", x = 300, y = -100 } } },
}

-- The same with a kit: a second gun, grenades and a tonic lie at the start, beside a switch that wins.

ammo "drill_bombs" {}
weapon "drill_bomb" { ammo = "drill_bombs", projectile = "rifle_round", clip = 1, pool = 5 }
item "drill_bombs" { name = "Bombs", kind = "ammo", ammo = "drill_bombs", amount = 3 }
item "drill_tonic" { name = "Tonic", kind = "powerup", statuses = { "speed" }, pack = 2 }
area "drill_switch" { name = "Finish", on = { press = { end_level {} } } }

level "drill_yard" {
  map = [[
    .....
    .s@..
    .....
  ]],
  legend = { ["."] = {}, s = { area = "drill_switch" }, ["@"] = { start = true } },
}

mode "kit_drill" {
  name = "Kit Drill",
  level = "drill_yard",
  player = "player", weapon = "pistol",
  guns = 3, gun_item = "weapon", grenade = "drill_bomb", bottomless = false,
  on = {
    start = {
      drop { item = "weapon", weapon = "shotgun" },
      drop { item = "drill_bombs" },
      drop { item = "drill_tonic" },
    },
  },
}
