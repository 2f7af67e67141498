-- The banks of each body type. A bank is one recipe at several pitches, each with its own noise.
local parts = require "sounds.parts"
local blast, hiss, thump, crack = parts.blast, parts.hiss, parts.thump, parts.crack
local debris, splat, voice, with = parts.debris, parts.splat, parts.voice, parts.with
local rank = parts.rank

local pitches = { 1, 0.86, 1.15 }

local usual = {
  hurt = { volume = 0.24, priority = rank.hit, voices = 2, interval = 0.1, drive = 1.5 },
  death = {
    volume = 0.3, priority = rank.death, voices = 2, interval = 0.25, drive = 1.2,
    tail = { seconds = 0.35, volume = 0.22 },
  },
  bite = { volume = 0.34, priority = rank.bite, voices = 2, interval = 0.2, drive = 1.5 },
}

--- Gives a body type its banks. Each is a function from a factor on pitch to a recipe.
---@param body string
---@return fun(recipes: table<string, fun(k: number): table>)
local function banks(body)
  return function(recipes)
    for bank, recipe in pairs(recipes) do
      local ids = {}
      for index, k in ipairs(pitches) do
        ids[index] = string.format("%s_%s_%d", body, bank, index)
        sound(ids[index])(with(with({ pitch_variation = 0.08 }, usual[bank]), recipe(k)))
      end
      patch.body(body) { sounds = { [bank] = ids } }
    end
  end
end

-- The resonances of a mouth.
local ah, uh = { 730, 1150, 2500 }, { 600, 1250, 2450 }
local oh, ee = { 450, 820, 2400 }, { 1500, 2700, 3900 }

--- A shot landing in flesh.
---@param pitch number
local function flesh(pitch)
  return { splat(1, pitch, 0.16), thump(0.55, pitch / 8, 0.08) }
end

--- Teeth closing, then tearing.
---@param pitch number
local function chomp(pitch)
  return {
    debris(1, 2 * pitch, 0.1, { pitch = 2000, pitch_end = 400 }), thump(0.5, pitch / 9, 0.09),
    hiss(0.55, pitch, 2.2 * pitch, 0.2, { delay = 0.04, attack = 0.02, pitch = 60, roughness = 1 }),
  }
end

banks "soldier" {
  hurt = function(k)
    local tone = {
      pitch = 165 * k, pitch_end = 105 * k, roughness = 0.2, attack = 0.015, hold = 0.06,
      decay = 0.22,
    }
    return {
      volume = 0.46, priority = rank.pain, voices = 1, interval = 0.3,
      layers = { voice(tone, uh), thump(0.9, 60, 0.16), hiss(0.25, 1500, 900, 0.2) },
    }
  end,
  death = function(k)
    local tone = {
      pitch = 230 * k, pitch_end = 75 * k, roughness = 0.25, attack = 0.03, hold = 0.45,
      decay = 0.9, vibrato = { rate = 7, depth = 0.03 },
    }
    return {
      volume = 0.6, priority = rank.pain, tail = { seconds = 1.2, volume = 0.35 },
      layers = { voice(tone, ah), splat(0.8, 700, 0.4), thump(1, 45, 0.4, { delay = 0.7 }) },
    }
  end,
}

banks "zombie" {
  hurt = function(k) return { layers = flesh(650 * k) } end,
  death = function(k)
    local tone = {
      pitch = 105 * k, pitch_end = 52 * k, roughness = 0.6, attack = 0.05, hold = 0.14,
      decay = 0.55,
    }
    return { layers = { voice(tone, oh), splat(1.5, 600 * k, 0.45), thump(0.8, 58, 0.16) } }
  end,
  bite = function(k)
    local tone = { volume = 0.35, pitch = 85 * k, roughness = 0.8, attack = 0.02, decay = 0.3 }
    return { layers = { chomp(750 * k), voice(tone, { 520 }) } }
  end,
}

banks "lizard" {
  hurt = function(k) return { layers = flesh(900 * k) } end,
  death = function(k)
    local tone = {
      pitch = 420 * k, pitch_end = 150 * k, roughness = 0.7, attack = 0.02, hold = 0.07,
      decay = 0.4,
    }
    return {
      layers = {
        voice(tone, { 1100, 2300 }), hiss(0.6, 4800, 2400, 0.55, { attack = 0.04 }),
        splat(1.4, 800 * k, 0.35), thump(0.7, 70, 0.13),
      },
    }
  end,
  bite = function(k)
    return { layers = { chomp(1050 * k), hiss(0.4, 5000, 3500, 0.25, { attack = 0.02 }) } }
  end,
}

banks "spider" {
  hurt = function(k)
    return {
      volume = 0.3, drive = 2.2,
      layers = {
        debris(1, 2600 * k, 0.1, { pitch = 2400, pitch_end = 300 }), splat(0.6, 1200 * k, 0.1),
      },
    }
  end,
  death = function(k)
    local tone = {
      volume = 0.3, pitch = 1500 * k, pitch_end = 700 * k, roughness = 0.35, attack = 0.01,
      decay = 0.36, vibrato = { rate = 34, depth = 0.16 },
    }
    return {
      drive = 2,
      layers = {
        debris(1.2, 2200 * k, 0.22, { pitch = 2600, pitch_end = 200 }), splat(1.2, 950 * k, 0.35),
        voice(tone, { 2700 }), thump(0.6, 90, 0.1),
      },
    }
  end,
  bite = function(k)
    local fangs = hiss(1, 3000 * k, 2400 * k, 0.035, {
      resonance = 5, repeats = { count = 3, interval = 0.034, volume = 0.8 },
    })
    return { layers = { fangs, splat(0.6, 1100 * k, 0.16) } }
  end,
}

