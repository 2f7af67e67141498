-- The tutorial: a chain of lessons, each a status that the world wears until it has been learnt.
-- Nobody can be stuck in it: what a lesson needs is always there, the fallen get up again, and a lesson
-- that is not done moves on by itself.

local WIDTH, HEIGHT = 1200, 800
local PATIENCE = 40 -- seconds
local BREATH = 0.8 -- between lessons

creature "recruit" { body = "soldier", health = 100, speed = 100 }

creature "tutorial_target" {
  name = "Husk", body = "zombie",
  size = dice(48, 56), health = 30, speed = 16, bite = 1, steering = "charge",
}

creature "tutorial_zombie" {
  body = "zombie", size = dice(44, 60), health = 40, speed = random(42, 54), bite = 1.5,
}

creature "tutorial_spider" {
  body = "spider", size = dice(42, 52), health = 14, speed = random(70, 90), bite = 1,
}

item "tutorial_gun" {
  name = "Weapon", kind = "weapon", weapon = "assault_rifle",
  weight = 0,
}

--- Runs an action for the player, who is `it`.
local function for_player(action)
  return group { to = "players", action }
end

--- Drops an item a short walk from the player, toward the middle, so that it is in view.
local function drop_near(id)
  local x = when(below(it.x, WIDTH / 2), 200, -200)
  return for_player(drop { item = id, at = "it", x = x, y = (HEIGHT / 2 - it.y) / 2 })
end

--- Creatures on a ring round the player.
local function ring(template, count, radius, turn)
  local angle = turn + 2 * math.pi * var.index / count
  return for_player(spawn {
    creature = template, count = count, at = "origin", heading = angle + math.pi,
    x = clamp(it.x + radius * cos(angle), -60, WIDTH + 60),
    y = clamp(it.y + 0.7 * radius * sin(angle), -60, HEIGHT + 60),
  })
end

local function walk_to(x, y, text)
  local radius = 44
  return {
    objective = { text = text, x = x, y = y, radius = radius },
    learnt_by = below((it.x - x) ^ 2 + (it.y - y) ^ 2, radius ^ 2),
  }
end

local LAST_FIGHT = { zombies = 7, spiders = 5, waves = 2 }
local horde = LAST_FIGHT.waves * (LAST_FIGHT.zombies + LAST_FIGHT.spiders)
local count_kill = set { when = self.is_creature, memory = "done", value = mem.done + 1 }

-- Each is a status's fields, and `learnt_by`: a condition on the player, who is `it`.
local lessons = {
  walk_to(WIDTH / 2 + 220, HEIGHT / 2 - 60, "Walk into the ring with [move]."),
  {
    objective = {
      text = "Aim with [aim] and fire with [fire].",
      creature = "tutorial_target", done = mem.done, goal = 3,
    },
    on = { start = { ring("tutorial_target", 3, 320, math.pi) }, death = { count_kill } },
    learnt_by = at_least(mem.done, 3),
  },
  {
    objective = { text = "Reload with [reload] while it is quiet. An empty gun reloads by itself." },
    stats = { clip = 3 }, -- so that the gun looks low, and a reload is never refused
    learnt_by = it.reloading,
  },
  {
    objective = { text = "A better gun! Walk over it to take it.", item = "tutorial_gun" },
    on = { start = { drop_near("tutorial_gun") } },
    learnt_by = holds(it, "assault_rifle"),
  },
  {
    objective = {
      text = "Hold [fire] to keep firing. Short bursts keep the crosshair tight.",
      creature = "tutorial_target", done = mem.done, goal = 5,
    },
    on = { start = { ring("tutorial_target", 5, 340, 0.3) }, death = { count_kill } },
    learnt_by = at_least(mem.done, 5),
  },
  {
    objective = { text = "Creatures drop bonuses. Take this one before it fades.", item = "rage" },
    every = { { group { when = no(any(lying("rage"), wearers("rage"))), drop_near("rage") } } },
    learnt_by = has(it, "rage"),
  },
  {
    objective = { text = "Kills earn levels, and each level a perk. Choose one with [perks]." },
    on = { start = { level_up {} } },
    learnt_by = no(it.picks),
  },
  {
    objective = { text = "Here they come. Keep moving!", done = mem.done, goal = horde },
    on = { death = { count_kill } },
    every = {
      {
        first = 0.1, seconds = 5,
        group {
          when = below(mem.waves, LAST_FIGHT.waves),
          set { memory = "waves", value = mem.waves + 1 },
          ring("tutorial_zombie", LAST_FIGHT.zombies, 560, mem.waves),
          ring("tutorial_spider", LAST_FIGHT.spiders, 700, 2 * mem.waves),
        },
      },
    },
    learnt_by = all(equal(mem.waves, LAST_FIGHT.waves), no(var.alive)),
  },
}

for number, lesson in ipairs(lessons) do
  local id, pause = "lesson_" .. number, "before_lesson_" .. number
  local following = number < #lessons and "before_lesson_" .. number + 1 or "graduation"

  status(pause) { seconds = BREATH, on = { finish = { grant { to = "world", status = id } } } }

  lesson.seconds = number < #lessons and PATIENCE or 2 * PATIENCE
  lesson.memory = { "done", "waves" }
  lesson.on = lesson.on or {}
  lesson.on.finish = { show { effect = "lesson_learnt" }, grant { to = "world", status = following } }
  lesson.every = lesson.every or {}
  table.insert(lesson.every, {
    seconds = 0.1,
    group {
      to = { who = "players", where = lesson.learnt_by },
      revoke { to = "world", status = id },
    },
  })
  lesson.learnt_by = nil
  status(id)(lesson)
end

status "graduation" {
  objective = { text = "That is all there is to it. Now see how long you last." },
  every = { { first = 3, end_level {} } },
}

status "close_call" {
  name = "Close call", seconds = 3,
  stats = { shielded = 1 },
  every = { { heal { amount = 20 * var.dt } } },
}

-- Perks that do one plain thing, for a first choice.
local plain = { "quick_trigger", "fast_loader", "deep_clips" }

mode "tutorial" {
  name = "Tutorial",
  text = "Learn to play in a minute.",
  players = 1,
  player = "recruit", weapon = "pistol",
  width = WIDTH, height = HEIGHT,
  score = var.kills,
  offer = #plain, only_perks = plain,
  on = {
    start = { grant { to = "world", status = "before_lesson_1" } },
    death = { revive { when = self.is_player } },
    hurt = { grant { when = all(self.is_player, below(self.health, 25)), status = "close_call" } },
  },
}
