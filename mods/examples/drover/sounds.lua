-- All that is heard. docs/sounds.md explains it.

--- A voice: a rough tone through the resonance of one vowel.
local function throat(fields)
  fields.wave, fields.filter, fields.resonance = "saw", "bandpass", 3
  return fields
end

sound "woof" {
  drive = 3,
  layers = { throat { pitch = 420, pitch_end = 190, cutoff = 800, decay = 0.16, roughness = 0.4 } },
}

sound "bleat" {
  volume = 0.35, pitch_variation = 0.15,
  layers = {
    throat { pitch = 330, cutoff = 1500, attack = 0.04, hold = 0.25, vibrato = { rate = 11, depth = 0.07 } },
  },
}

sound "snarl" { layers = { throat { pitch = 90, cutoff = 500, hold = 0.1, decay = 0.25, roughness = 0.8 } } }
sound "sheep_bell" { volume = 0.4, layers = { { wave = "triangle", pitch = 880, decay = 0.7 } } }
sound "reed_pipe" { volume = 0.2, layers = { { wave = "triangle", pitch = 392, attack = 0.03, decay = 1.2 } } }

music "droving_air" {
  tempo = 100, beats = 3, scale = { 0, 2, 4, 5, 7, 9, 11 },
  sections = { { name = "air", chords = "1 | 4 | 5 | 1" } },
  layers = {
    { sound = "reed_pipe", transpose = -12, notes = "1 5 5" },
    { sound = "reed_pipe", follows = "key", reverb = 0.5, notes = "3 - 5 | 6 - 4 | 5 4 2 | 1 - -" },
  },
}

patch.weapon "bark" { fire_sound = "woof" }
patch.body "sheep" { sounds = { hurt = { "bleat" }, death = { "bleat" } } }
patch.body "wolf" { sounds = { bite = { "snarl" } } }
patch.effect "folded" { sound = "sheep_bell" }
patch.mode "drover" { sounds = { music = { "droving_air" }, ambience = { "bleat" } } }
