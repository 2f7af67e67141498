-- What stands about in levels.
local s = require "looks.solids"

local steel = s.material("8a8e94", "55585e", { gloss = 0.8, bump = 0.1, frequency = 1 })
local black = s.material("201e1e", "201e1e", { gloss = 0.4 })
local yellow = s.material("e8a81c", "c88418", { gloss = 0.6, bump = 0.1, frequency = 0.3 })
local wood = s.material("a07c4c", "84643c", { gloss = 0.2, bump = 0.15, frequency = 0.25 })

rig "barrel" {
  scale = 1.1,
  s.cylinder(yellow, { 0, 0, 11 }, { 13, 11 }),
  s.cylinder(steel, { 0, 0, 22 }, { 13.6, 2 }, { hole = 11.6 }),
  s.fin(black, { { 2, 0, 22, 1.1 }, { 7.4, 3, 22, 1.1 }, { 7.4, -3, 22, 1.1 } }, { paint = true, copies = 3 }),
  s.cylinder(steel, { -8, 0, 22 }, { 1.8, 1.2 }),
}

rig "crate" {
  s.box(wood, { 0, 0, 20 }, { 16, 16, 3 }),
  s.box(wood, { 15.5, 0, 23 }, { 1.8, 17, 2 }, { copies = 4 }),
  s.box(wood, { 0, 5.5, 23 }, { 14, 1.3, 1.2 }, { mirror = true }),
  s.box(steel, { 14.5, 14.5, 24 }, { 3.2, 3.2, 2 }, { copies = 4 }),
}

local olive = s.material("88a048", "5c7030", { gloss = 0.6, bump = 0.4, frequency = 0.9, pattern = "stripe" })
local fuse = s.material("ff5030", "ff5030", { glow = 3 })

rig "grenade" {
  s.ellipsoid(olive, { 0, 0, 5 }, { 7, 5.5, 5.5 }),
  s.box(steel, { 7, 0, 6 }, { 2.4, 2.4, 2.4 }),
  s.limb(steel, { { 8, 2, 8, 1 }, { 0, 6, 8, 0.8 } }),
  s.ellipsoid(fuse, { 9, 0, 8 }, { 1.5, 1.5, 1.5 }),
}

-- Ornaments, which are fitted to their tiles

local casing = s.material("a0a8b8", "8890a0", { gloss = 0.4, bump = 0.05, frequency = 0.2 })
local blade = s.material("7c8088", "5c6068", { gloss = 0.5, frequency = 0.3 })
local shaft = s.material("101216", "181a20")

rig "fan" {
  s.cylinder(shaft, { 0, 0, 0 }, { 22, 1 }),
  s.cylinder(casing, { 0, 0, 6 }, { 24, 2 }, { hole = 21 }),
  s.fin(blade, { { 3, 0, 4, 0.8 }, { 19, -3, 6, 0.8 }, { 16, 9, 2, 0.8 } }, { copies = 6 }),
  s.ellipsoid(casing, { 0, 0, 6 }, { 5, 5, 3 }),
  s.ellipsoid(blade, { 33, 22, 2 }, { 1.8, 1.8, 1.4 }, { mirror = true }),
  s.ellipsoid(blade, { -33, 22, 2 }, { 1.8, 1.8, 1.4 }, { mirror = true }),
}

local bars = {}
for i = -2, 2 do
  table.insert(bars, s.box(blade, { 6 * i, 0, 3 }, { 1.3, 17, 1 }))
end

rig "grate" {
  s.box(shaft, { 0, 0, 0 }, { 17, 17, 1 }),
  bars,
  s.box(blade, { 17, 0, 3.5 }, { 2, 19, 1 }, { copies = 4 }),
}
