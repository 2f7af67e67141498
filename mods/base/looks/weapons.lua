-- How guns flash and shots fly. Blue and cyan are the players'; hot pink is enemy fire alone.
require "looks.guns"
require "looks.rigs.props"

---@param colour string
---@param length number
local function energy(colour, length)
  return { flash = length, flash_colour = colour, casings = false }
end

local weapons = {
  pistol = { flash = 38, shake = 0.8 },
  assault_rifle = { shake = 0.6 },
  submachine_gun = { flash = 38 },
  minigun = { flash = 56, shake = 1 },
  shotgun = { flash = 62, shake = 2.5 },
  sawed_off_shotgun = { flash = 68, shake = 3.5 },
  gauss_gun = energy("a0dcff", 60),
  plasma_rifle = energy("38b0ff", 38),
  plasma_minigun = energy("38b0ff", 30),
  ion_rifle = energy("50e8ff", 34),
  ion_cannon = energy("50e8ff", 56),
  rocket_launcher = energy("ff9c48", 44),
  homing_rockets = energy("ff9c48", 32),
  flamethrower = energy("ff8830", 20),
  shrink_ray = energy("a0ff90", 26),
  saw_thrower = energy("ffffff", 0),
  auto_shotgun = { flash = 54, shake = 1.4 },
  gauss_shotgun = energy("a0dcff", 76),
  plasma_shotgun = energy("38b0ff", 56),
  plasma_fan = energy("38b0ff", 48),
  plasma_cannon = energy("38b0ff", 66),
  prism_gun = energy("70ffd0", 40),
  ion_minigun = energy("50e8ff", 26),
  ion_shotgun = energy("50e8ff", 52),
  rocket_minigun = energy("ff9c48", 30),
  hornet_pod = energy("ff9c48", 50),
  blowtorch = energy("80c0ff", 24),
  pulse_gun = energy("a0ffc0", 22),
  turncoat_rifle = energy("58f090", 18),
  stasis_gun = energy("a098ff", 34),
  acid_gun = energy("b4e038", 18),
}

for id, look in pairs(weapons) do
  look.rig = "gun_" .. id
  patch.weapon(id) { look = look }
end

patch.weapon "grenade" { look = { rig = "grenade", flash = 0, casings = false } }

---@param length number
---@param width number
local function tracer(length, width)
  return { shape = "tracer", length = length, width = width, impact = "sparks" }
end

---@param colour string
---@param length number
---@param width number
local function plasma(colour, length, width)
  return {
    shape = "plasma", colour = colour, brightness = 2.4, length = length, width = width,
    impact = "plasma_splash", light = { colour = colour, brightness = 4, radius = 60 + 2.5 * width },
  }
end

---@param length number
local function rocket(length)
  return {
    shape = "rocket", colour = "ffa050", length = length, width = length / 6, trail = "rocket_smoke",
    light = { colour = "ffa050", brightness = 3, radius = 120 },
  }
end

---@param width number
local function orb(width)
  return {
    shape = "orb", colour = "ff38b8", brightness = 2, length = 2.8 * width, width = width,
    light = { colour = "ff48b4", brightness = 3, radius = 3 * width },
  }
end

local projectiles = {
  pistol_round = tracer(95, 5),
  rifle_round = tracer(85, 4.5),
  light_round = tracer(70, 4),
  pellet = tracer(55, 3),
  gauss_slug = { shape = "tracer", colour = "90d8ff", length = 220, width = 7, trail = "gauss_wake" },
  plasma_bolt = plasma("109cff", 75, 17),
  plasma_spark = plasma("109cff", 58, 12),
  ion_bolt = plasma("30e0ff", 46, 20),
  ion_orb = plasma("30e0ff", 80, 38),
  rocket = rocket(48),
  homing_rocket = rocket(36),
  flame = { shape = "flame", width = 46, light = { colour = "ff9040", brightness = 0.7, radius = 110 } },
  torch_flame = { shape = "flame", width = 24, light = { colour = "ffb070", brightness = 1, radius = 90 } },
  plasma_orb = plasma("109cff", 96, 44),
  prism_bolt = plasma("30ffb8", 70, 13),
  ion_spark = plasma("30e0ff", 30, 12),
  light_rocket = rocket(28),
  pulse = {
    shape = "plasma", colour = "80ffb0", brightness = 1.1, length = 16, width = 18,
    trail = "pulse_wake", impact = "pulse_wake",
  },
  turncoat_dart = {
    shape = "tracer", colour = "58f090", brightness = 4, length = 90, width = 6, impact = "pulse_wake",
  },
  stasis_bolt = plasma("7870ff", 44, 22),
  acid_glob = {
    shape = "plasma", colour = "98d818", brightness = 1.1, length = 30, width = 15, trail = "acid_drip",
  },
  shrink_beam = { shape = "arc", colour = "90ff90", brightness = 3, length = 70, width = 20 },
  saw_blade = { shape = "plasma", colour = "c8d8e8", brightness = 0.8, length = 34, width = 20, impact = "sparks" },
  fire_bullet = {
    shape = "tracer", colour = "ff8830", length = 110, width = 9, trail = "embers",
    light = { colour = "ff9040", brightness = 2.5, radius = 110 },
  },
  chain_bolt = {
    shape = "arc", colour = "80c8ff", brightness = 4, length = 120, width = 40,
    light = { colour = "80c8ff", brightness = 4, radius = 140 },
  },
  spit = orb(19),
  trooper_shot = orb(20),
  trooper_pellet = orb(13),
  marksman_shot = orb(24),
  grenade = { shape = "thrown", rig = "grenade", length = 70, width = 18 },
  burning_oil = { shape = "blaze", colour = "ff8830", width = 36 },
  shock_bolt = orb(26),
}

for id, look in pairs(projectiles) do
  patch.projectile(id) { look = look }
end
