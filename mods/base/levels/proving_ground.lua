-- A pump station that shows statuses, factions, heights, items and drops at work.
--
-- From the airlock in the south west: the guards on the deck have the blue key; the den behind the
-- blue door has the red one; the bridge behind the red door sets off a lockdown, and the exit
-- opens when that ends. The store in the south and the prisoners in the north east are extras.
local parts = require "campaign.parts"

creature "key_den" {
  name = "Spider Den", body = "den",
  health = 1200, reward = 55,
  spawner = { creature = "spider", first = 10, interval = 6, limit = 12 },
  drops = { drop { item = "feral" } },
  -- Not among its drops, which some kills forfeit.
  on = { death = { drop { item = "red_key" } } },
}

-- The store's vault is too high to climb.

area "vault_lift" { name = "Lift", kind = "lift", automatic = false, seconds = 1, wait = 4 }

area "vault_switch" {
  name = "Raise the lift",
  on = { press = { operate { area = "vault_lift" } } },
}

-- The prisoners would shoot anyone, until they are let out. Then they overlook a stray round.

faction "garrison" {
  name = "The garrison",
  hostile = { "horde", "humans" },
  infighting = false, forgives = { "humans" },
}

patch.faction "horde" { hostile = append { "garrison" } }

status "garrison_colours" { factions = { "garrison" } }

creature "prisoner" {
  name = "Prisoner", body = "trooper",
  health = 260, speed = 60, bite = 4,
  steering = "charge",
  ranged = {
    weapon = "submachine_gun", projectile = "trooper_pellet",
    interval = 0.45, min_range = 0, aimed = true, spread = 0.06,
  },
  drops = { drop { possession = "gun" } },
  on = { start = { grant { status = "garrison_colours" } } },
}

parts.gate "pen_gate"

parts.switch("truce_switch", "Free the prisoners", {
  stance { of = "garrison", toward = "humans", becomes = "friendly" },
  grant { to = { who = "world", faction = "garrison" }, status = "rage", seconds = 60 },
  operate { area = "pen_gate" },
})

-- The last stand

area "bridge" {}
parts.gate("exit_gate", { seconds = 1.5 })

local lockdown = parts.stream("lockdown", {
  seconds = 1.2,
  choose {
    parts.pack("husk", 6, "vent", 4), parts.pack("skink", 4, "vent", 3),
    parts.pack("zombie", 3, "vent", 3), parts.pack("spider", 3, "vent", 2),
    parts.pack("alien", 2, "vent", 1), parts.pack("bloated_zombie", 2, "vent", 0.5),
  },
})

return parts.mission "proving_ground" {
  name = "Proving Ground",
  text = "Find both keys, cross the foundry, and get out.",
  par = 100,
  objectives = {
    { kind = "collect", item = "blue_key", text = "Take the blue key from the guards" },
    { kind = "collect", item = "red_key", creature = "key_den", text = "Get the red key from the den" },
    { kind = "press", area = "truce_switch", optional = true, text = "Free the prisoners" },
    { kind = "reach", area = "bridge", text = "Cross the bridge" },
    {
      kind = "survive", seconds = 30, text = "Outlast the lockdown",
      statuses = { lockdown },
      on = { start = { show { effect = "siren" } }, finish = { operate { area = "exit_gate" } } },
    },
    { kind = "reach", area = "way_out", text = "Get out" },
  },
  map = [[
    ###*####*###########*###*###*#####*####*###*####
    #=========#########c..s....s...#i......#.p..p..#
    #=========###*###*#.s...s....d.#.....o.#...p..i#
    #=k===g===#cc.%.oo#..s....s....#W......#T*PPP*##
    #=========Lj.....o#....s.....e.#...............#
    #=========LL.s.s..#Z.......s...#.....~~~.....oo#
    #=t=====g=....s...#####*BBB#*###.b...~~~..MM...#
    #=========.........o..z........R..........MM..e#
    #..--...........z..z.z..z..z.z.R...............#
    #..__............z.z..z..z....z#^^^^^^...^^^^^^#
    #.................z.z..~~~~~~..#""""""!!!""""""#
    #cc...MM............z.~~~~a~~..#..............V#
    #c..b.MM...%..........~~w~~~~..#V.o.........o.V#
    #.............MM......~a~~~~~.+#V...MM.....~~..#
    #o............MM..l...~~~~~....#....MM..n..~~..#
    #.o.........l.......oo......l.c#...............#
    #####*DD*###########*DD*########.+...o.......b.#
    ####.......v#H=#S.'.'...:::..u.#.......#*GG*#..#
    ####C......n#Y=UU....o..:::.2f.#VV.....#....#VV#
    ####1..@...F#==UU..z....:::..z.#.......#.XX.#..#
    ####b......b#####r..z...:::.y..#.......#.XX.#..#
    ################################################
  ]],
  -- Beside the signs that every mission has.
  legend = {
    P = { area = "pen_gate" }, G = { area = "exit_gate" }, U = { area = "vault_lift" },
    ["!"] = { area = "bridge" }, ['"'] = { tile = "slag_channel", area = "bridge" },
    V = { tile = "grate", area = "vent" },
    S = { tile = "wall", area = "vault_switch" }, T = { tile = "wall", area = "truce_switch" },

    p = { creature = "prisoner" }, d = { creature = "key_den" }, C = { creature = "gun_crate" },
    a = { tile = "pool", creature = "alien" }, w = { tile = "pool", creature = "lizard" },
    g = { tile = "deck", creature = "guard", heading = math.pi / 4 },

    ["1"] = { item = "gun", weapon = "assault_rifle" },
    ["2"] = { item = "gun", weapon = "flamethrower" },
    F = { item = "field_kit" }, Z = { item = "stasis_charge" },
    r = { item = "rage" }, y = { item = "paralysis" }, W = { item = "war_machine" },
    j = { area = "lift", item = "armour_shard" },
    k = { tile = "deck", item = "blue_key" }, t = { tile = "deck", item = "medikit" },
    H = { tile = "deck", area = "secret", item = "heavy_armour" },
    Y = { tile = "deck", area = "secret", item = "vitality" },
  },
}
