-- What stands in Survival's arena, and the troopers and supplies that turn up in it.

patch.mode "survival" { on = { start = {} }, drops = {} }

creature "post" { body = "zombie", health = 10000 }

local OPEN = { 800, 600 }

local function arena()
  local w = world { mode = "survival" }
  w:player():place(OPEN)
  return w, w:player()
end

local function beside(point, dx, dy)
  return { (point.x or point[1]) + dx, (point.y or point[2]) + (dy or 0) }
end

local function slay(body, killer)
  killer:act(damage { to = "other", amount = 1e6, pure = true }, body)
end

test("S3: a pond puts out fire", function()
  local w, p = arena()
  p:give("status", "burning")
  w:wait(1)
  expect.that(p:has("burning"), "alight on dry ground")
  p:place(w:find("~"))
  w:step(2)
  expect.that(not p:has("burning"), "put out in the pond")
end)

test("a barrel bursts, sets off its neighbour and leaves a fire", function()
  local w, p = arena()
  local barrel = w:spawn("barrel", beside(OPEN, 0, -250))
  local neighbour = w:spawn("barrel", beside(barrel, 60))
  local post = w:spawn("post", beside(barrel, -55))
  slay(barrel, p)
  w:wait(0.1)
  expect.that(not neighbour.alive, "the neighbour burst")
  expect.above(post.max_health - post.health, 150, "the blasts' damage")
  w:wait(1)
  expect.that(post:has("burning"), "the bystander burns")
  expect.equal(p.health, 100, "a player who stood well back")
end)

test("burst barrels are replaced", function()
  local w, p = arena()
  local standing = #w:bodies("barrel")
  w:act(grant { to = "world", status = "restocking" })
  for _, barrel in ipairs(w:bodies("barrel")) do
    slay(barrel, p)
  end
  p:place { 60, 60 }
  w:wait(180)
  expect.equal(#w:bodies("barrel"), standing, "barrels")
end)

test("a player survives a barrel at arm's length", function()
  local w, p = arena()
  slay(w:spawn("barrel", beside(OPEN, 40)), p)
  p:hold { move = { -1, 0 } }
  w:wait(8)
  expect.between(p.health, 20, 80, "health")
end)

test("F6: a squad fights the horde and the player, and never itself", function()
  local w, p = arena()
  local sergeant = w:spawn("sergeant", { 800, 150 })
  local zombie = w:spawn("zombie", { 690, 150 })
  expect.equal(#w:bodies("rifleman"), 3, "riflemen")
  w:wait(0.5)
  expect.equal(zombie.target.type, "trooper", "the zombie's target")
  w:wait_until(function() return not zombie.alive end, 15, "the zombie's death")
  w:wait_until(function() return p.health < 100 end, 20, "a hit on the player")
  expect.that(not sergeant.grudge, "no grudge within the squad")
end)

test("F7: a lizard turns on the alien that hurts it", function()
  local w = arena()
  local lizard, alien = w:spawn("lizard", { 200, 600 }), w:spawn("alien", { 200, 300 })
  for _ = 1, 20 do
    alien:act(damage { to = "other", amount = 0.1 }, lizard)
  end
  w:wait(0.5)
  expect.that(lizard.grudge, "a grudge")
  expect.equal(lizard.target.id, alien.id, "its target")
end)

test("F8: a creature won over never turns on the player who shot it", function()
  for _, id in ipairs { "lizard", "trooper" } do
    local w, p = arena()
    local convert = w:spawn(id, beside(OPEN, 60))
    for shot = 1, 40 do
      if shot == 20 then convert:give("status", "won_over") end
      p:act(damage { to = "other", amount = 0.1 }, convert)
    end
    w:wait(5)
    expect.equal(p.health, 100, "health, beside a " .. id)
  end
end)

test("F1: an enthralled trooper is of the horde", function()
  local w, p = arena()
  local captain = w:spawn("ring_captain", { 300, 500 })
  local trooper = w:spawn("trooper", { 1300, 600 })
  w:step()
  expect.that(not captain:hostile_to(w:bodies("ring_escort")[1]), "at peace with its escort")
  expect.that(captain:hostile_to(trooper) and captain:hostile_to(p), "at war with the rest")
end)

test("I6: a wounded trooper fetches a medikit", function()
  local w = arena()
  local trooper = w:spawn("trooper", { 200, 600 })
  w:drop("medikit", { 200, 720 })
  w:wait(0.5)
  expect.that(not trooper.errand, "no errand while unhurt")
  trooper:act(damage { amount = 60, pure = true })
  w:wait_until(function() return #w:items("medikit") == 0 end, 8, "the pickup")
  expect.near(trooper.max_health - trooper.health, 10, 0.01, "its wounds")
end)

test("L2: a sergeant drops its shotgun and a vest", function()
  local w, p = arena()
  slay(w:spawn("sergeant", { 800, 200 }), p)
  w:step(2)
  expect.equal(w:items("weapon")[1].weapon, "shotgun")
  expect.equal(#w:items("light_armour"), 1, "vests")
end)

test("I8: a vest absorbs a third, and plate a half", function()
  for id, taken in pairs { light_armour = 20, heavy_armour = 15 } do
    local _, p = arena()
    p:give("item", id)
    p:act(damage { amount = 30 })
    expect.near(100 - p.health, taken, 0.01, id)
  end
end)

test("I9: a grenade lands at the aim point, and they run out", function()
  local w, p = arena()
  local post = w:spawn("post", beside(OPEN, 250))
  p:give("item", "grenades")
  p:hold { aim = post, grenade = true }
  w:wait(1)
  expect.above(post.max_health - post.health, 250, "the first blast")
  w:wait(3)
  expect.equal(#w:events("fire"), 3, "throws")
  expect.equal(p.grenades, 0)
end)

test("S7: a feral player bites, and cannot shoot until it wears off", function()
  local w, p = arena()
  local post = w:spawn("post", beside(OPEN, 45))
  p:give("item", "feral")
  p:hold { aim = post, fire = true }
  w:wait(2)
  expect.equal(p.type, "beast")
  expect.equal(p.shots, 0, "shots")
  expect.above(post.max_health - post.health, 800, "four bites")
  w:wait(9)
  expect.equal(p.type, "soldier")
  expect.above(p.shots, 0, "shots afterwards")
end)

test("S9: War Machine lends a minigun", function()
  local w, p = arena()
  p:give("item", "war_machine")
  p:hold { aim = beside(OPEN, 300), fire = true }
  w:wait(1)
  expect.equal(p.weapon, "minigun")
  expect.equal(p:stat("speed"), 1, "speed")
  w:wait(10)
  expect.equal(p.weapon, "pistol")
end)

test("the drops give rage, stasis and paralysis", function()
  local w, p = arena()
  local near, far = w:spawn("post", beside(OPEN, 200)), w:spawn("post", beside(OPEN, -400))
  for _, id in ipairs { "rage", "stasis", "paralysis" } do
    p:give("item", id)
  end
  p:hold { aim = near, fire = true }
  w:wait(0.5)
  expect.that(p:has("rage"), "rage")
  expect.that(near:has("stasis") and not far:has("stasis"), "stasis, only nearby")
  expect.that(near:has("paralysis"), "paralysis, from a hit")
end)
