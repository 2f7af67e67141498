-- One flat, square arena, in which creatures pass through each other and the fallen stay down.
for _, id in ipairs { "survival", "rush", "typing", "classic_parade" } do
  patch.mode(id) {
    width = 1024, height = 1024,
    crowd = { push = 0, brake = 0, bite_interval = 1 },
    limits = { creatures = 384, items = 16, projectiles = 96, player_projectiles = 192 },
    grudges = false, rescue = unset,
    stats = { speed = when(holds(self, "minigun"), 0.4, 1) },
  }
end

for _, map in ipairs { "scrubland", "whiteout", "salt_pan", "cinder_field", "blackmire" } do
  remove.level(map)
end

-- These are tuned to the base mod's figures, and make no sense with ours.
for _, id in ipairs { "campaign", "horde", "horde_25k", "horde_5k" } do
  patch.mode(id) { hidden = true }
end

local t = var.time
local tint = { red = 0.3 + t / 120, green = 1, blue = 0.3 + sin(0.1 * t) }

patch.creature "rush_lizard" { body = "alien", bite = 4, reward = dice(140, 169), tint = tint }
patch.creature "rush_spider" { bite = 4, reward = dice(140, 169), tint = tint }

patch.creature "typing_alien" { speed = 51, tint = tint }
patch.creature "typing_spider" { speed = 61.2, tint = tint }

local y = 512 + 256 * cos(t)

patch.mode "typing" {
  every = {
    {
      first = 0.5, seconds = max(0.1, 3.5 - t / 800),
      spawn { creature = "typing_alien", at = "origin", x = -64, y = y, heading = 0 },
      spawn { creature = "typing_spider", at = "origin", x = 1088, y = y, heading = math.pi },
    },
  },
}
