-- Footsteps. They are faint: heard in a lull, or when something large comes from behind.
local parts = require "sounds.parts"
local blast, hiss, thump, debris = parts.blast, parts.hiss, parts.thump, parts.debris

--- Gives body types one bank, from a function from a factor on pitch to layers.
---@param id string
---@param volume number
---@param bodies string[]
---@param layers fun(k: number): table
local function steps(id, volume, bodies, layers)
  local ids = {}
  for index, k in ipairs { 1, 0.88, 1.12 } do
    ids[index] = sound(id .. "_step_" .. index) {
      volume = volume, priority = parts.rank.hit, voices = 1, interval = 0.3, pitch_variation = 0.1,
      drive = 1.2, tail = { seconds = 0.12, volume = 0.15 }, layers = layers(k),
    }
  end
  for _, body in ipairs(bodies) do
    patch.body(body) { sounds = { step = ids } }
  end
end

steps("boot", 0.11, { "soldier" }, function(k)
  return {
    thump(0.7, 75 * k, 0.08), blast(0.8, 1500 * k, 400, 0.09, { attack = 0.004 }),
    debris(0.5, 2600 * k, 0.13, { delay = 0.02, pitch = 1500, pitch_end = 300 }),
  }
end)

steps("armoured", 0.11, { "trooper" }, function(k)
  return { thump(1, 68 * k, 0.1), blast(0.6, 1200 * k, 300, 0.08), parts.clack(0.3, 2100 * k, 0.03) }
end)

steps("shuffle", 0.12, { "zombie" }, function(k)
  return { thump(0.7, 62 * k, 0.1), hiss(0.8, 700 * k, 1300, 0.25, { attack = 0.06, pitch = 80, roughness = 0.8 }) }
end)

steps("claw", 0.12, { "lizard" }, function(k)
  return { thump(0.6, 110 * k, 0.06), hiss(1, 2200 * k, 1400, 0.05, { resonance = 3, repeats = { count = 1, interval = 0.04 } }) }
end)

steps("skitter", 0.14, { "spider" }, function(k)
  return hiss(1, 3600 * k, 3000 * k, 0.03, { resonance = 6, repeats = { count = 3, interval = 0.04, pitch = 0.93 } })
end)

steps("slap", 0.12, { "alien" }, function(k)
  return { parts.splat(1, 700 * k, 0.12), thump(0.5, 95 * k, 0.06) }
end)

steps("paw", 0.16, { "beast" }, function(k)
  return { thump(1, 55 * k, 0.16), blast(0.5, 700 * k, 200, 0.14) }
end)
