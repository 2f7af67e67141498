-- The player: plates in that player's colour, over a dark suit, and a pale helmet.
local s = require "looks.solids"
local g = require "looks.rigs.gunman"

local suit = s.material("3c4658", "262c38", { gloss = 0.15, bump = 0.3, frequency = 0.9 })
local paint = s.material("2c8cf8", "184c90", { gloss = 0.45, frequency = 0.45, pattern = "worn", livery = true })
local white = s.material("e4eaee", "8894a0", { gloss = 0.45, frequency = 0.45, pattern = "worn" })
local steel = s.material("788494", "485260", { gloss = 0.5, frequency = 0.6, pattern = "worn" })
local glass = s.material("101820", "101820", { gloss = 1 })
local lamp = s.material("70e8ff", "70e8ff", { gloss = 0.9, glow = 2.4, livery = true })

rig "soldier" {
  scale = 1.45, frames = 16, death = "fall", grip = g.grip,
  g.legs(suit, white),
  g.trunk(suit, paint),
  s.plate(steel, { -8.4, -1.4, 29, g.chest }, { 3.4, 6.4, 4 }, { yaw = 10 }),
  s.plate(paint, { -8.8, -1.4, 32.6, g.chest }, { 2.4, 3.6, 1.2 }, { yaw = 10 }),
  s.limb(lamp, { { -11.4, -5, 31.6, 0.7, g.chest }, { -12.4, 0.8, 31.6, 0.7, g.chest } }),
  g.shoulders(function(x, y, side, move)
    return {
      s.plate(paint, { x + 0.4, y + 2.8 * side, 30, move }, { 4, 2.8, 1.4 }, { yaw = 12, roll = 38 * side }),
      s.plate(paint, { x, y - 0.6 * side, 33, move }, { 5.2, 3.8, 1.8 }, { yaw = 12, roll = 14 * side }),
      s.box(white, { x - 1.6, y - 0.6 * side, 34, move }, { 0.9, 3.6, 2.6 }, { yaw = 12, paint = true }),
    }
  end),
  s.ellipsoid(white, { -0.2, 0, 37.5, g.head }, { 5.2, 4.6, 4.4 }),
  s.ellipsoid(glass, { 3, 0, 37, g.head }, { 3.6, 3.7, 3.2 }),
  s.plate(white, { 0, 0, 40.4, g.head }, { 4.4, 3.3, 1.9 }),
  s.plate(paint, { -1, 0, 42, g.head }, { 3.9, 1.2, 1 }),
  s.limb(lamp, { { 4.9, -2, 38.8, 0.6, g.head }, { 5.8, 0, 38.8, 0.6, g.head }, { 4.9, 2, 38.8, 0.6, g.head } }),
}
