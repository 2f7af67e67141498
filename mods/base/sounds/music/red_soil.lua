-- D minor at a steady run: a pulsing bass under the game's own tune. The climax borrows the major
-- chord on A, which pulls back to the start.
local verse, chorus, climax = { "verse", "high_verse" }, "chorus", "climax"

local tunes = {
  verse = {
    [[1 - - 5, 1 - 2 - | 3 - - 2 1 - 5, - | 6, - - 1 3 - 4 3 | 2 - - - - - . .
    | 1 - - 5, 1 - 2 - | 3 - - 4 5 - 3 - | 4 - - 3 1 - 6, - | 7, - - 2 5, - - .]],
    [[5 - - 3 5 - 1' - | 7 - 5 - 3 - - 4 | 3 - - 1 6, - 1 3 | 4 - - 2 7, - - .
    | 5 - - 3 5 - 1' - | 2' - 1' - 5 - - - | 6 - - 5 4 - 1 - | 2 - - - - - . .]],
    [[1 - - 5, 1 - 2 - | 3 - - - - - . . | . . 3 4 6 - 5 3 | 4 - - - 2 - . .
    | 1 - - 5, 1 - 3 - | 5 - - - - - . . | . . 4 5 6 - 4 1 | 2 - - - 7, - - .]],
  },
  chorus = {
    [[6 - - 5 3 - 6 - | 7 - - 6 4 - 7 - | 1' - - 7 5 - - 4 | 5 - - - 3 - 4 5
    | 6 - - 5 3 - 1' - | 2' - - 1' 7 - 4 - | 5 - - - 7 - 2' - | 2' - - - - - . .]],
    [[3 - - - 6 - - - | 4 - - - 7 - - - | 5 - 1' - 2' - 3' - | 3' - - 2' 7 - 5 -
    | 1' - - - 6 - 3 - | 7 - - - 4 - 2 - | 2 - 5 - 7 - 1' 2' | 5 - - - - - . .]],
  },
  climax = [[1' - - - 6 - 3 - | 4 - 6 - 1' - - - | 3' - - 2' 1' - 5 - | 7 - - - 5 - - -
    | 1' - - - 3' - 1' - | 4' - - 3' 1' - 6 - | 5 - 7 - 2' - 4' - | 2' - - - 7 - - .]],
}

local function tune(sections, notes, chance)
  return {
    sound = "lead", sections = sections, notes = notes, from = 0.5, chance = chance,
    follows = "key", release = 0.12, echo = 0.3, reverb = 0.35,
  }
end

music "red_soil" {
  role = "run", tempo = 126, volume = 0.75,
  sections = {
    { name = "intro", chords = "1 | 1 | 1 | 7,", lift = -0.05 },
    { name = "verse", chords = "1 | 1 | 6, | 7, | 1 | 1 | 4, | 5," },
    { name = "chorus", chords = "6, | 7, | 1 | 3 | 6, | 7, | 5, | 5,", lift = 0.08 },
    { name = "groove", chords = "1 | 1 | 3 | 1 | 1 | 1 | 4 | 3 7," },
    { name = "breath", chords = "4, | 6, | 1 | 1 | 4, | 6, | 7, | 7,", lift = -0.3 },
    {
      name = "climax", chords = "6, | 4, | 1 | 5, | 6, | 4, | 5, | 5,", lift = 0.12,
      scale = { 0, 2, 3, 5, 7, 8, 11 },
    },
    { name = "high_verse", chords = "1 | 1 | 6, | 7, | 1 | 1 | 4, | 5,", transpose = 5 },
  },
  form = {
    "intro", "verse", "verse", "chorus", "intro", "verse", "chorus", "breath", "high_verse",
    "climax", "groove", "chorus", "climax", "verse",
  },
  layers = {
    -- At rest
    {
      sound = "pad", notes = "1", stack = { 1, 3, 5 }, fold = true, release = 0.9, reverb = 0.7,
      sections = { "intro", "verse", "high_verse", "chorus", "breath", "climax" },
    },
    { sound = "drone", notes = "1", to = 0.3, release = 0.6 },
    {
      sound = "piano", sections = verse, notes = tunes.verse, to = 0.5, follows = "key",
      volume = 0.7, release = 0.7, echo = 0.3, reverb = 0.8,
    },
    {
      sound = "bell", sections = { "intro", chorus, "breath", climax }, to = 0.6, transpose = -12,
      notes = { "1' . . 5 . . 3' . | . . 5 . 1' . . 5?", "5 . . 1' . . 5' . | . 3' . . 1' . . ." },
      release = 1.5, pan = 0.3, echo = 0.5, reverb = 0.9,
    },

    -- Enemies in sight
    { sound = "synth_bass", notes = "1 . . 1 . . 1 .", from = 0.12, to = 0.3, volume = 0.7 },
    { sound = "shaker", notes = "o.xo o.xo o.xo o.xx?", from = 0.18, to = 0.66, pan = -0.35 },
    { sound = "rim_click", notes = ". . x . . . x o?", from = 0.24, to = 0.42, reverb = 0.5 },

    -- A fight
    {
      sound = "synth_bass", from = 0.3, release = 0.03,
      notes = {
        "1!.11 1!.11 1!.11 1!.1'1", "1!.1. 1'.1. 1!.1. 1'.5.", "1!-.1 -.1- 1!-.1 -.1'5",
        "..11 ..11 ..11 ..1'1",
      },
      fills = { "1!.11 1!.11 1'.5. 3.2.", "1!.1. 1.1. 1111 5555" },
    },
    {
      sound = "kick_drum", from = 0.3, notes = { "X x X x", "X... x... X... x..o? | X... x... X.o. x..." },
      fills = { "X x X .", "X. x. Xx xx" },
    },
    {
      sound = "snare_drum", from = 0.42, reverb = 0.45,
      notes = { ". X . X", ".... X... .... X... | .... X..o .... X.o?o?" },
      fills = { ".... X... X.oo xxXX", ".... X..x ..X. X.XX" },
    },
    {
      sound = "pluck", from = 0.38, chance = 0.85, pan = -0.3, echo = 0.35, reverb = 0.25,
      notes = { "1!51'5 3'!51'5 1!51'5 3'!1'51'", "1!.51' .53'!. 1'5.1'! 53.1", "1!353 1'!535 1!353 5!1'3'1'" },
    },
    tune(verse, tunes.verse, 0.8), tune(chorus, tunes.chorus, 1), tune(climax, tunes.climax, 1),
    {
      sound = "war_drum", sections = { "groove", "breath" }, from = 0.3, follows = "key",
      notes = "1!..1 ..1. .... 5.5? . | 1!..1 ..1. ..1'. 5.3.", release = 0.5, reverb = 0.4,
    },

    -- Overrun
    { sound = "closed_hat", from = 0.66, notes = { "xo.o xo.o xo.o xo.x", "xo.x oo.o xo.x oo.o" }, pan = 0.3 },
    { sound = "open_hat", from = 0.56, notes = ".x .x .x .x", pan = -0.2 },
    { sound = "crash_cymbal", from = 0.55, notes = "X|.|.|.|x?|.|.|.", pan = 0.25, reverb = 0.3 },
    { sound = "riser", from = 0.45, notes = ".", fills = "x", chance = 0.7, reverb = 0.6 },
    {
      sound = "open_guitar", from = 0.72, sections = { chorus, climax }, pan = 0.45, reverb = 0.2,
      notes = { "1! - - 1 - - 1 -", "1! - - - - - . 1" },
    },
    {
      sound = "muted_guitar", from = 0.72, sections = { "intro", "verse", "high_verse", "groove" },
      pan = 0.45, notes = { "1!.11 1!.11 1!.11 1!.11", "1!11. 1!11. 1!.1. 1!111" },
    },
    { sound = "anvil", from = 0.8, notes = ".. .. .. x. | .. .. .x? ..", pan = -0.5, echo = 0.4 },
    {
      sound = "choir", from = 0.84, notes = "1", stack = { 1, 5 }, fold = true, transpose = 12,
      release = 0.6, reverb = 1, sections = { "verse", "high_verse", chorus, climax },
    },
    require "sounds.music.stings",
  },
}
