-- A boulder to scatter over the ground.
local s = require "looks.solids"

local stone = s.material("8c867c", "625e58", { gloss = 0.12, bump = 1, frequency = 0.22 })

rig "rock" {
  s.box(stone, { 0, 0, 3 }, { 14, 10, 9 }, { yaw = 20 }),
  s.ellipsoid(stone, { 3, -2, 8 }, { 13, 10, 9 }, { yaw = -30, blend = 4 }),
  s.box(stone, { -11, 9, 1 }, { 8, 6, 6 }, { yaw = -25, blend = 1.5 }),
  s.ellipsoid(stone, { 15, 11, 1 }, { 5, 4, 4 }, { yaw = 50, blend = 1 }),
}
