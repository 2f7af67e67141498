-- The perks' signs, coloured by what they are for, and what some of them add to the picture.
require "looks.glyphs"

local attack, handling, defence, hazard = "ff8860", "ffd45c", "70d8a0", "b8e048"
local fortune, bargain = "c0a8ff", "ff6088"

local glyphs_by_colour = {
  [attack] = {
    sharpshooter = "sight", quick_trigger = "bolt", heavy_rounds = "bullets", anatomist = "skull",
    polished_bore = "chevrons", dug_in = "inward", firebug = "flame", ion_master = "atom",
    red_mist = "drop", parting_gift = "radiation",
  },
  [handling] = {
    fast_loader = "clock", deep_clips = "bullets", old_faithful = "heart",
    stationary_reloader = "hourglass", restless_finger = "chevrons", tough_reloader = "shield",
    angry_reloader = "burst", bullets_on_credit = "star", blood_price = "drop",
    spare_holster = "double", lucky_dip = "dice", heat_vision = "eye",
  },
  [defence] = {
    regeneration = "cross", greater_regeneration = "heart", bandage = "drop", thick_skin = "shield",
    sidestep = "chevrons", untouchable = "star", sure_footed = "inward", second_wind = "clock",
    quick_wits = "hourglass", scrap_smith = "cog", quartermaster = "bag", barbed_armour = "burst",
    live_wire = "bolt",
  },
  [hazard] = {
    venom_rounds = "bullets", hex_rounds = "star", bad_blood = "drop", black_blood = "double",
    short_fuse = "burst", static_charge = "atom", dragon_breath = "chevrons", fallout = "radiation",
    cold_stare = "snowflake", burning_gaze = "eye", wildfire = "flame", patient_zero = "skull",
    silver_tongue = "heart",
  },
  [fortune] = {
    far_grasp = "inward", scavenger = "bag", make_it_last = "hourglass", bloody_mess = "drop",
    lean_mean_xp_machine = "cog", windfall = "star", open_mind = "burst", polymath = "atom",
  },
  [bargain] = {
    all_or_nothing = "heart", borrowed_time = "clock", last_will = "skull", coin_toss = "dice",
    devils_due = "flame", clean_slate = "burst", cull = "inward", ill_omen = "eye",
  },
}

for colour, glyphs in pairs(glyphs_by_colour) do
  for id, glyph in pairs(glyphs) do
    patch.perk(id) { look = { glyph = "glyph_" .. glyph, colour = colour } }
  end
end

patch.perk "sharpshooter" { look = { extra = "laser", colour = "ff4838" } }
patch.perk "anatomist" { look = { extra = "health" } }
patch.perk "heat_vision" { look = { extra = "enemies" } }
patch.perk "bloody_mess" { look = { extra = "gore" } }

patch.status "won_over" {
  look = { glyph = "glyph_heart", colour = "70c8ff", tint = 0.5, aura = "sign" },
}

effect "gaze_flames" {
  radius = 50,
  light = { colour = "ff9040", brightness = 3, radius = 150 },
  { shape = "fire", count = 5, brightness = 1.3, seconds = 0.5,
    size = 0.25, growth = 1.5, travel = 0.8 },
}
