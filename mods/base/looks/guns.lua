-- The guns' pictures. Each lies on its side with its muzzle to +x, so +y is down.
local s = require "looks.solids"

local steel = s.material("c4ccd6", "98a2ae", { gloss = 0.7, bump = 0.03 })
local dark = s.material("66707c", "4c545e", { gloss = 0.4, bump = 0.1, frequency = 1 })
local wood = s.material("b87840", "8c5428", { gloss = 0.3, bump = 0.1, frequency = 0.3 })
local olive = s.material("8c9c5c", "6c7c44", { gloss = 0.3, bump = 0.1 })
local red = s.material("e8503c", "c03828", { gloss = 0.7 })

---@param colour string
local function lit(colour)
  return s.material(colour, colour, { gloss = 0.9, glow = 1.4 })
end

--- A slab from x = `from` to `to`.
---@param material table
---@param from number
---@param to number
---@param y number
---@param half_height number
---@param yaw? number
local function slab(material, from, to, y, half_height, yaw)
  return s.box(material, { (from + to) / 2, y, 4 }, { (to - from) / 2, half_height, 3 }, { yaw = yaw })
end

---@param material table
---@param from number
---@param to number
---@param y number
---@param radius number
local function tube(material, from, to, y, radius)
  return s.limb(material, { { from, y, 3, radius }, { to, y, 3, radius } })
end

--- A grip or a magazine, which hangs from the gun at `x`.
---@param x number
---@param half_width number
---@param half_height number
---@param yaw number
local function handle(x, half_width, half_height, yaw)
  return s.box(dark, { x, half_height + 2, 3 }, { half_width, half_height, 2 }, { yaw = yaw })
end

---@param colour string
---@param from number
---@param to number
local function strip(colour, from, to)
  return s.limb(lit(colour), { { from, -0.5, 7, 1.1 }, { to, -0.5, 7, 1.1 } })
end

--- Glowing rings round the barrel, 6 units apart.
---@param colour string
---@param from number
---@param count integer
---@param half_height number
local function coils(colour, from, count, half_height)
  local parts = {}
  for i = 1, count do
    parts[i] = s.box(lit(colour), { from + 6 * (i - 1), -1, 6 }, { 1.5, half_height, 4 })
  end
  return parts
end

local grip = handle(-17, 2.8, 7, 20)
local stock = slab(dark, -43, -23, 1.5, 5, -8)

