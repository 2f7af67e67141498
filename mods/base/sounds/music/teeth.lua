-- E Phrygian, fast and heavy: guitars gnaw at the semitone above the key note. The bass doubles
-- their riff, so both count from the key and each section has its own.
local riffs = {
  riff = [[1!.11 1.11 2!-1. 1.11 | 1!.11 1.11 3!-1. 2!-1. | 1!.11 1.11 2!-1. 1.11 | 1!.11 1.11 5b!-4- 3-2-]],
  stomp = [[1!-.1 -.1. .... 1.2- | 1!-.1 -.1. .... 7,-7,- | 1!-.1 -.1. .... 1.2- | 1!-.1 -.4!- --3- -2--]],
}

local function riff(section)
  local notes = riffs[section]
  return {
    { sound = "synth_bass", sections = section, notes = notes, from = 0.28, follows = "key", release = 0.03 },
    {
      sound = "muted_guitar", sections = section, notes = notes, from = 0.42, follows = "key",
      pan = -0.55, volume = 1.1,
    },
    {
      sound = "open_guitar", sections = section, notes = notes, from = 0.66, follows = "key",
      pan = 0.55, release = 0.03,
    },
  }
end

local function tune(section, notes, chance)
  return {
    sound = "lead", sections = section, notes = notes, from = 0.55, chance = chance,
    follows = "key", release = 0.1, echo = 0.25, reverb = 0.3,
  }
end

local motif = {
  "1' - - 2' 1' - 5 - | 6 - 5 - 3 - - - | 1' - - 2' 1' - 5 - | 4 - 3 - 2 - - -",
  "5 - - 6 5 - 1 - | 3 - - - 2 - 1 - | 5 - - 6 5 - 1' - | 7 - 6 - 4 - 2 -",
}
local sung = { "lift", "siege" }

