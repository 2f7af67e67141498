-- Short words that still read when several are joined, and start with as many letters as can be.
return {
  "ache", "acid", "ant", "apex", "arc", "ash", "axe", "bane", "barb", "bat", "bile", "bite",
  "blaze", "blot", "bog", "bolt", "bone", "brim", "burr", "cave", "char", "claw", "clot", "coal",
  "coil", "crag", "crow", "curse", "dank", "dart", "dawn", "dirge", "doom", "dread", "drip", "dusk",
  "dust", "ebb", "echo", "eel", "elm", "ember", "eye", "fang", "fen", "fern", "fire", "flint",
  "fog", "frost", "fume", "gale", "gash", "ghoul", "gloom", "gnaw", "gore", "grim", "grit", "grub",
  "hag", "hail", "haze", "hex", "hive", "hook", "horn", "howl", "husk", "ice", "imp", "ink", "iron",
  "itch", "ivy", "jab", "jaw", "jest", "jinx", "jolt", "keel", "keen", "kelp", "kiln", "knot",
  "lair", "lash", "leech", "limb", "lurk", "lye", "maw", "mire", "mist", "moon", "moss", "moth",
  "mud", "murk", "nail", "nest", "newt", "night", "oak", "oath", "ogre", "omen", "ooze", "owl",
  "pale", "pest", "pit", "prey", "prowl", "pyre", "quake", "quill", "rage", "rasp", "rat", "reek",
  "rift", "root", "rot", "rust", "salt", "scar", "shade", "silt", "skull", "slag", "smog", "soot",
  "spine", "sting", "tar", "thorn", "tide", "toad", "tomb", "tusk", "ugly", "undo", "urge", "urn",
  "vat", "veil", "vex", "vile", "vine", "void", "warp", "wasp", "web", "wisp", "wolf", "worm",
  "wrath", "yawn", "yell", "yew", "yoke", "zap", "zeal", "zinc", "zone",
}
