local open = require "tests.support.open"

test("another file's definitions do not apply", function()
  expect.equal(definition("creature", "yard_post").health, 30)
end)

test("a player walks while a direction is held, or as far as a point", function()
  local w, p = open()
  local x, y = p.x, p.y
  p:hold { move = { 3, 0 } }
  w:wait(1)
  expect.between(p.x - x, 60, 121)
  expect.equal(p.y, y)
  p:hold { toward = { x, y + 100 } }
  w:wait(4)
  expect.below(distance(p, { x, y + 100 }), 3)
end)

test("the aim follows a body, and the buttons work", function()
  local w, p = open()
  local post = w:spawn("yard_post", { p.x + 100, p.y })
  p:hold { aim = post, fire = true }
  post:place { p.x, p.y - 100 }
  w:step()
  expect.near(p.aim_y, post.y, 1)
  expect.equal(w:shots("yard_nail")[1].owner, p)
  w:wait_until(function() return not post.alive end, 2, "its death")
  p:give("item", "yard_nails")
  p:hold { reload = true }
  w:step()
  expect.that(p.reloading)
  p:give("item", "yard_bombs")
  expect.equal(p:reserve_of("yard_bombs"), 2)
  p:hold { grenade = true }
  w:step()
  expect.equal(p.grenades, 1)
end)

test("commands count from 1, and are sent once", function()
  local w, p = open()
  p:give("item", "yard_tonic")
  p:give("item", "yard_tonic")
  p:command("use_pack", 1)
  w:step(5)
  expect.equal(p.pack[1].count, 1)
  p:give("weapon", "yard_rifle")
  expect.equal(p.guns[2].weapon, "yard_rifle")
  p:command("switch_gun", 1)
  w:step()
  expect.equal(p.hand, 1)
  p:command("drop_gun")
  w:step()
  expect.equal(w:items("yard_lost_gun")[1].weapon, "yard_gun")
  p:act(experience { amount = 150 })
  w:step(2)
  local perk = p.offer[1]
  p:command("pick_perk", 1)
  w:step()
  expect.equal(p:picked(perk), 1)
end)

test("keys and armour show", function()
  local _, p = open()
  p:give("item", "yard_key")
  p:give("item", "yard_vest")
  expect.equal(p.keys[1], "yard_key")
  expect.equal(p.armour, "yard_vest")
  expect.equal(p.armour_points, 40)
end)

test("a player is the same before joining and after leaving", function()
  local w = open()
  local second = w:player(2)
  for _, command in ipairs { "join", "leave", "join" } do
    second:command(command)
    w:step()
    expect.equal(second.alive, command == "join", "alive after " .. command)
  end
  second:act(damage { amount = 1 })
  expect.equal(w:events("hurt")[1].subject, second)
end)

test("the bot plays until the controls are taken back", function()
  local w, p = open { invulnerable = true }
  w:spawn("yard_post", { p.x + 150, p.y })
  p:bot()
  w:wait_until(function() return w.kills == 1 end, 10, "a kill")
  p:hold {}
  local shots = p.shots
  w:spawn("yard_post", { p.x - 150, p.y })
  w:wait(3)
  expect.equal(p.shots, shots)
end)
