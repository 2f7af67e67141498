-- G minor over a breakbeat, for crowds beyond counting: the drums race, and the tune takes its time.
local tunes = {
  swell = {
    "5 - - - | - - 4 3 | 3 - - - | 1 - 3 4 | 5 - - - | 7 - 5 - | 4 - - - | 2 - - .",
    "1' - - 5 | - - 1' 2' | 3' - - 1' | - - 6 - | 7 - - 5 | - - 3 5 | 4 - - 7 | - - - .",
  },
  crest = {
    "1' - - 6 - - 4 - | 6 - - - 1' - 2' - | 3' - - 1' - - 6 - | 1' - - - - - 2' 3' | 5' - - 3' - - 1' - | 3' - - - 5 - 1' - | 2' - - 7 - - 4 - | 2' - - - - - . .",
    "4 - 6 - 1' - - - | 4' - 3' - 1' - - - | 6 - 1' - 3' - - - | 5' - 4' - 3' - - - | 1' - - - 5 - 1' - | 3' - - - 2' - 1' - | 7 - - - 2' - - - | 4' - - - 2' - - .",
  },
}

music "flood" {
  tempo = 168, volume = 0.78, key = -7,
  sections = {
    { name = "trickle", chords = "1|1|1|1|1|1|6|7", lift = -0.08 },
    { name = "swell", chords = "1|1|6|6|3|3|7|7" },
    { name = "crest", chords = "4|4|6|6|1|1|7|7", lift = 0.1 },
    { name = "undertow", chords = "1|1|1|3|1|1|4|3" },
    { name = "ebb", chords = "6|6|4|4|1|1|5|5", lift = -0.4 },
  },
  form = {
    "trickle", "swell", "swell", "crest", "crest", "undertow", "undertow", "swell", "crest", "ebb",
    "ebb", "trickle", "undertow", "swell", "swell", "crest", "crest", "ebb",
  },
  layers = {
    -- At rest
    {
      sound = "pad", notes = "1|-|1|-|1|-|1|1", stack = { 1, 3, 5, 7 }, fold = true, release = 1,
      volume = 0.9, reverb = 0.9, sections = { "trickle", "swell", "crest", "ebb" },
    },
    { sound = "drone", notes = "1", to = 0.35, release = 0.6 },
    {
      sound = "piano", to = 0.6, volume = 0.6, release = 0.8, echo = 0.45, reverb = 0.7,
      notes = { "1' . . 5 . . 3' . | . . 5 . 1' . . .", "5 . . 1' . . 5' . | . 3' . . 1' . . ." },
    },

    -- Enemies in sight
    { sound = "shaker", from = 0.12, notes = "xo xo xo xo", pan = -0.4 },
    { sound = "rim_click", from = 0.2, to = 0.45, notes = ".. x. .. x. | .. x. .o .x", reverb = 0.5 },
    { sound = "kick_drum", from = 0.2, to = 0.45, notes = "X. .. .x .. | X. .. .. ..", volume = 0.8 },

    -- A fight
    {
      sound = "growl_bass", from = 0.35, release = 0.05,
      notes = { "1! - - - - 1 - - | 1! - - 1 - - 1' -", "1! - - 1 - - . 1 | - - 1 - 5 - 1 -", "1 | 1 - - 1' - - 5 -" },
    },
    {
      sound = "kick_drum", from = 0.45, fills = "X... .... X.x. x.xx",
      notes = { "X... .... ..X. .... | X... .... ..X. .o?..", "X.x. .... ..X. .... | X... ..x. ..Xo ...." },
    },
    {
      sound = "snare_drum", from = 0.45, transpose = 2, reverb = 0.3,
      notes = { ".... X..o .o.. X... | .... X..o .o.. X..o?", ".... X... .o.. X.o. | .o.. X..o .... ..X." },
      fills = { ".... X.oo X.oo XxXX", "X..X ..X. xoxo xxXX" },
    },
    { sound = "closed_hat", from = 0.52, notes = "x.xo x.x. x.xo x.xo", pan = 0.35 },
    {
      sound = "pluck", from = 0.58, pan = 0.3, echo = 0.3, reverb = 0.3, chance = 0.8,
      notes = { "1'!.51' .53'!. 1'5.1'! .53'1'", "1'!53'1' 5'!3'1'5 1'!53'1' 5'!3'1'3'" },
    },
    {
      sound = "horn", sections = "swell", notes = tunes.swell, from = 0.5, chance = 0.85,
      follows = "key", transpose = 12, release = 0.3, reverb = 0.7,
    },
    {
      sound = "lead", sections = "crest", notes = tunes.crest, from = 0.5, follows = "key",
      release = 0.15, echo = 0.3, reverb = 0.4, volume = 1.1,
    },

    -- Overrun
    {
      sound = "muted_guitar", from = 0.72, sections = { "trickle", "swell", "undertow" }, pan = -0.5,
      notes = "1'!.1'. 1'.1'! . 1'.1'. 1'!.1'1'",
    },
    { sound = "open_guitar", from = 0.72, sections = "crest", notes = "1! - - 1 - - 1 -", pan = -0.5 },
    { sound = "open_hat", from = 0.78, notes = "x x x x", pan = -0.2 },
    {
      sound = "choir", from = 0.84, notes = "1|-", stack = { 1, 5 }, fold = true, transpose = 12,
      release = 0.6, reverb = 1, sections = { "swell", "crest" },
    },
    { sound = "anvil", from = 0.5, sections = "undertow", notes = ".. .x .. .. | .. .. x. .x?", echo = 0.5 },
    { sound = "crash_cymbal", from = 0.55, notes = "X|.|.|.|x?|.|.|.", reverb = 0.3, pan = 0.2 },
    { sound = "riser", from = 0.4, notes = ".", fills = "x", chance = 0.7, reverb = 0.6 },
    require "sounds.music.stings",
  },
}
