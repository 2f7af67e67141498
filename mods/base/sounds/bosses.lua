-- Heavy attacks. A warning outranks the player's own gun, so that it is heard in any fight.
local parts = require "sounds.parts"

local recipes = {
  -- A roar that swells.
  slam_warning = {
    volume = 0.6, priority = parts.rank.pain, drive = 2, tail = { seconds = 0.6, volume = 0.3 },
    layers = {
      parts.voice(
        { pitch = 58, pitch_end = 125, roughness = 0.7, attack = 0.12, hold = 0.6, decay = 0.6 },
        { 520, 1050, 2300 }
      ),
      parts.hiss(0.3, 400, 2200, 0.6, { attack = 0.5 }),
    },
  },
  -- The whistle of something falling.
  strike_warning = {
    volume = 0.4, priority = parts.rank.pain,
    layers = {
      {
        wave = "sine", pitch = 2300, pitch_end = 700, attack = 0.04, hold = 0.8, decay = 0.5,
        vibrato = { rate = 11, depth = 0.02 },
      },
      parts.hiss(0.5, 2600, 700, 0.5, { attack = 0.3, hold = 0.5, resonance = 6 }),
    },
  },
  quake = {
    volume = 0.72, priority = parts.rank.blast, drive = 2.6,
    tail = { seconds = 0.9, volume = 0.35, cutoff = 900 },
    layers = {
      parts.crack(0.5), parts.thump(1, 34, 0.7), parts.blast(0.7, 1200, 80, 0.9),
      parts.debris(0.3, 1300, 1, { delay = 0.06, pitch = 250, pitch_end = 20 }),
    },
  },
}

for id, recipe in pairs(recipes) do
  sound(id)(recipe)
  patch.effect(id) { sound = id }
end
