-- A boss: a lopsided heap of rot, bristling with old iron, that carries a boulder in its one great arm.
local s = require "looks.solids"

local rot = s.material("b0c470", "4c6028", { gloss = 0.5, bump = 0.9, frequency = 0.3, pattern = "vein" })
local raw = s.material("8c3428", "401010", { gloss = 0.8, bump = 0.9, frequency = 0.9 })
local sore = s.material("e0d848", "787018", { gloss = 0.9, glow = 0.8, frequency = 0.7, pattern = "vein" })
local stone = s.material("a49c90", "58524c", { gloss = 0.1, bump = 0.7, frequency = 0.6 })
local rust = s.material("60544c", "b86830", { gloss = 0.4, bump = 0.2, frequency = 0.6, pattern = "worn" })
local bone = s.material("e8dcb8", "988458", { gloss = 0.4, bump = 0.35, frequency = 0.9 })
local ember = s.material("ffa020", "ff6010", { glow = 3 })

-- It hauls the boulder back, and hurls it.
local foot = { x = 7, z = 2, mirror_phase = 0.5 }
local bulk = s.move {
  y = 0.9, phase = 0.25, idle = { {}, { -0.8 } }, attack = { { -2, 1 }, { 4, -1 }, { 2 } }, hurt = { { -1.4 } },
}
local head = s.move { y = 1.2, phase = 0.2, attack = { { -2, 1 }, { 6, -2 }, { 3 } }, hurt = { { -3 } } }
local elbow = s.move {
  x = 1, phase = 0.25, attack = { { -10, 1, 4 }, { 11, -4, 4 }, { 6, -2 } }, hurt = { { -2, 1 } },
}
local burden = s.move {
  x = 1.8, z = 1, phase = 0.25, attack = { { -22, 4, 12 }, { 15, -9, 8 }, { 8, -8 } }, hurt = { { -2, 1 } },
}
local claw = s.move { x = 4, y = 1, phase = 0.5, attack = { { 4, 2 }, { -7, -3 }, { -3 } }, hurt = { { -3, -2 } } }

local stitches = {}
for i = -2, 2 do
  table.insert(stitches, s.box(bone, { -5 + 0.9 * i, -2 + 2.6 * i, 36, bulk }, { 2.2, 0.35, 8 },
    { yaw = -20, paint = true }))
end

rig "hulk" {
  scale = 1.7, frames = 10, death = "fall",
  s.limb(rot, { { -6, 5, 14, 5 }, { -9, 7.5, 3, 3.4, foot } }, s.pair {}),
  s.ellipsoid(rot, { 1, -1, 18, bulk }, { 12.5, 12, 9 }, { blend = 2 }),
  s.ellipsoid(rot, { -5, 1, 28, bulk }, { 9, 11.5, 8 }, { blend = 2 }),
  s.ellipsoid(rot, { -4, 11, 31, bulk }, { 8, 7.5, 7 }, { blend = 1 }),
  s.limb(rot, { { -3, 14, 29, 5.4, bulk }, { 1, 21, 27, 4.6, elbow }, { 9, 20, 27, 4.4, burden } }, { blend = 1 }),
  s.limb(rot, {
    { -2, -9, 28, 4.2, bulk }, { 3, -16, 25, 2.8, claw }, { 12, -14.5, 23, 2.4, claw },
  }, { blend = 1.5 }),
  s.box(raw, { -5, -2, 36, bulk }, { 1, 7.5, 8 }, { yaw = -20, paint = true }),
  stitches,
  s.ellipsoid(raw, { 10, -3, 23, bulk }, { 3.4, 6, 6 }, { yaw = -15, paint = true }),
  s.limb(bone, {
    { 12.6, -7, 24, 0.3, bulk }, { 7.5, -6.5, 26, 0.9, bulk }, { 8, -3.5, 26.5, 0.9, bulk },
    { 13.4, -3, 24, 0.3, bulk },
  }),
  s.plate(stone, { 16, 17.5, 30, burden }, { 7.6, 7, 6.4 }, { yaw = 25, pitch = 20, roll = 15 }),
  s.plate(stone, { 16.5, 17, 30.5, burden }, { 7.4, 7.6, 6.2 }, { yaw = -20, pitch = -25, roll = -20 }),
  s.limb(rot, {
    { 15, 23.4, 35, 1.3, burden }, { 8.5, 21, 33, 2.2, burden }, { 15, 19, 37.6, 1.3, burden },
    { 8.5, 18.6, 33.5, 2.2, burden },
    { 12.6, 14.4, 36.6, 1.3, burden },
  }),
  s.plate(rust, { 11, -14.6, 24, claw }, { 2, 3.4, 3 }),
  s.limb(rust, {
    { 13, -14.4, 24, 1.6, claw }, { 22, -16, 24, 1.5, claw }, { 26, -12, 24, 1.1, claw },
    { 22.5, -8.6, 24, 0.3, claw },
  }),
  s.plate(rust, { -3, 12.5, 37.4, bulk }, { 5.6, 4.6, 1.2 }, { yaw = -15, roll = 16 }),
  s.limb(bone, { { -4, 13, 38, 1.9, bulk }, { -9, 23, 43, 0.3, bulk } }),
  s.limb(bone, { { -6, 10, 38, 1.6, bulk }, { -16, 16, 42, 0.3, bulk } }),
  s.limb(rust, { { -10, 3, 31, 0.9, bulk }, { -22, 6, 40, 0.8, bulk }, { -24, 9, 41, 0.7, bulk } }),
  s.limb(rust, { { -10, -5, 30, 0.9, bulk }, { -20, -12, 38, 0.7, bulk } }),
  s.ellipsoid(sore, { -11.5, -1.5, 31, bulk }, { 3.6, 3.4, 3 }),
  s.ellipsoid(sore, { -10, 4.6, 33, bulk }, { 2.4, 2.4, 2.4 }),
  s.ellipsoid(sore, { -5, -10, 32, bulk }, { 2.4, 2.2, 2 }),
  s.ellipsoid(sore, { -1.6, -11.4, 31, bulk }, { 1.5, 1.5, 1.5 }),
  s.plate(rust, { 3.6, 0.6, 35, head }, { 4.4, 3.9, 3.6 }, { pitch = -18 }),
  s.limb(ember, { { 5.2, -2, 38, 0.7, head }, { 6.6, 0.6, 37.6, 0.6, head }, { 5.2, 3.2, 38, 0.7, head } }),
  s.limb(bone, { { 6, -2.6, 34, 1.2, head }, { 10, -3.6, 35, 0.9, head }, { 12, -2, 37, 0.3, head } }),
  s.limb(bone, { { 6, 3.8, 34, 1.2, head }, { 10, 4.8, 35, 0.9, head }, { 12, 3.2, 37, 0.3, head } }),
}
