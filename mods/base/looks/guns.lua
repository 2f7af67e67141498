-- The guns' pictures. Each lies on its side with its muzzle to +x, so +y is down, and
-- is held near x = -17.
local s = require "looks.solids"

---@param colour string
---@param chips string
local function finish(colour, chips)
  return s.material(colour, chips, { gloss = 0.5, frequency = 0.22, pattern = "worn" })
end

local steel, dark = finish("b8c0cc", "808a98"), finish("5c6674", "8c96a4")
local olive, red, yellow = finish("8c9c54", "5c6c38"), finish("e8503c", "a03020"), finish("f0c038", "a88020")
local wood = s.material("b87840", "7c4820", { gloss = 0.3, bump = 0.1, frequency = 0.3 })
local black = s.material("242830", "242830")
-- Each family of energy guns has a shell of its own colour.
local plasma, ion, gauss = finish("3c70d8", "a0b8e8"), finish("d88848", "8c5028"), finish("f0f2f4", "a0a8b4")
local jade, violet = finish("38a078", "206048"), finish("8868d8", "504088")

---@param colour string
local function lit(colour)
  return s.material(colour, colour, { gloss = 0.9, glow = 1.15 })
end

--- A slab from x = `from` to `to`.
---@param material table
---@param from number
---@param to number
---@param y number
---@param half_height number
---@param yaw? number
local function slab(material, from, to, y, half_height, yaw)
  return s.plate(material, { (from + to) / 2, y, 4 },
    { (to - from) / 2, half_height, 2.4 + 0.16 * half_height }, { yaw = yaw })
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
  return s.plate(dark, { x, half_height + 2, 3 }, { half_width, half_height, 2 }, { yaw = yaw })
end

---@param colour string
---@param from number
---@param to number
local function strip(colour, from, to)
  return s.limb(lit(colour), { { from, -0.5, 7.4, 1.2 }, { to, -0.5, 7.4, 1.2 } })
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

--- Slots cut in the side, 4.5 units apart.
---@param from number
---@param count integer
---@param y number
---@param half_height number
local function vents(from, count, y, half_height)
  local part = s.box(black, { from, y, 6 }, { 0.9, half_height, 6 }, { paint = true, yaw = 15 })
  for i = 2, count do
    part.points[i] = { x = from + 4.5 * (i - 1), y = y, z = 6 }
  end
  return part
end

local grip = { handle(-17, 2.9, 7, 20), s.cylinder(dark, { -10.5, 5.5, 2 }, { 4.2, 1 }, { hole = 2.8 }) }
local stock = { slab(dark, -43, -23, 1.5, 4.6, -8), slab(black, -45, -41, 3, 6, -8) }

