-- The menus. What has a pitch is D or A, which suits the music behind it; going on rises, and going
-- back falls.
local parts = require "sounds.parts"
local clack, hiss, thump, notes = parts.clack, parts.hiss, parts.thump, parts.notes

---@param role string
---@return fun(recipe: table)
local function interface(role)
  return function(recipe)
    sound("interface_" .. role)(parts.with({
      role = role, priority = parts.rank.handling, voices = 2, pitch_variation = 0,
      tail = { seconds = 0.3, volume = 0.2, cutoff = 5000 },
    }, recipe))
  end
end

local soft = { wave = "triangle", decay = 0.22 }

interface "move" {
  volume = 0.14, pitch_variation = 0.015, tail = { seconds = 0.12, volume = 0.15 },
  layers = { hiss(0.6, 3200, 2200, 0.025, { resonance = 4 }), notes(880, { 0 }, 0, { wave = "sine", decay = 0.07 }) },
}

interface "accept" {
  volume = 0.3, layers = { clack(0.5, 1900, 0), thump(0.5, 110, 0.08), notes(587.3, { 0, 7 }, 0.05, soft) },
}

interface "back" {
  volume = 0.24, layers = { clack(0.4, 1300, 0), notes(440, { 0, -7 }, 0.055, soft) },
}

interface "error" {
  volume = 0.22, voices = 1,
  layers = notes(146.8, { 0, -1 }, 0.11, { hold = 0.05, decay = 0.1, cutoff = 1300 }),
}

interface "change" {
  volume = 0.22, drive = 1.5, pitch_variation = 0.05, tail = { seconds = 0.1, volume = 0.1 },
  layers = { clack(1, 2500, 0), thump(0.3, 190, 0.03) },
}

interface "count" {
  volume = 0.14, tail = { seconds = 0.08, volume = 0.1 },
  layers = notes(1760, { 0 }, 0, { wave = "triangle", decay = 0.05 }),
}

-- A gun is cocked.
interface "start" {
  volume = 0.5, drive = 1.6, tail = { seconds = 1, volume = 0.35 },
  layers = {
    clack(0.8, 1400, 0), hiss(0.25, 1200, 3400, 0.08, { delay = 0.04, attack = 0.06 }),
    clack(1, 2100, 0.15), thump(0.9, 49, 0.6, { delay = 0.15 }),
  },
}

interface "join" { volume = 0.3, layers = notes(293.7, { 0, 7, 12 }, 0.06, { decay = 0.3 }) }

interface "unlock" {
  volume = 0.36, tail = { seconds = 1, volume = 0.4, cutoff = 8000 },
  layers = {
    clack(0.9, 1100, 0), thump(0.6, 73, 0.2),
    notes(587.3, { 0, 7, 14, 19 }, 0.08, { wave = "triangle", decay = 0.8 }),
  },
}

interface "record" {
  volume = 0.45, voices = 1, tail = { seconds = 1.4, volume = 0.45, cutoff = 7000 },
  layers = {
    thump(0.7, 73, 0.4), hiss(0.15, 3000, 9000, 1.2, { attack = 0.4 }),
    notes(293.7, { 0, 7, 12, 7, 12, 19, 24 }, 0.085, { wave = "saw", decay = 1.1 }),
  },
}

-- These two are heard in a fight, so they are louder, and ring on.
interface "objective" {
  volume = 0.5, voices = 1, tail = { seconds = 0.9, volume = 0.4, cutoff = 7000 },
  layers = { thump(0.6, 73, 0.25), notes(440, { 0, 5, 12 }, 0.1, { wave = "triangle", decay = 0.7 }) },
}

interface "secret" {
  volume = 0.45, voices = 1, tail = { seconds = 1.3, volume = 0.5, cutoff = 9000 },
  layers = { notes(587.3, { 0, 3, 7, 10, 14, 19 }, 0.07, { wave = "sine", decay = 0.9 }) },
}
