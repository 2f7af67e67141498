-- The tutorial.

local function lesson(w)
  local objective = w:objectives()[1]
  return objective and objective.status
end

local function reach(w, id)
  w:player():bot()
  w:wait_until(function() return lesson(w) == id end, 60, id)
  w:player():hold {}
end

test("the bot learns every lesson by doing it, in about a minute", function()
  for seed = 1, 5 do
    local w = world { mode = "tutorial", seed = seed }
    w:player():bot()
    local seconds = w:wait_until(function() return w.outcome == "won" end, 70, "the end")
    expect.above(seconds, 30)
    for _, kind in ipairs { "reload", "pickup", "perk" } do
      expect.above(#w:events(kind), 0, kind)
    end
    expect.equal(w:player().weapon, "assault_rifle")
    expect.equal(w.alive, 0, "creatures left")
  end
end)

test("the first lesson marks a place, and ends when the player stands there", function()
  local w = world { mode = "tutorial" }
  w:wait(10)
  expect.equal(lesson(w), "lesson_1")
  w:player():hold { toward = w:objectives()[1] }
  w:wait_until(function() return lesson(w) == "lesson_2" end, 5, "the next lesson")
  expect.equal(w:objectives()[1].marks, 3, "targets marked")
end)

test("a player with a full clip can still do the lesson of reloading", function()
  local w = world { mode = "tutorial" }
  reach(w, "lesson_2")
  w:act(damage { to = "creatures", amount = 1e9 })
  w:wait(3)
  expect.equal(lesson(w), "lesson_3")
  w:player():hold { reload = true }
  w:wait_until(function() return lesson(w) == "lesson_4" end, 2, "the next lesson")
end)

test("a bonus that is left to fade comes again", function()
  local w = world { mode = "tutorial" }
  reach(w, "lesson_6")
  w:wait(25)
  expect.equal(#w:items("rage"), 1)
end)

test("a player who does nothing at all, or dies, still comes to the end", function()
  local w = world { mode = "tutorial" }
  w:wait(2)
  w:player():act(damage { amount = 1e9, pure = true })
  w:step()
  w:wait_until(function() return w.outcome ~= "running" end, 400, "the end")
  expect.equal(w.outcome, "won")
end)
