local range = require "tests.support.range"

-- Size, health, speed, bite and reward. A pair is a range.
local templates = {
  grunt = { 50, 20, 60, 4, 110 },
  drone = { { 35, 54 }, { 50, 71.71 }, { 33, 75 }, { 4, 13 }, { 50, 149 } },
  charger = { 38, 45, 93, 3, 200 },
  sprinter = { 35, 30, 108, 20, 450 },
  stalker = { 50, 25, 51, 8, 150 },
  lurker = { 50, 10, 54, 40, 150 },
  prowler = { { 40, 69 }, { 55.71, 88.86 }, { 33, 84 }, { 9.6, 13.66 }, { 130, 188 } },
  dusk_lizard = { 50, 50, 72, 5, 125 },
  shambler = { { 40, 69 }, { 55.71, 88.86 }, { 30, 32.17 }, { 4, 13 }, { 130, 188 } },
  crawler = { { 30, 39 }, { 54.29, 64.57 }, { 33, 84 }, { 4, 13 }, { 110, 128 } },
  skitterer = { { 40, 64 }, { 50, 74 }, { 39.6, 97.2 }, { 9.6, 12.96 }, { 130, 178 } },
  darter = { { 41, 44 }, 50, 144, 10, 433 },
  ravager = { 70, 800, 75, 20, 450 },
  giant = { 80, 3800, 60, 40, 1500 },
  hulk = { 70, 2000, 63, 15, 460 },
  gravecaller = { 64, 8500, 39, 50, 6600 },
  shock_queen = { 64, 4500, 60, 50, 4500 },
  spitter = { 40, 200, 72, 20, 200 },
  splitter = { 80, 400, 60, 17, 1000 },
  gun_runner = { 45, 50, 63, 10, 125 },
  hive = { 50, 1000, 0, 0, 3000 },
  small_hive = { 40, 450, 0, 0, 1000 },
  skitterer_den = { 55, 1000, 0, 0, 3000 },
  spitter_den = { 65, 3500, 0, 0, 5000 },
  lizard_nest = { 32, 50, 0, 0, 1000 },
  guarded_nest = { 32, 50, 0, 0, 5000 },
  nest_guard = { 35, 40, 120, 30, 350 },
  ring_captain = { 55, 200, 66, 14, 600 },
  ring_escort = { 50, 40, 72, 4, 60 },
  phantom_caller = { 55, 50, 114, 40, 300 },
  phantom = { 50, 220, 114, 35, 60 },
  chain_head = { 69, 1500, 63, 150, 1000 },
  chain_link = { 50, 60, 72, 14, 60 },
  loop_head = { 40, 200, 60, 20, 600 },
  loop_link = { 50, 60, 60, 4, 60 },
  phalanx_master = { 50, 1500, 60, 40, 600 },
  phalanx_soldier = { 50, 40, 60, 4, 60 },
  swarm_master = { 60, 1500, 60, 40, 600 },
  swarm_thrall = { 50, 40, 60, 4, 60 },
  -- Survival's own, at the start of a run
  classic_plain_alien = { { 44, 63 }, { 52, 67 }, 27, { 88 / 21, 6 }, { 30, 45 } },
  classic_plain_darter = { { 44, 63 }, { 52, 67 }, 35.1, { 88 / 21, 6 }, { 31, 46 } },
  classic_plain_zombie = { { 44, 63 }, { 78, 100.5 }, 39, { 88 / 21, 6 }, { 40, 57 } },
  classic_blue_crawler = { { 44, 63 }, 125, 27, { 88 / 21, 6 }, 416 },
  classic_gold_alien = { 85, { 2282, 2297 }, 27, { 88 / 21, 6 }, 720 },
}

test("every creature spawns with its old figures", function()
  for id, row in pairs(templates) do
    local w = world { mode = "range" }
    local body = w:spawn(id, { 100, 100 })
    for column, name in ipairs { "size", "health", "speed", "bite", "reward" } do
      local want = type(row[column]) == "table" and row[column] or { row[column], row[column] }
      expect.between(range.read(w, body, self[name]), want[1] - 0.01, want[2] + 0.01, id .. "'s " .. name)
    end
  end
end)

test("an alien walks, and bites once a second from about 30 units", function()
  local w = world { mode = "rush" }
  local player = w:player()
  local alien = w:spawn("grunt", { player.x + 60, player.y }, math.pi)
  w:wait_until(function() return w:events("bite")[1] end, 2, "a bite")
  expect.near(distance(alien, player), 30, 1.5, "its distance")
  expect.equal(alien.z, 0, "its height")
  w:wait(2.1)
  expect.equal(player.health, 100 - 3 * 4)
end)

test("an enemy's bolt takes 10", function()
  for _, id in ipairs { "spitter", "shock_queen" } do
    local w = world { mode = "range" }
    local player = w:player()
    w:spawn(id, { player.x + 250, player.y }, math.pi):act(fire {
      projectile = definition("creature", id).ranged.projectile, toward = "players",
    })
    w:wait_until(function() return player.health < 100 end, 2, "a hit")
    expect.equal(player.health, 90, id)
  end
end)