music "teeth" {
  role = "run", tempo = 150, volume = 0.62, key = 2, scale = { 0, 1, 3, 5, 7, 8, 10 },
  sections = {
    { name = "riff", chords = "1|1|1|1 2|1|1|1|1 2" },
    { name = "lift", chords = "6,|6,|7,|7,|1|1|2|2", lift = 0.08 },
    { name = "stomp", chords = "1|1|1|1|1|1|1|1" },
    { name = "siege", chords = "4|1|2|1|4|3|2|7,", lift = 0.1 },
    { name = "lurk", chords = "1|1|2|2|1|1|7,|7,", lift = -0.35 },
  },
  form = {
    "riff", "riff", "lift", "stomp", "riff", "lift", "siege", "lurk", "stomp", "siege", "siege",
    "riff", "lift", "stomp",
  },
  layers = {
    -- At rest
    { sound = "drone", notes = "1", to = 0.28, release = 0.6, volume = 1.1 },
    {
      sound = "pad", notes = "1 | -", stack = { 1, 5 }, fold = true, release = 0.8, reverb = 0.8,
      sections = { "riff", "stomp", "lurk" }, to = 0.66,
    },
    {
      sound = "choir", notes = "1", stack = { 1, 3, 5 }, fold = true, release = 0.6, reverb = 0.9,
      sections = sung,
    },
    {
      sound = "bell", notes = motif, sections = { "riff", "stomp" }, to = 0.55, chance = 0.8,
      follows = "key", transpose = -12, volume = 0.9, release = 0.5, echo = 0.4, reverb = 0.9,
    },
    {
      sound = "piano", sections = { "lurk", "lift", "siege" }, to = 0.55, volume = 0.6,
      notes = { "1, . 5, . 1 . 3 .", "1, . . 5, . . 3 ." }, release = 0.9, reverb = 0.8,
    },

    -- Enemies in sight
    {
      sound = "war_drum", from = 0.12, to = 0.42, follows = "key", release = 0.5, reverb = 0.5,
      notes = { "1! . . 1 . . 1? . | 1! . . 1 . . 5 5?", "1! . . . 1 . . 1? | 1! . . . 1 . 5 2" },
    },
    { sound = "closed_hat", from = 0.2, to = 0.7, notes = "xo xo xo xo", pan = 0.3 },

    -- A fight
    riff "riff", riff "stomp",
    {
      sound = "synth_bass", from = 0.28, sections = { "lift", "siege", "lurk" }, release = 0.03,
      notes = { "1!.1. 1.1. 1!.1. 1.1'.", "1!.11 1.11 1!.11 1.11" },
    },
    { sound = "open_guitar", from = 0.42, sections = sung, notes = "1! - - 1 - - 1 -", pan = 0.55 },
    {
      sound = "muted_guitar", from = 0.62, sections = sung, pan = -0.55,
      notes = "1!.11 1.11 1!.11 1.11",
    },
    {
      sound = "kick_drum", from = 0.34, to = 0.8, sections = { "riff", "lift", "siege", "lurk" },
      notes = { "X.x. .... X.x. ...o?", "X..x ..x. X... ..x." }, fills = "X.x. X.x. X.x. xxxx",
    },
    { sound = "kick_drum", from = 0.34, sections = "stomp", notes = "X..x ..x. .... x.x." },
    {
      sound = "snare_drum", from = 0.42, sections = { "riff", "lift", "siege" }, reverb = 0.35,
      notes = { ". X . X", ".... X... .... X... | .... X... .o.. X..o" },
      fills = { ".... X... xoxo XxXX", "X..X ..X. .... XXXX" },
    },
    {
      sound = "snare_drum", from = 0.42, sections = { "stomp", "lurk" }, notes = ". . X .",
      fills = ".... .... X.xx xxXX", reverb = 0.7,
    },
    tune("riff", motif, 0.55),
    tune("lift", {
      "3 - - - 6 - - - | 1' - - 7 6 - 3 - | 4 - - - 7 - - - | 2' - - 1' 7 - 4 - | 5 - - - 1' - - - | 3' - - 2' 1' - 5 - | 6 - - - 2' - - - | 4' - 3' - 2' - - .",
      "6 - 6 7 1' - 6 - | 3' - - - 1' - - - | 7 - 7 1' 2' - 7 - | 4' - - - 2' - - - | 3' - 2' - 1' - 5 - | 1' - - - - - 7 1' | 2' - - 1' 6 - 4 - | 2 - - - - - . .",
    }, 1),
    tune("siege", {
      "1' - - 2' 1' - 6 - | 5 - - - 3 - - - | 4 - - 5 6 - 2' - | 1' - - - - - . . | 1' - - 2' 1' - 4' - | 3' - - - 7 - - - | 2' - 1' - 6 - 4 - | 7 - - - 2' - - .",
      "461'6 461'6 4'1'61' 461'6 | 351'5 351'5 3'1'51' 351'5 | 462'6 462'6 4'2'62' 462'6 | 1' - - - 5 - - - | 461'6 461'6 4'1'61' 461'6 | 3575 3575 3'757 3575 | 2' - 1' - 6 - 4 - | 7 - - - - - . .",
    }, 1),

    -- Overrun
    {
      sound = "kick_drum", from = 0.8, sections = { "riff", "lift", "siege" }, volume = 0.8,
      notes = "X.xx X.xx X.xx X.xx", fills = "Xxxx Xxxx Xxxx Xxxx",
    },
    { sound = "open_hat", from = 0.7, notes = "Xx Xx Xx Xx", pan = 0.3, volume = 0.9 },
    { sound = "crash_cymbal", from = 0.5, notes = "X|.|x?|.|X|.|x?|.", pan = -0.25, reverb = 0.3 },
    { sound = "anvil", from = 0.55, sections = "stomp", notes = ". . X .", echo = 0.4, reverb = 0.5 },
    {
      sound = "war_drum", from = 0.6, notes = ".", follows = "key", release = 0.3, chance = 0.6,
      fills = { ".... .... 1'1'55 3311", "..1'1' ..55 ..33 1111" }, volume = 0.8, reverb = 0.3,
    },
    require "sounds.music.stings",
  },
}
