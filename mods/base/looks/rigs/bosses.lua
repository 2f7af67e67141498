-- The bosses. Each has a shape that can be told from a crowd by its outline alone.
local s = require "looks.solids"

local bone = s.material("f0e6c8", "b8a880", { gloss = 0.5, bump = 0.2, frequency = 0.7 })
local iron = s.material("747884", "40424c", { gloss = 0.8, bump = 0.25, frequency = 0.6 })
local gore = s.material("8c2420", "481414", { gloss = 0.7, bump = 0.5, frequency = 0.9 })
local ember = s.material("ffb030", "ff7018", { gloss = 0.5, glow = 2.4 })

local foot = { x = 7, z = 2, mirror_phase = 0.5 }
local fist = { x = 4, y = 1, phase = 0.5, mirror_phase = 0.5 }
local shoulder = { x = 1.4, phase = 0.5, mirror_phase = 0.5 }
local nod = { x = 0.5, y = 1, phase = 0.2 }

-- All shoulders and iron fists, with a split back that glows.
local raw = s.material("c8604c", "843028", { gloss = 0.5, bump = 0.6, frequency = 0.3, pattern = "vein" })

rig "giant" {
  scale = 1.15, frames = 12, death = "fall",
  s.limb(gore, { { -8, 5, 16, 4.6 }, { -12, 7, 3, 3.4, foot } }, { mirror = true }),
  s.ellipsoid(raw, { -6, 0, 22 }, { 7, 8, 7 }, { blend = 2 }),
  s.ellipsoid(raw, { -1, 0, 29 }, { 9, 12, 8 }, { blend = 3 }),
  s.limb(raw, {
    { 0, 11, 31, 6.2, shoulder }, { 4, 18, 26, 4.2, shoulder }, { 13, 16, 20, 4.4, fist },
  }, { blend = 2, mirror = true }),
  s.box(iron, { 17, 15, 20, fist }, { 5, 5, 4.5 }, { yaw = -12, mirror = true }),
  s.limb(bone, { { 21, 12, 22, 1.4, fist }, { 25.5, 11, 22, 0.3, fist } }, { mirror = true }),
  s.limb(bone, { { 22, 16.5, 22, 1.4, fist }, { 26.5, 16, 22, 0.3, fist } }, { mirror = true }),
  s.ellipsoid(iron, { -0.5, 12, 35, shoulder }, { 6, 5, 3.4 }, { mirror = true }),
  s.limb(bone, { { -1, 13, 37, 2.2, shoulder }, { -6, 22, 41, 0.3, shoulder } }, { mirror = true }),
  s.limb(bone, { { -7, 6, 32, 1.9 }, { -15, 11, 37, 0.3 } }, { mirror = true }),
  s.box(ember, { -5, 0, 34 }, { 6, 0.9, 8 }, { paint = true }),
  s.box(ember, { -4, 2.5, 34 }, { 0.6, 3, 8 }, { yaw = -25, paint = true, mirror = true }),
  s.ellipsoid(bone, { 8, 0, 35, nod }, { 4.4, 3.8, 3.8 }),
  s.limb(bone, { { 8, 3, 37, 1.4, nod }, { 11, 7, 39, 1, nod }, { 15, 5.5, 40, 0.3, nod } }, { mirror = true }),
  s.ellipsoid(ember, { 11, 1.6, 37, nod }, { 1, 1, 1 }, { mirror = true }),
}

-- A sagging belly, mossy sores, and a boulder carried in one hand.
local moss = s.material("7ca848", "3c6428", { gloss = 0.4, bump = 0.7, frequency = 0.25, pattern = "blotch" })
local sore = s.material("e8e060", "b0a030", { gloss = 0.9, glow = 0.7, frequency = 0.8 })
local stone = s.material("b0a898", "645c54", { gloss = 0.1, bump = 1.2, frequency = 0.3, pattern = "vein" })
local carry = { x = 1.5, z = 1, phase = 0.25 }

