-- Bullets, pellets and piercing slugs.
local fading = require("weapons.parts").fading

fading "pistol_round" { power = 4.1, speed = 1140, type = "bullet", push = 6 }

weapon "pistol" {
  name = "Pistol",
  text = "{clip} slow, heavy rounds of up to {projectile:pistol_round.numbers.damage} damage.",
  projectile = "pistol_round",
  ammo = "pistol_rounds", clip = 10, pool = 100,
  interval = 0.7117, reload = 1.2, heat = 0.286,
  secret = true, -- everyone starts with it, so it would be no find
}

fading "rifle_round" { power = 1, speed = 1020, type = "bullet", push = 3 }

weapon "assault_rifle" {
  name = "Assault Rifle",
  text = "{clip} steady rounds of up to {projectile:rifle_round.numbers.damage} damage.",
  projectile = "rifle_round",
  ammo = "bullets", clip = 25, pool = 300,
  interval = 0.117, reload = 1.2, heat = 0.117,
}

fading "light_round" { power = 1, speed = 900, type = "bullet", push = 2 }

weapon "submachine_gun" {
  name = "Submachine Gun",
  text = "{clip} rapid rounds of up to {projectile:light_round.numbers.damage} damage.",
  projectile = "light_round",
  ammo = "bullets", clip = 30, pool = 360,
  interval = 0.0881, reload = 1.2, heat = 0.1066,
}

status "braced" { name = "Braced", seconds = 0.2, stats = { speed = 0.4 } }

weapon "minigun" {
  name = "Minigun",
  text = "{clip} rounds of up to {projectile:pistol_round.numbers.damage} damage. "
    .. "Firing slows you by {status:braced.stats.speed|less}.",
  projectile = "pistol_round",
  ammo = "bullets", clip = 120, pool = 480,
  interval = 0.09, reload = 4, heat = 0.0806,
  on = { fire = { grant { status = "braced" } } },
}

fading "pellet" { power = 1.2, speed = 1200, type = "bullet", push = 3 }

weapon "shotgun" {
  name = "Shotgun",
  text = "A tight cone of {pellets} pellets, up to {projectile:pellet.numbers.damage} damage each.",
  projectile = "pellet", pellets = 8, spread = 0.13, pellet_speed = random(1, 1.99),
  ammo = "shells", clip = 8, pool = 80,
  interval = 0.6, reload = 1.9, heat = 0.351,
}

weapon "sawed_off_shotgun" {
  name = "Sawed-off Shotgun",
  text = "A wide cone of {pellets} pellets, up to {projectile:pellet.numbers.damage} damage each.",
  projectile = "pellet", pellets = 12, spread = 0.4, pellet_speed = random(1, 1.99),
  ammo = "shells", clip = 12, pool = 72,
  interval = 0.87, reload = 1.9, heat = 0.169,
}

weapon "auto_shotgun" {
  name = "Auto Shotgun",
  text = "{clip} rapid shells of {pellets} pellets, "
    .. "up to {projectile:pellet.numbers.damage} damage each.",
  projectile = "pellet", pellets = 4, spread = 0.13, pellet_speed = random(1, 1.99),
  ammo = "shells", clip = 16, pool = 80,
  interval = 0.14, reload = 3, heat = 0.208,
}

-- Clears any line of weak creatures, and is stopped by one tough one.
fading "gauss_slug" { power = 1, speed = 4320, type = "bullet", pierce = 300, push = 8 }

weapon "gauss_gun" {
  name = "Gauss Gun",
  text = "Pierces a whole line, for almost {projectile:gauss_slug.pierce} damage each.",
  projectile = "gauss_slug",
  ammo = "slugs", clip = 6, pool = 48,
  interval = 0.6, reload = 1.6, heat = 0.546,
}

weapon "gauss_shotgun" {
  name = "Gauss Shotgun",
  text = "{pellets} piercing slugs of almost {projectile:gauss_slug.pierce} damage each.",
  projectile = "gauss_slug", pellets = 6, spread = 0.2, pellet_speed = random(1.4, 2.19),
  ammo = "slugs", clip = 4, pool = 24,
  interval = 1.05, reload = 2.1, heat = 0.351,
}

-- What the bonus Fire Bullets makes of any gun's shots.
fading "fire_bullet" { power = 0.25, speed = 1200, type = "bullet", pierce = 240 }
