-- docs/looks.md explains rigs and effects.
local TEAL = "38e0c0"

local shell = { colour = "2c8c88", pattern_colour = "a0d8d0", pattern = "worn", gloss = 0.5 }
local steel = { colour = "68727e", pattern_colour = "505864" }
local lit = { colour = TEAL, pattern_colour = TEAL, glow = 1.2 }

--- A bevelled slab, by its middle and its half sizes.
local function slab(material, x, y, half_length, half_width)
  return {
    shape = "plate", material = material, points = { { x = x, y = y, z = 4 } },
    half_length = half_length, half_width = half_width, half_height = 4,
  }
end

-- A gun lies on its side, with its muzzle toward +x and its grip at x = -17.
rig "maelstrom" {
  gun = true,
  slab(steel, -17, 11, 4, 9), -- the grip
  slab(steel, -34, 1, 10, 5), -- the stock
  slab(shell, -4, 0, 22, 8),
  slab(shell, 34, 0, 4, 13), -- the mouth
  { -- three coils: one shape at each point
    material = lit, half_length = 2.5, half_width = 10, half_height = 6,
    points = { { x = 14, z = 4 }, { x = 21, z = 4 }, { x = 28, z = 4 } },
  },
}

patch.weapon "maelstrom" {
  look = { rig = "maelstrom", flash_shape = "wave", flash_colour = TEAL, casings = false, recoil = 7 },
}

patch.projectile "maelstrom_seed" {
  look = { shape = "helix", colour = TEAL, brightness = 2.4, length = 70, width = 10 },
}

patch.projectile "maelstrom_whirl" {
  look = {
    shape = "star", colour = TEAL, brightness = 1.6, width = 60,
    light = { colour = TEAL, brightness = 3, radius = 150 },
  },
}

--- A ring that closes in.
local function ripple(delay)
  return { shape = "ring", colour = TEAL, brightness = 0.9, delay = delay, seconds = 0.55, size = 1, growth = 0.1 }
end

effect "maelstrom_pull" { radius = 150, ripple(0), ripple(0.25), ripple(0.5) }

-- Sizes are shares of the radius of the blast that shows it.
effect "maelstrom_burst" {
  shake = 3,
  light = { colour = TEAL, brightness = 6, radius = 220 },
  { shape = "ring", colour = TEAL, brightness = 3, seconds = 0.35, size = 0.2, growth = 5 },
  { shape = "spark", count = 24, colour = TEAL, brightness = 4, travel = 1.4 },
}
