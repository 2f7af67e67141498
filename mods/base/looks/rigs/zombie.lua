-- Reaching arms and a pale skull, which no corpse or ground comes near. The shirt is darker, so that
-- heads stand apart in a crowd, and comes in three colours, so that neighbours differ.
local s = require "looks.solids"

local skull = s.material("d4e4b0", "b0c48c", { gloss = 0.35, bump = 0.2, frequency = 0.55 })
local skin = s.material("acc890", "8cac74", { gloss = 0.3, bump = 0.3, frequency = 0.55 })
local shirt = s.material("5c9c94", "4c807c", { gloss = 0.05, bump = 0.4, frequency = 0.33 })
shirt.variants = { s.material("a09c80", "807c64"), s.material("9480a0", "786488") }
local pants = s.material("686880", "4c4c60", { gloss = 0.05, bump = 0.5, frequency = 0.6 })
local gore = s.material("a83028", "781c18", { gloss = 0.6, bump = 0.5, frequency = 0.9 })
local pit = s.material("302018", "201010")
local eye = s.material("ff5020", "ff5020", { gloss = 0, glow = 2 })

local foot = { x = 9, z = 2, mirror_phase = 0.5 }
local knee = { x = 5, z = 1, phase = 0.05, mirror_phase = 0.5 }
-- It rears with its arms wide, then lunges and claws inward.
local right_hand = s.move {
  x = 3, y = 1.2, phase = 0.5, idle = { { -2, 1 }, { -3.5, 0 } }, hurt = { { -7, 5, 3 } },
  attack = { { -5, 8, 5 }, { 11, -2 }, { 5, -5, -3 } },
}
local left_hand = s.move {
  x = -3, y = 1.5, phase = 0.55, idle = { { -3, 0 }, { -1.5, -1 } }, hurt = { { -5, -6, 3 } },
  attack = { { -4, -7, 5 }, { 12, 3 }, { 7, 6, -3 } },
}
local sway = s.move {
  x = 1.3, phase = 0.5, mirror_phase = 0.5, idle = { {}, { -0.8 } }, hurt = { { -4, 1 } },
  attack = { { -3, 1 }, { 7 }, { 4, -0.5 } },
}
local chest = s.move { idle = { {}, { -0.6 } }, hurt = { { -3 } }, attack = { { -2 }, { 6 }, { 3.5 } } }
local nod = s.move {
  x = 0.5, y = 1.6, phase = 0.2, idle = { { 0, -1.4 }, { -0.8, 1.4 } }, hurt = { { -8, 2, 1 } },
  attack = { { -4, 0, 1 }, { 10, 0, -1 }, { 6, 1, -1 } },
}

rig "zombie" {
  scale = 1.25, frames = 14, death = "fall",
  s.limb(pants, {
    { -6, 3.6, 18, 3.8 }, { -6, 4.8, 10, 3.2, knee }, { -10, 4.8, 3, 2.3, foot },
  }, { blend = 1, mirror = true }),
  s.ellipsoid(skin, { -8.5, 5, 2, foot }, { 4, 2.1, 1.8 }, { yaw = 12, blend = 0.5, mirror = true }),
  s.ellipsoid(shirt, { -4.5, 0, 23 }, { 5.5, 6.5, 6 }, { blend = 2 }),
  s.ellipsoid(skin, { -0.5, 0, 29, chest }, { 6.2, 8.6, 5.5 }, { yaw = 6, blend = 3 }),
  s.limb(skin, {
    { 0, 7, 31, 3.7, sway }, { 3.5, 10.3, 29.5, 3, sway },
  }, { blend = 2, mirror = true }),
  s.limb(skin, {
    { 3, 10.3, 29, 2.9, sway }, { 10, 11.2, 28, 2.3, right_hand }, { 18, 8, 28, 1.5, right_hand },
  }, { blend = 0.4 }),
  s.limb(skin, {
    { 3, -10.3, 29, 2.9, sway }, { 8, -12, 27, 2.3, left_hand }, { 15.5, -9.5, 26, 1.5, left_hand },
  }, { blend = 0.4 }),
  s.limb(skin, {
    { 23.5, 10, 27, 0.6, right_hand }, { 19, 8, 28, 1.4, right_hand },
    { 24.5, 7.2, 27, 0.6, right_hand }, { 19, 7.6, 28, 1.3, right_hand },
    { 22, 4.6, 27, 0.6, right_hand },
  }, { blend = 1 }),
  s.limb(skin, {
    { 21, -12, 25, 0.6, left_hand }, { 16.5, -9.5, 26, 1.4, left_hand },
    { 22, -9, 25, 0.6, left_hand }, { 16.5, -9, 26, 1.3, left_hand },
    { 19.5, -6, 25, 0.6, left_hand },
  }, { blend = 1 }),
  s.ellipsoid(shirt, { -4, -1, 27, chest }, { 6.5, 11, 9 }, { yaw = 14, paint = true }),
  s.ellipsoid(gore, { -2, 5, 31, chest }, { 1, 2.4, 6 }, { yaw = 25, paint = true }),
  s.ellipsoid(skull, { 5.6, 0, 38, nod }, { 5.9, 5.4, 4.6 }),
  s.ellipsoid(skull, { 10.4, 0, 35.5, nod }, { 3, 2.7, 2.3 }, { blend = 1.5 }),
  s.ellipsoid(gore, { 3.6, -3.6, 41, nod }, { 2, 1.1, 4 }, { yaw = 20, paint = true }),
  s.ellipsoid(pit, { 10.6, 2.1, 39.6, nod }, { 2, 1.7, 1.6 }, { paint = true }),
  s.ellipsoid(pit, { 10.6, -2.1, 39.6, nod }, { 2, 1.7, 1.6 }, { paint = true }),
  s.ellipsoid(pit, { 13, 0.4, 35, nod }, { 2, 1.8, 1.4 }, { paint = true }),
  s.ellipsoid(eye, { 10.4, 1.9, 39.4, nod }, { 0.8, 0.9, 0.9 }),
  s.ellipsoid(eye, { 10.4, -1.9, 39.4, nod }, { 0.8, 0.9, 0.9 }),
}
