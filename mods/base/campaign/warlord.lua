-- The last boss. He commands, then he fights, and then he opens every cage in the citadel.
require "looks.rigs.warlord"
local boss = require "campaign.boss_parts"
local parts = require "campaign.parts"
local voices = require "campaign.boss_sounds"

---@param id string
---@param light string
local function shape(id, light)
  boss.body(id) {
    name = "Warlord", radius = 20, factions = { "legion" }, sounds = voices.warlord,
    taken = { bite = 0.2, crush = 0.2, fire = 0.5 },
    look = {
      rig = id, rate = 2, death_effect = "explosion", light = { colour = light, brightness = 1.4, radius = 240 },
    },
  }
end

shape("warlord", "ffe0b0")
shape("warlord_unbound", "ff7828")

area "throne_barracks" {}
area "throne_cages" {}
parts.gate("cage_gate", { name = "Cage" })

local call = boss.call

-- Commanding: nothing hurts him while a standard stands.

boss.body "war_banner" {
  name = "Standard", radius = 18, factions = { "legion" }, sounds = voices.borrowed "barrel",
  look = {
    rig = "war_banner", rate = 0, idle_rate = 1, bleeds = false, death_effect = "scrap",
    light = { colour = "ff40b0", brightness = 1.5, radius = 170 },
  },
}

creature "war_banner" {
  name = "Standard", body = "war_banner", size = 70, health = 600, reward = 30,
  drops = { drop { item = "shell_box" } },
}

status "under_colours" {
  stats = { shielded = 1 }, look = { colour = "ff40b0", aura = "bubble" },
  every = {
    { seconds = 0.25, revoke { when = no(living("war_banner")), to = "self", status = "under_colours" } },
  },
}

boss.orb "warlord_round" { speed = 200, seconds = 4, damage = 10, to_others = 20, type = "bullet" }
patch.projectile "warlord_round" { perk_sound = "trooper_fire" }

status "warlord_volley" {
  seconds = 1.6, stats = { speed = 0.2 },
  every = {
    {
      first = 0.6, seconds = 0.4,
      fire { projectile = "warlord_round", at = "self", toward = boss.prey, count = 5, arc = 1.1 },
    },
  },
  look = { colour = "ff40b0", tint = 0.25, aura = "glow" },
}

local volley = grant { to = "self", status = "warlord_volley" }

boss.mark "siege_shell" { seconds = 1.5, radius = 60, damage = 20, effect = "explosion" }

-- Fighting: a ring of shells pens a player in, and then the hammer splits the floor through it.

boss.mark "hammer_split" { seconds = 1.3, radius = 40, damage = 20, effect = "quake" }

local pen = group {
  to = "players",
  show { effect = "strike_warning", at = "it" },
  fire {
    projectile = "siege_shell", at = "it", count = 8,
    x = 150 * cos(math.pi / 4 * var.index), y = 150 * sin(math.pi / 4 * var.index),
  },
}

local split = boss.row("hammer_split", 8, 70)

local hammer = boss.slam("warlord_hammer", {
  seconds = 1.8, radius = 140, damage = 32, effect = "quake", hurts = "enemies",
  also = fire { projectile = "warlord_round", at = "self", count = 18, arc = 2 * math.pi, speed = 0.8 },
})

-- Turning everything loose: the horde is as much his enemy as the players', and the armoury opens too.

local loose = {
  operate { area = "cage_gate" },
  show { effect = "siren" },
  spawn { creature = "hulk", area = "throne_cages" },
  spawn { creature = "shock_queen", area = "throne_cages" },
  wake { to = "creatures" },
  grant { to = { who = "world", faction = "horde" }, status = "rage", seconds = 600 },
  call("trooper", 4, "throne_barracks", 200),
}

local phases = boss.phases("warlord", boss.roar("warlord", "ff5030"), {
  {
    hint = "His standards shield him. Shoot them down.",
    down_to = 0.91, period = 9,
    status = { stats = { speed = 0 } },
    moves = {
      [1] = boss.under_players("siege_shell", 3, 230),
      [3] = call("trooper", 2, "throne_barracks", 9),
      [5] = volley,
    },
  },
  {
    hint = "Stay inside the ring of shells, and step off the line of his hammer.",
    down_to = 0.66, period = 11,
    start = { drop { item = "medikit" } },
    moves = {
      [1] = pen, [2.2] = split,
      [5] = { volley, call("trooper", 2, "throne_barracks", 6) },
      [8] = hammer,
    },
  },
  {
    hint = "Every cage is open, and so is the armoury. Let the horde at him.",
    period = 9,
    status = { body = "warlord_unbound", stats = { speed = 1.55 }, look = { colour = "ff8830", aura = "flames" } },
    start = loose,
    moves = {
      [1] = { split, boss.row("hammer_split", 7, 70, 0.8), boss.row("hammer_split", 7, 70, -0.8) },
      [2] = {
        call("zombie", 10, "throne_cages", 110), call("lizard", 4, "throne_cages", 110),
        call("spider", 7, "throne_cages", 110),
      },
      [4] = { boss.under_players("siege_shell", 3, 230), volley, call("trooper", 2, "throne_barracks", 110) },
      [6.5] = hammer,
    },
  },
})

creature "warlord" {
  name = "The Warlord", body = "warlord",
  size = 115, health = 34000, speed = 52, bite = 13, reward = 500,
  steering = "charge", turn_rate = 3,
  on = { start = { phases, grant { status = "under_colours" } } },
  look = { health_bar = true, gesture = "strike_warning" },
}
