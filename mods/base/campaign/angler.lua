-- The second chapter's boss. Its arms come up first, then it boils the water from below, and only
-- then is it seen: in its well, and at last out of it.
require "looks.rigs.angler"
local boss = require "campaign.boss_parts"
local voices = require "campaign.boss_sounds"

local glow = { colour = "80f0ff", brightness = 1.1, radius = 300 }

boss.body "angler" {
  name = "Angler", radius = 22, sounds = voices.angler,
  look = {
    rig = "angler", rate = 2, idle_rate = 0.5, shadow = 9, blood = "582868", light = glow,
    death_effect = "den_death",
  },
}

boss.body "angler_arm" {
  name = "Arm", radius = 14, sounds = voices.angler,
  look = {
    rig = "angler_arm", rate = 0, idle_rate = 0.7, blood = "582868",
    light = { colour = glow.colour, brightness = 0.7, radius = 180 },
  },
}

sound "geyser" {
  volume = 0.5, priority = 4, interval = 0.15, drive = 1.5, tail = { seconds = 0.9, volume = 0.3 },
  layers = {
    { wave = "noise", attack = 0.02, decay = 0.7, filter = "bandpass", cutoff = 600, cutoff_end = 3600 },
    { wave = "sine", volume = 0.7, pitch = 170, pitch_end = 52, decay = 0.25 },
  },
}

effect "geyser" {
  shake = 3, sound = "geyser",
  light = { colour = "90ffe0", brightness = 1.5, radius = 160 },
  { shape = "ring", colour = "c0fff0", brightness = 1.3, seconds = 0.4, size = 0.3, growth = 3.4 },
  { shape = "smoke", count = 8, colour = "b8e0d8", seconds = 0.8, size = 0.25, growth = 1.8, travel = 0.6 },
  { shape = "drop", count = 24, colour = "a0f0e0", brightness = 1.4, seconds = 0.6, size = 0.07, travel = 1.2 },
}

area "cistern_drain" {}

--- What washes in through the drains.
---@param template string
---@param count integer
local function from_drains(template, count)
  return boss.call(template, count, "cistern_drain", 50)
end

-- The arms. Each lashes along a line, in its own time.

boss.mark "arm_lash" { seconds = 1.5, radius = 36, damage = 14, effect = "geyser" }

status "lashing" {
  stats = { knock_back = 0 },
  every = {
    {
      first = random(1.5, 5), seconds = random(4.5, 7),
      group { to = { who = "players", at = "self", radius = 460, pick = "nearest" }, boss.row("arm_lash", 7, 62) },
    },
  },
}

creature "angler_arm" {
  name = "Something's Arm", body = "angler_arm",
  size = 105, health = 1000, bite = 8, reward = 40,
  on = { start = { grant { status = "lashing" }, show { effect = "geyser", radius = 90 } } },
  drops = { drop { item = "bullet_box" } },
  look = { health_bar = true, gesture = "strike_warning" },
}

status "cistern_stirring" {
  every = { { first = 3, seconds = 5, from_drains("husk", 8), from_drains("zombie", 1) } },
}

-- From below: there is nothing to shoot at, and no place to stand still.

boss.mark "boiling" { seconds = 1.5, radius = 58, damage = 14, effect = "geyser" }

status "cistern_boiling" {
  every = {
    { first = 1, seconds = 2, boss.under_players("boiling", 3, 220) },
    { first = 1, seconds = 4, from_drains("skink", 5), from_drains("lizard", 1) },
  },
}

-- In its well: it draws the water in, and the players with it, and then it bites.

boss.orb "angler_spark" { speed = 135, seconds = 6, damage = 9, type = "ion" }
patch.projectile "angler_spark" { perk_sound = "shock_fire" }

effect "undertow" {
  radius = 420,
  { shape = "ring", colour = "80f0ff", brightness = 0.6, seconds = 0.9, size = 1, growth = 0.1 },
}

local snap = boss.slam("angler_bite", { seconds = 2, radius = 170, damage = 35, type = "bite", effect = "geyser" })

status "undertow" {
  seconds = 4,
  every = {
    { push { to = { who = "players", at = "self" }, amount = -0.8 } },
    { seconds = 0.5, first = 0.05, show { effect = "undertow", at = "self" } },
    { first = 2, seconds = 60, snap },
  },
}

status "angler_spiral" {
  seconds = 4,
  every = {
    {
      seconds = 0.3,
      fire { projectile = "angler_spark", at = "self", count = 5, arc = 2 * math.pi, angle = 0.8 * var.left },
    },
  },
}

-- Out of it: it follows the players, and fouls the ground round them.

effect "bile" {
  radius = 34,
  { shape = "smoke", count = 2, colour = "78d020", seconds = 1, size = 0.7, growth = 1.2, scatter = 0.3 },
  { shape = "bubble", count = 2, colour = "d0ff60", brightness = 2, seconds = 0.7, size = 0.12, growth = 2,
    scatter = 0.8 },
}

projectile "angler_slick" {
  speed = 0, radius = 34, seconds = 9, ghost = true,
  look = { shape = "hidden", light = { colour = "88e030", brightness = 2, radius = 80 } },
  on = {
    tick = {
      show { when = below(var.age % 0.25, var.dt), effect = "bile" },
      group {
        when = chance(1 / 10), to = { who = "players", radius = 24 },
        damage { amount = 1.5, type = "poison" }, grant { status = "corroded" },
      },
    },
  },
}

boss.mark "angler_bile" {
  seconds = 1.4, radius = 52, damage = 14, type = "poison", effect = "acid_splash",
  also = fire { projectile = "angler_slick" },
}

local phases = boss.phases("angler", boss.roar("angler", "80f0ff"), {
  {
    hint = "Walk against the current, and put a pillar between you and its sparks.",
    down_to = 0.7, period = 11,
    status = { stats = { speed = 0 } },
    moves = {
      [0.5] = grant { to = "self", status = "angler_spiral" },
      [3] = { from_drains("husk", 12), from_drains("alien", 3) },
      [6] = grant { to = "self", status = "undertow" },
    },
  },
  {
    hint = "It is out of the well. Keep moving: water washes off its bile.",
    period = 8,
    start = { drop { item = "medikit" } },
    moves = {
      [1] = boss.under_players("angler_bile", 3, 170),
      [3] = { from_drains("skink", 8), from_drains("dusk_lizard", 5) },
      [4] = fire { projectile = "angler_spark", at = "self", toward = boss.prey, count = 9, arc = 1.8, speed = 1.3 },
      [6] = { boss.row("arm_lash", 6, 62), boss.row("arm_lash", 6, 62, 0.7), boss.row("arm_lash", 6, 62, -0.7) },
    },
  },
})

creature "angler" {
  name = "The Angler", body = "angler",
  size = 145, health = 16000, speed = 72, bite = 10, reward = 400,
  steering = "charge", turn_rate = 2.5,
  on = { start = { phases, show { effect = "geyser", radius = 200 } } },
  look = { health_bar = true, gesture = "strike_warning" },
}
