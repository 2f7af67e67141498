-- Small sounds that tell a player something without a look at the HUD.
local parts = require "sounds.parts"
local clack, hiss, thump, notes, rank = parts.clack, parts.hiss, parts.thump, parts.notes, parts.rank

-- Driven, so that a laptop's speakers carry it.
sound "heartbeat" {
  role = "heartbeat", volume = 0.55, priority = rank.fanfare, voices = 2, pitch_variation = 0.01,
  drive = 2.5, cutoff = 420,
  layers = {
    { wave = "sine", pitch = 95, pitch_end = 48, glide = 0.07, attack = 0.012, decay = 0.24 },
    {
      wave = "sine", volume = 0.6, delay = 0.19, pitch = 120, pitch_end = 60, glide = 0.05,
      attack = 0.01, decay = 0.18,
    },
  },
}

sound "gun_switch" {
  role = "switch", volume = 0.32, priority = rank.handling, voices = 1, drive = 1.5,
  layers = { hiss(0.4, 900, 2600, 0.08, { attack = 0.04 }), clack(1, 1250, 0.08), thump(0.4, 110, 0.07, { delay = 0.08 }) },
}

sound "item_drop" {
  role = "drop", volume = 0.2, priority = rank.bite, voices = 1, interval = 0.3, pitch_variation = 0,
  tail = { seconds = 0.4, volume = 0.35, cutoff = 8000 },
  layers = { thump(0.7, 130, 0.07), notes(1760, { 0, 5 }, 0.05, { wave = "sine", decay = 0.2 }) },
}

sound "weak_spot_hit" {
  role = "weak_spot", volume = 0.34, priority = rank.bite, voices = 2, interval = 0.08, drive = 2,
  layers = {
    parts.crack(0.7), parts.splat(1, 1100, 0.16),
    { wave = "sine", volume = 0.4, pitch = 2350, decay = 0.14 },
  },
}

sound "power_down" {
  role = "expired", volume = 0.26, priority = rank.reward, voices = 1, interval = 0.5,
  pitch_variation = 0, tail = { seconds = 0.4, volume = 0.3 },
  layers = notes(880, { 0, -7, -12, -19 }, 0.055, { wave = "triangle", decay = 0.25 }),
}

sound "key_strike" {
  role = "letter", volume = 0.26, priority = rank.handling, interval = 0, pitch_variation = 0.08,
  drive = 1.5, layers = { clack(1, 2800, 0), thump(0.5, 170, 0.04) },
}

-- A gasp, a jolt, and a rising fifth.
sound "revival" {
  role = "revival", volume = 0.5, priority = rank.fanfare, voices = 1, pitch_variation = 0,
  tail = { seconds = 1, volume = 0.4, cutoff = 6000 },
  layers = {
    thump(1, 55, 0.4), parts.debris(0.6, 3600, 0.25, { pitch = 3000, pitch_end = 300 }),
    hiss(0.35, 700, 1900, 0.3, { delay = 0.1, attack = 0.25, resonance = 3 }),
    notes(220, { 0, 5, 12, 17 }, 0.1, { wave = "saw", attack = 0.02, decay = 0.9 }),
  },
}
