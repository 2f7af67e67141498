-- Shots. A gun is a crack, a body of noise and a low thump, driven into one, with a tail.
local parts = require "sounds.parts"
local crack, blast, hiss, thump = parts.crack, parts.blast, parts.hiss, parts.thump
local clack, debris = parts.clack, parts.debris

--- Defines a weapon's shot and gives it to the weapon.
---@param weapon string
---@return fun(recipe: table)
local function shot(weapon)
  return function(recipe)
    local id = weapon .. "_shot"
    sound(id)(parts.with({ priority = parts.rank.gun, voices = 4, pitch_variation = 0.04 }, recipe))
    patch.weapon(weapon) { fire_sound = id }
  end
end

--- A tone that dives, as a bolt of energy leaves.
---@param volume number
---@param from number
---@param to number
---@param decay number
---@param changes table?
local function zap(volume, from, to, decay, changes)
  return parts.with({
    wave = "saw", volume = volume, decay = decay, pitch = from, pitch_end = to,
    glide = 0.55 * decay,
    filter = "lowpass", cutoff = 7000, cutoff_end = 700, resonance = 2.5,
  }, changes)
end

-- Bullets

shot "pistol" {
  volume = 0.64, drive = 2.2, tail = { seconds = 0.8, volume = 0.3, cutoff = 2600 },
  layers = {
    crack(0.9), blast(1, 7000, 500, 0.26), hiss(0.6, 1300, 600, 0.14), thump(0.6, 68, 0.2),
    clack(0.07, 2600, 0.11),
  },
}

shot "assault_rifle" {
  volume = 0.55, drive = 2.2, tail = { seconds = 0.55, volume = 0.26, cutoff = 2600 },
  layers = {
    crack(1), blast(1, 8000, 600, 0.17), hiss(0.7, 950, 500, 0.11), thump(0.6, 74, 0.14),
    hiss(0.14, 1500, 700, 0.14, { delay = 0.17 }), -- the report, back from far off
  },
}

shot "submachine_gun" {
  volume = 0.52, drive = 2, tail = { seconds = 0.3, volume = 0.18, cutoff = 4500 },
  layers = {
    crack(1, { decay = 0.025 }), hiss(1, 3000, 1500, 0.09), thump(0.6, 104, 0.08),
    clack(0.16, 3100, 0.035),
    { wave = "sine", volume = 0.035, delay = 0.15, pitch = 6200, decay = 0.12 }, -- the casing
  },
}

shot "minigun" {
  volume = 0.58, drive = 2.8, tail = { seconds = 0.5, volume = 0.22, cutoff = 900 },
  layers = {
    crack(0.6, { decay = 0.015 }), blast(1, 2600, 220, 0.16), thump(0.85, 52, 0.18),
    { -- the motor
      wave = "saw", volume = 0.09, pitch = 410, attack = 0.01, hold = 0.16, decay = 0.3,
      filter = "bandpass", cutoff = 1640, resonance = 5,
    },
  },
}

shot "shotgun" {
  volume = 0.66, drive = 3, tail = { seconds = 1, volume = 0.32, cutoff = 2000 },
  layers = {
    crack(0.9, { decay = 0.06 }), blast(1.1, 7500, 260, 0.42), hiss(0.6, 800, 300, 0.25),
    thump(0.75, 50, 0.32),
    clack(0.1, 1500, 0.3), clack(0.13, 1900, 0.41), -- the pump
  },
}

shot "sawed_off_shotgun" {
  volume = 0.7, drive = 3.6, tail = { seconds = 1.2, volume = 0.36, cutoff = 1900 },
  layers = {
    crack(0.9, { decay = 0.08 }), blast(1.1, 6500, 200, 0.55), thump(0.8, 43, 0.42),
    blast(0.7, 5000, 300, 0.3, { delay = 0.022 }), -- the second barrel
    debris(0.12, 2600, 0.5),
  },
}

