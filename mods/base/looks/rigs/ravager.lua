-- A boss: plated from snout to tail, with a horned shield over its neck and a mace behind.
local s = require "looks.solids"

local hide = s.material("b8582c", "602414", { gloss = 0.4, bump = 0.9, frequency = 1.1 })
local slate = s.material("565c68", "b0b0a8", { gloss = 0.5, bump = 0.2, frequency = 0.5, pattern = "worn" })
local frill = s.material("f05820", "581008", { gloss = 0.5, bump = 0.4, frequency = 0.35, pattern = "vein" })
local bone = s.material("e8dcb8", "988458", { gloss = 0.4, bump = 0.35, frequency = 0.9 })
local ember = s.material("ffa020", "ff6010", { glow = 3 })

local paw = s.move {
  x = 4, z = 2, mirror_phase = 0.5, windup = { { 1, 3 } }, attack = { { 2, 2 }, { 4, 2 }, { 2 } },
}
local hind_paw = s.move { x = 4, z = 2, phase = 0.5, mirror_phase = 0.5, windup = { { -1, 3 } } }
local head = s.move { x = 0.6, windup = { { -3 } }, attack = { { 3 }, { 7 }, { 3 } }, hurt = { { -2.5 } } }

--- A point so far down the tail, from 0 to 1. It winds up to the left, and whips round to the right.
---@param far number
local function tail(far)
  local function bent(by) return { 22 * (far * by) ^ 2, 27 * far * by } end
  return s.move {
    y = 7 * far, phase = 0.85 - 0.3 * far, windup = { bent(-0.6), bent(-1) },
    attack = { bent(-0.3), bent(1), bent(0.6) },
    idle = { bent(-0.1), bent(0.1) }, hurt = { bent(0.15) }, dying = { bent(-0.4), bent(0.7) },
  }
end

local mace = tail(1)
local armour = {}
for i = 0, 3 do
  local x, width, z = -12 + 5.6 * i, 3.6 + 0.7 * math.min(i, 2), 13 + 1.2 * i
  table.insert(armour, s.plate(slate, { x, width - 0.3, z }, { 4, width + 0.6, 1.5 },
    s.pair { yaw = 16, roll = 22, pitch = -10 }))
  table.insert(armour, s.limb(bone, { { x, 2 * width - 1, z - 1, 1.7 },
    { x - 6, 2 * width + 6.5, z + 1, 0.3 } }, s.pair {}))
  table.insert(armour, s.limb(frill, { { x + 1, 0, z + 2, 1.7 }, { x - 4.5, 0, z + 6, 0.3 } }))
end
for i = 1, 3 do
  table.insert(armour, s.plate(slate, { -13 - 5.4 * i, 0, 11 - i, tail(0.24 * i) }, { 3.2, 5.2 - 0.8 * i, 1.6 },
    { pitch = -10 }))
end

rig "ravager" {
  scale = 1.35, frames = 10, death = "curl",
  s.limb(hide, { { 8, 6, 7, 4.6 }, { 8, 15, 7, 3.4, paw }, { 14, 17.5, 2, 2.6, paw } }, s.pair { blend = 1 }),
  s.limb(bone, {
    { 21, 15, 1, 0.3, paw }, { 14.5, 17, 3, 1.3, paw }, { 21.5, 19, 1, 0.3, paw }, { 14.5, 18, 3, 1.3, paw },
    { 18, 23, 1, 0.3, paw },
  }, s.pair {}),
  s.limb(hide, {
    { -8, 6, 7, 5 }, { -6, 15, 6, 3.4, hind_paw }, { -12, 18.5, 2, 2.4, hind_paw },
  }, s.pair { blend = 1 }),
  s.limb(bone, {
    { -8, 24, 1, 0.3, hind_paw }, { -12, 19, 3, 1.3, hind_paw }, { -14, 24.5, 1, 0.3, hind_paw },
  }, s.pair {}),
  s.ellipsoid(hide, { 0, 0, 8 }, { 16, 11, 6.5 }, { blend = 2 }),
  s.limb(hide, { { -12, 0, 7, 5.4 }, { -23, 0, 6, 3.2, tail(0.48) }, { -33, 0, 5, 1.9, mace } }, { blend = 2 }),
  armour,
  s.plate(slate, { -37, 0, 6, mace }, { 5, 5, 4 }, { yaw = 45 }),
  s.limb(bone, { { -35, -12, 8, 0.3, mace }, { -37, 0, 7.6, 2.6, mace }, { -35, 12, 8, 0.3, mace } }),
  s.limb(bone, { { -45, -8, 8, 0.3, mace }, { -38, 0, 7.6, 2.2, mace }, { -45, 8, 8, 0.3, mace } }),
  s.fin(frill, {
    { 19, 0, 15, 1.2, head }, { 15, 12, 18, 0.7, head }, { 12.6, 8, 20, 0.7, head }, { 9.4, 6.6, 22, 0.7, head },
    { 9.6, 2.6, 22, 0.7, head }, { 7, 0, 23, 0.7, head },
  }, s.pair {}),
  s.limb(bone, { { 12, 16, 20, 0.3, head }, { 18, 4, 16.4, 1, head }, { 5.6, 9, 25, 0.3, head } }, s.pair {}),
  s.limb(hide, { { 18, 0, 12, 5.4, head }, { 28, 0, 10, 3.2, head } }),
  s.limb(bone, { { 26, 3.2, 9, 0.9, head }, { 32.5, 3, 9, 0.3, head } }, s.pair {}),
  s.plate(slate, { 23, 0, 15, head }, { 6.6, 2.6, 1.6 }, { pitch = -16 }),
  s.limb(bone, { { 27, 0, 15, 1.5, head }, { 34, 0, 18, 0.3, head } }),
  s.limb(bone, { { 19, 4.5, 17, 2.1, head }, { 25, 10, 19, 1.5, head }, { 35, 8.4, 19, 0.3, head } }, s.pair {}),
  s.ellipsoid(ember, { 24, 3.4, 14, head }, { 1.8, 0.9, 1 }, s.pair { yaw = -25 }),
}
