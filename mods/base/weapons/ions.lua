-- Ions: bolts that leave a field where they hit.
local parts = require "weapons.parts"
local fading, ion_field = parts.fading, parts.ion_field

fading "ion_bolt" {
  numbers = { field = 25, reach = 88 },
  power = 3, speed = 300, radius = 5, type = "ion",
  on = { hit = { ion_field } },
}

weapon "ion_rifle" {
  name = "Ion Rifle",
  text = "Bolts of up to {projectile:ion_bolt.numbers.damage} damage, "
    .. "and {projectile:ion_bolt.numbers.field} to all around.",
  projectile = "ion_bolt",
  ammo = "cells", clip = 8, pool = 64,
  interval = 0.4, reload = 1.35, heat = 0.1456,
}

fading "ion_spark" {
  numbers = { field = 10, reach = 60 },
  power = 1.4, speed = 420, radius = 3, type = "ion",
  on = { hit = { ion_field } },
}

weapon "ion_minigun" {
  name = "Ion Minigun",
  text = "Rapid sparks of up to {projectile:ion_spark.numbers.damage} damage, "
    .. "and {projectile:ion_spark.numbers.field} to all around.",
  projectile = "ion_spark",
  ammo = "cells", clip = 20, pool = 200,
  interval = 0.1, reload = 1.8, heat = 0.117,
}

weapon "ion_shotgun" {
  name = "Ion Shotgun",
  text = "{pellets} sparks at once, each doing {projectile:ion_spark.numbers.field} to all around.",
  projectile = "ion_spark", pellets = 8, spread = 0.26, pellet_speed = random(1.4, 2.19),
  ammo = "cells", clip = 10, pool = 60,
  interval = 0.85, reload = 1.9, heat = 0.351,
}

fading "ion_orb" {
  numbers = { field = 108, reach = 128 },
  power = 16.7, speed = 240, radius = 10, type = "ion",
  on = {
    hit = {
      ion_field,
      grant { to = { who = "enemies", radius = own.reach }, status = "paralysis" },
    },
  },
}

weapon "ion_cannon" {
  name = "Ion Cannon",
  text = "Does {projectile:ion_orb.numbers.field} damage far and wide, "
    .. "and paralyses for {status:paralysis.seconds} s.",
  projectile = "ion_orb",
  ammo = "cells", clip = 3, pool = 24,
  interval = 1, reload = 3, heat = 0.884,
}

-- The bonus Chain Lightning. Each hit launches the next bolt, which `var.depth` counts.
fading "chain_bolt" {
  numbers = { field = 25, reach = 88, jumps = 32 },
  power = 3, speed = 700, radius = 5, seconds = 1.5, type = "ion",
  on = {
    hit = {
      ion_field,
      fire {
        when = below(var.depth, own.jumps),
        projectile = "chain_bolt",
        toward = { who = "enemies", pick = "nearest", where = above(it.distance, 100) },
      },
    },
  },
}
