-- The player. The gun is off centre and the helmet pale, or he would read as a spaceship.
local s = require "looks.solids"

local suit = s.material("34445a", "222b38", { gloss = 0.15, bump = 0.25, frequency = 0.9 })
local blue = s.material("2484f5", "1c68d8", { gloss = 0.7, bump = 0.04, frequency = 0.5 })
local white = s.material("f2f6f8", "ccd6e0", { gloss = 0.7, bump = 0.04, frequency = 0.5 })
local gun = s.material("4a525e", "363c46", { gloss = 0.35, bump = 0.02, frequency = 0.8 })
local glow = s.material("4fe8ff", "4fe8ff", { gloss = 0.9, glow = 2.2 })

local foot = { x = 14, z = 3, mirror_phase = 0.5 }
local knee = { x = 8, z = 2, phase = 0.05, mirror_phase = 0.5 }
local sway = { x = 0.7, phase = 0.5, mirror_phase = 0.5 }

rig "soldier" {
  scale = 1.45, frames = 16, death = "fall",
  s.limb(suit, {
    { -2, 4, 19, 3.6 }, { -1, 4.6, 11, 3.3, knee }, { -2, 4.6, 3, 2.5, foot },
  }, { blend = 1, mirror = true }),
  s.box(white, { -1, 4.6, 2, foot }, { 4.2, 2.3, 2 }, { mirror = true }),
  s.ellipsoid(blue, { -1, 0, 28 }, { 6, 9.5, 6.5 }, { yaw = -10, blend = 1 }),
  s.box(suit, { -8, -1, 29, sway }, { 3.2, 6, 4.5 }),
  s.limb(blue, { { -8.6, 1.6, 33, 1.7, sway }, { -8.6, 5, 33, 1.7, sway } }, { mirror = true }),
  s.limb(glow, { { -11.4, -3.5, 32, 0.8, sway }, { -11.4, 2.5, 32, 0.8, sway } }),
  s.limb(blue, {
    { 2, -9.5, 30, 3 }, { 10, -7.5, 27, 2.7 }, { 16, -0.5, 28, 2.1 },
  }, { blend = 0.5 }),
  s.limb(blue, { { -2, 10, 30, 3 }, { 3, 12, 26, 2.7 }, { 9, 6, 28, 2.1 } }, { blend = 0.5 }),
  s.ellipsoid(suit, { 17.5, 1.2, 29 }, { 2.5, 2.3, 2.2 }),
  s.ellipsoid(blue, { 1.5, -9.5, 32, sway }, { 5, 4.1, 3.6 }, { yaw = 15 }),
  s.ellipsoid(blue, { -1.8, 9.7, 32 }, { 5, 4.1, 3.6 }, { yaw = 10 }),
  s.ellipsoid(white, { 1.2, -12.6, 33, sway }, { 4.5, 1.8, 4 }, { yaw = 15, paint = true }),
  s.ellipsoid(white, { -2, 12.8, 33 }, { 4.5, 1.8, 4 }, { yaw = 10, paint = true }),
  s.box(gun, { 13, 4, 30 }, { 10.5, 2, 1.7 }),
  s.limb(gun, { { 23, 4, 30, 1.2 }, { 30, 4, 30, 1.1 } }),
  s.box(gun, { 30, 4, 30 }, { 1.7, 1.7, 1.3 }),
  s.limb(suit, { { 9, 4, 32.5, 1.1 }, { 14, 4, 32.5, 1.3 } }),
  s.limb(glow, { { 17, 4, 31.6, 0.55 }, { 22, 4, 31.6, 0.55 } }),
  s.ellipsoid(white, { 0, 0, 38 }, { 5.5, 5, 4.6 }),
  s.box(blue, { -2, 0, 42 }, { 6, 1, 3 }, { paint = true }),
  s.ellipsoid(glow, { 2.9, 0, 37.4 }, { 3.9, 3.9, 2.9 }),
}
