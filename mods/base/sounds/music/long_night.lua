-- A minor, in a galloping twelve-eight: war drums, strings and horns. Half of it is in the harmonic
-- minor, for the major chord on E.
local harmonic = { 0, 2, 3, 5, 7, 8, 11 }

local tunes = {
  march = {
    [[1-- --5, 1-2 3-- | 5-- --- --4 3-2 | 3-- --1 6,-- 1-3 | 2-- --- 7,-- 5,--
    | 1-- --5, 1-2 3-- | 5-- --- 1'-- 5-- | 6-- --5 4-- 1-4 | 5-- --- --- ...]],
    [[5-- 1'-- 5-- 3-4 | 5-- --- 1-- ... | 6-- 1'-- 6-- 3-- | 5-- --- 2-- ...
    | 3-- 5-- 1'-- 2'-3' | 1'-- --- 5-- --- | 4-5 6-- 1'-- 6-4 | 2-- --- 7,-- ...]],
  },
  ridge = {
    [[5-- --- 3-4 5-- | 4-- --- 2-- 7,-- | 1-- 3-- 5-- 1'-- | 6-- --- --- 5-6
    | 7-- --- 5-- 3'-- | 2'-- --1' 7-- 4-- | 6-- --- 1'-- 6-- | 7-- --- --- ...]],
    [[3'-- --2' 3'-- 7-- | 2'-- --1' 2'-- 7-- | 1'-- --7 1'-- 5-- | 6-- 3-- 6-- 1'--
    | 3'-- --2' 3'-- 5'-- | 4'-- --3' 2'-- 7-- | 1'-- --- 6-- 1'-- | 2'-- --- --- ...]],
  },
  hunt = {
    [[4-- 6-- 1'-- 6-4 | 5-- --- 3-- 1-- | 4-- 6-- 1'-- 2'-3' | 2'-- --- 7-- 5--
    | 3'-- --2' 1'-- 6-- | 1'-- --7 6-- 4-- | 5-- 7-- 2'-- 4'-- | 2'-- --- 7-- ...]],
  },
}

local function tune(section, chance)
  local notes = tunes[section]
  return {
    {
      sound = "horn", sections = section, notes = notes, from = 0.45, chance = chance,
      follows = "key", volume = 1.15, release = 0.2, reverb = 0.7,
    },
    {
      sound = "bell", sections = section, notes = notes, to = 0.45, chance = 0.8, follows = "key",
      volume = 0.7, release = 0.8, echo = 0.2, reverb = 1,
    },
  }
end

music "long_night" {
  role = "run", tempo = 112, volume = 0.72, key = -5,
  sections = {
    { name = "watch", chords = "1|1|1|5", scale = harmonic, lift = -0.05 },
    { name = "march", chords = "1|1|6|5|1|1|4|5", scale = harmonic },
    { name = "ridge", chords = "3|7,|1|6|3|7,|6|7", lift = 0.06 },
    { name = "hunt", chords = "4|1|4|5|6|4|5|5", scale = harmonic, lift = 0.12 },
    { name = "embers", chords = "6|3|4|1|6|3|7,|7,", lift = -0.35 },
    { name = "drums", chords = "1|1|1|1" },
  },
  form = {
    "watch", "march", "march", "ridge", "drums", "march", "hunt", "embers", "ridge", "hunt",
    "drums", "watch", "march", "ridge", "hunt",
  },
  layers = {
    -- At rest
    {
      sound = "choir", notes = "1", stack = { 1, 3, 5 }, fold = true, release = 0.9, reverb = 1,
      sections = { "watch", "march", "ridge", "hunt", "embers" },
    },
    { sound = "drone", notes = "1", release = 0.5, to = 0.4 },
    {
      sound = "piano", sections = { "watch", "embers", "drums" }, to = 0.62, volume = 0.6,
      notes = { "1.5 1'.. 3'.. 1'..", "151' 3'.. ... 5.." }, release = 1, reverb = 0.8,
    },
    tune("march", 0.85), tune("ridge", 1), tune("hunt", 1),

    -- Enemies in sight
    {
      sound = "war_drum", from = 0.12, reverb = 0.6, fills = { "X.x X.x Xxx Xxx", "X.. xoo X.x xxX" },
      notes = { "X.. ... x.. ..o | X.. ... x.o x..", "X.. ..o x.. ... | X.. ..o x.. o.o" },
    },
    {
      sound = "short_strings", from = 0.24, pan = -0.35, reverb = 0.45, transpose = -12, release = 0.12,
      notes = { "1'!.1' 1'.1' 1'!.1' 1'51'", "1'!1'1' 5.5 1'!1'1' 3'.5", "1'!51' 3'51' 1'!51' 5'3'1'" },
    },
    { sound = "shaker", from = 0.3, notes = "xoo xoo xoo xox", pan = 0.4 },

    -- A fight
    {
      sound = "synth_bass", from = 0.4, release = 0.04,
      notes = { "1!-1 1-1 1!-1 1-1", "1!-- --1 1!-- 1'-1" }, fills = "1!-1 1-1 1'-5 3-2",
    },
    { sound = "kick_drum", from = 0.4, notes = { "X.. ..o X.. ...", "X.. ... X.x ..o?" }, volume = 0.8 },
    {
      sound = "snare_drum", from = 0.52, reverb = 0.6, volume = 0.9,
      notes = { "... X.. ... X.o", "..o X.o ..o Xoo" }, fills = { "... X.o xox xXX", "xoo xoo xxx XXX" },
    },
    {
      sound = "war_drum", from = 0.6, transpose = 7, pan = 0.4, volume = 0.55, reverb = 0.4,
      notes = { ".ox ..x .ox .x.", "..x .xo ..x oxo" }, chance = 0.8,
    },
    { sound = "anvil", from = 0.4, sections = "drums", notes = "... X.. ..x X..", reverb = 0.6 },

    -- Overrun
    {
      sound = "short_strings", from = 0.68, pan = 0.4, reverb = 0.5, volume = 0.7, release = 0.1,
      notes = { "5'!3'1' 5'3'1' 5'!3'1' 5'3'1'", "1'!3'5' 1''5'3' 1'!3'5' 1''5'3'" }, chance = 0.85,
    },
    {
      sound = "open_guitar", from = 0.76, notes = { "1!-- --- --1 1--", "1!-- ..1 1!-- ..1" },
      pan = -0.4, sections = { "march", "ridge", "hunt" },
    },
    { sound = "crash_cymbal", from = 0.58, notes = "X|.|.|.", reverb = 0.5, pan = -0.2 },
    { sound = "boom", from = 0.8, notes = "x|.|.|.", volume = 0.7 },
    { sound = "riser", from = 0.5, notes = ".", fills = ". x . . . .", chance = 0.5, reverb = 0.6 },
    require "sounds.music.stings",
  },
}
