-- Explosions and discharges, each played with the effect of the same id.
local parts = require "sounds.parts"
local crack, blast, hiss = parts.crack, parts.blast, parts.hiss
local thump, debris = parts.thump, parts.debris

---@param id string
---@return fun(recipe: table)
local function effect_sound(id)
  return function(recipe)
    sound(id)(parts.with({
      priority = parts.rank.blast, interval = 0.08, pitch_variation = 0.1,
    }, recipe))
    patch.effect(id) { sound = id }
  end
end

effect_sound "explosion" {
  volume = 0.74, drive = 2.8, tail = { seconds = 1.2, volume = 0.4, cutoff = 1400 },
  layers = {
    crack(0.6, { decay = 0.07 }), blast(1, 4500, 160, 1.3, { glide = 0.8 }), thump(0.75, 38, 0.6),
    blast(0.45, 300, 90, 1.4, { attack = 0.05, pitch = 18, roughness = 0.8 }),
    debris(0.14, 2200, 1.3, { delay = 0.08, pitch = 350, pitch_end = 25 }),
  },
}

effect_sound "nuke" {
  volume = 0.9, priority = parts.rank.fanfare, voices = 1, pitch_variation = 0.03, drive = 3.5,
  tail = { seconds = 1.3, volume = 0.45, cutoff = 1200 },
  layers = {
    crack(0.8, { decay = 0.14 }), blast(1, 8000, 110, 2, { glide = 1.2 }), thump(0.8, 30, 1.5),
    blast(0.6, 420, 60, 2.2, { attack = 0.2, hold = 0.25, pitch = 13, roughness = 0.9 }),
    debris(0.14, 1800, 2.3, { delay = 0.25, pitch = 400, pitch_end = 20 }),
  },
}

effect_sound "burst" {
  volume = 0.5, drive = 2, tail = { seconds = 0.6, volume = 0.3, cutoff = 1500 },
  layers = { thump(0.8, 46, 0.4), blast(0.8, 1600, 150, 0.6), parts.splat(0.7, 500, 0.7) },
}

effect_sound "fireblast" {
  volume = 0.64, drive = 2.2, tail = { seconds = 0.9, volume = 0.35, cutoff = 2400 },
  layers = {
    thump(0.8, 46, 0.45),
    hiss(0.8, 3800, 300, 1, { attack = 0.02, resonance = 1, pitch = 50, roughness = 0.6 }),
    {
      wave = "saw", volume = 0.35, pitch = 900, pitch_end = 70, decay = 0.7, filter = "lowpass",
      cutoff = 3000,
    },
  },
}

effect_sound "ion_field" {
  volume = 0.34, drive = 1.8, pitch_variation = 0.15,
  tail = { seconds = 0.4, volume = 0.3, cutoff = 5000 },
  layers = {
    debris(1, 3600, 0.4, { pitch = 3500, pitch_end = 200 }), thump(0.4, 85, 0.12),
    {
      wave = "saw", volume = 0.35, pitch = 118, roughness = 0.5, decay = 0.4, filter = "highpass",
      cutoff = 700,
    },
  },
}

effect_sound "shock" {
  volume = 0.58, drive = 2.6, tail = { seconds = 1.1, volume = 0.4, cutoff = 3000 },
  layers = {
    crack(1, { decay = 0.07, repeats = { count = 3, interval = 0.045, volume = 0.7 } }),
    debris(0.8, 3000, 0.8, { pitch = 4000, pitch_end = 100 }),
    blast(0.6, 900, 110, 1, { attack = 0.03, pitch = 25, roughness = 0.9 }),
  },
}

effect_sound "freeze" {
  volume = 0.5, pitch_variation = 0.02, tail = { seconds = 1.2, volume = 0.5, cutoff = 9000 },
  layers = {
    hiss(0.8, 7500, 1200, 1, { attack = 0.04, resonance = 2.5 }), thump(0.5, 55, 0.3),
    debris(0.8, 5200, 1.3, { pitch = 160, pitch_end = 25, cutoff_end = 3000, resonance = 70 }),
    {
      wave = "sine", volume = 0.2, pitch = 3136, decay = 0.4,
      repeats = { count = 4, interval = 0.06, pitch = 0.84 },
    },
  },
}

-- These come often, so they are small.

effect_sound "mending" {
  volume = 0.2, priority = parts.rank.bite, interval = 0.6, pitch_variation = 0,
  tail = { seconds = 0.6, volume = 0.4, cutoff = 7000 },
  layers = {
    hiss(0.4, 2500, 6500, 0.3, { attack = 0.08 }),
    parts.notes(880, { 0, 5 }, 0.08, { wave = "sine", attack = 0.03, decay = 0.4 }),
  },
}

effect_sound "gaze_flames" {
  volume = 0.2, priority = parts.rank.bite, interval = 0.2,
  layers = {
    blast(1, 500, 1400, 0.4, { attack = 0.06, pitch = 40, roughness = 0.6 }),
    debris(0.5, 3000, 0.45, { attack = 0.03, pitch = 120 }),
  },
}

effect_sound "acid_splash" {
  volume = 0.28, priority = parts.rank.bite, interval = 0.12, drive = 1.5,
  layers = { parts.splat(1, 800, 0.2), hiss(0.4, 7000, 4500, 0.6, { attack = 0.06 }) },
}

effect_sound "stasis_burst" {
  volume = 0.3, interval = 0.15, tail = { seconds = 0.8, volume = 0.45, cutoff = 8000 },
  layers = {
    {
      wave = "sine", pitch = 300, pitch_end = 1175, glide = 0.07, decay = 0.6,
      vibrato = { rate = 830, depth = 0.3 },
    },
    hiss(0.4, 1500, 7000, 0.2), thump(0.5, 70, 0.14),
  },
}