banks "alien" {
  hurt = function(k)
    return {
      layers = {
        flesh(1000 * k),
        { wave = "sine", volume = 0.4, pitch = 900 * k, pitch_end = 300, decay = 0.12 },
      },
    }
  end,
  death = function(k)
    local tone = {
      pitch = 720 * k, pitch_end = 170 * k, roughness = 0.15, attack = 0.02, hold = 0.1,
      decay = 0.55, vibrato = { rate = 21, depth = 0.18 },
    }
    return {
      volume = 0.27, layers = { voice(tone, ee), splat(1.7, 750 * k, 0.45), thump(0.8, 75, 0.14) },
    }
  end,
  bite = function(k)
    local sting = {
      wave = "triangle", volume = 0.4, pitch = 500 * k, pitch_end = 1900 * k, decay = 0.18,
      roughness = 0.4,
    }
    return { layers = { chomp(1200 * k), sting } }
  end,
}

banks "trooper" {
  hurt = function(k) return { layers = { parts.clack(1, 1700 * k, 0), flesh(600 * k) } } end,
  death = function(k)
    -- Through a helmet's radio; then the armour lands.
    local tone = {
      wave = "square", pitch = 140 * k, pitch_end = 70 * k, roughness = 0.35, attack = 0.02,
      hold = 0.12, decay = 0.35, drive = 5,
    }
    return {
      volume = 0.27,
      layers = {
        voice(tone, { 900, 1700 }), splat(1.4, 650 * k, 0.3), parts.clack(1.3, 900 * k, 0.32),
        thump(1, 62, 0.16, { delay = 0.32 }),
      },
    }
  end,
  bite = function(k)
    return { layers = { crack(0.5), blast(1, 2200 * k, 250, 0.14), thump(0.8, 72 * k, 0.14) } }
  end,
}

banks "den" {
  hurt = function(k)
    return { volume = 0.28, layers = { splat(1, 420 * k, 0.24), thump(0.7, 56 * k, 0.14) } }
  end,
  death = function(k)
    local tone = {
      volume = 0.4, pitch = 62 * k, pitch_end = 32 * k, roughness = 0.8, attack = 0.08, hold = 0.3,
      decay = 0.9,
    }
    return {
      volume = 0.58, priority = rank.blast, drive = 2, tail = { seconds = 0.8, volume = 0.3 },
      layers = {
        voice(tone, { 330, 700 }), splat(1.2, 450 * k, 1.2), blast(0.9, 2500, 120, 0.8),
        thump(0.9, 40, 0.5),
      },
    }
  end,
}

banks "beast" {
  hurt = function(k)
    local tone = { pitch = 85 * k, pitch_end = 60 * k, roughness = 0.9, attack = 0.02, decay = 0.3 }
    return { priority = rank.pain, interval = 0.3, layers = voice(tone, oh) }
  end,
  death = function(k)
    local tone = { pitch = 95 * k, pitch_end = 38 * k, roughness = 0.8, hold = 0.3, decay = 0.8 }
    return { volume = 0.6, priority = rank.pain, layers = { voice(tone, ah), splat(1, 450, 0.5) } }
  end,
  bite = function(k)
    return {
      volume = 0.6, priority = rank.gun,
      layers = { crack(0.6), splat(1, 520 * k, 0.3), thump(0.9, 52 * k, 0.2) },
    }
  end,
}

-- A barrel's death is its blast, over the drum tearing.
banks "barrel" {
  hurt = function(k)
    return { layers = { parts.clack(1, 620 * k, 0), thump(0.7, 130 * k, 0.2) } }
  end,
  death = function(k)
    return { layers = { parts.clack(1, 430 * k, 0), hiss(0.8, 700 * k, 2400, 0.7) } }
  end,
}

banks "crate" {
  hurt = function(k)
    return { layers = { hiss(1, 520 * k, 420 * k, 0.1, { resonance = 5 }), thump(0.6, 150 * k, 0.08) } }
  end,
  death = function(k)
    return {
      volume = 0.4,
      layers = { crack(0.7), debris(1, 900 * k, 0.5, { resonance = 4 }), thump(0.7, 95 * k, 0.16) },
    }
  end,
}

sound "deflect" {
  role = "block",
  volume = 0.26, priority = rank.bite, voices = 2, interval = 0.15, pitch_variation = 0.1,
  tail = { seconds = 0.35, volume = 0.3, cutoff = 6000 },
  layers = {
    {
      wave = "sine", pitch = 880, pitch_end = 620, decay = 0.22,
      vibrato = { rate = 390, depth = 0.5 },
    },
    hiss(0.7, 5000, 1800, 0.12),
  },
}

sound "armour_hit" {
  role = "armour",
  volume = 0.42, priority = rank.pain, voices = 2, interval = 0.15, pitch_variation = 0.12, drive = 2,
  tail = { seconds = 0.25, volume = 0.2 },
  layers = { parts.clack(1, 760, 0), thump(0.8, 70, 0.14) },
}
