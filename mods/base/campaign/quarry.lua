-- Mission 7, a quarry of four levels. What walks cannot climb a bench, so the players shoot down in
-- safety from all but the flyers, and give that up each time they drop. On the floor the tables turn:
-- the blast brings the horde down over every ledge.
local parts = require "campaign.parts"
local dry = require "campaign.one_look"
local shared = require "campaign.one_parts"

local pack = parts.pack

--- Defines a level of the quarry: its floor, and the cut blocks, burrows and hoist on it. The hoist
--- leads back up. It rises only for a player who steps on it, so the horde finds no way by it.
---@param id string
---@param floor number
---@param colour string
---@return table<string, any> # legend entries, and `with`, which puts any other on this floor
local function bench(id, floor, colour)
  local function stone(rigs)
    return { pattern = "slabs", colour = colour, trim = "d0b488", side = "a07c54", rigs = rigs }
  end
  local ground = tile(id) { floor = floor, look = stone() }
  local block = tile(id .. "_block") {
    wall = true, floor = floor,
    look = { pattern = "smooth", colour = "b89c74", trim = "ccb088", side = "a48060", stripe = "846448" },
  }
  local hoist = area(id .. "_hoist") {
    name = "Hoist", kind = "lift", automatic = false, height = floor + 36, seconds = 1, wait = 2,
    sound = "lift_hum", on = { enter = { operate { area = id .. "_hoist" } } },
  }
  return {
    floor = ground, block = block, hoist = { tile = ground, area = hoist },
    burrow = {
      tile = tile(id .. "_hole") { floor = floor, look = stone { "burrow" } }, area = area(id .. "_burrow") {},
    },
    with = shared.on(ground),
  }
end

local upper, lower = bench("quarry_upper", -36, "b09870"), bench("quarry_lower", -72, "a07858")
local pit = bench("quarry_floor", -108, "847c70")
local rim = area "quarry_rim_burrow" {}

tile "quarry_rim" { look = { trim = "c09c70", side = "946c4c" } }
tile "quarry_gantry" {
  floor = -72, look = { pattern = "plates", colour = "80685c", trim = "d8a828", side = "64504c" },
}
tile "quarry_sump" { floor = -120, liquid = "water", look = { pattern = "smooth", colour = "786454" } }

creature "quarry_roost" {
  name = "Roost", body = "den", size = 44, health = 1400, reward = 50,
  spawner = { creature = "alien", first = 1, interval = 4, limit = 100 },
  tint = { red = 0.7, green = 0.7 },
  drops = { drop { item = "medikit" }, drop { item = "bullet_box" } },
}

--- A stream of walkers on one level, with a flyer now and then.
---@param level table
local function horde(level)
  local from = level.burrow.area
  return parts.stream(from .. "_horde", {
    seconds = 2, most = 90,
    choose { pack("husk", 9, from, 3), pack("skink", 7, from, 3), pack("zombie", 3, from, 1) },
    choose { when = chance(1 / 3), pack("alien", 1, from) },
  })
end

local upper_horde, lower_horde, pit_horde = horde(upper), horde(lower), horde(pit)

local upper_charge = parts.switch("upper_charge", "Lay a charge")
local lower_charge = parts.switch("lower_charge", "Lay a charge")

local function bang(x, y)
  return blast {
    at = "origin", x = 40 * x, y = 40 * y, radius = 380, amount = 3000,
    hurts = "creatures", type = "explosion", effect = "nuke",
  }
end

local plunger = parts.switch("quarry_plunger", "Fire the charges", {
  bang(38, 10), bang(9, 21), show { effect = "ground_tremor", at = "self" },
})

