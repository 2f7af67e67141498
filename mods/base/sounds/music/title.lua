-- The tune of Red Soil at a walk: first on the piano, then on horns as the drums come in.
local theme = [[1 - - 5, 1 - 2 - | 3 - - 2 1 - 5, - | 6, - - 1 3 - 4 3 | 2 - - - - - . .
  | 1 - - 5, 1 - 2 - | 3 - - 4 5 - 3 - | 4 - - 3 1 - 6, - | 7, - - 2 5, - - .]]
local answer = [[6 - - 5 3 - 6 - | 7 - - 6 4 - 7 - | 1' - - 7 5 - - 4 | 5 - - - 3 - 4 5
  | 6 - - 5 3 - 1' - | 2' - - 1' 7 - 4 - | 5 - - - 7 - 2' - | 2' - - - - - . .]]
local verse = "1 | 1 | 6, | 7, | 1 | 1 | 4, | 5,"
local moving = { "march", "answer" }

music "title" {
  role = "menu", tempo = 88, volume = 1.1,
  sections = {
    { name = "opening", chords = "1 | 1" },
    { name = "theme", chords = verse },
    { name = "march", chords = verse },
    { name = "answer", chords = "6, | 7, | 1 | 3 | 6, | 7, | 5, | 5," },
    { name = "drift", chords = "4, | 6, | 1 | 1 | 4, | 6, | 7, | 7," },
  },
  form = { "opening", "theme", "march", "answer", "drift", "march", "answer", "drift" },
  layers = {
    { sound = "boom", sections = { "opening", "march" }, notes = "x|.|.|.|.|.|.|.", reverb = 0.6 },
    { sound = "pad", notes = "1", stack = { 1, 3, 5 }, fold = true, release = 1.2, reverb = 0.9 },
    { sound = "drone", notes = "1", release = 0.8, sections = { "opening", "theme", "drift" } },
    {
      sound = "synth_bass", sections = moving, release = 0.05, volume = 0.8,
      notes = { "1! . 1 1 . 1 1 .", "1!.11 ..1. 1!.11 ..1'." },
    },
    {
      sound = "pluck", volume = 0.6, pan = -0.3, echo = 0.45, reverb = 0.4, transpose = -12,
      notes = { "1'! 5 1' 3' 5 1' 3' 5'", "1'! . 5 1' . 3' 1' 5", "1' 5' 3' 1' 5' 3' 1' 5" },
    },
    {
      sound = "piano", sections = "theme", notes = theme, follows = "key", transpose = 12,
      release = 0.8, echo = 0.2, reverb = 0.9,
    },
    { sound = "horn", sections = "march", notes = theme, follows = "key", release = 0.25, reverb = 0.8 },
    { sound = "horn", sections = "answer", notes = answer, follows = "key", release = 0.25, reverb = 0.8 },
    {
      sound = "choir", sections = "answer", notes = "1", stack = { 1, 5 }, fold = true,
      transpose = 12, volume = 0.8, release = 0.8, reverb = 1.2,
    },
    {
      sound = "bell", sections = "drift", release = 1.5, pan = 0.3, echo = 0.5, reverb = 1,
      notes = { "1' . . 5 . . 3' . | . . 5 . 1' . . .", "5 . . 3' . . 1' . | . . . . 5' . . ." },
    },
    {
      sound = "war_drum", sections = { "theme", "march", "answer" }, reverb = 0.7, volume = 0.8,
      notes = "X... .... ..o. x... | X... .... ..o. x.o?o?", fills = "X... ..o. x.xo xxXX",
    },
    { sound = "snare_drum", sections = moving, notes = ". x . x", volume = 0.6, reverb = 1 },
    { sound = "shaker", sections = moving, notes = "xoxo xoxo xoxo xoxx", pan = 0.4, volume = 0.8 },
    { sound = "crash_cymbal", sections = "answer", notes = "x|.|.|.", reverb = 0.6 },
  },
}
