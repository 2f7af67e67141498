-- What stands about in the Dry Country. Each rig is fitted to a tile, or heaped on it.
local s = require "looks.solids"

local function worn(paint)
  return s.material(paint, "84482c", { pattern = "worn", gloss = 0.4, bump = 0.15, frequency = 0.25 })
end

local cream, teal, red = worn "c4bca4", worn "4c8884", worn "b04830"
local rust = s.material("94583c", "5c3828", { gloss = 0.2, bump = 0.5, frequency = 0.3 })
local steel = s.material("8a8e94", "55585e", { gloss = 0.7, bump = 0.1, frequency = 1 })
local rubber = s.material("403c3c", "302c2c", { gloss = 0.2, bump = 0.3, frequency = 1.5 })

rig "storage_tank" {
  detail = 3,
  s.cylinder(cream, { 0, 0, 8 }, { 27, 8 }),
  s.ellipsoid(cream, { 0, 0, 16 }, { 26, 26, 6 }),
  s.cylinder(red, { 0, 0, 16 }, { 23, 8 }, { hole = 20, paint = true }),
  s.cylinder(rust, { 0, 0, 16 }, { 27.6, 1.4 }, { hole = 26 }),
  s.limb(rust, { { 5, 0, 22, 0.4 }, { 16, 0, 20.8, 0.4 }, { 26, 0, 17, 0.4 } }, { copies = 8 }),
  s.cylinder(steel, { 0, 0, 22 }, { 5, 1.5 }),
  s.limb(steel, { { 0, 0, 24, 1.5 }, { 23, 23, 21, 1.5 }, { 24, 24, 2, 1.5 } }),
}

rig "pump" {
  detail = 2,
  s.limb(rust, { { -25, 17, 4, 4 }, { 25, 17, 4, 4 } }),
  s.limb(rust, { { 12, 17, 5, 4 }, { 12, 0, 8, 4 } }),
  s.plate(teal, { -12, -6, 7 }, { 13, 11, 7 }),
  s.box(steel, { -12, -2, 14 }, { 10, 0.9, 1 }),
  s.box(steel, { -12, -6, 14 }, { 10, 0.9, 1 }),
  s.box(steel, { -12, -10, 14 }, { 10, 0.9, 1 }),
  s.cylinder(teal, { 12, -6, 7 }, { 14, 7 }),
  s.cylinder(red, { 12, -6, 18 }, { 9, 1.2 }, { hole = 6.5 }),
  s.box(red, { 12, -6, 18 }, { 8, 1, 1 }),
  s.box(red, { 12, -6, 18 }, { 1, 8, 1 }),
}

rig "torn_plate" {
  s.plate(cream, { 0, 0, 10 }, { 21, 15, 3 }, { pitch = 18, roll = 10 }),
  s.box(teal, { 6, 0, 12 }, { 4, 18, 14 }, { paint = true }),
  s.plate(rust, { -6, 8, 5 }, { 18, 12, 3 }, { yaw = 40, roll = -15 }),
}

rig "torn_girder" {
  s.plate(rust, { 0, 0, 5 }, { 18, 16, 4 }, { yaw = 20, roll = 12 }),
  s.box(steel, { 0, -4, 14 }, { 24, 3, 3 }, { pitch = 15 }),
  s.box(teal, { 2, 4, 12 }, { 21, 4, 3 }, { yaw = 55, pitch = -12 }),
}

rig "tyres" {
  s.cylinder(rubber, { -8, -6, 4 }, { 13, 4 }, { hole = 6 }),
  s.cylinder(rubber, { 10, 5, 4 }, { 13, 4 }, { hole = 6 }),
  s.cylinder(rubber, { -2, 3, 12 }, { 13, 4 }, { hole = 6, roll = 12 }),
}

rig "road_line" { s.box(s.material("b8a468", "6c6454", { gloss = 0.1 }), { 0, 0, 0 }, { 16, 2, 0.3 }) }

local spoil = s.material("8c6c4c", "5c4430", { gloss = 0.05, bump = 1.2, frequency = 0.4 })

rig "burrow" {
  s.cylinder(s.material("140c0a", "24160e", { gloss = 0 }), { 0, 0, 0 }, { 14, 0.6 }),
  s.ellipsoid(spoil, { 15, 0, 1 }, { 5, 8, 4 }, { copies = 7, blend = 2 }),
  s.ellipsoid(spoil, { 20, 6, 0 }, { 3, 2.5, 2.5 }, { copies = 5 }),
}

local lamp = s.material("ff5030", "ff5030", { glow = 3 })

rig "tank_valve" {
  detail = 2,
  s.cylinder(steel, { 0, 0, 3 }, { 15, 3 }),
  s.cylinder(cream, { 0, 0, 10 }, { 9, 8 }),
  s.cylinder(red, { 0, 0, 22 }, { 13, 1.5 }, { hole = 10 }),
  s.limb(red, { { 0, 0, 22, 1.3 }, { 11, 0, 22, 1.3 } }, { copies = 5 }),
  s.ellipsoid(lamp, { 0, 0, 24 }, { 3, 3, 2 }),
}

local headlamp = s.material("fff0c0", "fff0c0", { glow = 3 })
local tread = s.material("484444", "201e1e", { pattern = "stripe", bump = 0.6, frequency = 1.2 })

rig "water_crawler" {
  s.box(tread, { 0, 17, 5 }, { 29, 6, 5 }, { mirror = true }),
  s.plate(rust, { 0, 0, 9 }, { 28, 14, 3 }),
  s.limb(teal, { { -18, 0, 19, 12.5 }, { 3, 0, 19, 12.5 } }),
  s.box(cream, { -8, 0, 22 }, { 4, 14, 14 }, { paint = true }),
  s.cylinder(steel, { -8, 0, 32 }, { 4.5, 1.5 }),
  s.plate(cream, { 21, 0, 16 }, { 7, 12, 6 }),
  s.ellipsoid(headlamp, { 28, 8, 18 }, { 2.5, 2.5, 2.5 }, { mirror = true }),
}
