-- What stands about in the Drowned Works. Each rig is fitted to a tile, or heaped on it.
local s = require "looks.solids"

local function mossy(paint)
  return s.material(paint, "485c38", { pattern = "worn", gloss = 0.55, bump = 0.15, frequency = 0.22 })
end

local pale, green, orange = mossy "a8b4b0", mossy "5c8878", mossy "c07838"
local rust = s.material("80583c", "4c382c", { gloss = 0.3, bump = 0.5, frequency = 0.3 })
local steel = s.material("8c949c", "565e64", { gloss = 0.7, bump = 0.1, frequency = 1 })
local brew = s.material("68b838", "287028", { pattern = "vein", gloss = 0.9, glow = 0.7, frequency = 0.2 })
local pilot = s.material("ffb040", "ffb040", { glow = 2.5 })

rig "works_tank" {
  detail = 3,
  s.cylinder(pale, { 0, 0, 8 }, { 27, 8 }),
  s.ellipsoid(pale, { 0, 0, 16 }, { 26, 26, 7 }),
  s.cylinder(orange, { 0, 0, 16 }, { 17, 10 }, { hole = 14, paint = true }),
  s.cylinder(steel, { 0, 0, 17 }, { 27.8, 1.2 }, { hole = 25.6 }),
  s.ellipsoid(rust, { 22.5, 0, 19.5 }, { 1.2, 1.2, 1.2 }, { copies = 16 }),
  s.cylinder(green, { 0, 0, 23 }, { 7, 1.5 }),
  s.limb(rust, { { 0, 0, 26, 2.6 }, { -22, 22, 23, 2.6 }, { -24, 24, 2, 2.6 } }),
  s.ellipsoid(pilot, { 8, -7, 23 }, { 1.4, 1.4, 1.4 }),
}

rig "works_vat" {
  detail = 3,
  s.cylinder(brew, { 0, 0, 6 }, { 24, 6 }),
  s.cylinder(steel, { 0, 0, 8 }, { 27, 8 }, { hole = 23 }),
  s.box(rust, { 26, 0, 9 }, { 3, 2.4, 9 }, { copies = 8 }),
  s.box(green, { 0, 0, 18 }, { 27, 2.6, 1.4 }, { yaw = 30 }),
  s.cylinder(orange, { 0, 0, 20 }, { 5.5, 3 }),
}

rig "works_pump" {
  detail = 2,
  s.limb(green, { { -26, -16, 5, 5 }, { 26, -16, 5, 5 } }),
  s.limb(green, { { -10, -16, 6, 4 }, { -10, 4, 8, 4 } }),
  s.cylinder(pale, { -10, 8, 7 }, { 14, 7 }),
  s.cylinder(orange, { -10, 8, 18 }, { 9, 1.2 }, { hole = 6.5 }),
  s.box(orange, { -10, 8, 18 }, { 8, 1, 1 }),
  s.box(orange, { -10, 8, 18 }, { 1, 8, 1 }),
  s.plate(steel, { 15, 8, 6 }, { 10, 12, 6 }),
  s.box(rust, { 15, 4, 12 }, { 8, 1, 1 }),
  s.box(rust, { 15, 9, 12 }, { 8, 1, 1 }),
  s.ellipsoid(pilot, { 15, 15, 12 }, { 1.6, 1.6, 1.6 }),
}

rig "works_pipes" {
  s.limb(green, { { -18, -9, 6, 6 }, { 18, -9, 6, 6 } }),
  s.limb(rust, { { -19, 6, 5, 4.5 }, { 19, 6, 5, 4.5 } }),
  s.limb(orange, { { -20, 15, 3, 2 }, { 20, 15, 3, 2 } }),
  s.box(steel, { 0, 1, 6 }, { 2, 18, 7 }),
}

rig "sunk_drums" {
  s.cylinder(green, { -8, -7, 8 }, { 11, 8 }, { pitch = 14 }),
  s.cylinder(rust, { -10, -7, 16 }, { 11, 1.5 }, { hole = 9, pitch = 14 }),
  s.cylinder(rust, { 9, 7, 9 }, { 10, 14 }, { roll = 80, yaw = 35 }),
}

rig "sunk_pipe" {
  s.plate(pale, { 0, 2, 4 }, { 18, 15, 4 }, { yaw = 25, roll = 10 }),
  s.limb(green, { { -20, -6, 9, 6.5 }, { 8, -4, 13, 6.5 }, { 17, 12, 9, 6.5 } }),
  s.limb(rust, { { -14, 14, 9, 3 }, { 12, -16, 18, 3 } }),
}

local plank = s.material("8c7858", "5c5840", { gloss = 0.3, bump = 0.5, frequency = 0.3 })

rig "duckboards" {
  s.box(plank, { -15, 0, 1 }, { 4.3, 19, 1 }, { yaw = 2 }),
  s.box(plank, { -5, 1, 1 }, { 4.3, 18, 1 }),
  s.box(plank, { 5, -1, 1 }, { 4.3, 19, 1 }, { yaw = -3 }),
  s.box(plank, { 15, 0, 1 }, { 4.3, 18, 1 }),
}

-- Machines that are bodies

local screen = s.material("60f0a0", "30a070", { pattern = "stripe", glow = 1.6, frequency = 1.2 })
local copper = s.material("d08048", "8c4c28", { pattern = "stripe", gloss = 0.8, frequency = 1.4 })
local spark = s.material("a0e0ff", "ffffff", { glow = 2.5 })

rig "lab_console" {
  s.plate(pale, { 0, 0, 9 }, { 16, 21, 9 }),
  s.box(screen, { -4, 0, 18 }, { 8, 16, 1 }),
  s.box(steel, { 10, 0, 18 }, { 3.5, 15, 1 }),
  s.ellipsoid(pilot, { 10, 10, 19.5 }, { 1.8, 1.8, 1.4 }, { mirror = true }),
  s.limb(rust, { { -16, 8, 4, 2.4 }, { -24, 12, 2, 2.4 } }, { mirror = true }),
}

rig "dynamo" {
  frames = 4, detail = 2,
  s.cylinder(green, { 0, 0, 6 }, { 43, 6 }),
  s.box(orange, { 41, 0, 7 }, { 6, 7, 8 }, { copies = 4 }),
  s.cylinder(steel, { 0, 0, 14 }, { 37, 3 }, { hole = 33 }),
  s.box(copper, { 23, 0, 16 }, { 9, 5.5, 5 }, { copies = 8 }),
  s.cylinder(pale, { 0, 0, 18 }, { 13, 6 }),
  s.ellipsoid(spark, { 0, 0, 24, { z = 2 } }, { 7, 7, 5 }),
  s.ellipsoid(spark, { 35, 0, 18, { y = 6 } }, { 2, 2, 2 }, { copies = 6 }),
}
