-- docs/sounds.md explains recipes. To hear one:
--
--   madder sound --mod mods/examples/maelstrom --only maelstrom_shot --out shot.wav

sound "maelstrom_shot" {
  volume = 0.55, drive = 1.5,
  layers = {
    { wave = "sine", pitch = 220, pitch_end = 60, decay = 0.2 }, -- the thump
    { -- a wind that rises
      wave = "noise", attack = 0.3, decay = 0.7,
      filter = "bandpass", cutoff = 300, cutoff_end = 2400, resonance = 6,
    },
  },
}

sound "maelstrom_burst" {
  volume = 0.6, drive = 2.5, tail = { seconds = 0.8 },
  layers = {
    { wave = "noise", decay = 0.4, filter = "lowpass", cutoff = 6000, cutoff_end = 200 },
    { wave = "sine", pitch = 140, pitch_end = 45, decay = 0.35 },
  },
}

patch.weapon "maelstrom" { fire_sound = "maelstrom_shot", reload_sound = "magazine_reload" }
patch.effect "maelstrom_burst" { sound = "maelstrom_burst" }