local guns = {
  pistol = { handle(-13, 4.5, 9, 14), slab(dark, -16, 14, 2, 2.5), slab(steel, -19, 20, -3, 3.8),
    s.cylinder(dark, { -3, 6, 3 }, { 4.5, 1 }, { hole = 3 }), vents(-15, 3, -3, 2.4) },
  assault_rifle = { stock, grip, handle(-2, 3.8, 8, -12), tube(dark, -28, 44, -1, 1.6),
    slab(steel, -23, 7, 0, 4.6), slab(olive, 7.5, 30.5, -0.5, 3.6), slab(steel, 40.5, 47.5, -1, 2.2),
    tube(dark, -14, 0, -7.5, 2.3), vents(12, 4, -0.5, 1.6), vents(-18, 3, 0, 2) },
  submachine_gun = { tube(steel, -36, 28, -1, 1.8), slab(dark, -38, -33, 2, 6), grip,
    handle(3, 2.6, 10, 0), slab(dark, -22, 17, -1, 5), slab(steel, 12, 15, -7, 2), vents(0, 4, -1, 2) },
  minigun = { tube(steel, -10, 44, -4.5, 1.8), tube(steel, -10, 44, 0, 1.8), tube(steel, -10, 44, 4.5, 1.8),
    slab(dark, 34, 39, 0, 7.5), slab(dark, 12, 16, 0, 7.5), slab(dark, -36, -6, 0, 8),
    slab(olive, -28, -10, 12, 5), tube(steel, -32, -14, -11, 1.5), tube(steel, -44, -36, 0, 3),
    vents(-30, 5, -1, 4) },
  shotgun = { slab(wood, -45, -16, 3.5, 4.5, -12), tube(steel, -10, 46, -2.5, 2.2),
    tube(dark, 0, 40, 2, 1.8), slab(steel, -19, 2, -0.5, 4.2), slab(wood, 10, 30, 3, 3), vents(14, 3, 3, 2) },
  sawed_off_shotgun = { slab(wood, -32, -10, 5, 4, -32), tube(steel, -8, 28, -3.5, 2.4),
    tube(steel, -8, 28, 1, 2.4), slab(dark, -15, -2, -1, 5), slab(wood, -1, 16, 4.5, 2.4) },
  gauss_gun = { stock, grip, tube(steel, -20, 48, -1, 2), slab(gauss, -24, 6, 0, 4.6),
    tube(dark, -18, 2, -8, 2.6), coils("78b8ff", 12, 5, 4.5), vents(-18, 4, 0, 2) },
  plasma_rifle = { stock, grip, s.ellipsoid(plasma, { 2, 0, 3 }, { 30, 7.5, 4 }),
    slab(dark, 22, 43, -4, 1.8), slab(dark, 22, 43, 3, 1.8), strip("38b8ff", -12, 40), vents(-20, 2, 0, 3) },
  plasma_minigun = { grip, tube(dark, 0, 42, -4.5, 2), tube(dark, 0, 42, 3.5, 2),
    s.ellipsoid(plasma, { -14, -1, 3 }, { 26, 9, 4 }), coils("38b8ff", 18, 4, 6.5),
    strip("38b8ff", -28, 0), vents(-24, 6, -5.5, 1.4) },
  ion_rifle = { stock, grip, tube(dark, 0, 38, -1, 2.4), slab(ion, -24, 10, -1, 5.5),
    coils("30f0d8", 16, 3, 6), s.ellipsoid(lit "30f0d8", { 40, -1, 3 }, { 4.5, 4.5, 4 }),
    vents(-18, 5, -1, 2.6) },
  ion_cannon = { handle(-17, 3, 9, 20), slab(ion, -42, 24, -1, 8), slab(dark, 22, 44, -7, 2.5, -8),
    slab(dark, 22, 44, 5, 2.5, 8), coils("30f0d8", -6, 4, 9.5),
    s.ellipsoid(lit "30f0d8", { 33, -1, 3 }, { 5, 4, 4 }), vents(-36, 5, -1, 4) },
  rocket_launcher = { handle(-6, 2.6, 7, 12), handle(12, 2.4, 6, 0), slab(olive, -42, 30, -2, 5),
    slab(dark, -46, -38, -2, 7), slab(dark, -4, 6, -9, 2.5),
    s.limb(red, { { 32, -2, 3, 5.5 }, { 47, -2, 3, 0.8 } }), vents(16, 3, -2, 5) },
  homing_rockets = { handle(-10, 2.8, 9, 12), slab(olive, -36, 26, -2, 8.5), slab(dark, -40, -32, -2, 9.5),
    s.limb(red, { { 26, -6, 3, 3.5 }, { 38, -6, 3, 0.6 } }),
    s.limb(red, { { 26, 2, 3, 3.5 }, { 38, 2, 3, 0.6 } }), strip("ffd45c", -20, 10), vents(-26, 3, -6, 2) },
  flamethrower = { handle(-27, 2.8, 7, 20), tube(dark, -38, 36, -2, 2.2), slab(steel, -34, -4, -2, 4),
    tube(red, -12, 12, 8, 5.5), slab(steel, 22, 38, -2, 4.6),
    s.limb(lit "ffa838", { { 41, -2, 3, 2.6 }, { 49, -4, 3, 0.4 } }), vents(25, 3, -2, 2.4) },
  shrink_ray = { handle(-16, 3.5, 8, 18), s.ellipsoid(red, { -10, -2, 3 }, { 16, 8, 4 }),
    tube(steel, 0, 26, -1, 1.5), coils("b0ff70", 9, 3, 5.5),
    s.ellipsoid(lit "b0ff70", { 29, -1, 3 }, { 3, 3, 3 }) },
  saw_thrower = { stock, grip, s.cylinder(steel, { 24, -1, 2 }, { 11, 1 }),
    s.cylinder(dark, { 24, -1, 2 }, { 13, 0.6 }), slab(red, -24, 26, 0, 4), vents(-18, 5, 0, 2) },
  auto_shotgun = { stock, grip, tube(dark, 0, 44, -2, 2.6), slab(steel, -24, 22, -1, 5),
    slab(steel, 38, 46, -2, 3.6), s.cylinder(red, { 2, 9, 4 }, { 8, 3 }), tube(dark, -16, 12, -8.5, 1.4),
    vents(6, 4, -2, 2) },
  gauss_shotgun = { stock, grip, tube(steel, -10, 40, -5, 2), tube(steel, -10, 44, -0.5, 2),
    tube(steel, -10, 40, 4, 2), slab(gauss, -24, 4, -0.5, 6.5), coils("78b8ff", 11, 4, 8),
    vents(-18, 4, -0.5, 3) },
  plasma_shotgun = { stock, grip, s.ellipsoid(plasma, { -4, 0, 3 }, { 24, 7, 4 }),
    slab(dark, 14, 38, -5, 2.2, -12), slab(dark, 14, 38, 4, 2.2, 12), strip("38b8ff", -14, 10),
    s.ellipsoid(lit "38b8ff", { 29, -0.5, 3 }, { 9, 3, 3 }) },
  plasma_fan = { stock, grip, slab(dark, 10, 40, -8, 1.8, -24), slab(dark, 10, 44, -0.5, 2),
    slab(dark, 10, 40, 7, 1.8, 24), s.ellipsoid(plasma, { -6, 0, 3 }, { 22, 8, 4 }),
    strip("38b8ff", -16, 42), bulb("38b8ff", 39, -14, 2.4), bulb("38b8ff", 39, 13, 2.4) },
  plasma_cannon = { handle(-20, 3, 9, 20), slab(dark, -44, 40, -1, 6.5), slab(steel, 26, 45, -1, 9.5),
    s.ellipsoid(plasma, { -10, -1, 3 }, { 26, 11, 4 }),
    s.ellipsoid(lit "38b8ff", { -6, -1, 6 }, { 11, 6, 3 }), coils("38b8ff", 33, 2, 10.5) },
  prism_gun = { stock, grip, slab(yellow, -24, 14, -1, 5), tube(dark, 10, 26, -1, 2.4),
    s.box(lit "50ffc0", { 33, -1, 4 }, { 7.5, 7.5, 3 }, { yaw = 45 }), strip("50ffc0", -16, 8),
    vents(2, 3, 2, 1.2) },
  ion_minigun = { grip, tube(dark, 0, 40, -5, 1.8), tube(dark, 0, 40, 3, 1.8), slab(ion, -38, 8, -1, 7.5),
    coils("30f0d8", -22, 4, 8.5), bulb("30f0d8", 41, -5, 3), bulb("30f0d8", 41, 3, 3), vents(-34, 2, -1, 4) },
  ion_shotgun = { slab(dark, -40, -16, 3.5, 4.5, -14), slab(ion, -20, 16, -1, 5.5),
    s.limb(dark, { { 14, -1, 3, 3.5 }, { 34, -1, 3, 8 } }), slab(dark, -2, 14, 6.5, 2.2),
    coils("30f0d8", 36, 2, 9), strip("30f0d8", -14, 10) },
  rocket_minigun = { handle(-22, 3, 10, 14), tube(olive, -8, 36, -7, 3), tube(olive, -8, 36, -1, 3),
    tube(olive, -8, 36, 5, 3), slab(dark, -40, -6, -1, 9), slab(dark, 22, 27, -1, 11),
    warhead(38, -7), warhead(38, -1), warhead(38, 5), vents(-34, 5, -1, 5) },
  hornet_pod = { handle(-12, 2.8, 11, 12), slab(yellow, -26, 22, -3, 12),
    tube(dark, -40, -26, -3, 3),
    warhead(24, -12), warhead(26, -6), warhead(26, 0), warhead(24, 6), vents(-18, 8, -3, 12) },
  blowtorch = { tube(steel, -14, 22, -8, 1.6), slab(dark, 18, 28, -8, 3.2), slab(dark, -18, -8, -6, 4.5),
    s.limb(yellow, { { -13, 3, 3, 6.5 }, { -13, 12, 3, 6.5 } }),
    s.limb(lit "80c0ff", { { 31, -8, 3, 2.6 }, { 45, -8, 3, 0.4 } }) },
  pulse_gun = { grip, slab(jade, -30, 8, -1, 5.5), s.limb(dark, { { 8, -1, 3, 3 }, { 22, -1, 3, 7 } }),
    coils("70ff98", 30, 1, 7), coils("70ff98", 37, 1, 10), strip("70ff98", -22, 2), vents(-24, 6, -4, 1) },
  turncoat_rifle = { slab(wood, -46, -16, 3, 4.5, -10), tube(dark, 0, 48, -1.5, 1.4), slab(wood, -18, 18, 1, 3),
    slab(steel, -18, 2, -1.5, 3), tube(lit "58f090", -14, 6, -8, 2.6), slab(steel, 7, 10, -8, 3.4) },
  stasis_gun = { stock, grip, slab(violet, -24, 18, -1, 5), strip("a890ff", -16, 12),
    s.cylinder(steel, { 30, -1, 3 }, { 13, 2.5 }, { hole = 9.5 }), bulb("a890ff", 30, -1, 5.5) },
  acid_gun = { handle(-24, 2.8, 7, 20), tube(dark, -34, 34, 0, 2.2), slab(olive, -32, 8, 0, 4.2),
    tube(lit "88c820", -18, 0, -9, 4.5), slab(steel, -11, -7, -8, 6),
    s.limb(steel, { { 28, 0, 3, 4.5 }, { 42, 0, 3, 1.5 } }), vents(-12, 4, 0, 2) },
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
