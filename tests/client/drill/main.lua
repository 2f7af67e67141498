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
