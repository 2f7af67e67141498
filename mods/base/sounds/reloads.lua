-- Reloads. Statuses change how long one takes, so its last click is a sound of its own.
local parts = require "sounds.parts"
local clack, hiss, thump = parts.clack, parts.hiss, parts.thump

---@param id string
---@param volume number
---@param layers table[]
---@param weapons string[]
local function handling(id, volume, layers, weapons)
  sound(id) {
    layers = layers, volume = volume, priority = parts.rank.handling, voices = 2, drive = 1.5,
    pitch_variation = 0.03, tail = { seconds = 0.2, volume = 0.15 },
  }
  for _, weapon in ipairs(weapons) do
    patch.weapon(weapon) { reload_sound = id }
  end
end

handling("magazine_reload", 0.36, {
  clack(0.7, 2300, 0.05), hiss(0.2, 1500, 3200, 0.16, { delay = 0.09, attack = 0.04 }),
  hiss(0.2, 3000, 1400, 0.08, { delay = 0.46, attack = 0.07 }),
  clack(1, 1500, 0.55), thump(0.35, 120, 0.07, { delay = 0.55 }),
}, { "pistol", "assault_rifle", "submachine_gun", "turncoat_rifle" })

local shells = { count = 3, interval = 0.24, pitch = 0.96 }

handling("shell_reload", 0.34, {
  clack(0.8, 1700, 0.05),
  hiss(0.25, 1800, 3000, 0.05, { delay = 0.26, attack = 0.04, repeats = shells }),
  hiss(0.9, 1250, 1100, 0.07, { delay = 0.31, resonance = 6, repeats = shells }),
  thump(0.3, 150, 0.05, { delay = 0.31, repeats = shells }),
}, { "shotgun", "sawed_off_shotgun", "auto_shotgun" })

handling("cell_reload", 0.3, {
  clack(0.8, 2000, 0.04), hiss(0.3, 6000, 2000, 0.3, { delay = 0.06 }), clack(1, 1400, 0.36),
  {
    wave = "triangle", volume = 0.13, delay = 0.38, attack = 0.4, decay = 0.25,
    pitch = 260, pitch_end = 2600, vibrato = { rate = 30, depth = 0.03 },
  },
}, {
  "gauss_gun", "gauss_shotgun", "plasma_rifle", "plasma_minigun", "plasma_shotgun", "plasma_fan",
  "plasma_cannon", "prism_gun", "ion_rifle", "ion_minigun", "ion_shotgun", "ion_cannon",
  "stasis_gun", "shrink_ray",
})

-- Over almost as it starts.
handling("pulse_reload", 0.2, { hiss(1, 1500, 4500, 0.08, { attack = 0.02, resonance = 5 }) }, { "pulse_gun" })

handling("heavy_reload", 0.38, {
  clack(0.8, 1100, 0.05),
  hiss(0.4, 2100, 1900, 0.04, {
    delay = 0.24, resonance = 7, repeats = { count = 7, interval = 0.055, pitch = 1.02 },
  }),
  clack(1, 820, 0.78), thump(0.5, 80, 0.12, { delay = 0.78 }),
}, { "minigun", "rocket_launcher", "homing_rockets", "rocket_minigun", "hornet_pod", "saw_thrower" })

handling("tank_reload", 0.32, {
  clack(0.9, 1200, 0.04),
  hiss(0.45, 5500, 3000, 0.7, { delay = 0.1, attack = 0.02, resonance = 1 }),
  clack(1, 700, 0.8), thump(0.4, 90, 0.12, { delay = 0.8 }),
}, { "flamethrower", "blowtorch", "acid_gun" })

handling("gun_ready", 0.38, { clack(0.7, 1900, 0), clack(1, 2600, 0.07) }, {})
patch.sound "gun_ready" { role = "reloaded" }
