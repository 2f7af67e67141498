-- Mission 18: a causeway over lava, under the citadel's guns.
--
-- Shells fall where a player stands, then all round them, then in a line that walks down the road.
-- They spare nobody: they clear the horde off your heels, and at the last break the gate for you.
local cast = require "campaign.three_cast"
local cinder = require "campaign.three_look"
local parts = require "campaign.parts"
local pack = parts.pack

local CELL = 40

local shell = cast.shell("causeway_shell", { seconds = 1.35, radius = 70, damage = 40 })

--- A status under which shells fall about each player, at offsets `{ x, y }` from them.
---@param id string
---@param seconds number
---@param offsets table[]
local function salvo(id, seconds, offsets)
  local shots = { to = "players", show { effect = "strike_warning", at = "it" } }
  for _, offset in ipairs(offsets) do
    table.insert(shots, fire { projectile = shell, at = "it", x = offset[1], y = offset[2] })
  end
  return status(id) { every = { { first = 2, seconds = seconds, group(shots) } } }
end

local function stray(reach)
  return { random(-reach, reach), random(-reach, reach) }
end

local ranging = salvo("ranging_shots", 2.5, { { 0, 0 }, { random(150, 320), random(-90, 90) } })
local bracket = salvo("bracketing_shots", 2.5, { { 0, 0 }, stray(170), stray(170), stray(260), stray(260) })
local drumfire = salvo("drumfire", 1.7, { { 0, 0 }, stray(160), stray(160), stray(240) })

-- It walks west down both forks, and covers half of each fork's width at a time.
local function across(row)
  return fire {
    projectile = shell, at = "origin",
    x = (86 - 3 * mem.step) * CELL, y = (row + random(-1.6, 1.6)) * CELL,
  }
end

status "creeping_barrage" {
  memory = { "step" },
  every = { { seconds = 0.45, across(7.5), across(17.5), set { memory = "step", value = (mem.step + 1) % 7 } } },
}

creature "bastion_gun" {
  name = "Siege Gun", body = "machinery",
  size = 66, health = 1100, reward = 50,
  drops = { drop { item = "bullet_box" } },
  on = { death = { cast.wreck } },
}

area "bastion_yard" {}
area "causeway_end" {}
area "causeway_scarp" {} -- where the horde climbs up beside the forecourt
area "gate_apron" { look = { glyph = "glyph_sight", colour = "ff9040" } }

local bastion_gate = parts.gate "bastion_gate"
local citadel_gate = parts.gate("citadel_gate", { seconds = 0.3 })

local pursuit = parts.stream("causeway_pursuit", {
  seconds = 6, most = 70,
  pack("ash_hound", 5, "vent"), pack("ash_runner", 6, "vent"),
})
local garrison = parts.stream("bastion_garrison", { seconds = 6, pack("conscript", 3, "barracks") })
local storm = parts.stream("causeway_storm", {
  seconds = 2.4,
  pack("ash_runner", 11, "causeway_scarp"), pack("ash_hound", 6, "causeway_scarp"),
  pack("alien", 2, "causeway_scarp"),
})

local deck = "cinder_deck"

