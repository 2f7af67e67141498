-- How guns flash and shots fly. Blue and cyan are the players'; hot pink is enemy fire alone.
-- A family shares its colour, and each gun in it has a flash, a shot and an impact of its own.
require "looks.guns"
require "looks.impacts"
require "looks.rigs.props"

local GAUSS, PLASMA, ION, ROCKET = "a0c8ff", "109cff", "30e8e0", "ffa050"

---@param shape string
---@param length number
---@param width number
---@param fields table
local function shot(shape, length, width, fields)
  fields.shape, fields.length, fields.width = shape, length, width
  return fields
end

--- A shot that lights its way.
---@param shape string
---@param colour string
---@param length number
---@param width number
---@param trail? string
local function shining(shape, colour, length, width, trail)
  return shot(shape, length, width, {
    colour = colour, brightness = 2.4, trail = trail,
    light = { colour = colour, brightness = 4, radius = 60 + 2.5 * width },
  })
end

---@param colour string of its nose and exhaust
---@param length number
---@param trail string
local function rocket(colour, length, trail)
  return shot("rocket", length, length / 6, {
    colour = colour, brightness = 5, trail = trail, light = { colour = colour, brightness = 3, radius = 120 },
  })
end

---@param shape string
---@param length number
---@param shake number
---@param fields table
local function firearm(shape, length, shake, fields)
  fields.flash_shape, fields.flash, fields.shake = shape, length, shake
  return fields
end

---@param shape string
---@param length number
---@param shake number
---@param fields table
local function caseless(shape, length, shake, fields)
  fields.casings, fields.flash_colour = false, fields.flash_colour or fields.shot.colour
  return firearm(shape, length, shake, fields)
end

local weapons = {
  pistol = firearm("petals", 38, 1.6, { muzzle = "gun_smoke", shot = shot("tracer", 95, 5.5, { colour = "ffd890" }) }),
  assault_rifle = firearm("brake", 50, 0.9, { casing_size = 6, shot = shot("tracer", 85, 4.5, {}) }),
  submachine_gun = firearm("petals", 30, 0.5, {
    flash_colour = "ffd878", casing_size = 4, shot = shot("tracer", 48, 3.5, { colour = "ffe860" }),
  }),
  minigun = firearm("brake", 70, 1.4, {
    flash_colour = "ff9040", muzzle = "gun_sparks", casing_size = 7,
    shot = shot("tracer", 140, 5.5, { colour = "ff7038" }),
  }),
  shotgun = firearm("cone", 62, 4, {
    muzzle = "powder_cloud", casing_colour = "d83828", casing_size = 8, shot = shot("tracer", 55, 3, {}),
  }),
  sawed_off_shotgun = firearm("cone", 88, 6, {
    flash_colour = "ff8838", muzzle = "powder_blast", casing_colour = "e88020", casing_size = 8,
    shot = shot("tracer", 30, 4.5, { colour = "ff9040" }),
  }),
  auto_shotgun = firearm("cone", 48, 2, {
    flash_colour = "ffe0a8", muzzle = "gun_smoke", casing_colour = "58a048", casing_size = 7,
    shot = shot("dart", 50, 4.5, { colour = "fff0c8", brightness = 2.5 }),
  }),
  gauss_gun = caseless("lance", 96, 4, {
    muzzle = "gauss_rings", shot = shot("helix", 240, 13, { colour = GAUSS, brightness = 4, trail = "gauss_wake" }),
  }),
  gauss_shotgun = caseless("cone", 80, 6, {
    muzzle = "gauss_rings", shot = shot("tracer", 200, 4, { colour = "8068ff", brightness = 3, trail = "gauss_thread" }),
  }),

  plasma_rifle = caseless("petals", 40, 1.4, { shot = shining("plasma", PLASMA, 75, 17) }),
  plasma_minigun = caseless("brake", 32, 0.6, { shot = shining("plasma", "3878ff", 58, 10) }),
  plasma_shotgun = caseless("cone", 58, 3.5, { shot = shining("star", PLASMA, 34, 11) }),
  plasma_fan = caseless("wave", 50, 2.5, { shot = shining("crescent", "2890ff", 30, 40) }),
  plasma_cannon = caseless("bloom", 84, 6, { shot = shining("plasma", PLASMA, 104, 44, "plasma_motes") }),
  prism_gun = caseless("lance", 50, 2, { shot = shining("dart", "40ffb8", 80, 11, "prism_glints") }),

  ion_rifle = caseless("arc", 40, 1.4, { shot = shining("helix", ION, 70, 17) }),
  ion_minigun = caseless("bloom", 26, 0.5, { shot = shining("star", ION, 26, 12) }),
  ion_shotgun = caseless("arc", 66, 3.5, { shot = shining("arc", ION, 50, 20) }),
  ion_cannon = caseless("wave", 70, 6, { shot = shining("star", "50f0ff", 70, 38, "ion_crackle") }),

  rocket_launcher = caseless("cone", 44, 5, { muzzle = "back_blast", shot = rocket("ff7838", 54, "rocket_smoke") }),
  rocket_minigun = caseless("petals", 32, 1.5, { muzzle = "gun_smoke", shot = rocket("ffc060", 30, "rocket_sparks") }),
  homing_rockets = caseless("bloom", 34, 2.5, { muzzle = "back_blast", shot = rocket("70c8ff", 40, "vapour_trail") }),
  hornet_pod = caseless("brake", 52, 4, { muzzle = "powder_cloud", shot = rocket("ffe030", 34, "soot_trail") }),

  flamethrower = caseless("petals", 20, 0, {
    flash_colour = "ff8830",
    shot = { shape = "flame", width = 46, light = { colour = "ff9040", brightness = 0.7, radius = 110 } },
  }),
  blowtorch = caseless("lance", 44, 0, {
    shot = {
      shape = "jet", colour = "4088ff", brightness = 2.5, width = 17,
      light = { colour = "70a8ff", brightness = 1, radius = 90 },
    },
  }),

  pulse_gun = caseless("wave", 24, 0.6, {
    shot = shot("crescent", 22, 30, { colour = "80ffb0", brightness = 1.3, trail = "pulse_wake" }),
  }),
  turncoat_rifle = caseless("lance", 22, 1, {
    muzzle = "gun_smoke", shot = shot("dart", 110, 7, { colour = "58f090", brightness = 1.6 }),
  }),
  stasis_gun = caseless("bloom", 40, 1.4, { shot = shining("plasma", "7860ff", 40, 22, "stasis_wake") }),
  acid_gun = caseless("cone", 22, 0.8, {
    shot = shot("glob", 34, 12, { colour = "a8e018", brightness = 1.2, trail = "acid_drip" }),
  }),
  shrink_ray = caseless("arc", 26, 0.4, { shot = shot("helix", 90, 18, { colour = "90ff70", brightness = 2 }) }),
  saw_thrower = caseless("brake", 0, 2, {
    muzzle = "gun_sparks", shot = shot("saw", 44, 26, { colour = "d8e0e8", brightness = 0.9 }),
  }),
}

