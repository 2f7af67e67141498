-- A bare field, and a target that never walks off. Only this file's tests see them.
mode "range" { player = "player", weapon = "maelstrom" }
creature "dummy" { body = "zombie", health = 1000, speed = 0.01 } -- at 0 nothing could move it

--- Fires once at a point, with a dummy that far from it, and waits for the whirl.
local function whirl_beside_dummy(away)
  local w = world { mode = "range" }
  local player = w:player()
  local point = { player.x + 250, player.y }
  local dummy = w:spawn("dummy", { point[1], point[2] + away })
  player:hold { aim = point, fire = true }
  w:step()
  player:hold {}
  w:wait_until(function() return w:shots("maelstrom_whirl")[1] end, 1, "the whirl")
  return w, dummy, point
end

test("the whirl opens at the crosshair", function()
  local w, _, point = whirl_beside_dummy(120)
  expect.below(distance(w:shots("maelstrom_whirl")[1], point), 15)
end)

test("it drags in what is near, and its burst does what the card says", function()
  local w, dummy, point = whirl_beside_dummy(120)
  w:wait(0.9)
  expect.below(distance(dummy, point), 40, "its distance")
  expect.equal(dummy.health, 1000, "its health before the burst")
  w:wait(0.2)
  expect.equal(dummy.health, 860, "its health after it")
end)

test("it leaves alone what is out of reach", function()
  local w, dummy, point = whirl_beside_dummy(200)
  w:wait(1.1)
  expect.near(distance(dummy, point), 200, 1, "its distance")
  expect.equal(dummy.health, 1000)
end)
