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
  plague = sign("skull", "a8b028", { tint = 0.4, aura = "fumes" }),
  rage = sign("burst", "ff4028", { tint = 0.3, aura = "glow" }),
  stasis = sign("clock", "c8c0ff", { tint = 0.5, aura = "bubble" }),
  paralysis = sign("bolt", "f0f080", { tint = 0.45 }),
  shrinking = sign("inward", "a0ff90", { tint = 0.2 }),
  zombified = sign("skull", "90b878", { tint = 0.3 }),
  speed = sign("chevrons", "ffd45c"),
  shield = sign("shield", "70b8ff", { aura = "bubble" }),
  fire_bullets = sign("flame", "ff8838", { aura = "glow" }),
  overdrive = sign("bullets", "ffe070"),
  double_experience = sign("double", "ffc23a"),
  slow_motion = sign("hourglass", "b8a0ff"),
  freeze = sign("snowflake", "c0e8ff", { tint = 0.7, aura = "crystals" }),
  terror = sign("skull", "d8d0f0", { tint = 0.4 }),
}

local items = {
  points = sign("star", "ffc23a"),
  weapon = { colour = "e8eef4" },
  medikit = sign("cross", "58f090"),
  nuke = sign("radiation", "ff7048"),
  plasma_burst = sign("burst", "40c0ff"),
  chain_lightning = sign("bolt", "58e8ff"),
}

-- A bonus that gives a status shows that status's sign.
for _, id in ipairs {
  "speed", "shield", "fire_bullets", "overdrive", "double_experience", "slow_motion", "freeze", "terror",
} do
  items[id] = { glyph = statuses[id].glyph, colour = statuses[id].colour }
end

-- Perks are coloured by what they are for.
local attack, handling, defence, hazard, fortune = "ff8860", "ffd45c", "70d8a0", "b8e048", "c0a8ff"

local perks = {
  sharpshooter = sign("sight", attack),
  quick_trigger = sign("bolt", attack),
  heavy_rounds = sign("bullets", attack),
  anatomist = sign("skull", attack),
  polished_bore = sign("chevrons", attack),
  firebug = sign("flame", attack),
  dug_in = sign("inward", attack),
  venom_rounds = sign("drop", hazard),
  hex_rounds = sign("star", hazard),
  fast_loader = sign("clock", handling),
  deep_clips = sign("bullets", handling),
  old_faithful = sign("heart", handling),
  stationary_reloader = sign("hourglass", handling),
  tough_reloader = sign("shield", handling),
  angry_reloader = sign("burst", handling),
  bullets_on_credit = sign("star", handling),
  regeneration = sign("cross", defence),
  greater_regeneration = sign("heart", defence),
  thick_skin = sign("shield", defence),
  sidestep = sign("chevrons", defence),
  untouchable = sign("bolt", defence),
  sure_footed = sign("inward", defence),
  second_wind = sign("clock", defence),
  barbed_armour = sign("burst", defence),
  red_mist = sign("drop", attack),
  short_fuse = sign("burst", hazard),
  fallout = sign("radiation", hazard),
  cold_stare = sign("snowflake", hazard),
  patient_zero = sign("skull", hazard),
  far_grasp = sign("inward", fortune),
  scavenger = sign("sight", fortune),
  make_it_last = sign("hourglass", fortune),
  bloody_mess = sign("drop", fortune),
  lean_mean_xp_machine = sign("double", fortune),
  windfall = sign("star", fortune),
  open_mind = sign("burst", fortune),
  all_or_nothing = sign("dice", fortune),
  borrowed_time = sign("skull", fortune),
}

for id, look in pairs(perks) do
  patch.perk(id) { look = look }
end
for id, look in pairs(statuses) do
  patch.status(id) { look = look }
end
for id, look in pairs(items) do
  patch.item(id) { look = look }
end
