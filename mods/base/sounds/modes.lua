-- The sounds that belong to no one thing are the same in every mode.

for _, id in ipairs { "survival", "rush", "campaign" } do
  patch.mode(id) {
    sounds = {
      level_up = "level_up", perk = "perk_picked", reloaded = "gun_ready",
      block = "deflect", armour = "armour_hit", locked = "refusal",
    },
  }
end
