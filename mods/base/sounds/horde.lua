-- The tide's own sounds. Every hit makes a shock wave, so that one is a low, soft roll under the gun.
local parts = require "sounds.parts"
local blast, hiss, thump, debris = parts.blast, parts.hiss, parts.thump, parts.debris

sound "shock_wave" {
  volume = 0.34, priority = parts.rank.blast, interval = 0.14, pitch_variation = 0.2, drive = 1.8,
  layers = {
    thump(0.9, 44, 0.35), blast(0.7, 1100, 140, 0.45, { attack = 0.01 }),
    debris(0.35, 900, 0.5, { delay = 0.04, pitch = 500, resonance = 5 }),
  },
}

sound "breakwater" {
  volume = 0.6, priority = parts.rank.blast, interval = 0.3, drive = 2,
  tail = { seconds = 1, volume = 0.35, cutoff = 2000 },
  layers = { thump(1, 37, 0.6), hiss(0.8, 250, 3200, 0.9, { attack = 0.12, resonance = 0.9 }) },
}

sound "barrage_call" {
  volume = 0.26, priority = parts.rank.blast, voices = 1,
  layers = hiss(1, 3200, 900, 0.25, { attack = 0.55, resonance = 25 }),
}

sound "scythe_swing" {
  volume = 0.42, priority = parts.rank.blast, voices = 1, tail = { seconds = 0.7, volume = 0.3 },
  layers = {
    parts.clack(0.6, 2900, 0),
    hiss(1, 2400, 900, 0.14, {
      attack = 0.05, resonance = 4, repeats = { count = 7, interval = 0.13, pitch = 0.95, volume = 0.8 },
    }),
  },
}

patch.effect "shock_wave" { sound = "shock_wave" }
patch.effect "breakwater" { sound = "breakwater" }
patch.projectile "barrage_shell" { perk_sound = "barrage_call" }
patch.projectile "scythe" { perk_sound = "scythe_swing" }
patch.creature "tide_spitter" { ranged = { sound = "spit" } }
patch.area "first_floodgate" { sound = "gate_grind" }
patch.area "last_floodgate" { sound = "gate_grind" }
patch.item "sunfall" { sound = "trigger_pickup" }

for _, id in ipairs { "horde", "horde_25k", "horde_5k" } do
  patch.mode(id) { sounds = { music = { "flood", "teeth", "long_night" } } }
end
