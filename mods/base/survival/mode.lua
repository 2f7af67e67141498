-- Survival: one arena, and a horde that never stops growing.
-- Each of its parts is a status that the world wears, so another mode can borrow any of them.
require "levels.scrubland"
require "survival.spawner"
require "survival.surges"
require "survival.milestones"
require "survival.secrets"
require "survival.overtime"

local gun_for_a_pistol = drop {
  item = "weapon",
  when = no(any(lying("weapon"), wearers("old_faithful"))),
}

local lucky = any(chance(1 / 9), all(wearers("scavenger"), chance(var.scavenger_chance)))

-- The drop gate. While anyone is stuck with the pistol, most kills offer a way out.
local gate = group {
  to = { who = "players", where = holds(it, "pistol"), pick = "nearest" },
  group {
    when = chance(3 / 4),
    gun_for_a_pistol,
    otherwise = { drop { when = any(lucky, chance(1 / 5)) } },
  },
  otherwise = { drop { when = lucky } },
}

mode "survival" {
  name = "Survival",
  text = "Hold out for as long as you can.",
  level = "scrubland",
  player = "player", weapon = "pistol", grenade = "grenade", gun_item = "weapon",
  score = var.xp,
  -- Each of a party gets every perk, and between them they earn that much faster.
  next_level = var.players * 50 * (var.level + 1) * (var.level + 2) / 2,
  fallback_perk = "windfall",
  rescue = require("revive")("pistol"),
  limits = { creatures = 2048 },

  -- Nothing drops on top of what already lies there.
  drops = { group { to = { who = "items", radius = 19 }, otherwise = { gate } } },

  on = {
    start = {
      grant { to = "world", status = "steady_spawner" },
      grant { to = "world", status = "surges" },
      grant { to = "world", status = "restocking" },
      grant { to = "world", status = "milestones" },
      grant { to = "world", status = "secret_handouts" },
      grant { to = "world", status = "overtime_clock" },
    },
  },
}
