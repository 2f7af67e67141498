-- The player: plates in that player's colour, over a dark suit, and a pale helmet.
local s = require "looks.solids"
local g = require "looks.rigs.gunman"

local suit = s.material("3c4658", "262c38", { gloss = 0.15, bump = 0.3, frequency = 0.9 })
local paint = s.material("2c8cf8", "184c90", { gloss = 0.45, frequency = 0.45, pattern = "worn", livery = true })
local white = s.material("f0f4f8", "a8b4c0", { gloss = 0.45, frequency = 0.45, pattern = "worn" })
local steel = s.material("505a68", "8894a4", { gloss = 0.5, frequency = 0.6, pattern = "worn" })
local boots = s.material("b0bccc", "687484", { gloss = 0.4, frequency = 0.5, pattern = "worn" })
local glass = s.material("101820", "101820", { gloss = 1 })
local lamp = s.material("70e8ff", "70e8ff", { gloss = 0.9, glow = 2.4, livery = true })

rig "soldier" {
  scale = 1.45, frames = 16, death = "fall", grip = g.grip,
  g.legs(suit, boots),
  g.trunk(suit, paint),
  s.plate(steel, { -8.4, -1.4, 29, g.chest }, { 3.2, 7, 4 }, { yaw = 10 }),
  s.box(glass, { -8.8, -1.4, 33, g.chest }, { 1.6, 3.6, 1.2 }, { yaw = 10, paint = true }),
  s.limb(lamp, { { -11.4, -5, 31.6, 0.7, g.chest }, { -12.4, 0.8, 31.6, 0.7, g.chest } }),
  g.shoulders(function(x, y, side, move)
    return {
      s.plate(white, { x + 0.4, y + 3.4 * side, 30, move }, { 3.8, 2.6, 1.2 }, { yaw = 12, roll = 38 * side }),
      s.plate(paint, { x, y - 0.6 * side, 33, move }, { 5.4, 4.2, 1 }, { yaw = 12, roll = 14 * side }),
    }
  end),
  s.ellipsoid(white, { -0.2, 0, 37.5, g.head }, { 5.4, 4.9, 4.6 }),
  s.ellipsoid(glass, { 3.2, 0, 38, g.head }, { 3.6, 3.9, 3.2 }),
  s.box(paint, { -2, 0, 41, g.head }, { 5, 0.9, 3 }, { paint = true }),
  s.limb(lamp, { { 5.2, -2, 39.8, 0.6, g.head }, { 6.1, 0, 39.8, 0.6, g.head }, { 5.2, 2, 39.8, 0.6, g.head } }),
}