shot "auto_shotgun" {
  volume = 0.58, drive = 2.8, tail = { seconds = 0.6, volume = 0.28, cutoff = 2100 },
  layers = {
    crack(0.9, { decay = 0.045 }), blast(1.1, 7000, 340, 0.22), hiss(0.6, 850, 380, 0.14),
    thump(0.75, 56, 0.17), clack(0.22, 1100, 0.12), -- the drum turning
  },
}

shot "gauss_shotgun" {
  volume = 0.66, drive = 2.6, tail = { seconds = 1, volume = 0.3, cutoff = 6000 },
  layers = {
    crack(1, { decay = 0.08 }), blast(0.7, 9000, 260, 0.2), thump(0.85, 42, 0.4),
    zap(0.55, 4600, 130, 0.2, { repeats = { count = 2, interval = 0.03, pitch = 0.85 } }),
    { -- the rails ringing, higher than the gauss gun's
      wave = "sine", volume = 0.16, pitch = 4300, pitch_end = 3700, decay = 0.9,
      vibrato = { rate = 1130, depth = 0.3 },
    },
  },
}

shot "gauss_gun" {
  volume = 0.6, drive = 2.4, tail = { seconds = 1.1, volume = 0.36, cutoff = 4500 },
  layers = {
    crack(1, { decay = 0.06 }), zap(0.6, 5200, 160, 0.2), blast(0.6, 9000, 400, 0.25),
    thump(0.75, 48, 0.3),
    { -- the rails ringing
      wave = "sine", volume = 0.13, pitch = 1900, pitch_end = 1500, decay = 0.7,
      vibrato = { rate = 730, depth = 0.45 },
    },
  },
}

-- Plasma and ions

shot "plasma_rifle" {
  volume = 0.54, drive = 1.5, tail = { seconds = 0.6, volume = 0.3, cutoff = 2000 },
  layers = {
    zap(0.9, 1500, 190, 0.55, { wave = "triangle", glide = 0.2, vibrato = { rate = 28, depth = 0.14 } }),
    zap(0.45, 1010, 85, 0.2), hiss(0.4, 5000, 900, 0.06), thump(0.7, 62, 0.2),
  },
}

shot "plasma_minigun" {
  volume = 0.46, drive = 1.3, tail = { seconds = 0.4, volume = 0.25, cutoff = 3500 },
  layers = {
    zap(0.9, 3000, 520, 0.24, { wave = "sine", glide = 0.09, filter = "none" }),
    crack(0.35, { decay = 0.012 }), thump(0.8, 88, 0.11),
  },
}

shot "plasma_shotgun" {
  volume = 0.58, drive = 2.4, tail = { seconds = 0.6, volume = 0.25, cutoff = 3200 },
  layers = {
    zap(0.6, 2200, 200, 0.2, { repeats = { count = 3, interval = 0.012, pitch = 0.86 } }),
    blast(0.9, 7000, 500, 0.24), thump(0.75, 54, 0.25),
    { -- the cell filling again
      wave = "triangle", volume = 0.07, delay = 0.18, attack = 0.22, decay = 0.12, pitch = 700,
      pitch_end = 3800,
    },
  },
}

-- Three bolts, one after another.
shot "plasma_fan" {
  volume = 0.56, drive = 1.6, tail = { seconds = 0.6, volume = 0.28, cutoff = 3500 },
  layers = {
    zap(0.8, 1200, 150, 0.2, { repeats = { count = 2, interval = 0.06, pitch = 1.3 } }),
    crack(0.4, { decay = 0.02 }), thump(0.8, 55, 0.26),
  },
}

shot "plasma_cannon" {
  volume = 0.6, drive = 1.8, tail = { seconds = 1.1, volume = 0.36, cutoff = 1400 },
  layers = {
    zap(0.8, 800, 55, 1.1, { cutoff = 2600, cutoff_end = 160, resonance = 6, vibrato = { rate = 14, depth = 0.2 } }),
    zap(0.4, 2600, 200, 0.14), blast(0.6, 5000, 220, 0.16), thump(0.85, 38, 0.5),
  },
}

