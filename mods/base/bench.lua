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

--- The action that fills every free seat.
---@param options { legion: number, wedges: integer?, spread: number?, most: any? }
--- `legion` is its share of the crowd, in that many `wedges`, whose edges are all fronts from the
--- player to the rim. `spread` scales distances from the centre. At `most` that many come at once.
local function fill(options)
  local away = options.spread and distance * options.spread or distance
  local function newcomer(template, weight)
    return spawn {
      creature = template,
      weight = weight,
      at = "origin",
      x = var.width / 2 + away * cos(angle),
      y = var.height / 2 + away * sin(angle),
      heading = angle + math.pi,
    }
  end

  local horde = {}
  for index, entry in ipairs(mix) do
    horde[index] = newcomer(entry[1], entry[2] / (entry.bodies or 1))
  end
  local free = var.capacity - var.alive
  local wedge = 2 * math.pi / (options.wedges or 1)
  return group {
    count = options.most and min(free, options.most) or free,
    group {
      when = below(var.alive, var.capacity),
      group {
        when = below(angle % wedge, wedge * options.legion),
        newcomer("trooper"),
        otherwise = { choose(horde) },
      },
    },
  }
end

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
          spread = math.pi,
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

local barrage = grant { to = "players", status = "bench_barrage" }

--- A mode for `madder bench`. `crowd` are the options of `fill`; `start` and `timer` add rules.
---@param id string
---@return fun(fields: table)
local function scene(id)
  return function(fields)
    local crowd = fields.crowd or { legion = 1 / 5 }
    mode(id) {
      name = "Bench",
      text = fields.text,
      hidden = true,
      width = side, height = side, level = fields.level or "bench_field",
      player = "player", weapon = "assault_rifle",
      -- Room for the barrage of the largest crowd that a world can hold.
      limits = { creatures = 10000, player_projectiles = 41000 },
      on = { start = { fill(crowd), barrage, fields.start } },
      every = { { fill(fields.refill or crowd) }, fields.timer },
    }
  end
end

scene "bench" { text = "A packed crowd, for timing the simulation." }

-- The worst cases, for `--case`. Timing starts after the first second.

level "bench_plain" { repeats = true, legend = { ["."] = "ground" }, map = "." }

scene "bench_blast" {
  text = "One blast kills a fifth of the crowd, with no wall to cut its lines of sight short.",
  level = "bench_plain",
  refill = { legion = 1 / 5, most = var.capacity / 1000 },
  timer = {
    first = 1.5, seconds = 1000,
    group {
      to = "players",
      blast { at = "it", radius = crowd_radius * 0.45, amount = 1e6, falloff = 0, hurts = "creatures" },
    },
  },
}

status "bench_held" { seconds = 1, stats = { pinned = true, disarmed = true } }

scene "bench_pile" {
  text = "The whole crowd starts on the player's own spot.",
  crowd = { legion = 1 / 5, spread = 0 },
  start = grant { to = "world", status = "bench_held" },
}

scene "bench_fire" {
  text = "Every creature burns.",
  timer = {
    first = 0.5, seconds = 1000,
    grant { to = "creatures", status = "burning", seconds = 1000, strength = 0.05 },
  },
}

scene "bench_war" {
  text = "Two armies of one size, with eight fronts between them.",
  crowd = { legion = 1 / 2, wedges = 4 },
}
