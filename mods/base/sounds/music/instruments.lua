-- The band. Whatever has a pitch is tuned to D, and their volumes make them a balanced whole. They
-- leave the range from 2 to 5 kHz nearly empty, since the crack of a gun is there.
local parts = require "sounds.parts"
local with = parts.with

local D2, D3, D4, D5 = 73.416, 146.832, 293.665, 587.33

---@param id string
---@return fun(recipe: table)
local function instrument(id)
  return function(recipe) sound(id)(with({ priority = 0 }, recipe)) end
end

--- Saws that are slightly out of tune with each other, which is what makes them sound like many.
---@param pitch number
---@param cents number[]
---@param tone table the envelope and filter of each
local function saws(pitch, cents, tone)
  local layers = {}
  for index, detune in ipairs(cents) do
    layers[index] = with({
      wave = "saw", pitch = pitch * 2 ^ (detune / 1200), filter = "lowpass",
      delay = 0.0013 * (index - 1),
    }, tone)
  end
  return layers
end

--- Sines at multiples of a pitch, each given as { ratio, volume, decay }.
---@param pitch number
---@param list number[][]
local function partials(pitch, list)
  local layers = {}
  for index, partial in ipairs(list) do
    layers[index] = {
      wave = "sine", pitch = partial[1] * pitch, volume = partial[2], decay = partial[3],
      attack = 0.002,
    }
  end
  return layers
end

--- The clash of a cymbal's metal.
---@param volume number
---@param decay number
local function bronze(volume, decay)
  return {
    wave = "square", volume = volume, pitch = 823, vibrato = { rate = 1171, depth = 0.8 },
    filter = "highpass", cutoff = 7000, decay = decay,
  }
end

-- Drums

instrument "kick_drum" {
  volume = 0.24, drive = 1.2,
  layers = {
    { wave = "sine", pitch = 190, pitch_end = 52, glide = 0.055, hold = 0.04, decay = 0.3 },
    { wave = "noise", volume = 0.25, decay = 0.02, filter = "bandpass", cutoff = 1800 },
  },
}

instrument "snare_drum" {
  volume = 0.21, drive = 1.8,
  layers = {
    { wave = "triangle", volume = 0.7, pitch = 290, pitch_end = 196, glide = 0.02, decay = 0.22 },
    { wave = "noise", volume = 0.55, decay = 0.22, filter = "bandpass", cutoff = 1300 },
    { wave = "noise", volume = 0.5, decay = 0.36, filter = "bandpass", cutoff = 7000 },
  },
}

instrument "rim_click" {
  volume = 0.13,
  layers = {
    partials(440, { { 1, 1, 0.08 }, { 3.9, 0.6, 0.05 } }),
    { wave = "noise", volume = 0.4, decay = 0.02, filter = "bandpass", cutoff = 2500 },
  },
}

instrument "closed_hat" {
  volume = 0.1,
  layers = { { wave = "noise", decay = 0.09, filter = "highpass", cutoff = 8000 }, bronze(0.6, 0.08) },
}

instrument "open_hat" {
  volume = 0.08,
  layers = { { wave = "noise", decay = 0.5, filter = "highpass", cutoff = 7500 }, bronze(0.8, 0.45) },
}

instrument "shaker" {
  volume = 0.08,
  layers = {
    wave = "noise", attack = 0.018, decay = 0.13, filter = "bandpass", cutoff = 7500, resonance = 1.6,
  },
}

instrument "crash_cymbal" {
  volume = 0.1,
  layers = {
    { wave = "noise", decay = 2.8, filter = "bandpass", cutoff = 8000, cutoff_end = 5500 },
    bronze(0.5, 2),
  },
}

instrument "war_drum" {
  volume = 0.25, drive = 1.3,
  layers = {
    { wave = "sine", pitch = 1.7 * D2, pitch_end = D2, glide = 0.06, decay = 0.8 },
    { wave = "sine", volume = 0.45, pitch = 2.6 * D2, pitch_end = 2 * D2, glide = 0.05, decay = 0.4 },
    { wave = "noise", volume = 0.55, decay = 0.2, filter = "lowpass", cutoff = 1500, cutoff_end = 250 },
  },
}

instrument "anvil" {
  volume = 0.09,
  layers = {
    partials(D5, { { 1, 1, 0.6 }, { 2.32, 0.8, 0.45 }, { 3.01, 0.5, 0.3 }, { 5.43, 0.3, 0.2 } }),
    parts.crack(0.6, { decay = 0.015 }),
  },
}

-- A breath drawn over one bar, before a new section.
instrument "riser" {
  volume = 0.075,
  layers = {
    wave = "noise", attack = 1.5, decay = 0.5, filter = "bandpass", cutoff = 400, cutoff_end = 9000,
    resonance = 2.5,
  },
}

