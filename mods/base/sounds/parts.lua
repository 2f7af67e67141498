-- What the recipes are built from. Each function gives one layer or a list of them.
local parts = {}

-- What must be heard first. Sounds of one rank also share their loudness, so a crowd of one kind
-- never drowns another.
parts.rank = {
  hit = 0, death = 1, bite = 2, enemy_fire = 3, blast = 4,
  gun = 5, handling = 6, reward = 7, pain = 8, fanfare = 9,
}

--- Copies `changes` over `fields`, and gives `fields`.
---@param fields table
---@param changes table?
---@return table
function parts.with(fields, changes)
  for name, value in pairs(changes or {}) do
    fields[name] = value
  end
  return fields
end

local with = parts.with

--- The first instant of a shot or a blow.
---@param volume number
---@param changes table?
function parts.crack(volume, changes)
  return with({
    wave = "noise", volume = volume, attack = 0.0002, decay = 0.035,
    filter = "highpass", cutoff = 2200,
  }, changes)
end

--- A burst of air whose brightness moves from one frequency to another.
---@param volume number
---@param from number
---@param to number
---@param decay number
---@param changes table?
function parts.blast(volume, from, to, decay, changes)
  return with({
    wave = "noise", volume = volume, decay = decay,
    filter = "lowpass", cutoff = from, cutoff_end = to, resonance = 0.9,
  }, changes)
end

--- The same in a narrow band: a hiss, a scrape or a whoosh.
---@param volume number
---@param from number
---@param to number
---@param decay number
---@param changes table?
function parts.hiss(volume, from, to, decay, changes)
  local band = with({ filter = "bandpass", resonance = 1.6 }, changes)
  local semitone = 2 ^ (1 / 12)

--- Notes struck one after another, each ringing on under the next.
---@param root number in hertz
---@param steps number[] semitones above the root
---@param gap number seconds between notes
---@param tone table? changes to each note's layer
function parts.notes(root, steps, gap, tone)
  local layers = {}
  for index, step in ipairs(steps) do
    layers[index] = with({
      wave = "square", volume = 0.5, pitch = root * semitone ^ step, delay = gap * (index - 1),
      attack = 0.003, decay = 0.45, filter = "lowpass", cutoff = 5000, cutoff_end = 700,
    }, tone)
  end
  return layers
end

return parts.blast(volume, from, to, decay, band)
end

--- Weight: a tone that drops to `pitch`, driven so that small speakers carry it too.
---@param volume number
---@param pitch number
---@param decay number
---@param changes table?
function parts.thump(volume, pitch, decay, changes)
  return with({
    wave = "sine", volume = volume, decay = decay, drive = 1.5,
    pitch = 3.2 * pitch, pitch_end = pitch, glide = 0.25 * decay,
  }, changes)
end

--- Metal on metal: two rings that are not in tune with each other, over a knock.
---@param volume number
---@param pitch number
---@param delay number
function parts.clack(volume, pitch, delay)
  local function ring(share, ratio, resonance, decay)
    return {
      wave = "noise", volume = share * volume, delay = delay, attack = 0.0003, decay = decay,
      filter = "bandpass", cutoff = ratio * pitch, resonance = resonance,
    }
  end
  return { ring(1, 1, 9, 0.08), ring(0.7, 2.37, 14, 0.06), ring(0.7, 0.27, 2, 0.05) }
end

--- Many small things landing or snapping, thinning out.
---@param volume number
---@param cutoff number
---@param decay number
---@param changes table?
function parts.debris(volume, cutoff, decay, changes)
  return with({
    wave = "crackle", volume = volume, decay = decay, pitch = 700, pitch_end = 60,
    filter = "bandpass", cutoff = cutoff, resonance = 1.5,
  }, changes)
end

--- Something wet bursting.
---@param volume number
---@param pitch number
---@param decay number
function parts.splat(volume, pitch, decay)
  return {
    parts.hiss(volume, 2.5 * pitch, 0.4 * pitch, 0.6 * decay, { pitch = 70, roughness = 1 }),
    parts.debris(0.8 * volume, 1.6 * pitch, decay, {
      cutoff_end = 0.6 * pitch, resonance = 7, pitch = 320,
    }),
  }
end

--- A throat: one rough tone through the resonances of a mouth, which closes as it goes.
---@param tone table the pitch, roughness and envelope, as in a layer
---@param vowel number[] the resonances, lowest first
function parts.voice(tone, vowel)
  local layers = {}
  for index, formant in ipairs(vowel) do
    layers[index] = with({
      wave = "saw", volume = 1 / index, drive = 1.5,
      filter = "bandpass", cutoff = formant, cutoff_end = 0.72 * formant, resonance = 4.5,
    }, tone)
  end
  return layers
end

return parts