return parts.mission "iron_rain" {
  name = "Iron Rain",
  text = "The only road to the citadel lies under its guns. Never stand still.",
  par = 190,
  look = cinder.outdoors, sounds = cinder.sounds,
  kit = {
    weapons = { "shotgun", "submachine_gun" },
    items = { "bullet_box", "bullet_box", "bullet_box", "shell_box" },
  },
  objectives = {
    { kind = "reach", area = "bastion_yard", text = "Cross to the bastion", statuses = { ranging, pursuit } },
    {
      kind = "destroy", creature = "bastion_gun", text = "Destroy the bastion's guns",
      statuses = { bracket, garrison, pursuit },
      on = { finish = { operate { area = bastion_gate } } },
    },
    {
      kind = "reach", area = "causeway_end", text = "Get through the barrage",
      statuses = { ranging, "creeping_barrage", pursuit },
    },
    {
      kind = "hold", area = "gate_apron", seconds = 30, text = "Draw their fire on to their own gate",
      statuses = { drumfire, storm },
      on = {
        finish = {
          blast { area = "gate_apron", radius = 420, amount = 300, hurts = "creatures", type = "explosion" },
          show { effect = "nuke", area = citadel_gate }, operate { area = citadel_gate },
        },
      },
    },
    { kind = "reach", area = "way_out", text = "Enter the citadel" },
  },
  map = [[
    ``````````````````````````````````````````````````````````````````````````````````````````````````######
    `````````````````````````````````````````####*######*######*####``````````````````````````````````######
    ^^^^`````````````````````````````````````#c...========E====...c#```````````````````````###*####*########
    ^^^^^^^``````````````````````````````````#.._-======C======-_..#```````````````````````.!....l..&&######
    ^^^,,,,,,`````````````###*#*###``````````#.._-=G=========G=-_.l#`````#*#```#*#```#*#```.........&&######
    ^,,,,,,,,,````````````#!..+..!#``````````#....=============....#```............^...B..j.....i.....c??Y##
    ,,zz,,z,,,,,``````````#..b....#``````````#.......###*###.......#```........t....t..B..............#??###
    ,,,,zz^^,,,,,`````````#.g...g.#``````````#.oo....o..i........b.#```.:::::::::::::::B::....##....!.######
    ,,z,,zz,,,,,#*#````#*##.......#``#*#`````#....&&.........&&....#```.:....~~........B.:....##......*#####
    h,,,z,,,,,,.....~~~.................~~~~.*....&&..!...!..&&....*```.:...~~~.+.o....B.:......RRRRRR##*###
    ,,z,z,z,,,,.....~~...o....^..........~~...A.................m..D....:..`````;;`````B.:..b...RRRRRRQ::::#
    ,,,z,,z,,,,@............t............t....A......t.$$$.........D....:..`````;;`````B.:...m..RRRRRRQ::XX#
    h,,z,z,,,,,:::::::::::::::::::::::::::::::A::::::::$$$:::::::::D:::::.b`````;;`````B.:::::::RRRRRRQ::XX#
    ,,,z,z,,,,,...........^.......~~.......t..A......t.$$$.S.......D....:..`````;;`````B.:......RRRRRRQ::XX#
    ,,,,,,,,,,,..............t.o.~~~~..^..o...A....................D....:..`````;;`````B.:..e...RRRRRRQ::::#
    hz,,z,z,,,,......~~..........~~~~........*....&&..!...!..&&....*```.:.....o....~~~.B.:......RRRRRR######
    ,,,,z,,,^^,,#*#````#*#```,```````#*#`````#....&&.........&&....#```.:..........~~..B.:....##......*#####
    ,z,,,z,,,,,,,```````````,,```````````````#.b...........e....oo.#```.:::::::::::::::B::....##....!.######
    ^,,,,,,,,,,,````````````,````````````````#.......###*###.......#```...........t...tB..............######
    ^^,,,,,,,,``````````````,````````````````#....=============....#```......^.........B..j.....v.....######
    ^^^^^^,,,``````````````,,,,``````````````#.._-=G=========G=-_.l#`````#*#```#*#```#*#```.........&&######
    ^^^^^^^^^`````````````,,,,,,^````````````#.._-======C======-_..#```````````````````````.!....l..&&######
    ``````````````````````^,,,H,,````````````#c...====P========...c#```````````````````````###*####*########
    ````````````````````````,,,``````````````####*######*######*####``````````````````````````````````######
    ``````````````````````````````````````````````````````````````````````````````````````````````````######
  ]],
  legend = cinder.legend {
    ["`"] = "cinder_channel",
    h = cast.burrow, l = cast.hatch, j = { tile = "cinder_grate", area = "causeway_scarp" },
    A = { area = "bastion_yard" }, B = { area = "causeway_end" },
    R = { tile = "cinder_plates", area = "gate_apron" }, X = { tile = "cinder_tiles", area = "way_out" },
    D = { area = bastion_gate }, Q = { area = citadel_gate },
    z = { tile = "ground", creature = "ash_runner", awake = true }, t = { creature = "conscript" },
    S = { creature = "sergeant" }, m = { creature = "marksman" },
    G = { tile = deck, creature = "guard" }, C = { tile = deck, creature = "bastion_gun", heading = 0 },
    E = { tile = deck, item = "shell_box" }, P = { tile = deck, item = "grenades" },
    ["?"] = { area = "secret" }, Y = cast.hidden "vitality",
    H = { tile = "ground", area = "secret", item = "heavy_armour" },
  },
}
