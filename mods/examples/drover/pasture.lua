-- The field, and how the game is won.

local NEEDED = 9 -- of the 12 sheep on the map
local GATE_X = 30 * 40 -- the fold is all that lies east of the map's 30th column

tile "turf" {}
tile "straw" {}
tile "hedge" { wall = true }
tile "puddle" { floor = -6, liquid = liquid "mire" { name = "Mire", speed = 0.6 } }

area "fold" { name = "The fold" }
area "clover" {}
area "thicket" {} -- where wolves come from

-- With no faction that wolves hunt, a folded sheep is safe. Its journey takes it well inside.
status "folded" {
  factions = { faction "folded" { friendly = { "dogs" } } },
  immune = { "grazing", "startled", "bolting" },
  journey = { area = "fold" },
  on = {
    start = {
      revoke { status = "startled" }, revoke { status = "grazing" },
      show { effect = "folded", at = "self" },
    },
  },
}

local through_the_gate = all(is(it, "sheep"), above(it.x, GATE_X), no(has(it, "folded")))

mode "drover" {
  name = "Drover",
  text = "Drive the flock to the fold before the wolves have it.",
  level = "pasture",
  player = "dog", weapon = "bark",
  -- Each sheep is worth 100, less 1 for every 3 seconds that the drive took.
  score = wearers("folded") * max(10, 100 - var.time // 3),
  limits = { creatures = 32 },
  every = {
    { seconds = 0.2, grant { to = { who = "creatures", where = through_the_gate }, status = "folded" } },
    {
      first = 5, seconds = 9,
      spawn { when = below(living("wolf"), 2 + 2 * var.players), creature = "wolf", area = "thicket" },
    },
  },
}

level "pasture" {
  name = "The Long Pasture",
  mode = "drover",
  objectives = {
    -- This also loses the game, as soon as too few are left alive.
    {
      kind = "escort", creature = "sheep", area = "fold", count = NEEDED,
      text = "Get behind the sheep, and drive them to the fold",
      failure = "The wolves have had too many.",
    },
  },
  legend = {
    ["."] = "turf", ["#"] = "hedge", ["~"] = "puddle",
    ["@"] = { start = true },
    s = { creature = "sheep" },
    c = { area = "clover" },
    w = { area = "thicket" },
    F = { tile = "straw", area = "fold" },
  },
  map = [[
    ######################################
    #######.........w...##################
    #####..................###############
    ###......................#############
    ##.........................###########
    #................~~.........###FFFFF##
    #........s.s....~~~~.........#FFFFFFF#
    #.......s.s.s....~~...........FFFFFFF#
    #...@....s.s..c...............FFFFFFF#
    #.......s.s.s.................FFFFFFF#
    #........s.s.........~~.......FFFFFFF#
    #...................~~~~.....#FFFFFFF#
    ##...................~~.....###FFFFF##
    ###........................###########
    #####....................#############
    #######.......w........###############
    ######################################
  ]],
}
