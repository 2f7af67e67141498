-- Bursts of particles. A layer's lengths are shares of the effect's radius.

--- A flash, then a fireball that throws dust before it and cools into smoke, which lingers.
---@param seconds number
---@param crowd integer multiplies the particles
---@return table[]
local function fireball(seconds, crowd)
  return {
    { shape = "ring", colour = "ffe0c0", brightness = 0.6, seconds = 0.5 * seconds, size = 0.4, growth = 3.8 },
    { shape = "smoke", count = 12 * crowd, colour = "8c7c68", brightness = 0.4, seconds = 1.2 * seconds,
      size = 0.16, growth = 2, scatter = 0.5, travel = 0.75 },
    { shape = "smoke", count = 16 * crowd, colour = "262120", seconds = 2 * seconds,
      size = 0.38, growth = 1.6, scatter = 0.55, travel = 0.45 },
    { shape = "smoke", count = 8 * crowd, colour = "48423e", brightness = 0.55, seconds = 2.6 * seconds,
      size = 0.3, growth = 1.7, scatter = 0.4, travel = 0.3, delay = 0.55 * seconds },
    { shape = "fire", count = 26 * crowd, brightness = 1.62, seconds = seconds,
      size = 0.26, growth = 1.5, scatter = 0.26, travel = 0.42 },
    { shape = "spark", count = 20 * crowd, colour = "ffa050", brightness = 5, seconds = seconds,
      size = 0.16, growth = 0.5, scatter = 0.5, travel = 1.4 },
    { shape = "spark", count = 8 * crowd, colour = "ff6020", brightness = 5, seconds = 2 * seconds,
      size = 0.04, scatter = 0.6, travel = 0.6, delay = 0.2 * seconds },
    { shape = "flash", colour = "ff9848", brightness = 2.5, seconds = 0.11 * seconds, size = 0.95, growth = 1.3 },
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
