-- The campaign: walled levels, rounds that run out, and every gun that a player can find.
require "levels.proving_ground"

mode "campaign" {
  name = "Campaign",
  text = "Fight your way to the exit.",
  level = "proving_ground",
  player = "player", weapon = "pistol", grenade = "grenade",
  guns = 12, gun_item = "gun", bottomless = false,
  score = var.xp,
  next_level = 50 * (var.level + 1) * (var.level + 2) / 2,
  fallback_perk = "windfall",
  without_perks = {
    "old_faithful", "scavenger", "spare_holster", -- a level has no random guns, and room for all
    "all_or_nothing", "clean_slate", "coin_toss", "last_will", "parting_gift", -- these cut it short
  },
  only_player_kills_pay = true,
  limits = { items = 128 },
  drops = {
    choose {
      when = chance(1 / 8),
      drop { item = "bullet_box", weight = 2 },
      drop { item = "shell_box", weight = 2 * owns(other, "shotgun") },
      drop { item = "armour_shard", weight = 2 },
      drop { item = "medikit" },
    },
  },
}
