-- The glyphs and colours of pickups and statuses, and how statuses show on their wearers.
require "looks.glyphs"

---@param glyph string
---@param colour string
---@param fields? table
---@return table
local function sign(glyph, colour, fields)
  local look = fields or {}
  look.glyph, look.colour = "glyph_" .. glyph, colour
  return look
end

local statuses = {
  burning = sign("flame", "ff8830", { tint = 0.25, aura = "flames" }),
  poison = sign("drop", "70e030", { tint = 0.45, aura = "fumes" }),
  plague = sign("spores", "a8b028", { tint = 0.4, aura = "swarm" }),
  rage = sign("fangs", "ff4028", { tint = 0.3, aura = "glow" }),
  stasis = sign("clock", "c8c0ff", { tint = 0.5, aura = "bubble" }),
  paralysis = sign("bolt", "f0f080", { tint = 0.35, aura = "arcs" }),
  numbing_rounds = sign("bolt", "f0f080"),
  corroded = sign("flask", "c0e030", { tint = 0.35, aura = "drips" }),
  feral = sign("claws", "70c8ff", { aura = "none" }),
  war_machine = sign("sight", "ff9860"),
  garrison_colours = { colour = "30c8a0", tint = 0.9 },
  enthralled = { colour = "90b860", tint = 0.6 },
  shrinking = sign("inward", "a0ff90", { tint = 0.2, aura = "pulse" }),
  zombified = sign("skull", "90b878", { tint = 0.3, aura = "sign" }),
  speed = sign("chevrons", "ffd45c"),
  shield = sign("shield", "70b8ff", { aura = "bubble" }),
  fire_bullets = sign("flame", "ff8838"),
  overdrive = sign("cog", "ffe070"),
  double_experience = sign("double", "ffc23a"),
  slow_motion = sign("hourglass", "b8a0ff"),
  freeze = sign("snowflake", "c0e8ff", { tint = 0.7, aura = "crystals" }),
  terror = sign("ghost", "d8d0f0", { tint = 0.4, aura = "sign" }),
}

local items = {
  points = sign("star", "ffc23a"),
  weapon = { colour = "e8eef4" },
  medikit = sign("cross", "58f090"),
  nuke = sign("radiation", "ff7048"),
  plasma_burst = sign("burst", "40c0ff"),
  chain_lightning = sign("chain", "58e8ff"),
  paralysis = sign("bolt", "f0f080"),
  gun = { colour = "e8eef4" },
  stimpack = sign("syringe", "58f090"),
  vitality = sign("heart", "ff7890"),
  field_kit = sign("kit", "58f090"),
  stasis_charge = sign("atom", "c8c0ff"),
  light_armour = sign("vest", "58aaf5"),
  heavy_armour = sign("helmet", "c0d8f0"),
  armour_shard = sign("shard", "58aaf5"),
  bullet_box = sign("bullets", "ffd45c"),
  shell_box = sign("shells", "ffa850"),
  fuel_can = sign("can", "ff8838"),
  grenades = sign("grenade", "b0d868"),
  blue_key = sign("key", "4898ff"),
  red_key = sign("keycard", "ff4838"),
}

patch.armour "plate" { look = { colour = "c0d8f0" } }

-- A bonus that gives a status shows that status's sign.
for _, id in ipairs {
  "speed", "shield", "fire_bullets", "overdrive", "double_experience", "slow_motion", "freeze", "terror",
  "rage", "stasis", "feral", "war_machine",
} do
  items[id] = { glyph = statuses[id].glyph, colour = statuses[id].colour }
end

for id, look in pairs(statuses) do
  patch.status(id) { look = look }
end
for id, look in pairs(items) do
  patch.item(id) { look = look }
end
