-- Doors, lifts, switches and liquids, and shots that strike a wall.
local parts = require "sounds.parts"
local clack, hiss, thump, debris = parts.clack, parts.hiss, parts.thump, parts.debris

---@param id string
---@param areas string[] those that play it
---@return fun(recipe: table)
local function machine(id, areas)
  return function(recipe)
    sound(id)(parts.with({
      volume = 0.36, priority = parts.rank.handling, voices = 2, interval = 0.2, drive = 1.5,
      pitch_variation = 0.02, tail = { seconds = 0.6, volume = 0.3 },
    }, recipe))
    for _, area in ipairs(areas) do
      patch.area(area) { sound = id }
    end
  end
end

--- A motor that winds up, runs and stops with a knock.
---@param pitch number
---@param seconds number
local function motor(pitch, seconds)
  return {
    {
      wave = "saw", volume = 0.45, pitch = 0.6 * pitch, pitch_end = pitch, glide = 0.25,
      roughness = 0.15, attack = 0.1, hold = seconds - 0.15, decay = 0.2,
      filter = "lowpass", cutoff = 9 * pitch, resonance = 2,
    },
    thump(0.8, 60, 0.2, { delay = seconds }),
  }
end

machine("door_slide", { "door", "blue_door", "red_door" }) {
  layers = { clack(0.7, 1100, 0), hiss(0.5, 4500, 1400, 0.5, { attack = 0.03 }), motor(130, 0.5) },
}

machine("gate_grind", {}) {
  volume = 0.5,
  layers = {
    clack(0.9, 620, 0), debris(0.4, 900, 0.4, { hold = 0.9, pitch = 40, resonance = 6 }),
    motor(62, 1.2),
  },
}

machine("lift_hum", { "lift", "vault_lift" }) { volume = 0.16, layers = motor(88, 1) }

machine("switch_throw", { "vault_switch" }) {
  layers = {
    clack(1, 1500, 0), thump(0.6, 100, 0.08),
    { wave = "sine", volume = 0.3, delay = 0.08, pitch = 1175, hold = 0.06, decay = 0.15 },
  },
}

machine("refusal", {}) {
  role = "locked", volume = 0.24, interval = 0.8,
  layers = {
    {
      wave = "square", pitch = 147, hold = 0.08, decay = 0.04, filter = "lowpass", cutoff = 1400,
      repeats = { count = 1, interval = 0.16, pitch = 0.84 },
    },
  },
}

machine("siren", {}) {
  volume = 0.4, priority = parts.rank.fanfare, tail = { seconds = 1, volume = 0.4 },
  layers = {
    {
      wave = "saw", pitch = 520, attack = 0.15, hold = 2, decay = 0.6,
      vibrato = { rate = 1.4, depth = 0.25 }, filter = "bandpass", cutoff = 1100, resonance = 1.5,
    },
  },
}

effect "siren" { sound = "siren" }

-- A crowd makes these all the time, so they are faint and sparse.
local faint = { priority = parts.rank.hit, voices = 2, pitch_variation = 0.18 }

sound "splash"(parts.with({
  volume = 0.24, interval = 0.35, tail = { seconds = 0.3, volume = 0.2 },
  layers = { hiss(1, 900, 3800, 0.4, { attack = 0.02, resonance = 1 }), parts.splat(0.7, 700, 0.4) },
}, faint))

sound "sizzle"(parts.with({
  volume = 0.24, interval = 0.35,
  layers = { hiss(0.7, 6500, 4000, 0.7, { attack = 0.03 }), debris(1, 3200, 0.7, { pitch = 1500 }) },
}, faint))

sound "ricochet"(parts.with({
  volume = 0.22, interval = 0.09, drive = 2, tail = { seconds = 0.25, volume = 0.25 },
  layers = {
    hiss(1, 2600, 1200, 0.08), debris(0.5, 2400, 0.16),
    { wave = "sine", volume = 0.2, pitch = 3400, pitch_end = 1700, decay = 0.2 },
  },
}, faint))

sound "squelch"(parts.with({
  volume = 0.22, interval = 0.35,
  layers = { parts.splat(1, 330, 0.4), hiss(0.5, 250, 900, 0.2, { delay = 0.1, resonance = 8 }) },
}, faint))

for id, sound in pairs {
  water = "splash", meltwater = "splash", brine = "splash", bog_water = "squelch",
  acid = "sizzle", slag = "sizzle", lava = "sizzle",
} do
  patch.liquid(id) { sound = sound }
end

sound "scorch"(parts.with({
  volume = 0.2, interval = 0.1, drive = 1.5,
  layers = { hiss(1, 4500, 1500, 0.2), debris(0.6, 3500, 0.25), thump(0.4, 120, 0.05) },
}, faint))

for sound, projectiles in pairs {
  ricochet = {
    "pistol_round", "rifle_round", "light_round", "pellet", "gauss_slug", "fire_bullet",
    "saw_blade", "turncoat_dart", "marksman_shot", "trooper_pellet", "trooper_shot",
    "squad_pellet", "squad_shot",
  },
  scorch = { "plasma_bolt", "plasma_spark", "prism_bolt", "shock_bolt", "shrink_beam", "spit" },
} do
  for _, id in ipairs(projectiles) do
    patch.projectile(id) { wall_sound = sound }
  end
end
