-- Red armour, spiked shoulders and a gun.
local s = require "looks.solids"

local suit = s.material("48424c", "302a34", { gloss = 0.3, bump = 0.25, frequency = 0.9 })
local red = s.material("f4503c", "cc3026", { gloss = 0.75, bump = 0.06, frequency = 0.5 })
local steel = s.material("6c6874", "54505a", { gloss = 0.5, bump = 0.03, frequency = 0.8 })
local helm = s.material("d8d0c4", "a8a094", { gloss = 0.8, bump = 0.04, frequency = 0.5 })
local glow = s.material("ff28a0", "ff28a0", { gloss = 0.9, glow = 1.6 })

local foot = { x = 14, z = 3, mirror_phase = 0.5 }
local knee = { x = 8, z = 2, phase = 0.05, mirror_phase = 0.5 }
local sway = { x = 1, phase = 0.5, mirror_phase = 0.5 }

rig "trooper" {
  scale = 1.3, frames = 16, death = "fall",
  s.limb(suit, {
    { -3, 4.5, 19, 4 }, { -2, 5, 11, 3.5, knee }, { -3, 5, 3, 2.7, foot },
  }, { blend = 1, mirror = true }),
  s.box(red, { -2, 5, 2, foot }, { 4.4, 2.6, 2 }, { mirror = true }),
  s.ellipsoid(suit, { -1, 0, 28 }, { 6.5, 10, 6.5 }, { blend = 1 }),
  s.limb(red, { { -8.4, -4.5, 30, 3.2 }, { -8.4, 4.5, 30, 3.2 } }),
  s.box(suit, { -8.4, 2.6, 32 }, { 4, 0.6, 3 }, { paint = true, mirror = true }),
  s.limb(red, { { 1, -10, 29, 3 }, { 9, -9, 26, 2.9 }, { 15, 1, 27, 2.3 } }, { blend = 0.5 }),
  s.limb(red, { { -2, 10, 29, 3 }, { 1, 14, 26, 2.9 }, { 8, 9, 27, 2.3 } }, { blend = 0.5 }),
  s.ellipsoid(red, { -0.5, 10, 32, sway }, { 5.8, 5, 4.2 }, { mirror = true }),
  s.ellipsoid(helm, { -0.5, 13.6, 34, sway }, { 6.5, 2.6, 5 }, { paint = true, mirror = true }),
  s.limb(helm, { { -1.5, 12.5, 34.5, 1.6, sway }, { -4, 17.5, 36, 0.3, sway } }, { mirror = true }),
  s.box(steel, { 13, 6, 29 }, { 9, 2.4, 2 }),
  s.limb(steel, { { 21, 6, 29, 1.5 }, { 28, 6, 29, 1.5 } }),
  s.cylinder(suit, { 14, 2.6, 29 }, { 2.8, 2.5 }),
  s.limb(glow, { { 18, 6, 31, 0.6 }, { 28.5, 6, 30.2, 0.8 } }),
  s.ellipsoid(helm, { 0.5, 0, 39 }, { 5.6, 4.9, 4.6 }),
  s.ellipsoid(suit, { 5.6, 0, 40 }, { 3.4, 5, 5 }, { paint = true }),
  s.limb(glow, { { 5.2, 0.6, 41, 0.7 }, { 3.6, 2.8, 41.4, 0.6 } }, { mirror = true }),
}
