-- Stones to scatter over the ground, boulders to heap into outcrops, and reeds for ponds.
local s = require "looks.solids"

local stone = s.material("8c867c", "625e58", { gloss = 0.12, bump = 1, frequency = 0.22 })

-- Too small to be taken for something in the way.
rig "rock" {
  scale = 0.5,
  s.box(stone, { 0, 0, 3 }, { 14, 10, 9 }, { yaw = 20 }),
  s.ellipsoid(stone, { 3, -2, 8 }, { 13, 10, 9 }, { yaw = -30, blend = 4 }),
  s.box(stone, { -11, 9, 1 }, { 8, 6, 6 }, { yaw = -25, blend = 1.5 }),
  s.ellipsoid(stone, { 15, 11, 1 }, { 5, 4, 4 }, { yaw = 50, blend = 1 }),
}

--- A boulder whose faces slope from a peak down to a ring of corners.
---@param top table its material
---@param side table that of its foot
---@param peak number[] x, y and z
---@param corners number[][] the same, in order round it
local function boulder(top, side, peak, corners)
  local points = { { peak[1], peak[2], peak[3], 4 } }
  local sides = {}
  for i = 0, #corners do
    local at, after = corners[i % #corners + 1], corners[(i + 1) % #corners + 1]
    table.insert(points, { at[1], at[2], at[3], 4 })
    table.insert(sides, s.fin(side, {
      { at[1], at[2], at[3], 3 }, { after[1], after[2], after[3], 3 },
      { 0.82 * (at[1] + after[1]), 0.82 * (at[2] + after[2]), 2, 3 }, { 1.35 * at[1], 1.35 * at[2], 0, 3 },
    }, { blend = 1.5 }))
  end
  return { s.fin(top, points), sides }
end

local function round(top, side)
  return boulder(top, side, { 2, -3, 27 }, {
    { 17, -4, 20 }, { 12, 12, 17 }, { -4, 15, 21 }, { -17, 5, 18 }, { -12, -12, 22 }, { 4, -16, 19 },
  })
end

local function peaked(top, side)
  return boulder(top, side, { -6, 1, 30 }, {
    { 19, 2, 16 }, { 5, 14, 20 }, { -15, 11, 22 }, { -16, -9, 23 }, { 6, -13, 19 },
  })
end

local function flat(top, side)
  return boulder(top, side, { 0, 0, 21 }, {
    { 18, -8, 20 }, { 16, 9, 17 }, { 0, 14, 18 }, { -18, 9, 20 }, { -15, -10, 21 }, { 2, -13, 22 },
  })
end

local function rough(colour, pattern_colour)
  return s.material(colour, pattern_colour, { gloss = 0.12, bump = 0.9, frequency = 0.2 })
end

local granite = rough("b0a48e", "80786a")
rig "boulder" (round(granite, granite))
rig "crag" (peaked(granite, granite))
rig "slab" (flat(granite, granite))

local snowcap, slate = s.material("d8e2f0", "c0cce0", { bump = 0.3 }), rough("a0a8b8", "788090")
rig "snowy_boulder" (round(snowcap, slate))
rig "snowy_crag" (peaked(snowcap, slate))

local sandstone, rust = rough("c09468", "a07450"), rough("c08c68", "a07050")
rig "mesa" (flat(sandstone, rust))
rig "sandy_crag" (peaked(sandstone, rust))

local moss = rough("88a47c", "a8aca0")
rig "mossy_boulder" (round(moss, slate))

local clinker = rough("88848c", "5c5860")
rig "basalt" (peaked(clinker, clinker))
rig "basalt_slab" (flat(clinker, clinker))

local leaf = s.material("78904c", "989c5c", { gloss = 0.3, frequency = 0.15 })

rig "reeds" {
  s.limb(leaf, { { 1, 0, 2, 2 }, { 10, 2, 12, 1.8 }, { 20, 7, 10, 0.6 } }, { copies = 5 }),
  s.limb(leaf, { { 1, 1, 2, 2 }, { 6, 7, 16, 1.7 }, { 7, 15, 18, 0.6 } }, { copies = 4 }),
  s.limb(leaf, { { 0, 0, 8, 1.8 }, { -8, 3, 26, 0.7 } }, { copies = 3 }),
}
