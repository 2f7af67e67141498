-- The guns' pictures. Each lies on its side with its muzzle to +x, so +y is down, and
-- is held near x = -17.
local s = require "looks.solids"

local steel = s.material("c4ccd6", "98a2ae", { gloss = 0.7, bump = 0.03 })
local dark = s.material("66707c", "4c545e", { gloss = 0.4, bump = 0.1, frequency = 1 })
local wood = s.material("b87840", "8c5428", { gloss = 0.3, bump = 0.1, frequency = 0.3 })
local olive = s.material("8c9c5c", "6c7c44", { gloss = 0.3, bump = 0.1 })
local red = s.material("e8503c", "c03828", { gloss = 0.7 })
local yellow = s.material("e8c040", "c09828", { gloss = 0.6 })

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

---@param colour string
---@param x number
---@param y number
---@param radius number
local function bulb(colour, x, y, radius)
  return s.ellipsoid(lit(colour), { x, y, 3 }, { radius, radius, 3 })
end

--- The nose of a small rocket.
---@param x number
---@param y number
local function warhead(x, y)
  return s.limb(red, { { x, y, 3, 2.8 }, { x + 9, y, 3, 0.5 } })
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
  auto_shotgun = { stock, grip, tube(dark, 0, 44, -2, 2.6), slab(steel, -24, 22, -1, 5),
    slab(steel, 38, 46, -2, 3.6), s.cylinder(red, { 2, 9, 4 }, { 8, 3 }), tube(dark, -16, 12, -8.5, 1.4) },
  gauss_shotgun = { stock, grip, tube(steel, -10, 40, -5, 2), tube(steel, -10, 44, -0.5, 2),
    tube(steel, -10, 40, 4, 2), slab(dark, -24, 4, -0.5, 6.5), coils("b8f0ff", 11, 4, 8) },
  plasma_shotgun = { stock, grip, s.ellipsoid(steel, { -4, 0, 3 }, { 24, 7, 4 }),
    slab(dark, 14, 38, -5, 2.2, -12), slab(dark, 14, 38, 4, 2.2, 12), strip("38b8ff", -14, 10),
    s.ellipsoid(lit "38b8ff", { 29, -0.5, 3 }, { 9, 3, 3 }) },
  plasma_fan = { stock, grip, slab(dark, 10, 40, -8, 1.8, -24), slab(dark, 10, 44, -0.5, 2),
    slab(dark, 10, 40, 7, 1.8, 24), s.ellipsoid(steel, { -6, 0, 3 }, { 22, 8, 4 }),
    strip("38b8ff", -16, 42), bulb("38b8ff", 39, -14, 2.4), bulb("38b8ff", 39, 13, 2.4) },
  plasma_cannon = { handle(-20, 3, 9, 20), slab(dark, -44, 40, -1, 6.5), slab(steel, 26, 45, -1, 9.5),
    s.ellipsoid(steel, { -10, -1, 3 }, { 26, 11, 4 }),
    s.ellipsoid(lit "38b8ff", { -6, -1, 6 }, { 11, 6, 3 }), coils("38b8ff", 33, 2, 10.5) },
  prism_gun = { stock, grip, slab(steel, -24, 14, -1, 5), tube(dark, 10, 26, -1, 2.4),
    s.box(lit "90ffe0", { 33, -1, 4 }, { 7.5, 7.5, 3 }, { yaw = 45 }), strip("90ffe0", -16, 8) },
  ion_minigun = { grip, tube(dark, 0, 40, -5, 1.8), tube(dark, 0, 40, 3, 1.8), slab(steel, -38, 8, -1, 7.5),
    coils("70ffe8", -22, 4, 8.5), bulb("70ffe8", 41, -5, 3), bulb("70ffe8", 41, 3, 3) },
  ion_shotgun = { slab(dark, -40, -16, 3.5, 4.5, -14), slab(steel, -20, 16, -1, 5.5),
    s.limb(dark, { { 14, -1, 3, 3.5 }, { 34, -1, 3, 8 } }), slab(dark, -2, 14, 6.5, 2.2),
    coils("70ffe8", 36, 2, 9), strip("70ffe8", -14, 10) },
  rocket_minigun = { handle(-22, 3, 10, 14), tube(olive, -8, 36, -7, 3), tube(olive, -8, 36, -1, 3),
    tube(olive, -8, 36, 5, 3), slab(dark, -40, -6, -1, 9), slab(dark, 22, 27, -1, 11),
    warhead(38, -7), warhead(38, -1), warhead(38, 5) },
  hornet_pod = { handle(-12, 2.8, 11, 12), slab(yellow, -26, 22, -3, 12), slab(dark, -14, -8, -3, 12.6),
    slab(dark, 2, 8, -3, 12.6), tube(dark, -40, -26, -3, 3),
    warhead(24, -12), warhead(26, -6), warhead(26, 0), warhead(24, 6) },
  blowtorch = { tube(steel, -14, 22, -8, 1.6), slab(dark, 18, 28, -8, 3.2), slab(dark, -18, -8, -6, 4.5),
    s.limb(yellow, { { -13, 3, 3, 6.5 }, { -13, 12, 3, 6.5 } }),
    s.limb(lit "80c0ff", { { 31, -8, 3, 2.6 }, { 45, -8, 3, 0.4 } }) },
  pulse_gun = { grip, slab(steel, -30, 8, -1, 5.5), s.limb(dark, { { 8, -1, 3, 3 }, { 22, -1, 3, 7 } }),
    coils("c0ffd0", 30, 1, 7), coils("c0ffd0", 37, 1, 10), strip("c0ffd0", -22, 2) },
  turncoat_rifle = { slab(wood, -46, -16, 3, 4.5, -10), tube(dark, 0, 48, -1.5, 1.4), slab(wood, -18, 18, 1, 3),
    slab(steel, -18, 2, -1.5, 3), tube(lit "58f090", -14, 6, -8, 2.6), slab(steel, 7, 10, -8, 3.4) },
  stasis_gun = { stock, grip, slab(steel, -24, 18, -1, 5), strip("c8c0ff", -16, 12),
    s.cylinder(steel, { 30, -1, 3 }, { 13, 2.5 }, { hole = 9.5 }), bulb("c8c0ff", 30, -1, 5.5) },
  acid_gun = { handle(-24, 2.8, 7, 20), tube(dark, -34, 34, 0, 2.2), slab(olive, -32, 8, 0, 4.2),
    tube(lit "b4e038", -18, 0, -9, 4.5), slab(steel, -11, -7, -8, 6),
    s.limb(steel, { { 28, 0, 3, 4.5 }, { 42, 0, 3, 1.5 } }) },
}

-- How far each shot drives the gun back, where that is not the usual.
local recoils = {
  submachine_gun = 2, minigun = 2.5, shotgun = 8, sawed_off_shotgun = 10, auto_shotgun = 5.5, gauss_gun = 8,
  gauss_shotgun = 9, plasma_minigun = 1.5, plasma_shotgun = 6, plasma_cannon = 11, ion_minigun = 1.5,
  ion_shotgun = 6, ion_cannon = 11, rocket_launcher = 9, homing_rockets = 6, hornet_pod = 7,
  flamethrower = 0.6, blowtorch = 0.4, shrink_ray = 1, pulse_gun = 2, saw_thrower = 5, turncoat_rifle = 6,
}

for id, parts in pairs(guns) do
  rig("gun_" .. id) { gun = true, parts = parts }
  patch.weapon(id) { look = { recoil = recoils[id] } }
end
