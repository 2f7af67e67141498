-- Typing.

local function type_out(w, text)
  for i = 1, #text do
    w:player():command("letter", text:byte(i))
    w:step()
  end
end

test("a pair comes every three and a half seconds, with names that start differently", function()
  local w = world { mode = "typing" }
  w:wait(8)
  expect.equal(#w:bodies("typing_alien"), 3)
  expect.equal(#w:bodies("typing_spider"), 3)
  local starts = {}
  for _, name in ipairs(w:names()) do
    expect.equal(starts[name.text:sub(1, 1)], nil, name.text)
    starts[name.text:sub(1, 1)] = true
  end
end)

test("a typed name is one blast, and kills from any distance", function()
  for seed = 1, 10 do
    local w = world { mode = "typing", seed = seed }
    w:wait(1)
    local name = w:names()[1]
    type_out(w, name.text:upper())
    w:wait(0.5)
    expect.equal(name.body.alive, false)
    expect.equal(w:player().shots, 1, "shots")
    expect.equal(w.score, 1, "score")
    expect.equal(w:player():typing().accuracy, 1)
  end
end)

test("the player can neither walk nor fire, and dies of one bite", function()
  local w = world { mode = "typing" }
  local player = w:player()
  player:hold { move = { 1, 0 }, fire = true }
  w:wait_until(function() return w.outcome == "dead" end, 15, "death")
  expect.equal(player.x, w.width / 2)
  expect.equal(player.shots, 0)
  expect.equal(#w:events("hurt"), 1)
end)

test("names grow with the score, up to 15 letters", function()
  local w = world { mode = "typing", invulnerable = true }
  w:act(experience { amount = 121 })
  w:wait(40)
  local longest = 0
  for _, name in ipairs(w:names()) do
    longest = math.max(longest, #name.text:gsub(" ", ""))
  end
  expect.between(longest, 13, 15)
end)

test("the bot types like a practised person, and lasts for minutes", function()
  local w = world { mode = "typing" }
  w:player():bot()
  local seconds = w:wait_until(function() return w.outcome == "dead" end, 600, "death")
  expect.above(seconds, 120)
  expect.between(w:player():typing().words_a_minute, 45, 70)
  expect.between(w:player():typing().accuracy, 0.9, 0.995)
end)