shot "prism_gun" {
  volume = 0.5, drive = 1.5, tail = { seconds = 0.9, volume = 0.36, cutoff = 6000 },
  layers = {
    zap(0.7, 2400, 300, 0.22), crack(0.5), thump(0.65, 70, 0.18),
    { -- glass ringing
      wave = "sine", volume = 0.3, pitch = 1760, decay = 0.3,
      repeats = { count = 2, interval = 0.05, pitch = 1.26, volume = 0.7 },
    },
  },
}

shot "ion_minigun" {
  volume = 0.44, drive = 1.6, tail = { seconds = 0.3, volume = 0.2, cutoff = 7000 },
  layers = {
    { -- the arc's hum
      wave = "saw", volume = 0.6, pitch = 120, roughness = 0.2, hold = 0.05, decay = 0.2,
      filter = "highpass", cutoff = 2800, resonance = 2,
    },
    debris(0.8, 6000, 0.24, { pitch = 2600, pitch_end = 400 }), thump(0.7, 92, 0.1),
  },
}

shot "ion_shotgun" {
  volume = 0.56, drive = 2.4, tail = { seconds = 0.9, volume = 0.34, cutoff = 4500 },
  layers = {
    zap(0.6, 850, 150, 0.4, { wave = "square", vibrato = { rate = 240, depth = 0.8 } }),
    debris(1, 3800, 0.55, { pitch = 4000, pitch_end = 250 }), blast(0.8, 7500, 350, 0.3),
    thump(0.75, 50, 0.3),
  },
}

shot "ion_rifle" {
  volume = 0.48, drive = 1.8, tail = { seconds = 0.7, volume = 0.32, cutoff = 5000 },
  layers = {
    zap(0.7, 700, 190, 0.38, { wave = "square", vibrato = { rate = 310, depth = 0.7 } }),
    debris(0.8, 4200, 0.4, { pitch = 2500, pitch_end = 200 }), crack(0.5), thump(0.6, 66, 0.22),
  },
}

shot "ion_cannon" {
  volume = 0.56, drive = 2.4, tail = { seconds = 1.2, volume = 0.38, cutoff = 3500 },
  layers = {
    zap(0.7, 420, 60, 0.85, { wave = "square", vibrato = { rate = 170, depth = 0.7 } }),
    debris(0.7, 3400, 0.9, { pitch = 3000, pitch_end = 120 }), blast(0.6, 6000, 200, 0.5),
    thump(0.8, 40, 0.55),
  },
}

-- Rockets and fire

shot "rocket_launcher" {
  volume = 0.54, drive = 2, tail = { seconds = 0.8, volume = 0.3, cutoff = 2200 },
  layers = {
    crack(0.5), thump(0.8, 52, 0.25), blast(0.7, 3000, 300, 0.2),
    hiss(0.6, 600, 2600, 0.9, { attack = 0.06, resonance = 1, pitch = 90, roughness = 0.6 }),
  },
}

shot "homing_rockets" {
  volume = 0.44, drive = 1.8, tail = { seconds = 0.5, volume = 0.26, cutoff = 3000 },
  layers = {
    crack(0.5), thump(0.7, 80, 0.15),
    hiss(0.75, 1000, 4200, 0.55, { attack = 0.03, resonance = 2.2, pitch = 120, roughness = 0.5 }),
  },
}

shot "rocket_minigun" {
  volume = 0.44, drive = 1.9, tail = { seconds = 0.4, volume = 0.24, cutoff = 2600 },
  layers = {
    crack(0.6), thump(0.75, 72, 0.12),
    hiss(0.65, 800, 3200, 0.3, { attack = 0.02, resonance = 1.4, pitch = 110, roughness = 0.6 }),
  },
}

local salvo = { count = 4, interval = 0.04, pitch = 1.05, volume = 0.9 }

shot "hornet_pod" {
  volume = 0.56, drive = 2, tail = { seconds = 0.8, volume = 0.3, cutoff = 3000 },
  layers = {
    crack(0.5, { repeats = salvo }), thump(0.7, 70, 0.12, { repeats = salvo }),
    hiss(0.7, 900, 4400, 0.8, { attack = 0.1, resonance = 2.4, pitch = 150, roughness = 0.7 }),
  },
}

