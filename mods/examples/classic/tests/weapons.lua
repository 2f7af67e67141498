local range = require "tests.support.range"

-- Clip, cost, interval, reload, pellets, heat; then the shot's speed, radius, pierce and power.
-- Flames ignore heat, and so are given none.
local guns = {
  pistol = { 10, 1, 0.7117, 1.2, 1, 0.286, 1140, 1, 1, 4.1 },
  assault_rifle = { 25, 1, 0.117, 1.2, 1, 0.117, 1020, 1, 1, 1 },
  shotgun = { 12, 1, 0.85, 1.9, 12, 0.351, 1200, 1, 1, 1.2 },
  sawed_off_shotgun = { 12, 1, 0.87, 1.9, 12, 0.169, 1200, 1, 1, 1.2 },
  submachine_gun = { 30, 1, 0.0881, 1.2, 1, 0.1066, 900, 1, 1, 1 },
  gauss_gun = { 6, 1, 0.6, 1.6, 1, 0.546, 4320, 1, 300, 1 },
  minigun = { 120, 1, 0.09, 4, 1, 0.0806, 1140, 1, 1, 4.1 },
  flamethrower = { 30, 0.1, 0.0081, 2, 1, 0, 205, 8, 1 },
  plasma_rifle = { 20, 1, 0.2908, 1.2, 1, 0.2366, 600, 1, 1, 5 },
  plasma_fan = { 8, 1, 0.6208, 1.4, 5, 0.416, 600, 1, 1, 5 },
  plasma_minigun = { 30, 1, 0.11, 1.3, 1, 0.1261, 720, 1, 1, 2.1 },
  rocket_launcher = { 5, 1, 0.7408, 1.2, 1, 0.546, 90, 8, 1 },
  homing_rockets = { 8, 1, 0.3108, 1.2, 1, 0.416, 190, 8, 1 },
  plasma_shotgun = { 8, 1, 0.48, 3.1, 14, 0.143, 720, 1, 1, 2.1 },
  blowtorch = { 30, 0.05, 0.0061, 1.5, 1, 0, 205, 8, 1 },
  hornet_pod = { 5, 5, 1.8, 1.8, 5, 0.156, 190, 8, 1 },
  rocket_minigun = { 16, 1, 0.12, 1.8, 1, 0.156, 90, 8, 1 },
  pulse_gun = { 16, 1, 0.1, 0.1, 1, 0, 420, 1, 1, 1 },
  auto_shotgun = { 16, 1, 0.14, 3, 4, 0.208, 1200, 1, 1, 1.2 },
  ion_rifle = { 8, 1, 0.4, 1.35, 1, 0.1456, 300, 5, 1, 3 },
  ion_minigun = { 20, 1, 0.1, 1.8, 1, 0.117, 420, 3, 1, 1.4 },
  ion_cannon = { 3, 1, 1, 3, 1, 0.884, 240, 10, 1, 16.7 },
  shrink_ray = { 8, 1, 0.21, 1.22, 1, 0.052, 900, 1, 1, 1 },
  saw_thrower = { 6, 1, 0.35, 3.5, 1, 0.052, 420, 1, 50, 11 },
  plasma_cannon = { 3, 1, 0.9, 2.7, 1, 0.78, 240, 10, 1, 28 },
  prism_gun = { 6, 1, 0.7, 2.2, 1, 0.364, 600, 1, 1, 6 },
  gauss_shotgun = { 4, 1, 1.05, 2.1, 6, 0.351, 4320, 1, 300, 1 },
  ion_shotgun = { 10, 1, 0.85, 1.9, 8, 0.351, 420, 3, 1, 1.4 },
}

test("every gun has its old figures", function()
  for id, row in pairs(guns) do
    local gun = definition("weapon", id)
    local shot = definition("projectile", gun.projectile)
    local pellets = gun.pellets + (id == "plasma_fan" and gun.on.fire[1].count or 0)
    local got = { gun.clip, gun.cost, gun.interval, gun.reload, pellets, gun.heat, shot.speed, shot.radius, shot.pierce }
    for column, figure in ipairs(got) do
      expect.equal(figure, row[column], id .. ", column " .. column)
    end
  end
end)

test("a direct hit follows the old formula, and moves nobody", function()
  for id, row in pairs(guns) do
    if row[10] and row[9] == 1 then
      local w, player, dummy = range.with_dummy(200)
      player:act(fire { projectile = definition("weapon", id).projectile, toward = "enemies" })
      w:wait_until(function() return w:events("impact")[1] end, 2, id .. " to hit")
      local flown = w:events("impact")[1].amount
      local want = 0.95 * (3000 * row[10] / flown + 10)
      expect.near(w:events("hurt", { subject = dummy, direct = true })[1].amount, want, 0.02, id)
      expect.equal(definition("projectile", definition("weapon", id).projectile).push > 0, id == "pulse_gun", id)
    end
  end
end)

test("no newer gun drops", function()
  for _, id in ipairs(ids("weapon")) do
    expect.that(guns[id] or definition("weapon", id).secret, id)
  end
end)

--- What a shot's aftermath takes from a second dummy, that far to the side of the one that it hits.
local function splash(shot, aside)
  local w, player, dummy = range.with_dummy(120)
  local bystander = w:spawn("dummy", { dummy.x, dummy.y + aside })
  player:act(fire { projectile = shot, toward = { who = "enemies", pick = "nearest" } })
  w:wait(1.5)
  return 10000 - bystander.health, #w:events("hurt", { subject = bystander })
end

test("an ion field and a blast work over time, and plasma does not splash", function()
  local lost, ticks = splash("ion_bolt", 60)
  expect.near(lost, 100 * 0.25, 2, "an ion field")
  expect.near(ticks, 15, 1, "its ticks")
  expect.near(splash("ion_orb", 60), 300 * 0.36, 5, "the cannon's field")
  expect.between(splash("rocket", 60), 700 / 12, 700 / 7, "what is left of a blast that has spread so far")
  expect.equal(splash("rocket", 100), 0, "beyond the blast")
  expect.equal(splash("plasma_bolt", 30), 0, "plasma")
end)

test("a tank of the flamethrower lasts 5 s, and the blowtorch's 10", function()
  for id, seconds in pairs { flamethrower = 5, blowtorch = 10 } do
    local w, player, dummy = range.with_dummy(45)
    player:give("weapon", id)
    player:hold { aim = dummy, fire = true }
    expect.near(w:wait_until(function() return player.reloading end, 11, "a reload"), seconds, 0.1, id)
    expect.below(dummy.health, 10000, "the dummy's health")
    expect.equal(dummy:has("burning"), false)
  end
end)
