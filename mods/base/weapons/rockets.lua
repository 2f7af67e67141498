-- Rockets and grenades. A rocket hits harder the more of its fuse is left.

---@param scale number
local function explosion(scale)
  return blast {
    radius = 110 * scale, amount = 233 * scale, push = 40 * scale,
    type = "explosion", effect = "explosion",
  }
end

projectile "rocket" {
  numbers = { damage = 500 },
  speed = 90, acceleration = 720, max_speed = 500, radius = 8, seconds = 2,
  damage = own.damage + 50 * var.left, type = "explosion",
  on = { hit = { explosion(1) }, finish = { explosion(0.5) } },
}

weapon "rocket_launcher" {
  name = "Rocket Launcher",
  text = "Rockets of at least {projectile:rocket.numbers.damage} damage, "
    .. "with a blast of {projectile:rocket.on.hit.1.amount}.",
  projectile = "rocket",
  ammo = "rockets", clip = 5, pool = 30,
  interval = 0.7408, reload = 1.2, heat = 0.546,
}

projectile "light_rocket" {
  numbers = { damage = 40 },
  speed = 90, acceleration = 1080, max_speed = 600, radius = 8, seconds = 2,
  damage = own.damage + 20 * var.left, type = "explosion",
  on = { hit = { explosion(0.5) }, finish = { explosion(0.5) } },
}

weapon "rocket_minigun" {
  name = "Rocket Minigun",
  text = "{clip} rapid rockets of at least {projectile:light_rocket.numbers.damage} damage.",
  projectile = "light_rocket",
  ammo = "rockets", clip = 16, pool = 96,
  interval = 0.12, reload = 1.8, heat = 0.156,
}

projectile "homing_rocket" {
  numbers = { damage = 80 },
  speed = 190, acceleration = 800, max_speed = 480, homing = 3, radius = 8, seconds = 4,
  damage = own.damage + 10 * var.left, type = "explosion",
  on = { hit = { explosion(0.7) }, finish = { explosion(0.5) } },
}

weapon "homing_rockets" {
  name = "Homing Rockets",
  text = "{clip} rockets that find their mark, "
    .. "for at least {projectile:homing_rocket.numbers.damage} damage.",
  projectile = "homing_rocket",
  ammo = "rockets", clip = 8, pool = 48,
  interval = 0.3108, reload = 1.2, heat = 0.416,
}

weapon "hornet_pod" {
  name = "Hornet Pod",
  text = "{pellets} homing rockets at once, "
    .. "at least {projectile:homing_rocket.numbers.damage} damage each.",
  projectile = "homing_rocket", pellets = 5, arc = math.rad(120),
  ammo = "rockets", clip = 5, pool = 50, cost = 5,
  interval = 1.8, reload = 1.8, heat = 0.156,
}

projectile "grenade" {
  speed = 520, radius = 5, seconds = 0.8, lobbed = true, ghost = true,
  on = { finish = { explosion(1.4) } },
}

weapon "grenade" {
  name = "Grenade",
  text = "Lands at your aim after {projectile:grenade.seconds} s, "
    .. "with a blast of {projectile:grenade.on.finish.1.amount}.",
  projectile = "grenade",
  ammo = "grenades", clip = 1, pool = 6,
  interval = 0.6, heat = 0,
  secret = true, -- it is thrown, never held
}
