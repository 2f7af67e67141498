-- Pickups, levels and perks: tuneful, so that they cut through a fight, and mostly in fifths on D,
-- so that they suit any of the music.
local parts = require "sounds.parts"
local hiss, thump, notes = parts.hiss, parts.thump, parts.notes

---@param id string
---@param items string[] those that play it when picked up
---@return fun(recipe: table)
local function reward(id, items)
  return function(recipe)
    sound(id)(parts.with({
      volume = 0.34, priority = parts.rank.reward, voices = 2, pitch_variation = 0,
      tail = { seconds = 0.6, volume = 0.3, cutoff = 6000 },
    }, recipe))
    for _, item in ipairs(items) do
      patch.item(item) { sound = id }
    end
  end
end

reward("points_pickup", { "points", "few_points", "double_experience" }) {
  volume = 0.28, layers = notes(880, { 0, 5 }, 0.065),
}

reward("weapon_pickup", { "weapon", "gun", "war_machine" }) {
  volume = 0.6, drive = 2, tail = { seconds = 0.3, volume = 0.2 },
  layers = {
    parts.clack(0.8, 1300, 0), thump(0.5, 90, 0.1),
    hiss(0.25, 1400, 3400, 0.08, { delay = 0.06, attack = 0.06 }),
    parts.clack(1, 2000, 0.16), thump(0.4, 120, 0.08, { delay = 0.16 }),
  },
}

reward("ammo_pickup", { "bullet_box", "shell_box", "fuel_can", "grenades" }) {
  volume = 0.42, drive = 2, interval = 0.25, tail = { seconds = 0.2, volume = 0.15 },
  layers = { parts.clack(0.8, 2400, 0), parts.clack(1, 1700, 0.07), thump(0.4, 130, 0.08) },
}

reward("armour_pickup", { "light_armour", "heavy_armour", "armour_shard" }) {
  volume = 0.42, drive = 1.5,
  layers = { parts.clack(1, 800, 0), thump(0.7, 75, 0.16), notes(392, { 0, 7 }, 0.08) },
}

reward("key_pickup", { "blue_key", "red_key" }) {
  volume = 0.4, tail = { seconds = 1, volume = 0.45, cutoff = 8000 },
  layers = notes(587, { 0, 7, 14, 19 }, 0.09, { wave = "triangle", decay = 0.7 }),
}

reward("medikit_pickup", { "medikit", "stimpack", "field_kit", "vitality" }) {
  layers = {
    hiss(0.3, 6000, 3000, 0.25),
    notes(440, { 0, 5, 12 }, 0.08, { wave = "triangle", attack = 0.015, decay = 0.6 }),
  },
}

reward("power_pickup", { "speed", "overdrive", "fire_bullets", "rage", "paralysis" }) {
  volume = 0.4,
  layers = {
    thump(0.6, 70, 0.2), hiss(0.35, 600, 6000, 0.35, { attack = 0.1 }),
    notes(294, { 0, 7, 12, 19 }, 0.05, { wave = "saw" }),
  },
}

reward("shield_pickup", { "shield" }) {
  layers = {
    thump(0.6, 60, 0.25),
    notes(196, {
      0, 7, 12 }, 0.02, { wave = "saw", attack = 0.12, decay = 0.8, cutoff = 400, cutoff_end = 4000,
      glide = 0.3, resonance = 4,
    }),
  },
}

reward("ominous_pickup", { "slow_motion", "terror", "feral", "stasis", "stasis_charge" }) {
  volume = 0.42, tail = { seconds = 1, volume = 0.4 },
  layers = {
    {
      wave = "saw", pitch = 620, pitch_end = 45, attack = 0.02, hold = 0.2, decay = 1,
      filter = "lowpass", cutoff = 3500, cutoff_end = 200, resonance = 3,
    },
    hiss(0.5, 4000, 200, 1.1), thump(0.7, 42, 0.6),
  },
}

-- Only a blip: the effects of these say the rest.
reward("trigger_pickup", { "freeze", "nuke", "plasma_burst", "chain_lightning" }) {
  volume = 0.24, layers = notes(880, { 0, 12 }, 0.04, { decay = 0.2 }),
}

reward("level_up", {}) {
  role = "level", volume = 0.52, priority = parts.rank.fanfare, voices = 1, interval = 0.5,
  tail = { seconds = 1.3, volume = 0.45, cutoff = 6000 },
  layers = {
    thump(0.7, 55, 0.4), hiss(0.2, 1500, 9000, 0.6, { attack = 0.25 }),
    notes(294, { 0, 7, 12, 19, 24 }, 0.075, { wave = "saw", decay = 1.1 }),
    notes(590, { 0, 7, 12, 19, 24 }, 0.075, { wave = "sine", volume = 0.2, decay = 1.2 }),
  },
}

reward("perk_picked", {}) {
  role = "perk", volume = 0.46, priority = parts.rank.fanfare,
  tail = { seconds = 0.9, volume = 0.4, cutoff = 5000 },
  layers = {
    parts.clack(0.6, 1800, 0), thump(0.9, 55, 0.3),
    notes(220, { 0, 7, 12, 19 }, 0.015, { wave = "saw", decay = 0.8 }),
  },
}
