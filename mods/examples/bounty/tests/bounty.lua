mode "range" { player = "player" }
creature "weakling" { body = "zombie", health = 50 }
creature "brute" { body = "zombie", health = 500 }

--- A wounded player with the perk, and one creature that far away, just after the first mark.
local function hunt(template, away)
  local w = world { mode = "range" }
  local player = w:player()
  player:give("perk", "bounty_hunter")
  player:act(damage { amount = 50 })
  local prey = w:spawn(template, { player.x + away, player.y })
  w:wait(1.1)
  return w, player, prey
end

test("a marked enemy is faster, until the mark wears off", function()
  local w, _, prey = hunt("weakling", 200)
  expect.equal(prey:stat("speed"), 1.3)
  expect.near(w:wait_until(function() return not prey:has("bounty") end, 7, "its end"), 5.9, 0.05)
  expect.equal(prey:stat("speed"), 1)
end)

test("the tough and the distant are not marked", function()
  expect.equal(select(3, hunt("brute", 200)):has("bounty"), false, "a mark on a brute")
  expect.equal(select(3, hunt("weakling", 500)):has("bounty"), false, "a mark far off")
end)

test("killing it pays", function()
  local w, player, prey = hunt("weakling", 200)
  player:act(damage { to = "other", amount = 50 }, prey)
  w:step()
  expect.equal(player.health, 55, "health")
  expect.equal(w.xp, 20, "experience")
end)

test("nothing is paid if something else kills it", function()
  local w, player, prey = hunt("weakling", 200)
  w:spawn("brute", { 100, 100 }):act(damage { to = "other", amount = 50 }, prey)
  w:step()
  expect.equal(prey.alive, false)
  expect.equal(player.health, 50, "health")
  expect.equal(w.xp, 0, "experience")
end)