local guns = {
  pistol = { handle(-13, 4.5, 9, 14), slab(dark, -16, 14, 2, 2.5), slab(steel, -19, 20, -3, 3.8),
    s.cylinder(dark, { -3, 6, 3 }, { 4.5, 1 }, { hole = 3 }) },
  assault_rifle = { stock, grip, handle(-2, 3.8, 8, -12), tube(dark, -28, 44, -1, 1.6),
    slab(steel, -23, 7, 0, 4.6), slab(steel, 7.5, 30.5, -0.5, 3.6), slab(steel, 40.5, 47.5, -1, 2.2),
    tube(dark, -14, 0, -7.5, 2.3), strip("4fe8ff", 11, 27) },
  submachine_gun = { tube(dark, -36, 28, -1, 1.8), slab(dark, -38, -33, 2, 6), grip,
    handle(3, 2.6, 10, 0), slab(steel, -22, 17, -1, 5), slab(dark, 12, 15, -7, 2) },
  minigun = { tube(steel, -10, 44, -4.5, 1.8), tube(steel, -10, 44, 0, 1.8), tube(steel, -10, 44, 4.5, 1.8),
    slab(dark, 34, 39, 0, 7.5), slab(dark, 12, 16, 0, 7.5), slab(dark, -36, -6, 0, 8),
    slab(olive, -28, -10, 12, 5), tube(steel, -32, -14, -11, 1.5), tube(steel, -44, -36, 0, 3) },
  shotgun = { slab(wood, -45, -16, 3.5, 4.5, -12), tube(steel, -10, 46, -2.5, 2.2),
    tube(dark, 0, 40, 2, 1.8), slab(steel, -19, 2, -0.5, 4.2), slab(wood, 10, 30, 3, 3) },
  sawed_off_shotgun = { slab(wood, -32, -10, 5, 4, -32), tube(steel, -8, 28, -3.5, 2.4),
    tube(steel, -8, 28, 1, 2.4), slab(dark, -15, -2, -1, 5), slab(wood, -1, 16, 4.5, 2.4) },
  gauss_gun = { stock, grip, tube(steel, -20, 48, -1, 2), slab(steel, -24, 6, 0, 4.6),
    tube(dark, -18, 2, -8, 2.6), coils("b8f0ff", 12, 5, 4.5) },
  plasma_rifle = { stock, grip, s.ellipsoid(steel, { 2, 0, 3 }, { 30, 7.5, 4 }),
    slab(dark, 22, 43, -4, 1.8), slab(dark, 22, 43, 3, 1.8), strip("38b8ff", -12, 40) },
  plasma_minigun = { grip, tube(dark, 0, 42, -4.5, 2), tube(dark, 0, 42, 3.5, 2),
    s.ellipsoid(steel, { -14, -1, 3 }, { 26, 9, 4 }), coils("38b8ff", 18, 4, 6.5),
    strip("38b8ff", -28, 0) },
  ion_rifle = { stock, grip, tube(dark, 0, 38, -1, 2.4), slab(steel, -24, 10, -1, 5.5),
    coils("70ffe8", 16, 3, 6), s.ellipsoid(lit "70ffe8", { 40, -1, 3 }, { 4.5, 4.5, 4 }) },
  ion_cannon = { handle(-17, 3, 9, 20), slab(steel, -42, 24, -1, 8), slab(dark, 22, 44, -7, 2.5, -8),
    slab(dark, 22, 44, 5, 2.5, 8), coils("70ffe8", -6, 4, 9.5),
    s.ellipsoid(lit "70ffe8", { 33, -1, 3 }, { 5, 4, 4 }) },
  rocket_launcher = { handle(-6, 2.6, 7, 12), handle(12, 2.4, 6, 0), slab(olive, -42, 30, -2, 5),
    slab(dark, -46, -38, -2, 7), slab(dark, -4, 6, -9, 2.5),
    s.limb(red, { { 32, -2, 3, 5.5 }, { 47, -2, 3, 0.8 } }) },
  homing_rockets = { handle(-10, 2.8, 9, 12), slab(olive, -36, 26, -2, 8.5), slab(dark, -40, -32, -2, 9.5),
    s.limb(red, { { 26, -6, 3, 3.5 }, { 38, -6, 3, 0.6 } }),
    s.limb(red, { { 26, 2, 3, 3.5 }, { 38, 2, 3, 0.6 } }), strip("ffd45c", -20, 10) },
  flamethrower = { handle(-27, 2.8, 7, 20), tube(dark, -38, 36, -2, 2.2), slab(steel, -34, -4, -2, 4),
    tube(red, -12, 12, 8, 5.5), slab(steel, 22, 38, -2, 4.6),
    s.limb(lit "ffa838", { { 41, -2, 3, 2.6 }, { 49, -4, 3, 0.4 } }) },
  shrink_ray = { handle(-16, 3.5, 8, 18), s.ellipsoid(red, { -10, -2, 3 }, { 16, 8, 4 }),
    tube(steel, 0, 26, -1, 1.5), coils("b0ff70", 9, 3, 5.5),
    s.ellipsoid(lit "b0ff70", { 29, -1, 3 }, { 3, 3, 3 }) },
  saw_thrower = { stock, grip, s.cylinder(steel, { 24, -1, 2 }, { 11, 1 }),
    s.cylinder(dark, { 24, -1, 2 }, { 13, 0.6 }), slab(red, -24, 26, 0, 4) },
}

for id, parts in pairs(guns) do
  rig("gun_" .. id) { parts = parts }
end
