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
  layers = { crack(1), blast(1, 8000, 600, 0.17), hiss(0.7, 950, 500, 0.11), thump(0.6, 74, 0.14) },
}

shot "submachine_gun" {
  volume = 0.52, drive = 2, tail = { seconds = 0.4, volume = 0.22, cutoff = 3200 },
  layers = {
    crack(0.9, { decay = 0.025 }), blast(0.9, 7000, 900, 0.11), hiss(0.7, 1700, 900, 0.08),
    thump(0.55, 98, 0.1), clack(0.12, 3100, 0.035),
  },
}

shot "minigun" {
  volume = 0.55, drive = 2.8, tail = { seconds = 0.5, volume = 0.26, cutoff = 2000 },
  layers = {
    crack(0.8), blast(1, 5500, 400, 0.15), thump(0.7, 58, 0.14),
    { -- the motor
      wave = "saw", volume = 0.07, pitch = 410, attack = 0.01, hold = 0.07, decay = 0.12,
      filter = "bandpass", cutoff = 1600, resonance = 2,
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
    thump(0.75, 56, 0.17), clack(0.14, 1700, 0.07),
  },
}

shot "gauss_shotgun" {
  volume = 0.66, drive = 3, tail = { seconds = 1.2, volume = 0.38, cutoff = 4000 },
  layers = {
    crack(1, { decay = 0.08 }), blast(0.9, 9000, 260, 0.42), thump(0.8, 42, 0.4),
    zap(0.5, 4600, 130, 0.2, { repeats = { count = 2, interval = 0.018, pitch = 0.85 } }),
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
  volume = 0.54, drive = 1.8, tail = { seconds = 0.6, volume = 0.3, cutoff = 3500 },
  layers = {
    zap(0.8, 1500, 130, 0.3, { vibrato = { rate = 95, depth = 0.2 } }), zap(0.5, 1010, 85, 0.3),
    hiss(0.6, 5000, 900, 0.2), thump(0.65, 62, 0.2),
  },
}

shot "plasma_minigun" {
  volume = 0.46, drive = 1.6, tail = { seconds = 0.4, volume = 0.25, cutoff = 3500 },
  layers = {
    zap(0.9, 2000, 240, 0.15, { vibrato = { rate = 140, depth = 0.2 } }),
    hiss(0.6, 6000, 1500, 0.1), thump(0.6, 88, 0.11),
  },
}

shot "plasma_shotgun" {
  volume = 0.58, drive = 2.4, tail = { seconds = 0.7, volume = 0.3, cutoff = 3200 },
  layers = {
    zap(0.6, 2200, 200, 0.2, { repeats = { count = 3, interval = 0.012, pitch = 0.86 } }),
    blast(0.9, 7000, 500, 0.3), thump(0.75, 54, 0.25),
  },
}

-- Three bolts, as a chord.
shot "plasma_fan" {
  volume = 0.56, drive = 1.9, tail = { seconds = 0.7, volume = 0.32, cutoff = 3500 },
  layers = {
    zap(0.6, 1200, 105, 0.36), zap(0.5, 1500, 130, 0.34, { delay = 0.015 }),
    zap(0.5, 1800, 157, 0.32, { delay = 0.03 }), hiss(0.6, 5000, 800, 0.26), thump(0.7, 55, 0.26),
  },
}

shot "plasma_cannon" {
  volume = 0.6, drive = 2.6, tail = { seconds = 1.1, volume = 0.36, cutoff = 2800 },
  layers = {
    zap(0.8, 800, 55, 0.7, { vibrato = { rate = 48, depth = 0.25 } }), zap(0.5, 530, 41, 0.7),
    blast(0.7, 5000, 220, 0.5), thump(0.85, 38, 0.5),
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
  volume = 0.42, drive = 1.6, tail = { seconds = 0.4, volume = 0.26, cutoff = 5000 },
  layers = {
    zap(0.7, 1000, 320, 0.15, { wave = "square", vibrato = { rate = 420, depth = 0.7 } }),
    debris(0.7, 4800, 0.16, { pitch = 2600, pitch_end = 400 }), thump(0.6, 92, 0.1),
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
    blast(0.6, 700, 450, 0.28, { attack = 0.04, hold = 0.06 }),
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
    hiss(1, 4200, 1300, 0.12), clack(0.5, 2100, 0), thump(0.5, 115, 0.08),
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
    parts.splat(1, 620, 0.2), thump(0.7, 90, 0.11), hiss(0.25, 6500, 5000, 0.3, { attack = 0.04 }),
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
    hiss(0.4, 2000, 7000, 0.2), thump(0.5, 110, 0.1),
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