rig "hulk" {
  scale = 1.45, frames = 12, death = "fall",
  s.limb(gore, { { -6, 5, 14, 4.4 }, { -12, 7, 3, 3.2, foot } }, { mirror = true }),
  s.ellipsoid(moss, { 0, 0, 19 }, { 12, 11.5, 9 }, { blend = 2 }),
  s.ellipsoid(moss, { -4, 2, 28 }, { 8, 11, 7 }, { blend = 3 }),
  s.limb(moss, {
    { -3, 10, 29, 6 }, { 0, 18, 27, 4.8 }, { 8, 19, 28, 4, carry },
  }, { blend = 2 }),
  s.box(stone, { 14, 17, 31, carry }, { 7, 6.4, 6 }, { yaw = 25 }),
  s.ellipsoid(stone, { 15, 18, 32, carry }, { 8.4, 7.4, 7 }, { yaw = -30, blend = 1 }),
  s.limb(moss, {
    { -2, -9, 28, 3.8 }, { 3, -15, 25, 2.8, fist }, { 14, -13, 23, 2.4, fist },
  }, { blend = 1.5 }),
  s.limb(bone, {
    { 20, -16, 22, 0.3, fist }, { 14, -13, 23, 1.7, fist }, { 21, -12.5, 22, 0.3, fist },
    { 14, -12.5, 23, 1.6, fist }, { 19, -9, 22, 0.3, fist },
  }),
  s.ellipsoid(sore, { -8, 6, 32 }, { 3.2, 3.2, 2.8 }),
  s.ellipsoid(sore, { -9, -3, 31 }, { 2.4, 2.4, 2.4 }),
  s.ellipsoid(sore, { -2, 11, 34 }, { 2, 2, 2 }),
  s.box(gore, { 7, -4, 26 }, { 1.2, 5, 6 }, { yaw = 25, paint = true }),
  s.ellipsoid(iron, { 3.5, -1, 35, nod }, { 4.4, 4, 4 }),
  s.box(ember, { 6.4, -1, 37, nod }, { 0.8, 2.8, 3 }, { paint = true }),
}

-- A crowned skull over a ragged cloak, with a lantern on a staff.
local cloak = s.material("6c58c8", "2c2068", { gloss = 0.2, bump = 0.5, frequency = 0.3, pattern = "vein" })
local gold = s.material("f8c838", "c08818", { gloss = 0.9, bump = 0.05 })
local wisp = s.material("78ffb8", "30d880", { gloss = 0.5, glow = 2.4 })
local flutter = { x = 1.5, y = 2.4, mirror_phase = 0.3 }
local hem = { x = 1, y = 2.8, phase = 0.4, mirror_phase = 0.3 }

rig "gravecaller" {
  scale = 1.55, frames = 12, death = "fall",
  s.fin(cloak, {
    { 0, 0, 28, 1.2 }, { -1, 13, 24, 1 }, { -15, 19, 6, 0.6, flutter }, { -13, 11, 12, 0.8 },
    { -24, 9, 4, 0.6, hem }, { -17, 3, 10, 0.8 }, { -28, 0, 3, 0.6, flutter },
  }, { blend = 1, mirror = true }),
  s.ellipsoid(cloak, { -1, 0, 26 }, { 7, 10, 8 }, { blend = 2 }),
  s.ellipsoid(bone, { -1, 9.5, 32 }, { 4, 4, 3 }, { mirror = true }),
  s.limb(bone, { { -2, 10, 34, 1.6 }, { -6, 17, 38, 0.3 } }, { mirror = true }),
  s.limb(cloak, { { 1, 10, 28, 3 }, { 8, 13, 27, 3.2, shoulder } }, { blend = 1, mirror = true }),
  s.limb(bone, {
    { 18, -17, 27, 0.3, shoulder }, { 11, -13, 27, 1.4, shoulder }, { 20, -13, 27, 0.3, shoulder },
    { 11, -12.5, 27, 1.4, shoulder }, { 17, -9, 27, 0.3, shoulder },
  }),
  s.limb(gold, { { -4, 17, 20, 0.8, carry }, { 22, 12, 34, 1, carry } }),
  s.cylinder(gold, { 25, 11.5, 35, carry }, { 4.6, 0.9 }, { hole = 3.4 }),
  s.ellipsoid(wisp, { 25, 11.5, 35, carry }, { 2.8, 2.8, 2.8 }),
  s.ellipsoid(bone, { 1, 0, 37 }, { 5.4, 4.4, 4.4 }),
  s.cylinder(gold, { 0, 0, 41 }, { 4.2, 1.2 }, { hole = 3 }),
  s.limb(gold, { { 3.4, 2, 41, 1.1 }, { 6.4, 3.8, 45, 0.3 } }, { copies = 6 }),
  s.ellipsoid(wisp, { 5.6, 1.6, 38 }, { 1, 1, 1 }, { mirror = true }),
}

-- Plated, with a horned shield over its neck and a mace for a tail.
local slate = s.material("9ca4b4", "444c5c", { gloss = 0.6, bump = 0.4, frequency = 0.8, pattern = "stripe" })
local frill = s.material("f06028", "902010", { gloss = 0.5, bump = 0.3, frequency = 0.5, pattern = "band" })
local paw = { x = 4, z = 2, mirror_phase = 0.5 }
local hind_paw = { x = 4, z = 2, phase = 0.5, mirror_phase = 0.5 }
local tail = { y = 3, phase = 0.75 }
local mace = { y = 7, phase = 0.55 }

