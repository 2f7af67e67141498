-- `madder mod check` proves that there is a way to the end. These show that it can be played.

test("the bot wins it", function()
  local w = world { level = "toll_bridge" }
  w:player():bot()
  w:wait_until(function() return w.outcome ~= "running" end, 240, "the end")
  expect.equal(w.outcome, "won")
end)

test("the bridge is shut to a player without the key", function()
  local w = world { level = "toll_bridge", invulnerable = true }
  local player, door = w:player(), w:fixtures("blue_door")[1]
  player:place { door.x - 80, door.y }
  player:hold { move = { 1, 0 } }
  w:wait(2)
  expect.below(player.x, door.x, "where they stand without it")
  player:give("item", "blue_key")
  w:wait(3)
  expect.above(player.x, door.x, "where they stand with it")
end)
