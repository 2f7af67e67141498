-- The rules that missions are played by: rounds that run out, and every gun that a player can find.
local rescue = require("revive")("pistol")
local score = var.xp
local next_level = (0.5 + 0.5 * var.players) * 50 * (var.level + 1) * (var.level + 2) / 2

local drops = {
  choose {
    when = chance(1 / 8),
    drop { item = "bullet_box", weight = 2 },
    drop { item = "shell_box", weight = 2 * owns(other, "shotgun") },
    drop { item = "armour_shard", weight = 2 },
    drop { item = "medikit" },
  },
}

--- The fields of a mode, with `changes` in place of the campaign's own.
---@param changes table
---@return table
return function(changes)
  local fields = {
    player = "player", weapon = "pistol", grenade = "grenade",
    guns = 12, gun_item = "gun", bottomless = false,
    score = score, next_level = next_level, drops = drops,
    fallback_perk = "windfall",
    without_perks = {
      "old_faithful", "scavenger", "spare_holster", -- a level has no random guns, and room for all
      "all_or_nothing", "clean_slate", "coin_toss", "last_will", "parting_gift", -- these cut it short
    },
    all_unlocked = true,
    only_player_kills_pay = true,
    difficulties = { "easy", "normal", "hard" }, difficulty = "normal",
    rescue = rescue, together = true, shared_keys = true,
    limits = { items = 128 },
  }
  for name, value in pairs(changes) do
    fields[name] = value or nil -- false takes one out
  end
  return fields
end
