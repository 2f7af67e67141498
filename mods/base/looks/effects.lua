-- Bursts of particles. A layer's lengths are shares of the effect's radius.

--- A fireball under smoke, with sparks and a shock ring.
---@param seconds number
---@param crowd integer multiplies the particles
---@return table[]
local function fireball(seconds, crowd)
  return {
    { shape = "smoke", count = 18 * crowd, colour = "2a2422", seconds = 1.5 * seconds,
      size = 0.32, growth = 1.6, scatter = 0.55, travel = 0.4 },
    { shape = "fire", count = 40 * crowd, brightness = 1.5, seconds = seconds,
      size = 0.22, growth = 1.5, scatter = 0.3, travel = 0.42 },
    { shape = "spark", count = 30 * crowd, colour = "ffa050", brightness = 5, seconds = seconds,
      size = 0.15, growth = 0.5, scatter = 0.6, travel = 1.2 },
    { shape = "ring", colour = "ffd0a8", brightness = 0.7, seconds = 0.5 * seconds,
      size = 0.4, growth = 3.6 },
  }
end

effect "explosion" {
  radius = 110, scorch = 0.6, shake = 5, layers = fireball(0.7, 1),
  light = { colour = "ffac62", brightness = 9, radius = 400 },
}

effect "nuke" {
  radius = 256, scorch = 0.65, shake = 18, layers = fireball(1.1, 2),
  light = { colour = "ffc088", brightness = 14, radius = 800 },
}

effect "fireblast" {
  radius = 110, shake = 3,
  light = { colour = "38b0ff", brightness = 6, radius = 300 },
  { shape = "ring", colour = "38b0ff", brightness = 3, seconds = 0.45, size = 0.2, growth = 7 },
  { shape = "glow", colour = "90d8ff", brightness = 2, seconds = 0.2, size = 0.8 },
}

effect "ion_field" {
  radius = 88,
  light = { colour = "50e8ff", brightness = 4, radius = 170 },
  { shape = "ring", colour = "50e8ff", brightness = 1.2, seconds = 0.4, size = 0.4, growth = 2.5 },
  { shape = "arc", count = 7, colour = "50d8ff", brightness = 3, seconds = 0.35,
    size = 0.4, scatter = 0.3, travel = 0.35 },
}

effect "shock" {
  radius = 90, shake = 2,
  light = { colour = "80c8ff", brightness = 6, radius = 260 },
  { shape = "arc", count = 10, colour = "80c8ff", brightness = 4, seconds = 0.4,
    size = 0.5, scatter = 0.4, travel = 0.5 },
}

effect "freeze" {
  radius = 400,
  light = { colour = "a0dcff", brightness = 3, radius = 700 },
  { shape = "ring", colour = "a0dcff", brightness = 1.5, seconds = 0.8, size = 0.1, growth = 18 },
  { shape = "shard", count = 70, colour = "d0f0ff", seconds = 0.9, size = 0.022, travel = 1.2 },
}

effect "burst" {
  radius = 100, shake = 2,
  { shape = "smoke", count = 16, colour = "7c9440", brightness = 0.8, seconds = 0.9,
    size = 0.2, growth = 1.8, scatter = 0.2, travel = 0.6 },
  { shape = "drop", count = 40, colour = "b4d048", seconds = 0.6, size = 0.03, travel = 1.1 },
  { shape = "ring", colour = "b4d048", brightness = 0.5, seconds = 0.35, size = 0.3, growth = 3.3 },
}

effect "den_death" {
  radius = 100, shake = 4,
  { shape = "smoke", count = 14, colour = "4a2034", seconds = 1.1, size = 0.25, growth = 1.6, travel = 0.6 },
  { shape = "shard", count = 24, colour = "e0d2b0", seconds = 0.7, size = 0.07, travel = 1.3 },
  { shape = "drop", count = 50, colour = "c4506c", seconds = 0.7, size = 0.045, travel = 1.4 },
}

effect "splinters" {
  radius = 60,
  { shape = "smoke", count = 7, colour = "8c7c64", seconds = 0.8, size = 0.25, growth = 1.7, travel = 0.5 },
  { shape = "shard", count = 22, colour = "c09860", seconds = 0.8, size = 0.14, scatter = 0.25, travel = 1 },
}

effect "scrap" {
  radius = 120,
  { shape = "shard", count = 14, colour = "e8a81c", seconds = 0.9, size = 0.06, travel = 1.4 },
}

-- Where shots hit

effect "sparks" {
  radius = 30,
  { shape = "spark", count = 3, colour = "ffc878", brightness = 4, seconds = 0.16,
    size = 0.25, travel = 1.2, arc = 2.4 },
}

effect "plasma_splash" {
  radius = 30,
  light = { colour = "20a8ff", brightness = 4, radius = 110 },
  { shape = "glow", colour = "40b8ff", brightness = 3, seconds = 0.2, size = 0.9 },
  { shape = "spark", count = 6, colour = "60c8ff", brightness = 4, seconds = 0.25, size = 0.25, travel = 1.4 },
}

-- What shots leave behind

effect "rocket_smoke" {
  radius = 9,
  { shape = "smoke", colour = "a09890", brightness = 0.7, seconds = 0.7, size = 0.6, growth = 2.6, travel = 0.8 },
}

effect "gauss_wake" {
  radius = 24,
  { shape = "spark", colour = "90d8ff", brightness = 1.5, seconds = 0.6, size = 1.3, arc = 0 },
}

effect "embers" {
  radius = 12,
  { shape = "fire", brightness = 1.3, seconds = 0.16, size = 0.7, growth = 1.4, travel = 0.4 },
}
