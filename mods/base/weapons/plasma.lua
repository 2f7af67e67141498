-- Plasma: slow bolts that hit hard.
local fading = require("weapons.parts").fading

fading "plasma_bolt" {
  power = 5, speed = 600, radius = 3, type = "plasma", push = 6,
  on = { hit = { blast { radius = 36, amount = 20, falloff = 0, type = "plasma" } } },
}

weapon "plasma_rifle" {
  name = "Plasma Rifle",
  text = "Bolts of up to {projectile:plasma_bolt.numbers.damage} damage, "
    .. "which splash for {projectile:plasma_bolt.on.hit.1.amount}.",
  projectile = "plasma_bolt",
  ammo = "cells", clip = 20, pool = 160,
  interval = 0.2908, reload = 1.2, heat = 0.2366,
}

fading "plasma_spark" { power = 2.1, speed = 720, radius = 2, type = "plasma", push = 3 }

weapon "plasma_minigun" {
  name = "Plasma Minigun",
  text = "{clip} rapid sparks of up to {projectile:plasma_spark.numbers.damage} damage.",
  projectile = "plasma_spark",
  ammo = "cells", clip = 30, pool = 240,
  interval = 0.11, reload = 1.3, heat = 0.1261,
}

weapon "plasma_shotgun" {
  name = "Plasma Shotgun",
  text = "A spray of {pellets} sparks, up to {projectile:plasma_spark.numbers.damage} damage each.",
  projectile = "plasma_spark", pellets = 14, spread = 0.256, pellet_speed = random(1, 1.99),
  ammo = "cells", clip = 8, pool = 48,
  interval = 0.48, reload = 3.1, heat = 0.143,
}

weapon "plasma_fan" {
  name = "Plasma Fan",
  text = "Fans out {pellets} bolts of up to {projectile:plasma_bolt.numbers.damage} damage, "
    .. "and {on.fire.1.count} sparks.",
  projectile = "plasma_bolt", pellets = 3, arc = math.rad(36),
  ammo = "cells", clip = 8, pool = 64,
  interval = 0.6208, reload = 1.4, heat = 0.416,
  on = {
    fire = {
      fire {
        when = no(has(self, "fire_bullets")),
        projectile = "plasma_spark", count = 2, arc = math.rad(60),
      },
    },
  },
}

fading "plasma_orb" {
  power = 28, speed = 240, radius = 10, type = "plasma", push = 12,
  on = {
    hit = {
      fire { projectile = "plasma_bolt", count = 12, arc = 2 * math.pi, at = "other" },
      show { effect = "fireblast" },
    },
  },
}

weapon "plasma_cannon" {
  name = "Plasma Cannon",
  text = "An orb of up to {projectile:plasma_orb.numbers.damage} damage, "
    .. "which bursts into {projectile:plasma_orb.on.hit.1.count} bolts.",
  projectile = "plasma_orb",
  ammo = "cells", clip = 3, pool = 24,
  interval = 0.9, reload = 2.7, heat = 0.78,
}

-- Without a limit, one bolt in a dense crowd would double until the pool of shots was full.
fading "prism_bolt" {
  numbers = { splits = 3 },
  power = 6, speed = 600, radius = 2, type = "plasma", push = 3,
  on = {
    hit = {
      fire {
        when = below(var.depth, own.splits),
        projectile = "prism_bolt", count = 2, arc = math.rad(120),
      },
    },
  },
}

weapon "prism_gun" {
  name = "Prism Gun",
  text = "Each hit splits its bolt in {projectile:prism_bolt.on.hit.1.count}, "
    .. "up to {projectile:prism_bolt.numbers.splits} times over.",
  projectile = "prism_bolt",
  ammo = "cells", clip = 6, pool = 48,
  interval = 0.7, reload = 2.2, heat = 0.364,
}