shot "blowtorch" {
  volume = 0.3, voices = 6, interval = 0.08, pitch_variation = 0.08, drive = 1.2,
  tail = { seconds = 0.2, volume = 0.4 },
  layers = {
    hiss(1, 3200, 2600, 0.25, { attack = 0.04, hold = 0.06, resonance = 1.2 }),
    blast(0.5, 700, 450, 0.28, { attack = 0.04, hold = 0.06 }),
    blast(0.7, 130, 100, 0.28, { attack = 0.04, hold = 0.06 }),
  },
}

-- The pin, and the throw.
shot "grenade" {
  volume = 0.36, tail = { seconds = 0.2, volume = 0.15 },
  layers = { clack(0.8, 3100, 0), hiss(0.8, 500, 1500, 0.22, { delay = 0.03, attack = 0.09 }) },
}

-- Slow swells that overlap into one roar.
shot "flamethrower" {
  volume = 0.36, voices = 6, interval = 0.08, pitch_variation = 0.2, drive = 1.2,
  tail = { seconds = 0.25, volume = 0.5 },
  layers = {
    blast(1, 900, 350, 0.4, { attack = 0.05, hold = 0.05, pitch = 45, roughness = 0.6 }),
    hiss(0.3, 2200, 3400, 0.3, { attack = 0.04, hold = 0.04, resonance = 0.7 }),
    debris(0.3, 2800, 0.4, { attack = 0.04, pitch = 90 }),
  },
}

-- The oddities

shot "pulse_gun" {
  volume = 0.42, drive = 1.6, tail = { seconds = 0.3, volume = 0.22, cutoff = 1800 },
  layers = {
    thump(1, 105, 0.13, { vibrato = { rate = 60, depth = 0.25 } }), hiss(0.35, 500, 1600, 0.09),
  },
}

shot "turncoat_rifle" {
  volume = 0.46, drive = 1.4, tail = { seconds = 0.5, volume = 0.26, cutoff = 4000 },
  layers = {
    hiss(1, 4200, 1300, 0.12), clack(0.5, 2100, 0), thump(0.8, 84, 0.13),
    {
      wave = "triangle", volume = 0.3, delay = 0.04, pitch = 620, decay = 0.16,
      repeats = { count = 1, interval = 0.08, pitch = 1.5 },
    },
  },
}

-- A tone that winds down, as a record does when it is stopped.
shot "stasis_gun" {
  volume = 0.46, drive = 1.4, tail = { seconds = 1, volume = 0.42, cutoff = 5000 },
  layers = {
    {
      wave = "triangle", pitch = 1500, pitch_end = 110, decay = 0.55,
      vibrato = { rate = 18, depth = 0.12 },
    },
    hiss(0.4, 7000, 900, 0.35, { resonance = 5 }), thump(0.55, 64, 0.18),
  },
}

shot "acid_gun" {
  volume = 0.46, drive = 1.6, pitch_variation = 0.1, tail = { seconds = 0.3, volume = 0.2 },
  layers = {
    parts.splat(0.8, 420, 0.2), thump(0.7, 90, 0.11), hiss(0.1, 6500, 5000, 0.5, { attack = 0.1 }),
    { -- bubbles
      wave = "sine", volume = 0.5, pitch = 260, pitch_end = 700, decay = 0.14,
      repeats = { count = 2, interval = 0.08, pitch = 1.25, volume = 0.55 },
    },
  },
}

-- The secret handouts

shot "shrink_ray" {
  volume = 0.44, tail = { seconds = 0.5, volume = 0.35, cutoff = 6000 },
  layers = {
    {
      wave = "triangle", pitch = 330, pitch_end = 3600, decay = 0.34,
      vibrato = { rate = 42, depth = 0.2 },
    },
    hiss(0.4, 2000, 7000, 0.2), thump(0.9, 76, 0.16),
  },
}

