-- The scene that `madder bench` times: the game's own creatures, packed round one player, as many
-- as the world has room for. It is shot at all over, and its dead are replaced at the rim. The
-- legion holds one wedge of it against the horde, and rocks stand in everyone's way.

-- The crowd stands in a sunflower spiral, whose seat N lies PITCH * sqrt(N) from the centre.
local PITCH = 22
local GOLDEN_TURN = (3 - math.sqrt(5)) / 2
local crowd_radius = PITCH * sqrt(var.capacity)

--- The angle of a seat. Whole turns are taken off in two steps, because a formula's numbers are
--- too short to hold the product for a seat in the millions.
local function angle_of(seat)
  local coarse = (seat // 1024) * (1024 * GOLDEN_TURN % 1) % 1
  return 2 * math.pi * ((coarse + seat % 1024 * GOLDEN_TURN) % 1)
end

-- Each creature takes the next free seat. Counting the dead spreads replacements round the rim.
local distance = PITCH * sqrt(var.alive + 3)
local angle = angle_of(var.alive + var.kills)

-- Per cent of the horde, and how many bodies one spawn makes.
local mix = {
  { "zombie", 25 }, { "lizard", 17 }, { "spider", 15.8 }, { "alien", 8 },
  { "husk", 6 }, { "skink", 6 }, { "charger", 4 }, { "lurker", 2 },
  { "ring_captain", 4, bodies = 9 }, { "phantom_caller", 2, bodies = 6 },
  { "chain_head", 2, bodies = 5 }, { "loop_head", 3, bodies = 11 },
  { "swarm_master", 4, bodies = 28 },
  { "giant", 0.85 }, { "spider_den", 0.35 },
}

---@param template string
---@param weight number?
local function newcomer(template, weight)
  return spawn {
    creature = template,
    weight = weight,
    at = "origin",
    x = var.width / 2 + distance * cos(angle),
    y = var.height / 2 + distance * sin(angle),
    heading = angle + math.pi,
  }
end

local horde = {}
for index, entry in ipairs(mix) do
  horde[index] = newcomer(entry[1], entry[2] / (entry.bodies or 1))
end

-- Both edges of the wedge are fronts, from the player to the rim.
local LEGION_SHARE = 1 / 5

local fill = group {
  count = var.capacity - var.alive,
  group {
    when = below(var.alive, var.capacity),
    group {
      when = below(angle, 2 * math.pi * LEGION_SHARE),
      newcomer("trooper"),
      otherwise = { choose(horde) },
    },
  },
}

-- Hits keep a tenth of the crowd under a status: half of them take damage, half change stats.
local function keep_up(id)
  return grant {
    to = "other", status = id, seconds = random(1, 4),
    when = below(wearers(id), var.capacity / 20),
  }
end

projectile "bench_round" {
  speed = 300, radius = 2, seconds = 1, damage = 1, type = "bullet", push = 1,
  on = { hit = { choose { keep_up("burning"), keep_up("rage") } } },
}

-- The player wears this, so that the shots are the player's own and hit the horde.
status "bench_barrage" {
  memory = { "distance", "angle" },
  every = {
    {
      group {
        count = max(0, var.capacity / 50 - flying("bench_round")),
        set { memory = "distance", value = crowd_radius * sqrt(random(0, 1)) },
        set { memory = "angle", value = random(0, 2 * math.pi) },
        fire {
          projectile = "bench_round",
          at = "origin",
          x = var.width / 2 + mem.distance * cos(mem.angle),
          y = var.height / 2 + mem.distance * sin(mem.angle),
          jitter = math.pi,
        },
      },
    },
  },
}

-- 23 cells in 576, or 4%, are walls.
level "bench_field" {
  repeats = true,
  legend = { ["."] = "ground", ["#"] = "rock" },
  map = [[
    ........................
    ..............#.........
    ...##...................
    ...##...................
    ........................
    ...................#....
    ...................#....
    ...................##...
    .........###............
    ........................
    ........................
    ........................
    ..#.....................
    ...............#........
    ...............##.......
    ........................
    ........................
    .......#................
    ......##.............#..
    ........................
    ........................
    .............###........
    ........................
    ........................
  ]],
}

local side = 2 * crowd_radius + 1200

mode "bench" {
  name = "Bench",
  text = "A packed crowd, for timing the simulation.",
  hidden = true,
  width = side, height = side, level = "bench_field",
  player = "player", weapon = "assault_rifle",
  -- Room for the barrage of the largest crowd that a world can hold.
  limits = { creatures = 10000, player_projectiles = 41000 },
  on = { start = { fill, grant { to = "players", status = "bench_barrage" } } },
  every = { { fill } },
}
