-- What stands about in the Cinder Citadel. Each rig is fitted to a tile, or heaped on it.
local s = require "looks.solids"

local iron = s.material("585c68", "383840", { pattern = "worn", gloss = 0.6, bump = 0.15, frequency = 0.3 })
local steel = s.material("9498a0", "60646c", { gloss = 0.8, bump = 0.1, frequency = 1 })
local brass = s.material("c89848", "80582c", { pattern = "worn", gloss = 0.7, frequency = 0.4 })
local crimson = s.material("a02428", "6c181c", { gloss = 0.15, bump = 0.2, frequency = 0.3 })
local soot = s.material("141216", "201c1c")
local melt = s.material("ff9828", "d83c0c", { pattern = "blotch", glow = 1.6, frequency = 0.18 })
local coals = s.material("c84010", "301008", { glow = 0.9, bump = 1, frequency = 0.5 })
local canvas = s.material("8c3434", "6c282c", { gloss = 0.05, bump = 0.3, frequency = 0.3 })
local sacking = s.material("948468", "6c604c", { gloss = 0.05, bump = 0.6, frequency = 0.8 })

rig "brazier" {
  s.limb(iron, { { 8, 0, 6, 2 }, { 17, 0, 1, 1.6 } }, { copies = 4 }),
  s.cylinder(iron, { 0, 0, 7 }, { 13, 3 }, { hole = 10.5 }),
  s.ellipsoid(coals, { 0, 0, 7 }, { 11, 11, 3 }),
  s.ellipsoid(brass, { 12, 0, 11 }, { 1.8, 1.8, 2 }, { copies = 8 }),
}

rig "crucible" {
  detail = 3,
  s.box(steel, { 0, 0, 6 }, { 4, 29, 3 }),
  s.cylinder(iron, { 0, 0, 8 }, { 25, 8 }, { hole = 19 }),
  s.cylinder(melt, { 0, 0, 6 }, { 19.5, 6 }),
  s.cylinder(soot, { 0, 0, 16 }, { 21, 3 }, { hole = 18, paint = true }),
  s.ellipsoid(brass, { 23, 0, 16 }, { 1.3, 1.3, 1.2 }, { copies = 12 }),
}

rig "drop_hammer" {
  detail = 2,
  s.plate(iron, { 0, 0, 4 }, { 25, 20, 4 }),
  s.box(melt, { 0, 0, 8 }, { 21, 4, 1 }),
  s.plate(crimson, { 0, 0, 14 }, { 9, 25, 6 }),
  s.cylinder(steel, { 0, 16, 20 }, { 6, 4 }, { mirror = true }),
  s.cylinder(brass, { 0, 0, 21 }, { 7, 2 }, { hole = 3 }),
}

rig "siege_gun" {
  detail = 2,
  s.cylinder(iron, { 0, 0, 2 }, { 25, 2 }),
  s.cylinder(brass, { 0, 0, 4 }, { 24, 2 }, { hole = 22.5, paint = true }),
  s.plate(crimson, { 4, 0, 9 }, { 13, 15, 6 }),
  s.limb(steel, { { 8, 6, 15, 4.5 }, { -26, 6, 24, 3.2 } }, { mirror = true }),
  s.limb(soot, { { -24, 6, 23.5, 3.8 }, { -28, 6, 24.5, 3.8 } }, { mirror = true }),
}

-- The legion's sign, let into a floor: a cog round a red disc.
rig "legion_seal" {
  detail = 3,
  s.cylinder(s.material("58282c", "482428", { gloss = 0.1 }), { 0, 0, 0 }, { 15, 0.3 }, { hole = 5 }),
  s.cylinder(iron, { 0, 0, 0 }, { 21, 0.4 }, { hole = 16 }),
  s.box(iron, { 23, 0, 0 }, { 3, 3, 0.4 }, { copies = 8 }),
  s.box(iron, { 9, 0, 0 }, { 8, 1.2, 0.5 }, { copies = 3 }),
}

rig "ember_grate" {
  s.box(coals, { 0, 0, 0 }, { 17, 17, 1 }),
  s.box(iron, { 0, 0, 3 }, { 2, 17, 1 }),
  s.box(iron, { 8.5, 0, 3 }, { 2, 17, 1 }, { copies = 2 }),
  s.box(iron, { 17, 0, 3.5 }, { 2, 19, 1 }, { copies = 4 }),
}

rig "legion_tent" {
  s.box(canvas, { 0, 8, 12 }, { 23, 11, 1 }, { roll = 40, mirror = true }),
  s.limb(steel, { { -26, 0, 20, 1.2 }, { 26, 0, 20, 1.2 } }),
  s.box(sacking, { 0, 0, 12 }, { 3, 20, 14 }, { paint = true }),
}

rig "sandbags" {
  s.ellipsoid(sacking, { -10, 7, 4 }, { 11, 7.5, 5 }, { mirror = true }),
  s.ellipsoid(sacking, { 11, 7, 4 }, { 11, 7.5, 5 }, { mirror = true }),
  s.ellipsoid(sacking, { 0, 0, 12 }, { 12, 7.5, 5 }, { yaw = 15 }),
}

local copper = s.material("b86c40", "703820", { gloss = 0.7, bump = 0.3, frequency = 1.2, pattern = "band" })
local charge = s.material("58c8ff", "1860c8", { pattern = "vein", glow = 1.6, frequency = 0.25 })

rig "field_coil" {
  detail = 3,
  s.cylinder(iron, { 0, 0, 2 }, { 26, 2 }),
  s.cylinder(copper, { 0, 0, 8 }, { 22, 5 }, { hole = 14 }),
  s.ellipsoid(charge, { 0, 0, 8 }, { 12, 12, 9 }),
  s.plate(steel, { 18, 0, 12 }, { 8, 3, 4 }, { copies = 6 }),
}

local marble = s.material("a8a4a8", "787480", { pattern = "vein", gloss = 0.3, bump = 0.3, frequency = 0.2 })

-- A knight in stone, on the lid of a tomb.
rig "effigy" {
  detail = 2,
  s.plate(iron, { 0, 0, 2 }, { 27, 15, 2 }),
  s.ellipsoid(marble, { -19, 0, 7 }, { 5, 4.6, 4 }),
  s.ellipsoid(marble, { -6, 0, 6 }, { 10, 9, 4 }),
  s.limb(marble, { { 2, 3.6, 6, 3.6 }, { 22, 2.8, 6, 2.4 } }, { mirror = true }),
  s.limb(marble, { { -11, 9, 7, 2.6 }, { -3, 9, 7, 2.2 }, { -6, 1, 11, 1.8 } }, { mirror = true }),
  s.box(brass, { 6, 0, 11 }, { 14, 1, 0.8 }),
  s.box(brass, { -3, 0, 11.5 }, { 1, 5, 0.8 }),
}
