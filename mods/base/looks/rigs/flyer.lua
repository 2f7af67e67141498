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

--- A point of the wing, by how far out it is. It flares, then sweeps back in a dive; in death it crumples.
---@param out number
---@param swing table
local function feather(out, swing)
  swing.hurt = { { 4 * out, -7 * out, 4 } }
  swing.attack = { { 7 * out, 4 * out, 3 }, { 7 - 17 * out, -9 * out }, { 3 - 7 * out, -3 * out } }
  swing.dying = { { 6 * out, 0, 6 }, { -9 * out, -2 * out } }
  return s.move(swing)
end

local wrist = feather(0.4, { x = 1, y = 2, z = 5 })
local wing_tip = feather(1, { x = 3, y = 6, z = 9, phase = 0.92 })
local finger = feather(0.7, { x = 2, y = 4, z = 5, phase = 0.85 })
local chest = s.move { hurt = { { -2 } }, attack = { { -2 }, { 7 }, { 3 } } }
local head = s.move { hurt = { { -4.5 } }, attack = { { -3 }, { 10 }, { 4 } } }
local jaw = s.move { hurt = { { -5, 2 } }, attack = { { -4, 4 }, { 11, -0.5 }, { 4 } } }
local tail = s.move {
  y = 2, phase = 0.3, hurt = { { 1, 4 } }, attack = { { 1, -3 }, { 5 }, { 2, 2 } }, dying = { { 2, 6 } },
}
local tail_tip = s.move {
  y = 4.5, phase = 0.1, hurt = { { 4, 9 } }, attack = { { 3, -8 }, { 4 }, { 2, 5 } }, dying = { { 9, 15 } },
}

rig "flyer" {
  scale = 1, frames = 12, death = "curl",
  s.fin(wing, {
    { 4, 3, 10, 0.6, chest }, { 11, 14, 13, 0.6, wrist }, { -10, 13, 9, 0.6, wrist },
  }, { mirror = true }),
  s.fin(wing, {
    { 11, 14, 13, 0.6, wrist }, { -5, 22, 10, 0.6, finger }, { -5, 13, 10, 0.6, wrist },
  }, { blend = 1, mirror = true }),
  s.fin(wing, {
    { 11, 14, 13, 0.6, wrist }, { 3, 29, 11, 0.6, wing_tip }, { -1, 20, 10.5, 0.6, finger },
  }, { blend = 1, mirror = true }),
  s.fin(wing, {
    { 4, 3, 10, 0.6, chest }, { -6, 13, 9.6, 0.6, wrist }, { -7, 2, 9, 0.6, chest },
  }, { blend = 1, mirror = true }),
  s.limb(rib, {
    { 4, 3, 11, 2, chest }, { 11, 14, 13.5, 1.5, wrist }, { 8, 23, 13, 1, finger },
    { 0, 32, 11, 0.4, wing_tip },
  }, { blend = 0.5, mirror = true }),
  s.limb(rib, {
    { -8, 23.5, 10, 0.35, finger }, { 11, 14, 13.5, 0.9, wrist }, { -12, 13, 9.4, 0.35, wrist },
  }, { blend = 0.5, mirror = true }),
  s.limb(rib, { { 11, 14, 14, 1.1, wrist }, { 15.5, 13, 14, 0.3, wrist } }, { mirror = true }),
  s.limb(shell, {
    { 4, 0, 11, 4.6, chest }, { -3, 0, 11, 3.2, chest }, { -8, 0, 11, 3.9, chest },
    { -16, 0, 10, 1.6, tail }, { -24, 0, 10, 0.8, tail_tip },
  }, { blend = 1.5 }),
  s.ellipsoid(glow, { -25, 0, 10, tail_tip }, { 2.8, 1.4, 1.2 }),
  s.ellipsoid(shell, { 11.5, 0, 13, head }, { 5.6, 3.6, 3.4 }, { blend = 1 }),
  s.limb(rib, {
    { 14, 2.4, 11, 1.1, head }, { 19, 3.6, 11, 0.9, jaw }, { 22, 1.2, 11, 0.3, jaw },
  }, { mirror = true }),
  s.ellipsoid(glow, { 14, 2, 15, head }, { 1.7, 0.9, 1 }, { yaw = -25, mirror = true }),
}
