-- The players' guns, each beside what it fires.

ammo "pistol_rounds" { name = "Pistol rounds" }
ammo "bullets" { name = "Bullets" }
ammo "shells" { name = "Shells" }
ammo "slugs" { name = "Slugs" }
ammo "cells" { name = "Cells" }
ammo "rockets" { name = "Rockets" }
ammo "fuel" { name = "Fuel" }

--- The damage of a shot that weakens with range: 66.5 within 50 units and 23.75 at 200, at power 1.
---@param power number
local function fading(power)
  return 0.95 * (3000 * power / max(var.travelled, 50) + 10)
end

-- Bullets

projectile "pistol_round" { speed = 1140, damage = fading(4.1), type = "bullet", push = 6 }

weapon "pistol" {
  name = "Pistol",
  projectile = "pistol_round",
  ammo = "pistol_rounds", clip = 10, pool = 100,
  interval = 0.7117, reload = 1.2, heat = 0.286,
  secret = true, -- everyone starts with it, so it would be no find
}

projectile "rifle_round" { speed = 1020, damage = fading(1), type = "bullet", push = 3 }

weapon "assault_rifle" {
  name = "Assault Rifle",
  projectile = "rifle_round",
  ammo = "bullets", clip = 25, pool = 300,
  interval = 0.117, reload = 1.2, heat = 0.117,
}

projectile "light_round" { speed = 900, damage = fading(1), type = "bullet", push = 2 }

weapon "submachine_gun" {
  name = "Submachine Gun",
  projectile = "light_round",
  ammo = "bullets", clip = 30, pool = 360,
  interval = 0.0881, reload = 1.2, heat = 0.1066,
}

status "braced" { name = "Braced", seconds = 0.2, stats = { speed = 0.4 } }

weapon "minigun" {
  name = "Minigun",
  projectile = "pistol_round",
  ammo = "bullets", clip = 120, pool = 480,
  interval = 0.09, reload = 4, heat = 0.0806,
  on = { fire = { grant { status = "braced" } } },
}

projectile "pellet" { speed = 1200, damage = fading(1.2), type = "bullet", push = 3 }

weapon "shotgun" {
  name = "Shotgun",
  projectile = "pellet", pellets = 8, spread = 0.13, pellet_speed = random(1, 1.99),
  ammo = "shells", clip = 8, pool = 80,
  interval = 0.6, reload = 1.9, heat = 0.351,
}

weapon "sawed_off_shotgun" {
  name = "Sawed-off Shotgun",
  projectile = "pellet", pellets = 12, spread = 0.4, pellet_speed = random(1, 1.99),
  ammo = "shells", clip = 12, pool = 72,
  interval = 0.87, reload = 1.9, heat = 0.169,
}

-- Clears any line of weak creatures, and is stopped by one tough one.
projectile "gauss_slug" {
  speed = 4320, damage = fading(1), type = "bullet", pierce = 300, push = 8,
}

weapon "gauss_gun" {
  name = "Gauss Gun",
  projectile = "gauss_slug",
  ammo = "slugs", clip = 6, pool = 48,
  interval = 0.6, reload = 1.6, heat = 0.546,
}

-- Plasma and ions

projectile "plasma_bolt" {
  speed = 600, radius = 3, damage = fading(5), type = "plasma", push = 6,
  on = { hit = { blast { radius = 36, amount = 20, falloff = 0, type = "plasma" } } },
}

weapon "plasma_rifle" {
  name = "Plasma Rifle",
  projectile = "plasma_bolt",
  ammo = "cells", clip = 20, pool = 160,
  interval = 0.2908, reload = 1.2, heat = 0.2366,
}

projectile "plasma_spark" {
  speed = 720, radius = 2, damage = fading(2.1), type = "plasma", push = 3,
}

weapon "plasma_minigun" {
  name = "Plasma Minigun",
  projectile = "plasma_spark",
  ammo = "cells", clip = 30, pool = 240,
  interval = 0.11, reload = 1.3, heat = 0.1261,
}

--- What an ion bolt leaves where it hits: the same damage for everything in a circle.
---@param radius number
---@param amount number
local function ion_field(radius, amount)
  return blast { radius = radius, amount = amount, falloff = 0, type = "ion", effect = "ion_field" }
