-- The game's bot knows how to shoot and not how to herd, so the test that wins brings its own.

local GATE = cell(32, 9.5)

--- The point `length` beyond `body`, as seen from the gate.
local function behind(body, length)
  local share = length / distance(body, GATE)
  return { body.x + (body.x - GATE.x) * share, body.y + (body.y - GATE.y) * share }
end

--- Gets behind the sheep that is farthest from the gate, and barks at any wolf that comes near.
local function herd(w, dog)
  local straggler, wolf
  for _, sheep in ipairs(w:bodies("sheep")) do
    if not straggler or distance(sheep, GATE) > distance(straggler, GATE) then straggler = sheep end
  end
  for _, each in ipairs(w:bodies("wolf")) do
    if distance(each, dog) < 250 and not each:has("cowed") then wolf = each end
  end
  dog:hold { toward = behind(straggler, 90), aim = wolf, fire = wolf ~= nil }
end

test("a dog that keeps behind the flock wins", function()
  for seed = 1, 3 do
    local w = world { mode = "drover", seed = seed }
    while w.outcome == "running" and w.seconds < 180 do
      herd(w, w:player())
      w:wait(0.2)
    end
    expect.equal(w.outcome, "won", "seed " .. seed)
    expect.above(w.score, 0, "the score")
  end
end)

test("a dog that does nothing loses", function()
  local w = world { mode = "drover" }
  w:wait_until(function() return w.outcome ~= "running" end, 180, "the end")
  expect.equal(w.outcome, "dead")
end)

test("a sheep ambles toward the clover until the dog is near, and then runs from it", function()
  local w = world { mode = "drover" }
  local sheep = w:spawn("sheep", cell(24, 9), math.pi)
  w:wait(1)
  expect.between(cell(24, 9).x - sheep.x, 5, 25, "how far west it has grazed")
  w:player():place(cell(22, 9))
  w:wait_until(function() return distance(sheep, w:player()) > 150 end, 3, "it to run off")
end)

test("a bark hurts nobody, cows a wolf, and makes a sheep in its way bolt", function()
  local w = world { mode = "drover" }
  local dog = w:player()
  dog:place(cell(20, 9))
  local sheep, wolf = w:spawn("sheep", cell(21, 9)), w:spawn("wolf", cell(25, 9))
  dog:hold { aim = wolf, fire = true }
  w:wait_until(function() return wolf:has("cowed") end, 1, "a fright")
  expect.that(sheep:has("bolting"), "the sheep bolts")
  expect.equal(#w:events("hurt"), 0, "wounds")
end)
