-- Most guns have their old figures in the base mod already. These are the rest.

patch.weapon "pistol" { secret = false }
patch.weapon "shotgun" { clip = 12, pellets = 12, interval = 0.85 }

-- The modes slow whoever holds it.
patch.weapon "minigun" {
  text = "{clip} rounds of up to {projectile:pistol_round.numbers.damage} damage. It is very heavy.",
  on = unset,
}

for _, gun in ipairs { "acid_gun", "stasis_gun", "turncoat_rifle" } do
  patch.weapon(gun) { secret = true }
end

-- Every direct hit counts as a bullet's, and only a pulse shoves. By id, each shot's radius:
local shots = {
  pistol_round = 1, rifle_round = 1, light_round = 1, pellet = 1, gauss_slug = 1, saw_blade = 1,
  plasma_bolt = 1, plasma_spark = 1, plasma_orb = 10, prism_bolt = 1, pulse = 1,
  ion_bolt = 5, ion_spark = 3, ion_orb = 10, chain_bolt = 5,
}
for id, radius in pairs(shots) do
  patch.projectile(id) { type = "bullet", radius = radius, push = 0 }
end
patch.projectile "pulse" { push = 10.5 }
patch.projectile "shrink_beam" { radius = 1 } -- its status goes by its damage type

-- Plasma

patch.projectile "plasma_bolt" { on = unset }
patch.weapon "plasma_rifle" { text = "Bolts of up to {projectile:plasma_bolt.numbers.damage} damage." }
patch.projectile "prism_bolt" { numbers = { splits = 99 } } -- the pool of shots fills long before

--- Defines a projectile that stays where it is fired and blasts in every tick, and gives the action
--- that fires it.
local function lingering(id, seconds, per_second, radius, damage_type)
  projectile(id) {
    speed = 0, seconds = seconds, ghost = true, look = { shape = "hidden" },
    on = {
      tick = { blast { radius = radius, amount = per_second * var.dt, falloff = 0, type = damage_type } },
    },
  }
  return fire { projectile = id }
end

-- Ions leave a field that lasts a moment.

local mastery = when(has(self, "ion_master"), var.ion_master_reach, 1)

local function ion_field(bolt, seconds, per_second, reach)
  local field = {
    lingering("classic_" .. bolt .. "_field", seconds, per_second, reach * mastery, "ion"),
    show { effect = "ion_field", radius = reach },
  }
  patch.projectile(bolt) { numbers = { field = unset, reach = unset }, on = { hit = field } }
  return field
end

local rifle_field = ion_field("ion_bolt", 0.25, 100, 88)
ion_field("ion_spark", 0.25, 40, 60)
ion_field("ion_orb", 0.36, 300, 128)

for gun, bolt in pairs {
  ion_rifle = "ion_bolt", ion_minigun = "ion_spark", ion_shotgun = "ion_spark", ion_cannon = "ion_orb",
} do
  patch.weapon(gun) { text = "Ions of up to {projectile:" .. bolt .. ".numbers.damage} damage, which leave a field." }
end

-- A list can be edited as well as replaced: this drops the old field, and keeps the leap.
patch.projectile "chain_bolt" { speed = 300, seconds = unset, on = { hit = without { 1 } } }
patch.projectile "chain_bolt" { numbers = { field = unset, reach = unset }, on = { hit = append(rifle_field) } }

-- A rocket's blast spreads for a third of a second.

local function explosion(id, scale)
  return {
    lingering("classic_" .. id .. "_blast", 1 / 3, 700 * scale, 240 * scale * var.age, "explosion"),
    show { effect = "explosion", radius = 80 * scale },
  }
end

local spent = explosion("spent", 0.5)
patch.projectile "rocket" { on = { hit = explosion("heavy", 1), finish = spent } }
patch.projectile "light_rocket" { on = { hit = explosion("light", 0.25), finish = spent } }
patch.projectile "homing_rocket" { max_speed = 350, on = { hit = explosion("homing", 0.35), finish = spent } }
patch.weapon "rocket_launcher" { text = "Rockets of at least {projectile:rocket.numbers.damage} damage." }
patch.weapon "hornet_pod" { arc = math.rad(240) }

-- A flame slows and weakens as it cools, and sets nothing alight.

local function flame(id, seconds)
  patch.projectile(id) {
    speed = 205, acceleration = -184.5, radius = 8, seconds = seconds,
    damage = 10 * (1 - 0.9 * var.age), on = unset,
  }
end

flame("flame", 1.11)
flame("torch_flame", 0.22)
patch.weapon "flamethrower" { text = "A stream of flame.", cost = 0.1, interval = 0.0081, pellet_speed = 1 }
patch.weapon "blowtorch" { text = "A short, hot jet.", cost = 0.05, interval = 0.0061 }
