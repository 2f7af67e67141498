-- What the odder guns leave behind them, and how a turncoat shows.

effect "pulse_wake" {
  radius = 22,
  { shape = "ring", colour = "80ffb0", brightness = 0.9, seconds = 0.22, size = 0.4, growth = 2.2 },
}

effect "stasis_burst" {
  radius = 80,
  light = { colour = "a098ff", brightness = 4, radius = 170 },
  { shape = "ring", colour = "a098ff", brightness = 1.6, seconds = 0.5, size = 0.5, growth = 2 },
  { shape = "shard", count = 12, colour = "d8d0ff", seconds = 0.6, size = 0.05, scatter = 0.8, travel = 0.2 },
}

effect "acid_drip" {
  radius = 16,
  { shape = "drop", colour = "b4e038", seconds = 0.35, size = 0.14, scatter = 0.3, travel = 0.4 },
}

effect "acid_splash" {
  radius = 60,
  { shape = "smoke", count = 5, colour = "8cb030", brightness = 0.8, seconds = 0.6,
    size = 0.25, growth = 1.6, travel = 0.6 },
  { shape = "drop", count = 16, colour = "b4e038", seconds = 0.4, size = 0.045, travel = 1 },
}

patch.status "turncoat" { look = { glyph = "glyph_heart", colour = "58f090", tint = 0.6, aura = "sign" } }
patch.item "few_points" { look = { glyph = "glyph_shard", colour = "d8c088" } }