instrument "boom" {
  volume = 0.34, drive = 1.6,
  layers = {
    { wave = "sine", pitch = 110, pitch_end = D2 / 2, glide = 0.3, decay = 2.6 },
    { wave = "noise", volume = 0.6, decay = 1.6, filter = "lowpass", cutoff = 1400, cutoff_end = 90 },
  },
}

-- Basses. A sine starts half a cycle after a saw, or their fundamentals would cancel.

instrument "synth_bass" {
  volume = 0.16, drive = 1.3,
  layers = {
    saws(D2, { -4, 4 }, {
      attack = 0.003, hold = 0.5, decay = 2, cutoff = 1900, cutoff_end = 330, glide = 0.16,
      resonance = 1.5,
    }),
    { wave = "sine", volume = 0.6, pitch = D2, delay = 0.5 / D2, attack = 0.003, hold = 0.5, decay = 2 },
  },
}

instrument "growl_bass" {
  volume = 0.13, drive = 3, cutoff = 1000,
  layers = {
    saws(D2, { -22, 22 }, { attack = 0.008, hold = 2, decay = 0.8, cutoff = 700 }),
    { wave = "sine", pitch = D2, delay = 0.5 / D2, attack = 0.008, hold = 2, decay = 0.8 },
  },
}

instrument "drone" {
  volume = 0.085,
  layers = saws(D2, { -3, 3 }, { attack = 0.35, hold = 3, decay = 0.6, cutoff = 260, resonance = 1 }),
}

-- Guitars: a root, its fifth and its octave through one overdriven amplifier.

---@param tone table
local function power_chord(tone)
  return { saws(D2, { 0, 702 }, tone), saws(D3, { 6 }, tone) }
end

instrument "muted_guitar" {
  volume = 0.11, drive = 9, cutoff = 2100,
  layers = power_chord { attack = 0.002, decay = 0.26, cutoff = 1800, cutoff_end = 300 },
}

instrument "open_guitar" {
  volume = 0.075, drive = 14, cutoff = 2300,
  layers = power_chord { attack = 0.003, hold = 0.6, decay = 2.6, cutoff = 2600, cutoff_end = 900 },
}

-- Harmony

instrument "pad" {
  volume = 0.052,
  layers = saws(D4, { -9, 0, 8 }, {
    attack = 0.45, hold = 2.9, decay = 0.6, cutoff = 600, cutoff_end = 1500, glide = 1.5,
  }),
}

local breath = { attack = 0.35, hold = 3, decay = 0.6, filter = "bandpass", resonance = 4 }

instrument "choir" {
  volume = 0.06,
  layers = {
    saws(D4, { -8, 7 }, with({ cutoff = 640, vibrato = { rate = 4.7, depth = 0.006 } }, breath)),
    saws(D4, { 2 }, with({ cutoff = 1100, vibrato = { rate = 5.6, depth = 0.008 } }, breath)),
  },
}

instrument "short_strings" {
  volume = 0.09,
  layers = saws(D4, { -10, 0, 9 }, { attack = 0.012, hold = 0.03, decay = 0.4, cutoff = 2000 }),
}

instrument "pluck" {
  volume = 0.105,
  layers = saws(D4, { -6, 6 }, {
    attack = 0.002, decay = 0.7, cutoff = 4200, cutoff_end = 500, glide = 0.16, resonance = 1.8,
  }),
}

-- Tunes

instrument "piano" {
  volume = 0.17,
  layers = {
    partials(D4, {
      { 1, 1, 3.8 }, { 1.0012, 0.4, 3.4 }, { 2.001, 0.6, 2.8 }, { 3.004, 0.3, 1.8 },
      { 4.01, 0.2, 1.2 }, { 5.02, 0.1, 0.8 }, { 6.04, 0.07, 0.5 },
    }),
    { wave = "noise", volume = 0.2, decay = 0.04, filter = "lowpass", cutoff = 900 },
  },
}

instrument "bell" {
  volume = 0.09,
  layers = partials(D5, { { 1, 1, 3 }, { 2, 0.35, 1.8 }, { 3.01, 0.2, 1 }, { 5.4, 0.1, 0.4 } }),
}

instrument "lead" {
  volume = 0.14, drive = 1.5, cutoff = 3000,
  layers = {
    saws(D4, { -5, 5 }, {
      attack = 0.008, hold = 1.4, decay = 1.6, cutoff = 3200, cutoff_end = 1500, glide = 0.3,
      resonance = 1.3, vibrato = { rate = 5.5, depth = 0.005 },
    }),
    { wave = "triangle", volume = 0.5, pitch = D5, attack = 0.008, hold = 1.4, decay = 1.6 },
  },
}

instrument "horn" {
  volume = 0.17, drive = 1,
  layers = saws(D4, { -6, 0, 5 }, {
    attack = 0.05, hold = 2, decay = 1.6, cutoff = 380, cutoff_end = 1350, glide = 0.12,
    resonance = 1.1, vibrato = { rate = 4.8, depth = 0.003 },
  }),
}
