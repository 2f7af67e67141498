-- The first chapter's boss. She lays, then she leaps, then she digs.
require "looks.rigs.brood_mother"
local boss = require "campaign.boss_parts"
local voices = require "campaign.boss_sounds"

local SIZE = 125

---@param id string
---@param look table
local function shape(id, look)
  look.rig, look.blood, look.shadow = id, "a86818", 10
  -- She must yield to a push, because that is how she leaps.
  boss.body(id) { name = "Brood Mother", radius = 22, knock_back = 1, look = look, sounds = voices.brood_mother }
end

shape("brood_mother_laden", { rate = 3, light = { colour = "ffb050", brightness = 1.2, radius = 220 } })
shape("brood_mother", { rate = 3, death_effect = "den_death" })
shape("brood_mound", { rate = 2, idle_rate = 1.5, bleeds = false })

area "brood_burrow" {}

---@param template string
---@param count integer
local function from_burrows(template, count)
  return boss.call(template, count, "brood_burrow", 45)
end

-- Laying: each egg that she throws must be shot, or it hatches.

body "brood_egg" {
  name = "Egg", radius = 16, knock_back = 0, factions = { "horde" }, sounds = voices.borrowed "spider",
  look = { rig = "brood_egg", rate = 0, idle_rate = 2, shadow = 8, blood = "a86818" },
}

status "hatching" {
  seconds = 5, look = { colour = "ffc040", aura = "pulse" },
  on = {
    finish = {
      spawn { creature = "spiderling", count = 5, x = random(-20, 20), y = random(-20, 20) },
      damage { amount = self.health, pure = true, no_drop = true },
    },
  },
}

creature "brood_egg" {
  body = "brood_egg", health = 40, reward = 4,
  on = { start = { grant { status = "hatching" } } },
}

-- Those that lie in her nest hatch only when they are broken.
creature "dormant_egg" {
  body = "brood_egg", size = 62, health = 40, reward = 4,
  on = { death = { spawn { creature = "spiderling", count = 2 } } },
}

boss.mark "thrown_egg" {
  seconds = 1.5, radius = 48, damage = 12, type = "poison", effect = "burst",
  also = spawn { creature = "brood_egg", when = below(var.enemies, 45) },
}

boss.orb "brood_venom" { speed = 150, seconds = 5, damage = 5, type = "poison" }
patch.projectile "brood_venom" { perk_sound = "spit" }

local lay = boss.under_players("thrown_egg", 2, 190)
local spray = fire { projectile = "brood_venom", at = "self", toward = boss.prey, count = 5, arc = 1.4 }

-- Leaping: her plates turn most of a shot, but each landing leaves her open.

status "brood_crouch" {
  seconds = 1.2, stats = { pinned = 1, disarmed = 1 },
  look = { colour = "ff3828", tint = 0.2, aura = "glow" },
  on = { finish = { grant { to = "self", status = "brood_leap" } } },
}

status "brood_leap" { seconds = 0.6, stats = { disarmed = 1, speed = 0 } }

status "brood_winded" {
  name = "Winded", seconds = 2.8, stats = { pinned = 1, disarmed = 1, damage_taken = 4 },
  look = { colour = "ffe060", tint = 0.35, aura = "arcs" },
}

boss.mark "brood_landing" {
  seconds = 1.7, radius = 85, damage = 18, effect = "quake", hurts = "bodies",
  -- The mark draws her to itself.
  tick = push {
    when = has(self, "brood_leap"),
    to = { who = "creatures", where = has(it, "brood_leap") }, amount = -0.1 * SIZE / 50 * it.distance,
  },
  also = grant { to = "self", status = "brood_winded" },
}

local leap = group {
  to = boss.prey,
  show { effect = "slam_warning", at = "self" },
  fire { projectile = "brood_landing", at = "it" },
  grant { to = "self", status = "brood_crouch" },
}

-- Digging: nothing reaches her under the ground, and she comes up where she has got to.

local erupt = boss.slam("brood_eruption", {
  seconds = 1.7, radius = 115, damage = 20, effect = "quake",
  also = fire { projectile = "brood_venom", at = "self", count = 14, arc = 2 * math.pi },
})

status "brood_digging" {
  seconds = 5.7, body = "brood_mound", priority = 1,
  stats = { shielded = 1, disarmed = 1, speed = 2 },
  on = { start = { show { effect = "quake", at = "self", radius = 90 } } },
  every = { { first = 4, seconds = 60, erupt } },
}

boss.mark "brood_fissure" { seconds = 1.3, radius = 40, damage = 12, effect = "quake" }

local supplies = { drop { item = "medikit" }, drop { item = "bullet_box" }, drop { item = "shell_box" } }

local phases = boss.phases("brood", boss.roar("brood_mother", "ffb040"), {
  {
    hint = "Shoot her eggs before they hatch.",
    down_to = 0.77, period = 7,
    status = { stats = { speed = 0.3, knock_back = 0 } },
    moves = { [0.5] = lay, [3.5] = spray, [5] = from_burrows("spiderling", 7), [5.5] = spray },
  },
  {
    hint = "Her plates turn your shots. Dodge her leap, then hit her while she is down.",
    down_to = 0.44, period = 6.5,
    status = { body = "brood_mother", stats = { damage_taken = 0.2, knock_back = has(self, "brood_leap") } },
    start = {
      -- Her sac bursts, with all that was in it.
      show { effect = "den_death", at = "self", radius = 110 },
      spawn { creature = "brood_egg", count = 6, x = 110 * cos(1.05 * var.index), y = 110 * sin(1.05 * var.index) },
      supplies,
    },
    moves = { [1] = leap, [4] = { from_burrows("spider", 2), from_burrows("spiderling", 3) } },
  },
  {
    hint = "She digs. Keep off the mound, and thin the brood until she comes up.",
    period = 13,
    status = { body = "brood_mother", stats = { knock_back = 0 } },
    start = supplies,
    moves = {
      [0.2] = { grant { to = "self", status = "brood_digging" }, from_burrows("spiderling", 24) },
      [8] = boss.row("brood_fissure", 7, 70),
      [10.5] = lay,
    },
  },
})

creature "brood_mother" {
  name = "Brood Mother", body = "brood_mother_laden",
  size = SIZE, health = 14000, speed = 58, bite = 4, reward = 300,
  steering = "charge", turn_rate = 3,
  on = { start = phases },
  look = { health_bar = true, gesture = "strike_warning" },
}
