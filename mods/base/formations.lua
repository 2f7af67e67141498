-- Leaders and their followers. A follower's x and y are its post, counted from the one it follows.

--- Followers spread evenly on a circle round their leader.
---@param member string
---@param count integer
---@param radius number
local function ring(member, count, radius)
  local angle = 2 * math.pi * var.index / count
  return { creature = member, count = count, x = radius * cos(angle), y = radius * sin(angle) }
end

--- Followers in rows and columns, with their leader at the top.
---@param member string
---@param columns integer
---@param rows integer
local function grid(member, columns, rows)
  return {
    creature = member,
    count = columns * rows,
    x = 64 * (var.index % columns - (columns - 1) / 2),
    y = 64 * (var.index // columns + 1),
  }
end

-- Escorts keep their posts, and scatter when the captain falls.
creature "ring_captain" {
  name = "Captain", body = "trooper",
  on = { start = { grant { status = "enthralled" } } },
  size = 58, health = 200, speed = 66, bite = 7, reward = 33,
  followers = { ring("ring_escort", 8, 100) },
}

creature "ring_escort" {
  name = "Escort", body = "zombie",
  health = 40, speed = 72, bite = 2, reward = 4,
  steering = "escort",
}

-- A nest inside a ring of guards, who hunt once it is destroyed.
creature "guarded_nest" {
  name = "Guarded Nest", body = "den",
  size = 32, health = 50, reward = 278,
  spawner = { creature = "dusk_lizard", first = 1.5, interval = 1.05, limit = 64 },
  followers = { ring("nest_guard", 24, 100) },
  drops = { drop {} }, tint = { red = 0.8, blue = 0.5 },
}

creature "nest_guard" {
  name = "Nest Guard", body = "lizard",
  size = 35, health = 40, speed = 120, bite = 15, reward = 19,
  steering = "escort", tint = { green = 0.45, blue = 0.4 },
}

-- Phantoms are tough, but die with their caller.
creature "phantom_caller" {
  name = "Phantom Caller", body = "alien",
  size = 58, health = 50, speed = 80, bite = 10, reward = 17,
  followers = { ring("phantom", 5, 110) },
}

creature "phantom" {
  name = "Phantom", body = "alien",
  health = 220, speed = 90, bite = 8, reward = 4,
  steering = "tether", tint = { alpha = 0.6 },
}

-- A chain: each link trails the one before it.
creature "chain_head" {
  name = "Pack Mother", body = "lizard",
  size = 69, health = 1500, speed = 55, bite = 12, reward = 55,
  steering = "tight_flank", tint = { blue = 0.3 },
  followers = { { creature = "chain_link", count = 4, chain = true, x = -64, y = -48 } },
}

creature "chain_link" {
  name = "Pack Lizard", body = "lizard",
  health = 60, speed = 72, bite = 7, reward = 4,
  steering = "escort",
}

-- A loop: a chain whose head follows its tail.
local loop_angle = 2 * math.pi * var.index / 11

creature "loop_head" {
  name = "Wheel Leader", body = "alien",
  health = 200, speed = 60, bite = 10, reward = 33,
  steering = "orbit", orbit_radius = 0,
  followers = {
    {
      creature = "loop_link", count = 10, chain = true, loop = true,
      x = 90 * cos(loop_angle), y = 90 * sin(loop_angle),
    },
  },
}

creature "loop_link" {
  name = "Wheeler", body = "alien",
  size = 44, health = 60, speed = 60, bite = 2, reward = 4,
  steering = "orbit", orbit_radius = 10, orbit_angle = -math.pi / 2,
}

-- Two grids that die with their master: one marches in step, the other hunts freely.
creature "phalanx_master" {
  name = "Phalanx Master", body = "trooper",
  on = { start = { grant { status = "enthralled" } } },
  size = 60, health = 1500, speed = 50, bite = 20, reward = 33,
  steering = "charge",
  followers = { grid("phalanx_soldier", 9, 3) },
}

creature "phalanx_soldier" {
  name = "Phalanx Soldier", body = "zombie",
  health = 40, speed = 60, bite = 2, reward = 4,
  steering = "tether",
}

creature "swarm_master" {
  name = "Swarm Master", body = "spider",
  size = 72, health = 1500, speed = 60, bite = 20, reward = 33,
  steering = "charge",
  followers = { grid("swarm_thrall", 9, 3) },
}

creature "swarm_thrall" {
  name = "Thrall", body = "spider",
  size = 42, health = 40, speed = 60, bite = 2, reward = 4,
  steering = "thrall",
}
