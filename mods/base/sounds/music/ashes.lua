-- After a run: the same tune as a slow waltz, quiet enough to read figures by.
music "ashes" {
  role = "results", tempo = 76, beats = 3,
  sections = {
    { name = "theme", chords = "1 | 1 | 6, | 7, | 1 | 3 | 4, | 5," },
    { name = "answer", chords = "6, | 3 | 4, | 1 | 6, | 7, | 1 | 1" },
  },
  layers = {
    { sound = "pad", notes = "1", stack = { 1, 3, 5 }, fold = true, volume = 0.7, release = 1.2, reverb = 1 },
    { sound = "drone", notes = "1", volume = 0.7, release = 0.8 },
    {
      sound = "piano", notes = { "1, 5, 3", "1, 5, 1 3 1 5," }, volume = 0.5, pan = -0.25,
      release = 1.2, reverb = 0.8,
    },
    {
      sound = "piano", sections = "theme", follows = "key", transpose = 12, volume = 0.85,
      pan = 0.15, release = 0.9, reverb = 1,
      notes = "1 - - 5, 1 2 | 3 - - 2 1 - | 6, - 1 - 3 - | 2 | 1 - - 5, 1 2 | 3 - - 4 5 - | 4 - - 3 1 - | 2",
    },
    {
      sound = "bell", sections = "answer", follows = "key", pan = 0.15, release = 1.2, reverb = 1.2,
      notes = "6 - 5 | 5 - 3 | 4 - - 5 6 - | 5 | 3 - 1 | 2 - - 7, 2 - | 1 | -",
    },
  },
}
