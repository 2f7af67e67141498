-- Mission 5, a canyon road. The water crawler drives on whatever is ahead, so the players must get
-- there first: to shoot the blisters in its path, then to raise a toll bar. On the last stretch its
-- brakes fail, and they can hardly keep up.
local parts = require "campaign.parts"
local dry = require "campaign.one_look"
local shared = require "campaign.one_parts"

local pack = parts.pack

body "water_crawler" {
  name = "Water Crawler", radius = 26, knock_back = 0,
  factions = { "humans" }, taken = { explosion = 0.2, fire = 0.2 },
  look = {
    rig = "water_crawler", shadow = 12, bleeds = false, death_effect = "explosion",
    ring = 46, ring_colour = "58f0a0",
  },
  sounds = {
    hurt = { "barrel_hurt_1", "barrel_hurt_2", "barrel_hurt_3" },
    death = { "barrel_death_1", "barrel_death_2", "barrel_death_3" },
  },
}

local crawler = creature "water_crawler" {
  body = "water_crawler", health = 1000, speed = 38, turn_rate = 3,
  look = { health_bar = true },
  on = { start = { parts.ward } },
}

local the_crawler = { who = "creatures", where = is(it, "water_crawler") }

-- A blister lies in the road, and bursts when the crawler reaches it.

status "blister_ripe" {
  every = {
    {
      seconds = 0.2,
      group {
        to = { who = "creatures", at = "self", radius = 45, where = is(it, "water_crawler") },
        damage { amount = 90, type = "poison" },
        show { effect = "burst", at = "self" },
        spawn { creature = "spiderling", count = 5, at = "self", x = random(-30, 30), y = random(-30, 30) },
        damage { to = "self", amount = self.health, pure = true },
      },
    },
  },
}

creature "road_blister" {
  name = "Blister", body = "den", size = 22, health = 220, reward = 8,
  tint = { red = 0.75, blue = 0.4 },
  on = { start = { grant { status = "blister_ripe" } } },
}

status "no_brakes" { stats = { speed = 1.9 }, look = { colour = "ff9040", aura = "fumes" } }

--- Left to itself the crawler would cut corners. This action sends it somewhere on the road
--- first, and the journey that it overrides takes over there.
---@param id string for the area
---@param priority integer of several, the highest comes first
---@param arrived number|md.formula
local function by_way_of(id, priority, arrived)
  local turn = status(id .. "_ahead") {
    priority = priority, journey = { area = area(id) {} },
    every = { { seconds = 0.1, revoke { when = arrived, status = id .. "_ahead" } } },
  }
  return grant { to = the_crawler, status = turn }
end

--- The objective of one stretch of the road, which has burrows and an end of its own.
---@param number integer
---@param text string
---@param seconds number between packs
---@param begins table? more actions for its start
local function stretch(number, text, seconds, begins)
  local id = "canyon_" .. number
  local burrows, goal = area(id .. "_burrow") {}, area(id .. "_end") {}
  local drive = status(id .. "_drive") { priority = number, journey = { area = goal } }
  local horde = parts.stream(id .. "_horde", {
    first = 3, seconds = seconds, most = 70,
    choose {
      pack("husk", 8, burrows, 2), pack("skink", 7, burrows, 3),
      pack("spiderling", 6, burrows, 2), pack("lizard", 2, burrows, number),
    },
  })
  return {
    kind = "escort", creature = crawler, area = goal, text = text,
    failure = "The crawler was wrecked, and the water with it.",
    statuses = { horde },
    on = { start = { grant { to = the_crawler, status = drive }, begins } },
  }
end

local toll_bar = parts.gate "toll_bar"
local toll_switch = parts.switch("toll_switch", "Raise the toll bar", { operate { area = toll_bar } })

local toll = stretch(2, "Keep the crawler alive", 2, {
  by_way_of("canyon_east_bend", 11, below(self.y, 23 * 40)),
  by_way_of("canyon_toll", 10, below(self.x, 29 * 40)),
})
toll.alongside = true

local road = shared.on "dry_road"