for id, look in pairs(weapons) do
  look.rig, look.shot.impact = "gun_" .. id, id .. "_hit"
  patch.weapon(id) { look = look }
end

patch.weapon "grenade" { look = { rig = "grenade", flash = 0, casings = false } }

---@param width number
local function orb(width)
  return shot("orb", 2.8 * width, width, {
    colour = "ff38b8", brightness = 2, impact = "orb_pop",
    light = { colour = "ff48b4", brightness = 3, radius = 3 * width },
  })
end

-- What no gun fires as its own: the shots of perks, bonuses, bursts and enemies.
local projectiles = {
  plasma_bolt = weapons.plasma_rifle.shot,
  plasma_spark = weapons.plasma_minigun.shot,
  ion_bolt = weapons.ion_rifle.shot,
  flame = weapons.flamethrower.shot,
  fire_bullet = shot("tracer", 110, 9, {
    colour = "ff8830", trail = "embers", impact = "flamethrower_hit",
    light = { colour = "ff9040", brightness = 2.5, radius = 110 },
  }),
  chain_bolt = shot("arc", 120, 40, {
    colour = "80c8ff", brightness = 4, light = { colour = "80c8ff", brightness = 4, radius = 140 },
  }),
  grenade = shot("thrown", 70, 18, { rig = "grenade" }),
  burning_oil = { shape = "blaze", colour = "ff8830", width = 36 },
  spit = orb(19),
  trooper_shot = orb(20),
  trooper_pellet = orb(13),
  marksman_shot = orb(24),
  shock_bolt = orb(26),
}

-- A projectile that something other than a gun fires looks as it does from this one.
for id, gun in pairs {
  squad_pellet = "submachine_gun", squad_shot = "assault_rifle",
  pistol_round = "pistol", rifle_round = "assault_rifle", light_round = "submachine_gun", pellet = "shotgun",
  gauss_slug = "gauss_gun", plasma_orb = "plasma_cannon", prism_bolt = "prism_gun", ion_spark = "ion_minigun",
  ion_orb = "ion_cannon", rocket = "rocket_launcher", light_rocket = "rocket_minigun",
  homing_rocket = "homing_rockets", torch_flame = "blowtorch", pulse = "pulse_gun",
  turncoat_dart = "turncoat_rifle", stasis_bolt = "stasis_gun", acid_glob = "acid_gun",
  shrink_beam = "shrink_ray", saw_blade = "saw_thrower",
} do
  projectiles[id] = weapons[gun].shot
end

for id, look in pairs(projectiles) do
  patch.projectile(id) { look = look }
end
