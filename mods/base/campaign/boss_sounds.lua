-- The voices of the campaign's bosses. Each is one throat, from which all of its sounds are made.
local parts = require "sounds.parts"
local voice, thump, rank = parts.voice, parts.thump, parts.rank

---@class throat
---@field pitch number
---@field vowel number[]
---@field wave string
---@field tremor number how fast it wavers
---@field hide fun(k: number): table the layers of a hit on it

--- Makes the sound `ID_roar`, and gives the banks for a body type.
---@param id string
---@param throat throat
---@return table
local function voiced(id, throat)
  local function cry(from, to, hold, decay)
    return voice({
      wave = throat.wave, pitch = from * throat.pitch, pitch_end = to * throat.pitch, roughness = 0.6,
      attack = 0.08, hold = hold, decay = decay, vibrato = { rate = throat.tremor, depth = 0.12 },
    }, throat.vowel)
  end

  sound(id .. "_roar") {
    volume = 0.7, priority = rank.pain, drive = 2, tail = { seconds = 1.2, volume = 0.35 },
    layers = { cry(0.7, 1.3, 0.8, 0.8), thump(0.8, 42, 0.6), parts.hiss(0.3, 700, 2600, 0.9, { attack = 0.4 }) },
  }

  local banks = { hurt = {}, death = {}, bite = {} }
  for index, k in ipairs { 1, 0.86 } do
    for bank, recipe in pairs {
      hurt = { volume = 0.28, priority = rank.hit, interval = 0.12, layers = throat.hide(k) },
      bite = { volume = 0.42, priority = rank.bite, layers = { throat.hide(0.7 * k), cry(k, 0.8 * k, 0, 0.25) } },
      death = {
        volume = 0.72, priority = rank.pain, tail = { seconds = 1.2, volume = 0.35 },
        layers = { cry(1.4 * k, 0.35 * k, 0.7, 1.2), throat.hide(0.5 * k), thump(1, 40, 0.7, { delay = 0.9 }) },
      },
    } do
      banks[bank][index] = string.format("%s_%s_%d", id, bank, index)
      sound(banks[bank][index])(parts.with(recipe, { voices = 2, drive = 1.8 }))
    end
  end
  return banks
end

return {
  -- A shriek that chitters.
  brood_mother = voiced("brood_mother", {
    pitch = 520, vowel = { 1300, 2600, 3800 }, wave = "saw", tremor = 31,
    hide = function(k)
      return { parts.debris(1, 1500 * k, 0.12, { pitch = 2000, pitch_end = 300 }), thump(0.7, 80 * k, 0.12) }
    end,
  }),
  -- A moan from under water.
  angler = voiced("angler", {
    pitch = 66, vowel = { 280, 620, 1400 }, wave = "saw", tremor = 6,
    hide = function(k) return { parts.splat(1, 480 * k, 0.22), thump(0.7, 62 * k, 0.14) } end,
  }),
  -- A shout through a loudhailer.
  warlord = voiced("warlord", {
    pitch = 104, vowel = { 700, 1200, 2400 }, wave = "square", tremor = 70,
    hide = function(k) return { parts.clack(1, 980 * k, 0), thump(0.6, 90 * k, 0.1) } end,
  }),
  -- The banks of the lesser things that stand by them.
  ---@param like string a body type of `sounds/bodies.lua`
  borrowed = function(like)
    local function bank(name) return { like .. "_" .. name .. "_1", like .. "_" .. name .. "_3" } end
    return { hurt = bank "hurt", death = bank "death" }
  end,
}
