-- What our patches have put out of play. `mod check` warns of each until it is removed.
local leftovers = {
  level = { "scrubland", "whiteout", "salt_pan", "cinder_field", "blackmire" },
  creature = {
    "ember_lizard", "moss_zombie", "ghost_spider", "gilded_lizard", "lizard_den", "alien_den",
    "grenadier", "medic",
  },
  item = { "stasis" },
  projectile = { "mortar_mark", "boulder_mark", "open_grave_mark" },
  status = {
    "surges", "restocking", "overtime", "overtime_notice", "overtime_clock",
    "braced", "enthralled", "field_surgery",
  },
}

for _, blow in ipairs { "mortar", "tail_sweep", "ground_pound", "boulder", "open_grave", "discharge" } do
  table.insert(leftovers.status, blow)
  table.insert(leftovers.status, blow .. "_wind_up")
end

for kind, list in pairs(leftovers) do
  for _, id in ipairs(list) do
    remove[kind](id)
  end
end

patch.status "war_machine" { immune = unset } -- it named "braced"
