-- A pump station that shows statuses, factions, heights, items and drops at work.
--
-- From the airlock in the south west: the guards on the deck have the blue key; the den behind the
-- blue door has the red one; the bridge behind the red door sets off a lockdown, and the exit
-- opens when that ends. The store in the south and the prisoners in the north east are extras.

creature "key_den" {
  name = "Spider Den", body = "den",
  health = 1200, reward = 55,
  spawner = { child = "spider", first = 10, interval = 6, limit = 12 },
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
    cooldown = 0.45, min_range = 0, aimed = true, jitter = 0.06,
  },
  drops = { drop { possession = "gun" } },
  on = { start = { grant { status = "garrison_colours" } } },
}

area "pen_gate" { name = "Gate", kind = "door", automatic = false, seconds = 1.2 }

area "truce_switch" {
  name = "Free the prisoners",
  once = true,
  on = {
    press = {
      stance { of = "garrison", toward = "humans", becomes = "friendly" },
      grant { to = { who = "world", faction = "garrison" }, status = "rage", seconds = 60 },
      operate { area = "pen_gate" },
    },
  },
}

-- The last stand

area "vent" {}
area "exit_gate" { name = "Gate", kind = "door", automatic = false, seconds = 1.5 }

---@param template string
---@param weight number
---@param count integer
local function from_vents(template, weight, count)
  return group { weight = weight, count = count, spawn { creature = template, area = "vent" } }
end

status "lockdown" {
  name = "Lockdown", seconds = 30, affects = "players",
  every = {
    {
      first = 0.5, seconds = 1.2,
      choose {
        from_vents("husk", 4, 6), from_vents("skink", 3, 4), from_vents("zombie", 3, 3),
        from_vents("spider", 2, 3), from_vents("alien", 1, 2),
      },
    },
    { seconds = 16, from_vents("bloated_zombie", 1, 2) },
  },
  on = { finish = { operate { area = "exit_gate" } } },
}

area "alarm" {
  once = true,
  on = { enter = { grant { to = "world", status = "lockdown" }, show { effect = "siren" } } },
}

level "proving_ground" {
  name = "Proving Ground",
  text = "Find both keys, cross the foundry, and get out.",
  mode = "campaign",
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
  legend = {
    ["."] = "floor", ["%"] = "grate", ["#"] = "wall", ["*"] = "lamp_wall", M = "machine",
    ["="] = "deck", ["-"] = "high_step", ["_"] = "low_step",
    ["~"] = "pool", [":"] = "acid_pool", ["^"] = "slag_channel",
    ["@"] = { start = true },

    D = { area = "door" }, B = { area = "blue_door" }, R = { area = "red_door" },
    P = { area = "pen_gate" }, G = { area = "exit_gate" }, X = { area = "exit" },
    L = { area = "lift" }, U = { area = "vault_lift" }, ["!"] = { area = "alarm" },
    ['"'] = { tile = "slag_channel", area = "alarm" },
    V = { tile = "grate", area = "vent" },
    S = { tile = "wall", area = "vault_switch" }, T = { tile = "wall", area = "truce_switch" },

    z = { creature = "zombie" }, l = { creature = "lizard" }, s = { creature = "spider" },
    u = { creature = "bloated_zombie" }, p = { creature = "prisoner" },
    d = { creature = "key_den" },
    a = { tile = "pool", creature = "alien" }, w = { tile = "pool", creature = "lizard" },
    g = { tile = "deck", creature = "guard", heading = math.pi / 4 },
    o = { creature = "barrel" }, c = { creature = "crate" }, C = { creature = "gun_crate" },

    ["1"] = { item = "gun", weapon = "assault_rifle" },
    ["2"] = { item = "gun", weapon = "flamethrower" },
    b = { item = "bullet_box" }, e = { item = "shell_box" }, f = { item = "fuel_can" },
    n = { item = "grenades" }, ["+"] = { item = "medikit" }, i = { item = "stimpack" },
    v = { item = "light_armour" }, ["'"] = { item = "armour_shard" },
    F = { item = "field_kit" }, Z = { item = "stasis_charge" },
    r = { item = "rage" }, y = { item = "paralysis" }, W = { item = "war_machine" },
    j = { area = "lift", item = "armour_shard" },
    k = { tile = "deck", item = "blue_key" }, t = { tile = "deck", item = "medikit" },
    H = { tile = "deck", item = "heavy_armour" }, Y = { tile = "deck", item = "vitality" },
  },
}
