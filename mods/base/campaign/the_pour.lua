-- Mission 20: a chase. The slagmen cannot be killed, only shoved back, and each gate is slow.
--
-- The first gate has one wheel, and the second two. The wheel of the third lies across the room,
-- so the tide must be led round the crucible. At the end is the quench, which turns it brittle.
local cast = require "campaign.three_cast"
local cinder = require "campaign.three_look"
local parts = require "campaign.parts"
local pack = parts.pack

status "slag_surge" { seconds = 0.6, stats = { speed = 3 } }

-- The tide hurries while it is far behind, so that a lead buys a few seconds and never safety.
status "slag_pursuit" {
  every = {
    {
      seconds = 0.5,
      group {
        to = { who = "players", at = "self", radius = 400, pick = "nearest" },
        otherwise = { grant { to = "self", status = "slag_surge" } },
      },
    },
  },
}

status "molten" {
  stats = { shielded = 1, damage_taken = 0 },
  look = { colour = "ff6818", tint = 0.7, aura = "flames" },
}

status "quenched" { stats = { speed = 1.5 }, look = { colour = "505868", tint = 0.7, aura = "fumes" } }

creature "slagman" {
  name = "Slagman", body = "zombie",
  size = dice(54, 70), health = 70, speed = random(44, 52), bite = 6, reward = 3,
  steering = "charge",
  on = { start = { grant { status = "molten" }, grant { status = "slag_pursuit" } } },
}

local quench = {
  group {
    to = { who = "creatures", where = has(it, "molten") },
    revoke { status = "molten" }, grant { status = "quenched" },
  },
  show { effect = "freeze", at = "self" },
}

area "pour_spout" {}
area "roundhouse" {}
area "quench_hall" {}
area "quench_grate" {}

--- A slow gate, for the legend.
local function gate(id, seconds)
  return { area = parts.gate(id, { seconds = seconds }) }
end

local function opens(id)
  return { finish = { operate { area = id } } }
end

local vermin = parts.stream("pour_vermin", { seconds = 7, most = 110, pack("ash_hound", 3, "vent") })
local last_rush = parts.stream("quench_rush", {
  seconds = 4, most = 140,
  pack("ash_runner", 7, "quench_grate"), pack("ash_hound", 4, "quench_grate"),
})

return parts.mission "the_pour" {
  name = "The Pour",
  text = "What crawled out of the crucible cannot be killed. Shots only shove it back. Run.",
  par = 170,
  look = cinder.indoors, sounds = { music = { "flood", "teeth" }, ambience = cinder.sounds.ambience },
  kit = {
    weapons = { "pulse_gun", "shotgun", "assault_rifle" },
    items = { "bullet_box", "bullet_box", "shell_box", "shell_box" },
  },
  on = { start = { spawn { creature = "slagman", count = 44, area = "pour_spout", x = random(-16, 16) } } },
  objectives = {
    { kind = "press", area = "first_wheel", text = "Start the gate", on = opens "first_pour_gate" },
    { kind = "press", area = "twin_wheels", text = "Turn both wheels", on = opens "second_pour_gate" },
    { kind = "reach", area = "roundhouse", text = "Run for the roundhouse" },
    { kind = "press", area = "far_wheel", text = "Turn the far wheel", on = opens "third_pour_gate" },
    { kind = "reach", area = "quench_hall", text = "Lead the tide round, and slip out", statuses = { vermin } },
    { kind = "press", area = "quench_valve", text = "Open the quench valve" },
    {
      kind = "survive", seconds = 16, text = "Stay alive until the water comes",
      statuses = { last_rush }, on = { finish = quench },
    },
    { kind = "destroy", creature = "slagman", text = "They are brittle now. Break them all" },
  },
  map = [[
    ##################################################################
    ######*######*######*######*#####a*######*######*######*######*###
    #~~.........##.....##......o.......#!..z.WWWW.z..z..............!#
    #~~..h............o..z..MM..zz..z..#...zzWWWW..zz...s..........+.#
    #OOOOh.........@........MM...zz..z.A...e..zz..........s..........#
    #OOOOh:::::::::::::::::::::::::::::A::::::::::::OO::::::::::::::.#
    #OOOOh:::::::::::::::::::::::::::::A::::::::::::OO::::::::::::::.#
    #OOOOh................zzz..zMM.z.z.A...z.z.z..z........s..::.....#
    #~~..h................o....zMM.b...#.....WWWWz.......s....::.....#
    #~~.........##.....##...z.......z.!#!....WWWW.zz..........::.....#
    ######################################################....::....!#
    ######*###r###*#######################.???.###########~~..::.....#
    ####!...........!#####################.?H?.###########~~..::OOO..p
    ####.........Z...#######################?#############~~..::OOO..#
    ##.................*######*######*######c######*######~~..::OOO..#
    ##................R......zz.o....~~~~~~;;~~~~~~......#....::.....#
    ##.b......~.......Rz..........+..~~~~~~;;~~~~~~...e..#...t::...o!#
    ##......~~~~~.....Rz.......##....~~~~~~;;~~~~~~......#....::.....#
    ##.....~OOOO~~....R....uz..##.......kkkk.k.kk........#..MM::.t...#
    ##V....~OOOO~~....R::::::::::::::::::::::::::::::::::#..MM::.....#
    ##.....~OOOO~~....R::::::::::::::::::::::::::::::::::#...........#
    ##.....~OOOO~~....R....z.zz##..kk.....kk....k........B...........#
    ##......~~~~~.....R...u....##....~~~~~~~~~~~~~~......B..t.....b..#
    ##..g.....~.......R............o.~~~~~~~~~~~~~~...n..B...........#
    ##................Rz...z.........~~~~~~~~~~~~~~......B.........V!#
    ##.................##########################################p####
    ##i.....g........#################################################
    ##.........V....!##############################*#####*#####*######
    ###CCCC######################################......N...........!##
    ##..::...#########################?Y?########.%........v...%....##
    ##..::...#########################???########...................##
    ##..::...##*######*######*######*##c###*##......WWWW;;WWWW...b..##
    ##..::......zMM..zz....MM..................Q....WWWW;;WWWW......##
    ##..::....ezzMMzoz..z..MM........o....b....Q....;;;;;;;;;;......w#
    ##..::...............t....t.........S......Q....;;;;;;;;;;......##
    ##..::::::::::::::::::::::::::::::::::::::.Q....WWWW;;WWWW......##
    ##............zz.z.z...........t...........Q....WWWW;;WWWW...e..##
    ##.....+..........MMz.....o.MM.............Q....................##
    ##!......z....zzz.MMz.......MM.............Q..%............%..i.##
    ##########################################........N.....N......!##
    ##################################################################
  ]],
  legend = cinder.legend {
    h = { tile = "cinder_grate", area = "pour_spout" }, V = cast.grate,
    N = { tile = "cinder_grate", area = "quench_grate" },
    a = cast.switch("first_wheel", "Start the gate"), A = gate("first_pour_gate", 7),
    p = cast.switch("twin_wheels", "Turn the wheel"), B = gate("second_pour_gate", 8),
    r = cast.switch("far_wheel", "Turn the wheel"), C = gate("third_pour_gate", 12),
    w = cast.switch("quench_valve", "Open the valve"),
    R = { area = "roundhouse" }, Q = { area = "quench_hall" },
    z = { creature = "husk" }, k = { creature = "lizard" }, t = { creature = "conscript" },
    S = { creature = "sergeant" }, Z = { item = "stasis_charge" },
    ["?"] = { area = "secret" }, H = cast.hidden "heavy_armour", Y = cast.hidden "field_kit",
  },
}
