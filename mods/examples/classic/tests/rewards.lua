local range = require "tests.support.range"

local function given(kind, id)
  local w, player, dummy = range.with_dummy(400)
  player:act(damage { amount = 50 })
  player:give(kind, id)
  return w, player, dummy
end

test("bonuses give their old amounts", function()
  expect.equal(select(2, given("item", "medikit")).health, 60, "health after a medikit")
  local points = given("item", "points").xp
  expect.that(points == 500 or points == 1000, "500 or 1000 points")
  expect.equal(given("item", "few_points").xp, 100)
end)

test("bonuses last their old times", function()
  for id, seconds in pairs {
    terror = 8, overdrive = 10, double_experience = 6, shield = 7, freeze = 5, speed = 8, fire_bullets = 5,
  } do
    expect.equal(definition("status", id).seconds, seconds, id)
  end
end)

test("slow motion runs at 0.3, for 3 of the world's seconds", function()
  local w, player = given("item", "slow_motion")
  local passed = 0
  w:step()
  expect.equal(w.time_scale, 0.3)
  expect.equal(player:stat("speed"), 0.6)
  while w:has("slow_motion") do
    passed = passed + w.time_scale / 60
    w:step()
  end
  expect.near(passed, 3, 0.03)
end)

test("only the old 14 bonuses drop", function()
  local dropping = 0
  for _, id in ipairs(ids("item")) do
    if definition("item", id).weight ~= 0 and id ~= "few_points" then dropping = dropping + 1 end
  end
  expect.equal(dropping, 14)
end)

test("only the old 57 perks are offered", function()
  local of_horde = 5 -- these are offered only while a tide runs
  expect.equal(#ids("perk") - of_horde - #definition("mode", "survival").without_perks, 57)
end)

test("perks pay their old experience", function()
  expect.equal(given("perk", "windfall").xp, 2500)
  local w = given("perk", "lean_mean_xp_machine")
  w:wait(2.1)
  expect.equal(w.xp, 80, "in two seconds")
end)

test("a pistol's shot on credit costs 240", function()
  local w, player, dummy = given("perk", "bullets_on_credit")
  player:give("weapon", "pistol")
  w:act(experience { amount = 1000 })
  player:hold { aim = dummy, fire = true }
  w:wait_until(function() return w.xp < 1000 end, 10, "a shot in a reload")
  expect.equal(w.xp, 760)
end)

test("thick skin softens bites, and nothing else", function()
  for kind, lost in pairs { bite = 6.66, plasma = 10 } do
    local _, player = given("perk", "thick_skin")
    local before = player.health
    player:act(damage { amount = 10, type = kind })
    expect.near(before - player.health, lost, 0.001, kind)
  end
end)
