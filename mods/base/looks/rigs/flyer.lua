-- Wide wings, and a glowing sting.
local s = require "looks.solids"

local shell = s.material("7a48d8", "381c78", {
  gloss = 0.85, bump = 0.15, frequency = 1.1, pattern = "stripe",
})
local rib = s.material("c4a8ec", "9470d0", { gloss = 0.6, bump = 0.1, frequency = 1 })
local wing = s.material("9c62dc", "6236a4", {
  gloss = 0.35, bump = 0.35, frequency = 0.22, pattern = "vein",
})
local glow = s.material("d8ff70", "d8ff70", { gloss = 1, glow = 2 })

local wrist = { x = 1, y = 2, z = 5 }
local wing_tip = { x = 3, y = 6, z = 9, phase = 0.92 }
local finger = { x = 2, y = 4, z = 5, phase = 0.85 }
local tail = { y = 2, phase = 0.3 }
local tail_tip = { y = 4.5, phase = 0.1 }

rig "flyer" {
  scale = 1, frames = 16, death = "curl",
  s.fin(wing, {
    { 4, 3, 10, 0.6 }, { 11, 14, 13, 0.6, wrist }, { -10, 13, 9, 0.6, wrist },
  }, { mirror = true }),
  s.fin(wing, {
    { 11, 14, 13, 0.6, wrist }, { -5, 22, 10, 0.6, finger }, { -5, 13, 10, 0.6, wrist },
  }, { blend = 1, mirror = true }),
  s.fin(wing, {
    { 11, 14, 13, 0.6, wrist }, { 3, 29, 11, 0.6, wing_tip }, { -1, 20, 10.5, 0.6, finger },
  }, { blend = 1, mirror = true }),
  s.fin(wing, {
    { 4, 3, 10, 0.6 }, { -6, 13, 9.6, 0.6, wrist }, { -7, 2, 9, 0.6 },
  }, { blend = 1, mirror = true }),
  s.limb(rib, {
    { 4, 3, 11, 2 }, { 11, 14, 13.5, 1.5, wrist }, { 8, 23, 13, 1, finger },
    { 0, 32, 11, 0.4, wing_tip },
  }, { blend = 0.5, mirror = true }),
  s.limb(rib, {
    { -8, 23.5, 10, 0.35, finger }, { 11, 14, 13.5, 0.9, wrist }, { -12, 13, 9.4, 0.35, wrist },
  }, { blend = 0.5, mirror = true }),
  s.limb(rib, { { 11, 14, 14, 1.1, wrist }, { 15.5, 13, 14, 0.3, wrist } }, { mirror = true }),
  s.limb(shell, {
    { 4, 0, 11, 4.6 }, { -3, 0, 11, 3.2 }, { -8, 0, 11, 3.9 }, { -16, 0, 10, 1.6, tail },
    { -24, 0, 10, 0.8, tail_tip },
  }, { blend = 1.5 }),
  s.ellipsoid(glow, { -25, 0, 10, tail_tip }, { 2.8, 1.4, 1.2 }),
  s.ellipsoid(shell, { 11.5, 0, 13 }, { 5.6, 3.6, 3.4 }, { blend = 1 }),
  s.limb(rib, {
    { 14, 2.4, 11, 1.1 }, { 19, 3.6, 11, 0.9 }, { 22, 1.2, 11, 0.3 },
  }, { mirror = true }),
  s.ellipsoid(glow, { 14, 2, 15 }, { 1.7, 0.9, 1 }, { yaw = -25, mirror = true }),
}