rig "ravager" {
  scale = 1.2, frames = 12, death = "curl",
  s.limb(slate, { { 8, 6, 7, 4 }, { 9, 14, 6, 3, paw }, { 14, 16, 2, 2.4, paw } }, { mirror = true }),
  s.limb(slate, {
    { -8, 6, 7, 4.6 }, { -7, 14, 6, 3.2, hind_paw }, { -12, 17, 2, 2.4, hind_paw },
  }, { mirror = true }),
  s.ellipsoid(slate, { 0, 0, 9 }, { 15, 10.5, 7.5 }, { blend = 2 }),
  s.limb(slate, { { -12, 0, 8, 5.4 }, { -22, 0, 6, 3, tail }, { -32, 0, 5, 1.8, mace } }, { blend = 2 }),
  s.ellipsoid(iron, { -35, 0, 6, mace }, { 5, 5, 4 }),
  s.limb(bone, { { -35, -10, 7, 0.3, mace }, { -35, 0, 7, 2.6, mace }, { -35, 10, 7, 0.3, mace } }),
  s.limb(bone, { { -37, 0, 7, 2.2, mace }, { -45, 0, 7, 0.3, mace } }),
  s.limb(bone, { { 2, 6, 14, 2.2 }, { -2, 13, 18, 0.3 } }, { mirror = true }),
  s.limb(bone, { { -5, 5.5, 14, 2 }, { -10, 11.5, 17, 0.3 } }, { mirror = true }),
  s.box(frill, { -4, 0, 15 }, { 11, 1.6, 6 }, { paint = true }),
  s.ellipsoid(frill, { 13, 0, 16 }, { 5, 11.5, 2.4 }),
  s.limb(slate, { { 17, 0, 13, 5.2, nod }, { 26, 0, 10, 2.8, nod } }),
  s.limb(bone, { { 17, 4.5, 17, 1.9, nod }, { 24, 9, 19, 1.3, nod }, { 32, 7, 19, 0.3, nod } }, { mirror = true }),
  s.ellipsoid(ember, { 22, 2.6, 15, nod }, { 1.4, 1, 1 }, { mirror = true }),
}

-- Long pale legs round a belly full of lightning, crowned with crystals.
local chitin = s.material("3c4888", "1c2048", { gloss = 0.9, bump = 0.2, frequency = 0.8 })
local porcelain = s.material("dce4f8", "8c9cd0", { gloss = 0.8, bump = 0.1, frequency = 0.6 })
local storm = s.material("3050b8", "90f0ff", { gloss = 0.9, glow = 0.6, frequency = 0.25, pattern = "vein" })
local crystal = s.material("70e8ff", "30a0ff", { gloss = 1, glow = 1.8 })

--- A pair of legs, each from the body over a knee to a foot.
---@param knee number[]
---@param toe number[]
---@param phase number
local function legs(knee, toe, phase)
  return s.limb(porcelain, {
    { 5, 3, 9, 1.8 },
    { knee[1], knee[2], 17, 1.7, { x = 1.6, z = 2, phase = phase, mirror_phase = 0.5 } },
    { toe[1], toe[2], 1, 0.3, { x = 3.4, z = 3, phase = phase, mirror_phase = 0.5 } },
  }, { mirror = true })
end

rig "shock_queen" {
  scale = 1, frames = 12, death = "curl",
  legs({ 18, 13 }, { 34, 13 }, 0), legs({ 11, 19 }, { 20, 30 }, 0.5),
  legs({ 0, 20 }, { -4, 33 }, 0), legs({ -10, 18 }, { -25, 26 }, 0.5),
  s.ellipsoid(chitin, { 6, 0, 11 }, { 8, 6, 5 }),
  s.ellipsoid(storm, { -12, 0, 12, nod }, { 13, 10, 8 }),
  s.limb(crystal, { { -8, 5, 18, 2, nod }, { -11, 13, 24, 0.3, nod } }, { mirror = true }),
  s.limb(crystal, { { -16, 4, 18, 2, nod }, { -24, 11, 23, 0.3, nod } }, { mirror = true }),
  s.limb(crystal, { { -20, 0, 16, 2.4, nod }, { -33, 0, 20, 0.3, nod } }),
  s.limb(gold, { { 7, 2.5, 15, 1.2 }, { 3, 7, 19, 0.3 } }, { mirror = true }),
  s.limb(gold, { { 6, 0, 16, 1.4 }, { 0, 0, 21, 0.3 } }),
  s.limb(chitin, { { 12, 3, 10, 1.9 }, { 18, 5.5, 10, 1.5 }, { 24, 2, 9, 0.3 } }, { mirror = true }),
  s.ellipsoid(crystal, { 19, 0, 10 }, { 1.8, 1.8, 1.8 }),
  s.ellipsoid(ember, { 11, 2, 14.4 }, { 1.2, 1.1, 1 }, { mirror = true }),
}
