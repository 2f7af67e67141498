-- Guns whose point is what they do beside damage.
local fading = require("weapons.parts").fading

fading "pulse" { power = 1, speed = 420, radius = 8, type = "bullet", push = 12 }

weapon "pulse_gun" {
  name = "Pulse Gun",
  text = "Each pulse shoves by {projectile:pulse.push}. Reloads in {reload} s.",
  projectile = "pulse",
  ammo = "cells", clip = 16, pool = 320,
  interval = 0.1, reload = 0.1, heat = 0,
}

-- It ends with its wearer, on a timer: by `finish` the wearer would be back in the horde.
status "turncoat" {
  name = "Turncoat",
  factions = { "humans" },
  stats = { speed = 1.5 },
  -- An old grudge can still send it after a player, who is spared the stronger bite.
  on = { bite = { damage { when = no(other.is_player), to = "other", amount = 60, type = "bite" } } },
  every = {
    {
      seconds = 8,
      blast { radius = 90, amount = 120, push = 20, type = "poison", effect = "burst" },
      damage { amount = self.health, pure = true },
    },
  },
}

-- It does no harm to one that it turns, who might bear a grudge for it.
local turns = all(other.is_creature, below(other.max_health, 500))

projectile "turncoat_dart" {
  speed = 900, radius = 2, damage = when(turns, 0, 150), type = "poison",
  on = { hit = { grant { when = turns, to = "victim", status = "turncoat" } } },
}

weapon "turncoat_rifle" {
  name = "Turncoat Rifle",
  text = "All but the mighty fight for you for {status:turncoat.every.1.seconds} s, and then burst.",
  projectile = "turncoat_dart",
  ammo = "slugs", clip = 6, pool = 36,
  interval = 0.45, reload = 1.8, heat = 0.1,
}

fading "stasis_bolt" {
  numbers = { seconds = 2, reach = 56 },
  power = 4, speed = 520, radius = 6, type = "ion",
  on = {
    hit = {
      grant { to = { who = "enemies", radius = own.reach }, status = "stasis", seconds = own.seconds },
      show { effect = "stasis_burst", radius = own.reach },
    },
  },
}

weapon "stasis_gun" {
  name = "Stasis Gun",
  text = "Holds all around its mark still for {projectile:stasis_bolt.numbers.seconds} s.",
  projectile = "stasis_bolt",
  ammo = "cells", clip = 8, pool = 64,
  interval = 0.4, reload = 1.6, heat = 0.2,
}

-- The first glob corrodes, and those that follow do the damage.
fading "acid_glob" {
  numbers = { reach = 60 },
  power = 1.5, speed = 460, radius = 5, type = "poison",
  on = {
    hit = {
      blast { radius = own.reach, amount = 16, falloff = 0, type = "poison", effect = "acid_splash" },
      grant { to = { who = "enemies", radius = own.reach }, status = "corroded" },
    },
  },
}

weapon "acid_gun" {
  name = "Acid Gun",
  text = "Those it splashes take {status:corroded.stats.damage_taken|more} more damage "
    .. "for {status:corroded.seconds} s.",
  projectile = "acid_glob", spread = 0.06,
  ammo = "fuel", clip = 12, pool = 120,
  interval = 0.22, reload = 1.6, heat = 0.12,
}

-- The secret handouts of Survival

fading "shrink_beam" {
  power = 1, speed = 900, radius = 2, type = "shrink",
  on = { hit = { grant { to = "victim", status = "shrinking" } } },
}

weapon "shrink_ray" {
  name = "Shrink Ray",
  text = "Each hit shrinks by {status:shrinking.numbers.scale|less}, until nothing is left.",
  projectile = "shrink_beam",
  ammo = "cells", clip = 8, pool = 64,
  interval = 0.21, reload = 1.22, heat = 0.052,
  secret = true,
}

fading "saw_blade" { power = 11, speed = 420, radius = 8, type = "bullet", pierce = 50 }

weapon "saw_thrower" {
  name = "Saw Thrower",
  text = "Saws through the weak, for almost {projectile:saw_blade.pierce} damage each.",
  projectile = "saw_blade",
  ammo = "slugs", clip = 6, pool = 36,
  interval = 0.35, reload = 3.5, heat = 0.052,
  secret = true,
}