shot "saw_thrower" {
  volume = 0.52, drive = 1.8, tail = { seconds = 0.5, volume = 0.26, cutoff = 4000 },
  layers = {
    clack(0.9, 1300, 0), thump(0.7, 70, 0.16),
    {
      wave = "saw", volume = 0.45, pitch = 1150, pitch_end = 620, attack = 0.02, decay = 0.6,
      roughness = 0.25, vibrato = { rate = 36, depth = 0.06 }, filter = "bandpass", cutoff = 2800,
    },
  },
}

-- What perks fire: rings of bolts, and rounds that cook off.

local by_perk = { priority = parts.rank.blast, voices = 2, interval = 0.12, drive = 2 }

sound "bolt_ring"(parts.with({
  volume = 0.5, tail = { seconds = 0.7, volume = 0.35, cutoff = 3500 },
  layers = {
    zap(0.7, 2100, 260, 0.12, { repeats = { count = 5, interval = 0.022, pitch = 0.9 } }),
    hiss(0.5, 700, 4500, 0.35, { attack = 0.03 }), thump(0.8, 58, 0.28),
  },
}, by_perk))

sound "arc_ring"(parts.with({
  volume = 0.46, tail = { seconds = 0.7, volume = 0.35, cutoff = 5000 },
  layers = {
    zap(0.6, 200, 900, 0.35, { wave = "square", vibrato = { rate = 260, depth = 0.7 } }),
    debris(0.9, 4000, 0.5, { pitch = 3500, pitch_end = 200 }), thump(0.7, 60, 0.22),
  },
}, by_perk))

sound "cook_off"(parts.with({
  volume = 0.42, tail = { seconds = 0.4, volume = 0.25 },
  layers = { crack(0.6), blast(1, 1800, 350, 0.3, { pitch = 60, roughness = 0.7 }), thump(0.6, 80, 0.12) },
}, by_perk))

for id, sound in pairs {
  plasma_bolt = "bolt_ring", plasma_spark = "bolt_ring", ion_bolt = "arc_ring",
  ion_spark = "arc_ring", chain_bolt = "arc_ring", fire_bullet = "cook_off",
} do
  patch.projectile(id) { perk_sound = sound }
end

-- The horde's, which are thinner than the players' and unlike them, so that they read as a warning.

sound "spit" {
  volume = 0.46, priority = parts.rank.enemy_fire, interval = 0.1, pitch_variation = 0.12,
  tail = { seconds = 0.3, volume = 0.2 },
  layers = {
    hiss(1, 700, 3800, 0.26, { attack = 0.015, resonance = 4, pitch = 85, roughness = 1 }),
    { wave = "sine", volume = 0.55, pitch = 240, pitch_end = 1100, decay = 0.13, roughness = 0.5 },
  },
}

sound "trooper_fire" {
  volume = 0.38, priority = parts.rank.enemy_fire, interval = 0.08, drive = 1.8,
  tail = { seconds = 0.6, volume = 0.4, cutoff = 1800 },
  layers = { crack(0.5), hiss(1, 1500, 450, 0.18), zap(0.45, 950, 280, 0.16, { wave = "square" }) },
}

sound "shock_fire" {
  volume = 0.42, priority = parts.rank.enemy_fire, interval = 0.1, drive = 1.5,
  tail = { seconds = 0.6, volume = 0.3, cutoff = 4000 },
  layers = {
    zap(0.8, 130, 520, 0.45, { attack = 0.02, roughness = 0.6, cutoff = 1200, cutoff_end = 5000 }),
    debris(0.9, 3800, 0.45, { pitch = 2200, pitch_end = 300 }),
  },
}

patch.creature "alien" { ranged = { sound = "spit" } }
patch.creature "drone" { ranged = { sound = "spit" } }
patch.creature "spitter" { ranged = { sound = "spit" } }
patch.creature "shock_queen" { ranged = { sound = "shock_fire" } }

for _, id in ipairs { "trooper", "rifleman", "sergeant", "gunner", "marksman", "guard", "prisoner" } do
  patch.creature(id) { ranged = { sound = "trooper_fire" } }
end