return parts.mission "water_run" {
  name = "Water Run",
  text = "The crawler carries the pump house's water. It does not steer, and it does not stop.",
  par = 175,
  look = dry.look "dry_evening", sounds = dry.sounds,
  kit = {
    weapons = { "shotgun", "assault_rifle" }, statuses = { shared.foraging },
    items = {
      "bullet_box", "bullet_box", "bullet_box", "bullet_box", "shell_box", "shell_box", "light_armour",
    },
  },
  objectives = {
    stretch(1, "Shoot the blisters before the crawler hits them", 2),
    { kind = "press", area = toll_switch, text = "Run ahead and raise the toll bar" },
    toll,
    stretch(3, "The brakes have gone: keep up!", 1.2, {
      by_way_of("canyon_west_bend", 10, below(self.y, 8 * 40)),
      grant { to = the_crawler, status = "no_brakes" }, show { effect = "siren" },
    }),
  },
  map = [[
    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
    ^^^^^^^^^^^^^^^^^^^....^^^^^^^^^.....^^^^^^^^^^^^^^^..###*###*##
    ^^^^^^^^^^^^^^...........^^...^&&...s.s^^.....^.......#,,,,,OO,#
    ^^^^^.........U......z.z.zU................U.......U..#,,,,,OO,#
    ^^^^..................................................*,,,,,,,,#
    ^^^....::::::::::::::::::::::::Y:::::::::::::::::::::::::::::::#
    ^^^....:9:;:;:;:;Y;:;:;:;:;:;:;:;:;:;:;:;Y;:;:;:;:;:;::::::7:::#
    ^^^....::::::::::::::::::::Y::::::::::::::::::Y::::::::::::::::#
    ^^^....:::...................b..............z.u.z.....*,,,,,,,,#
    ^^^^...:::.i.......U...........l.l.l.l............U...#,www,,,,#
    ^^^^...:::..^..........^^^^^^^^.......U........^..^^..#,www,,,,#
    ^^^^..b:::.e^^^^^^^^^^^^^^^^^^^^.....^^^^^^^.^^^^^^^^^##########
    ^^^^...:::..^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
    ^^^^...:::..^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
    ^^^^...:Y:...^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
    ^^^^...:::...^^^^^^^^^^^^^####S###*##^^^^^^^^^^^^^^^^^^^^^^^^^^^
    ^^^^...:::...^^^^^^^^^^^^^#/t////p///-_..^^^.^^^^^^...^^^^^^^^^^
    ^^^....:::.z.z^^^^^^^^^^^.#//////////-_........^.........^^^^^^^
    ^^^.W..:::....o.^s.s.s....#......................W.........^^^^^
    ^^^....:::.............b..*..............e..................^^^^
    ^^.....::::::::Y::::::::::G::::::::::::::::::Y::::::::::::...^^^
    ^^^....:6:;:;:;:;:;:Y:;:;:G:T:;:;:;:;:;:;:;:;:;:;:;:Y:;:8:.W.^^^
    ^^^.l.l:::::::::::::::::::G:::::::::::::::Y:::::::::::::::...^^^
    ^^^..l..................+.*..z.z.z&&..b.....l.l.l....b.:::..^^^^
    ^^^^..............^.^^^...#...z.u..............W.......:::..^^^^
    ^^^^^.........^...^c^^^...#.....o..W..^^^^^............:Y:..^^^^
    ^^^^^^^^.^^^^^^^^^^?2$^^^^#.........^^^^^^^^^^^^^^^^...:::..^^^^
    ^^^^^^^^^^^^^^^^^^^^^^^^^^#^^^^^^^^^^^^^^^^^^^^^^^^^...:::..^^^^
    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^..:::..^^^^
    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^..:::..^^^^
    ^^^^^^^^^^^^^^^^^^^^^^^...^^^^^^^^^^^^^^^^^^^^^^^^^^...:::..^^^^
    ^^......^^^..^^^...........V...^^^^^^^^^...^^..........:::..^^^^
    ^....................&&......z.z.z..V.........V......b.:::...^^^
    ^.....@...b.................e..............l.l.l.......:::i..^^^
    ^::::::::::::::j:j:::::::::::::::Y::::::::::::::::Y:::::::...^^^
    ^:;:A:;:;:;:;:j:j:j:;:Y:;:;:;:;:;:;:;:;:;:;:;:;Y;:;:;:;:5:....^^
    ^::::::::::::::j:j:::::::::::::::::::::Y::::::::::::::::::...^^^
    ^.............................z.z..b......&&.o.............V.^^^
    ^^^......^.^^^....V......~~~...o.........V..........z.u.z....^^^
    ^^^^^^...^c^^^.......^^.~~~~~...^^^^^^^^^^^..^.^^^^......V..^^^^
    ^^^^^^^^^^?1?^^.^^^^^^^^.~~....^^^^^^^^^^^^^^^^^^^^^.......^^^^^
    ^^^^^^^^^^^^^^^^^^^^^^^^^.....^^^^^^^^^^^^^^^^^^^^^^^^^.^^^^^^^^
    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
  ]],
  legend = dry.legend {
    A = road { creature = crawler, heading = 0, awake = true },
    Y = road { creature = "road_blister", awake = true },
    G = road { area = toll_bar }, S = { tile = "dry_wall", area = toll_switch }, w = "dry_basin",
    ["5"] = road { area = "canyon_1_end" }, V = { tile = "dry_burrow", area = "canyon_1_burrow" },
    ["6"] = road { area = "canyon_2_end" }, W = { tile = "dry_burrow", area = "canyon_2_burrow" },
    ["7"] = road { area = "canyon_3_end" }, U = { tile = "dry_burrow", area = "canyon_3_burrow" },
    ["8"] = road { area = "canyon_east_bend" }, ["9"] = road { area = "canyon_west_bend" },
    T = road { area = "canyon_toll" }, j = road { creature = "husk", awake = true },
    p = { tile = "dry_ledge", creature = "spitter" }, t = { tile = "dry_ledge", item = "medikit" },

    -- A crate stops up a cave in the south wall of each of the first two stretches.
    ["?"] = { area = "secret" },
    ["1"] = { area = "secret", item = "gun", weapon = "auto_shotgun" },
    ["2"] = { area = "secret", item = "heavy_armour" }, ["$"] = { area = "secret", item = "stasis_charge" },
  },
}
