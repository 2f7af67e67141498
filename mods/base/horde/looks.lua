-- How Horde's own things look.

effect "shock_wave" {
  radius = 100, shake = 0.8,
  light = { colour = "ffc890", brightness = 3, radius = 220 },
  { shape = "ring", colour = "ffc890", brightness = 1.8, seconds = 0.3, size = 0.4, growth = 3.1 },
  { shape = "fire", count = 7, brightness = 1.35, seconds = 0.3, size = 0.17, growth = 1.6, scatter = 0.2, travel = 0.4 },
  { shape = "spark", count = 8, colour = "ffb060", brightness = 4, seconds = 0.3, size = 0.16, scatter = 0.3, travel = 0.8 },
}

effect "breakwater" {
  radius = 100, shake = 1,
  { shape = "ring", colour = "70c8ff", brightness = 2.5, seconds = 0.45, size = 0.25, growth = 5 },
  { shape = "ring", colour = "70c8ff", brightness = 1, seconds = 0.45, size = 0.2, growth = 4.5, delay = 0.08 },
}

patch.projectile "barrage_shell" {
  look = { shape = "star", colour = "70c8ff", brightness = 2, length = 1, width = 22 },
}

patch.projectile "scythe" {
  look = {
    shape = "crescent", colour = "40b8ff", brightness = 3, length = 70, width = 130,
    light = { colour = "40b8ff", brightness = 4, radius = 240 },
  },
}

patch.projectile "tide_spit" {
  look = { shape = "orb", colour = "ff38b8", brightness = 2, length = 60, width = 22, impact = "orb_pop" },
}

patch.item "sunfall" { look = { glyph = "glyph_sun", colour = "fff0a0" } }

for id, glyph in pairs {
  wide_wake = "waves", spring_tide = "sun", breakwater = "shield", barrage = "sight", scythe = "claws",
} do
  patch.perk(id) { look = { glyph = "glyph_" .. glyph, colour = "70c8ff" } }
end
