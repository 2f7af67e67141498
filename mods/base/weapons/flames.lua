-- Flames, which set fire to what they touch.

local ignite = grant { to = "victim", status = "burning" }

projectile "flame" {
  speed = 380, acceleration = -340, radius = 10, seconds = 0.9,
  damage = 22 * var.left, type = "fire", push = 1,
  on = { hit = { ignite } },
}

weapon "flamethrower" {
  name = "Flamethrower",
  text = "Sets fire: {status:burning.damage.per_second} damage a second, "
    .. "for {status:burning.seconds} s.",
  projectile = "flame", spread = 0.16, pellet_speed = random(0.85, 1.15),
  ammo = "fuel", clip = 30, pool = 180, cost = 0.2,
  interval = 0.033, reload = 2, heat = 0,
}

projectile "torch_flame" {
  speed = 480, radius = 10, seconds = 0.22,
  damage = 20, type = "fire", push = 2,
  on = { hit = { ignite } },
}

weapon "blowtorch" {
  name = "Blowtorch",
  text = "A short jet that sets fire, and does {projectile:torch_flame.damage} damage a lick.",
  projectile = "torch_flame", spread = 0.09,
  ammo = "fuel", clip = 30, pool = 180, cost = 0.1,
  interval = 0.033, reload = 1.5, heat = 0,
}
