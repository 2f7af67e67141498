-- What is heard behind the fight: each place's ambience, and which music it starts with.
local parts = require "sounds.parts"
local blast, hiss, debris = parts.blast, parts.hiss, parts.debris

---@param id string
---@param volume number
---@param layers table
local function ambience(id, volume, layers)
  return sound(id) {
    volume = volume, priority = parts.rank.hit, voices = 2, pitch_variation = 0.15, layers = layers,
  }
end

local gust = { attack = 1.4, hold = 0.6, resonance = 1.2 }
local breeze = ambience("breeze", 0.09, hiss(1, 300, 700, 2, gust))
local howl = ambience("howl", 0.09, {
  hiss(1, 520, 900, 2, { attack = 1.5, hold = 0.5, resonance = 14 }), hiss(0.6, 1100, 500, 2, gust),
})
local sand = ambience("blown_sand", 0.09, { hiss(0.6, 3000, 5500, 2, gust), hiss(1, 600, 350, 2, gust) })
local rumble = ambience("rumble", 0.13, {
  blast(1, 130, 70, 2, { attack = 1.2, hold = 0.7, pitch = 9, roughness = 0.7 }),
  debris(0.25, 1700, 2, { attack = 1, pitch = 30, pitch_end = 12 }),
})
local crickets = ambience("crickets", 0.035, {
  wave = "sine", pitch = 4300, attack = 0.02, hold = 0.1, decay = 0.08,
  vibrato = { rate = 45, depth = 0.04 }, repeats = { count = 6, interval = 0.4, volume = 0.93 },
})
local frog = ambience("frog", 0.1, {
  wave = "saw", pitch = 34, pitch_end = 46, attack = 0.04, hold = 0.14, decay = 0.1,
  filter = "bandpass", cutoff = 620, resonance = 9, repeats = { count = 2, interval = 0.45 },
})

local places = {
  scrubland = { ambience = { breeze, sand } },
  salt_pan = { ambience = { sand, howl, breeze } },
  whiteout = { ambience = { howl, breeze }, music = { "long_night", "red_soil", "teeth" } },
  cinder_field = { ambience = { rumble, breeze }, music = { "teeth", "flood", "red_soil" } },
  blackmire = { ambience = { crickets, frog, breeze }, music = { "long_night", "teeth", "flood" } },
}

for id, sounds in pairs(places) do
  patch.level(id) { sounds = sounds }
end

patch.mode "rush" { sounds = { music = { "flood", "teeth" } } }
patch.mode "typing" { sounds = { music = { "long_night", "red_soil" } } }
patch.mode "tutorial" { sounds = { music = "red_soil" } }
