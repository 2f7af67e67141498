-- What every piece of the fight plays at its great moments, in its own key and tempo.
return {
  -- Up the chord of the moment.
  {
    sting = "level", sound = "bell", notes = "1 3 5 1' 3' 5' 1'' - - - - - - - - -", volume = 1.3,
    transpose = -12, release = 0.8, echo = 0.4, reverb = 0.7,
  },
  { sting = "level", sound = "crash_cymbal", notes = "x", reverb = 0.4 },

  -- Low brass leans on the semitone above the key note, and falls a tritone short of the octave.
  {
    sting = "boss", sound = "horn", notes = "1! - - 1 1#! - - - | 1! - - 1 5b! - - -",
    follows = "key", stack = { 1, 8 }, transpose = -12, volume = 1.3, release = 0.3, reverb = 0.6,
  },
  { sting = "boss", sound = "boom", notes = "X | X", reverb = 0.5 },

  -- The fifth sinks to the key note.
  {
    sting = "defeat", sound = "horn", notes = "5 - 4 3 2 - - - | 1 - - -", follows = "key",
    transpose = -12, volume = 1.5, release = 0.35, reverb = 1,
  },
  {
    sting = "defeat", sound = "choir", notes = "4 5 | 1", follows = "key", stack = { 1, 3, 5 },
    fold = true, volume = 1.6, release = 1.2, reverb = 1.2,
  },
  { sting = "defeat", sound = "boom", notes = "X | x", reverb = 0.8 },

  -- The sixth, the seventh, and home in the major.
  {
    sting = "victory", sound = "horn", notes = "6, - - 6, 7, - - 7, | 1! - - -", follows = "key",
    stack = { 1, 5, 8 }, release = 0.4, reverb = 0.8,
  },
  {
    sting = "victory", sound = "horn", notes = "1' - - 1' 4' - - 4' | 3#'! - - -", follows = "key",
    release = 0.4, reverb = 0.8,
  },
  { sting = "victory", sound = "crash_cymbal", notes = "x | X", reverb = 0.5 },
}
