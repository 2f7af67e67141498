-- The parts that missions are built from, and the difficulties.
local parts = require "base:campaign.parts"

creature "test_post" { body = "zombie", health = 1000 }

creature "test_boss" {
  body = "zombie", health = 1000,
  on = {
    start = parts.phases("test_phase", {
      { at = 0.6, spawn { creature = "test_post" } },
      { at = 0.3, spawn { creature = "test_post", count = 2 } },
    }),
  },
}

parts.mission "test_yard" {
  objectives = {
    parts.waves("test_waves", {
      left = 0, rest = 1, patience = 10,
      { parts.pack("test_post", 10, "vent") },
      { parts.pack("test_post", 20, "vent") },
    }),
  },
  map = [[
    @..A.A.....V#z
    ..C........V##
  ]],
  legend = {
    A = { area = parts.ambush("test_ambush", { spawn { creature = "crate", area = "vent" } }) },
    C = { creature = parts.cache("test_cache", { guns = { "shotgun" }, items = { "grenades" } }) },
  },
}

local function yard(setup)
  setup = setup or {}
  setup.level = "test_yard"
  local w = world(setup)
  w:wait(1)
  return w, w:player()
end

local function wipe_out(w)
  w:act(damage { to = { who = "enemies", where = no(it.asleep) }, amount = 1e6, no_drop = true })
end

test("a wave follows the last after a rest, and beating them all wins, sleepers or no", function()
  local w = yard()
  wipe_out(w)
  w:wait(0.9)
  expect.equal(#w:bodies("test_post"), 0, "during the rest")
  expect.equal(w.outcome, "running")
  w:wait(0.8)
  expect.equal(#w:bodies("test_post"), 20, "the second wave")
  wipe_out(w)
  w:step(2)
  expect.equal(w.outcome, "won")
end)

test("a wave does not wait for ever", function()
  local w = yard()
  w:wait(10)
  expect.equal(#w:bodies("test_post"), 30, "both waves")
end)

test("M6: packs and damage follow the difficulty and the party", function()
  local cases = {
    { difficulty = "easy", players = 1, pack = 9, lost = 11, dealt = 120 },
    { difficulty = "normal", players = 1, pack = 10, lost = 20, dealt = 100 },
    { difficulty = "hard", players = 1, pack = 12, lost = 25, dealt = 100 },
    { difficulty = "normal", players = 4, pack = 22, lost = 20, dealt = 62.5 },
  }
  for _, case in ipairs(cases) do
    local w, p = yard { difficulty = case.difficulty, players = case.players }
    local posts = w:bodies("test_post")
    expect.equal(#posts, case.pack, "the pack")
    posts[1]:act(damage { to = "other", amount = 20 }, p)
    p:act(damage { to = "other", amount = 100 }, posts[1])
    expect.near(100 - p.health, case.lost, 0.01, "health lost")
    expect.near(1000 - posts[1].health, case.dealt, 0.01, "damage dealt")
  end
end)

test("an ambush springs once, whichever patch is stepped on", function()
  local w, p = yard()
  for _, x in ipairs { 140, 220, 140 } do
    p:place { x, 20 }
    w:step(2)
  end
  expect.equal(#w:bodies("crate"), 1, "ambushers")
end)

test("a cache spills what it holds", function()
  local w, p = yard()
  p:act(damage { to = "other", amount = 1e6 }, w:bodies("test_cache")[1])
  w:step(1)
  expect.equal(w:items("gun")[1].weapon, "shotgun")
  expect.equal(#w:items("grenades"), 1, "grenades")
end)

test("a boss passes each phase once, even when one blow takes it past two", function()
  local w, p = yard()
  local boss = w:spawn("test_boss", { 300, 60 })
  p:act(damage { to = "other", amount = 390 }, boss)
  w:wait(0.5)
  expect.equal(#w:bodies("test_post"), 10, "above the first mark")
  p:act(damage { to = "other", amount = 400 }, boss)
  w:wait(2)
  expect.equal(#w:bodies("test_post"), 13, "below the second")
end)