return parts.mission "quarry" {
  name = "The Quarry",
  text = "The brood mother's pit lies under this floor. Work down to it, and blast it open.",
  par = 195,
  on = { start = { shared.harden(0.6) } },
  look = dry.look "dry_scrub", sounds = dry.sounds,
  kit = {
    weapons = { "shotgun", "assault_rifle" }, statuses = { shared.foraging },
    items = { "bullet_box", "bullet_box", "bullet_box", "bullet_box", "shell_box", "shell_box", "grenades" },
  },
  objectives = {
    {
      kind = "clear", count = 70 * parts.odds // 1, text = "Shoot down from the rim: only flyers can climb",
      statuses = { upper_horde },
    },
    {
      kind = "press", area = upper_charge, text = "Drop to the upper bench and lay a charge", statuses = { lower_horde },
    },
    {
      kind = "press", area = lower_charge, text = "Lay a charge on the lower bench", statuses = { lower_horde },
    },
    { kind = "destroy", creature = "quarry_roost", optional = true, text = "Destroy the roosts" },
    { kind = "press", area = plunger, text = "Fire the charges from the floor", statuses = { pit_horde } },
    parts.waves("quarry_avalanche", {
      text = "Now they have the high ground", patience = 16, left = 12,
      { pack("husk", 30, lower.burrow.area), pack("skink", 20, upper.burrow.area) },
      { pack("skink", 30, lower.burrow.area), pack("alien", 6, upper.burrow.area) },
      { pack("spiderling", 40, rim), pack("zombie", 10, lower.burrow.area) },
      {
        pack("skink", 40, upper.burrow.area), pack("alien", 8, rim), pack("bloated_zombie", 3, lower.burrow.area),
      },
    }),
  },
  map = [[
    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
    ^.....^^^^.....^^^......^^^^^^^^^^^..^^^...^^^^^^^
    ^....#*##...............^^^^^^^^^^^..^^....c?4^^^^
    ^....#c.#.V.......!......&&......V.......V.^^^^^^^
    ^^.........b..........V........................^^^
    ^.............@...............b................^^^
    ^^^...............................,,,,,,,,,,,,,^^^
    ^^^.......,,,,,,,,,,,,............,,,,,,,N,,,,,^^^
    ^^^.......,,,,,,,,,,,,,,JJ,,,,,,,,,,111,,,,,,,,^^^
    ^^^,,,,,,,,h,h,hh,h,h,h,,,,,,,,W,,,,1S1,,,,,,,,^^^
    ^^^,,W,,,,,,hh,h,h,hh,h,,,,,,,,,,,,,,,,,,,,r,,,^^^
    ^^^,,,,,,,,h,h,,h,h,,h,,,,11,,,,,,,,,,,,,,,,,,,^^^
    ^^^,,,11,,,,,,,,,,,,,,,,,,11,,,,,,,,,,,,,,,,,,,^^^
    ^^^,,,,,,,,,,,,,I,,,,,W,,,,,,,,,,N,,,,,,,,,,,,,^^^
    ^^^,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,W,,^^^
    ^^^,,,,,,,,,,,::::::::::::::,,,,,,,,,,,,,,,,,,,^^^
    ^^^,,,,,,,,,,,:::Y::::::::::,,,,,,,,,,::::::::,^^^
    ^^^,:::::::::::::::::::::::::::::KK:::::::::::,^^^
    ^^^,::::::::::::::::::22:::::::::::::::::::Y::,^^^
    ^^^^:Y::222:::::::::::22::::::z:z:zz:z::::::::^^^^
    ^^^^::::2T2:::z:z:z::::::::::::zz:z:z:::::::::^^^^
    ^^^^:::::::::::z:z:::::::::Y:::::::::::22:::::^^^^
    ^^^^:::::::::E:::::F:::::::::::::::::::::::::^^^^^
    ^^^^:::::::::::::::::::::::::::::::E:::::::::C5$^^
    ^^^^:::R:::::::::::::::::""PP""""""":::::::::^^^^^
    ^^^^::::::::""""""""""""""""""""""""::::::::::^^^^
    ^^^^::::::::"""""l"l"l"l""""""""""""""""""""::^^^^
    ^^^^::"""""""""""""""""""""""""Q""""""""""""::^^^^
    ^^^^::"""""""""""""Q""""""""""""""""l"l""Z""::^^^^
    ^^^^^^""Z"""""33""""""""""""""""""""""""""""^^^^^^
    ^^^^^^""""""""33"""""""""""""""""""MM"""""""^^^^^^
    ^^^^^^"""""Q""""""""""t====="""""""MM"""""""^^^^^^
    ^^^^^^""""""""""""""""======LL""""""""""""""^^^^^^
    ^^^^^^""""""""""""""""======LL"""""""""Q""""^^^^^^
    ^^^^^^""""""""""""""n""""""""""n""""""""""""^^^^^^
    ^^^^^^"""""""""www"""""""""""""""33"""""""""^^^^^^
    ^^^^^^^^""""""wwww"""""""""+""""""""""""""^^^^^^^^
    ^^^^^^^^^^"""""""""""""3U3""""""""""""""^^^^^^^^^^
    ^^^^^^^^^^^^""""""""""""""""""Z"""""""^^^^^^^^^^^^
    ^^^^^^^^^^^^^^""""""^""^^""^^^^""""^^^^^^^^^^^^^^^
    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
  ]],
  legend = dry.legend {
    ["."] = "quarry_rim", V = { tile = "dry_burrow", area = rim },

    [","] = upper.floor, ["1"] = upper.block, W = upper.burrow, J = upper.hoist,
    S = { tile = upper.block, area = upper_charge }, r = upper.with { creature = "quarry_roost" },
    h = upper.with { creature = "husk", awake = true },
    N = upper.with { item = "bullet_box" }, I = upper.with { item = "stimpack" },

    [":"] = lower.floor, ["2"] = lower.block, Y = lower.burrow, K = lower.hoist,
    T = { tile = lower.block, area = lower_charge }, R = lower.with { creature = "quarry_roost" },
    z = lower.with { creature = "zombie" }, C = lower.with { creature = "crate" },
    E = lower.with { item = "bullet_box" }, F = lower.with { item = "light_armour" },

    ['"'] = pit.floor, ["3"] = pit.block, Z = pit.burrow, P = pit.hoist, L = pit.hoist,
    U = { tile = pit.block, area = plunger }, ["="] = "quarry_gantry", w = "quarry_sump",
    l = pit.with { creature = "lizard" }, Q = pit.with { creature = "barrel" },
    n = pit.with { item = "bullet_box" }, ["+"] = pit.with { item = "stimpack" },
    t = { tile = "quarry_gantry", item = "shell_box" },

    -- Crates hide two adits in the east face.
    ["?"] = { area = "secret" }, ["4"] = { area = "secret", item = "vitality" },
    ["5"] = lower.with { area = "secret", item = "gun", weapon = "minigun" },
    ["$"] = lower.with { area = "secret", item = "heavy_armour" },
  },
}
