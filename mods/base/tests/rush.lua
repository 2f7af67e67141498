-- Rush.
local pen = require "tests.support.pen"

local function sweep(w)
  w:act(damage { to = "creatures", amount = 1e9 })
end

for players = 1, 2 do
  test("a pair comes " .. 4 * players .. " times a second for " .. players, function()
    local w = world { mode = "rush", players = players }
    w:wait(3)
    expect.near(#w:bodies("rush_lizard"), 12 * players, 1)
    expect.equal(#w:bodies("rush_spider"), #w:bodies("rush_lizard"))
  end)
end

test("the streams swing over the middle half of the east and west sides", function()
  local w = world { mode = "rush", invulnerable = true }
  w:wait(6.5)
  for _, side in ipairs {
    { "rush_lizard", w.width + 64, math.cos }, { "rush_spider", -64, math.sin },
  } do
    local spawns = w:events("spawn", { id = side[1] })
    expect.above(#spawns, 24)
    for _, event in ipairs(spawns) do
      expect.equal(event.x, side[2], "x")
      expect.near(event.y, w.height / 2 + w.height / 4 * side[3](event.tick / 60), 6, "y")
    end
  end
end)

test("creatures grow tougher, larger and faster by the second", function()
  local w = world { mode = "rush", invulnerable = true }
  for _, t in ipairs { 0, 100 } do
    while w.seconds < t - 0.5 do
      sweep(w)
      w:wait(1)
    end
    for template, haste in pairs { rush_lizard = 1, rush_spider = 1.4 } do
      local body = w:spawn(template, { 100, 100 })
      expect.near(body.health, 10 + 0.1 * t, 0.01, "health")
      expect.near(body.size, 47 + 0.01 * t, 0.01, "size")
      expect.near(pen.read(w, body, self.speed), haste * (75 + 0.3 * t), 0.05, "speed")
      expect.equal(body.steering, "wide_flank")
    end
  end
end)

test("the rifle never runs dry, and kills bring no bonus and no level", function()
  local w = world { mode = "rush", invulnerable = true }
  local player = w:player()
  player:bot()
  w:wait(30)
  expect.equal(player.weapon, "assault_rifle")
  expect.above(player.shots, 3 * player.clip, "shots")
  expect.equal(player.rounds, player.clip, "rounds")
  expect.above(w.kills, 50, "kills")
  for _, kind in ipairs { "reload", "drop", "level" } do
    expect.equal(#w:events(kind), 0, kind)
  end
end)

test("the score is the seconds survived, and stops with death", function()
  local w = world { mode = "rush" }
  local seconds = w:wait_until(function() return w.outcome == "dead" end, 40, "death")
  expect.near(w.score, seconds - 0.5, 0.55)
  local score = w.score
  w:wait(3)
  expect.equal(w.score, score, "the score later")
end)