end

projectile "ion_bolt" {
  speed = 300, radius = 5, damage = fading(3), type = "ion",
  on = { hit = { ion_field(88, 25) } },
}

weapon "ion_rifle" {
  name = "Ion Rifle",
  projectile = "ion_bolt",
  ammo = "cells", clip = 8, pool = 64,
  interval = 0.4, reload = 1.35, heat = 0.1456,
}

projectile "ion_orb" {
  speed = 240, radius = 10, damage = fading(16.7), type = "ion",
  on = {
    hit = {
      ion_field(128, 108),
      grant { to = { who = "enemies", radius = 128 }, status = "paralysis" },
    },
  },
}

weapon "ion_cannon" {
  name = "Ion Cannon",
  projectile = "ion_orb",
  ammo = "cells", clip = 3, pool = 24,
  interval = 1, reload = 3, heat = 0.884,
}

-- Rockets and fire

---@param scale number
local function explosion(scale)
  return blast {
    radius = 110 * scale, amount = 233 * scale, push = 40 * scale,
    type = "explosion", effect = "explosion",
  }
end

projectile "rocket" {
  speed = 90, acceleration = 720, max_speed = 500, radius = 8, seconds = 2,
  damage = 500 + 50 * var.left, type = "explosion",
  on = { hit = { explosion(1) }, finish = { explosion(0.5) } },
}

weapon "rocket_launcher" {
  name = "Rocket Launcher",
  projectile = "rocket",
  ammo = "rockets", clip = 5, pool = 30,
  interval = 0.7408, reload = 1.2, heat = 0.546,
}

projectile "homing_rocket" {
  speed = 190, acceleration = 800, max_speed = 480, homing = 3, radius = 8, seconds = 4,
  damage = 80 + 10 * var.left, type = "explosion",
  on = { hit = { explosion(0.7) }, finish = { explosion(0.5) } },
}

weapon "homing_rockets" {
  name = "Homing Rockets",
  projectile = "homing_rocket",
  ammo = "rockets", clip = 8, pool = 48,
  interval = 0.3108, reload = 1.2, heat = 0.416,
}

projectile "flame" {
  speed = 380, acceleration = -340, radius = 10, seconds = 0.9,
  damage = 22 * var.left, type = "fire", push = 1,
  on = { hit = { grant { to = "victim", status = "burning" } } },
}

weapon "flamethrower" {
  name = "Flamethrower",
  projectile = "flame", spread = 0.16, pellet_speed = random(0.85, 1.15),
  ammo = "fuel", clip = 30, pool = 180, cost = 0.2,
  interval = 0.033, reload = 2, heat = 0,
}

-- The secret handouts of Survival

projectile "shrink_beam" {
  speed = 900, radius = 2, damage = fading(1), type = "shrink",
  on = { hit = { grant { to = "victim", status = "shrinking" } } },
}

weapon "shrink_ray" {
  name = "Shrink Ray",
  projectile = "shrink_beam",
  ammo = "cells", clip = 8, pool = 64,
  interval = 0.21, reload = 1.22, heat = 0.052,
  secret = true,
}

projectile "saw_blade" {
  speed = 420, radius = 8, damage = fading(11), type = "bullet", pierce = 50,
}

weapon "saw_thrower" {
  name = "Saw Thrower",
  projectile = "saw_blade",
  ammo = "slugs", clip = 6, pool = 36,
  interval = 0.35, reload = 3.5, heat = 0.052,
  secret = true,
}

-- What bonuses fire

projectile "fire_bullet" { speed = 1200, damage = fading(0.25), type = "bullet", pierce = 240 }

-- Each hit launches the next bolt, which `var.depth` counts.
projectile "chain_bolt" {
  speed = 700, radius = 5, seconds = 1.5, damage = fading(3), type = "ion",
  on = {
    hit = {
      ion_field(88, 25),
      fire {
        when = below(var.depth, 32),
        projectile = "chain_bolt",
        toward = { who = "enemies", pick = "nearest", where = above(it.distance, 100) },
      },
    },
  },
}
