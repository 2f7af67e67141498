-- Every gun, measured in play: its clip, pace and reload, and each number on its card.
local range = require "tests.support.range"
local spawn, shoot, TICK = range.spawn, range.shoot, range.TICK
local point_blank, pierce = range.point_blank, range.pierce

body "sulker" { grudge = 1, factions = { "horde" } }
creature "sulker" { body = "sulker", health = 499, speed = 50, bite = 1, steering = "charge" }
creature "henchman" {
  body = "range_dummy", health = 499, speed = 50, bite = 1, steering = "charge",
}

---@param id string
local function armed_with(id)
  return function()
    local w, p = range.open()
    p:give("weapon", id)
    return w, p
  end
end

-- Probes. Each measures one thing about whatever gun the player holds.

--- Fires a whole clip, and gives its shots, the time between two, and the reload's length.
---@return integer, number, number
local function cycle(w, p)
  p:hold { fire = true }
  w:wait_until(function() return p.reloading end, 20, "an empty clip")
  local shots = w:events("fire")
  local reload = w:wait_until(function() return not p.reloading end, 10, "the reload")
  w:step() -- for the second shot of a gun whose first empties it
  return #shots, (w:events("fire")[2].tick - shots[1].tick) * TICK, reload
end

local function rounds(w, p)
  return (cycle(w, p))
end

local function reload(w, p)
  return (select(3, cycle(w, p)))
end

--- How many projectiles one shot launches.
---@param projectile string
local function launches(projectile)
  return function(w, p)
    shoot(w, p)
    w:step()
    return #w:shots(projectile)
  end
end

--- How many projectiles are in flight just after the first hit.
---@param projectile string
local function bursts_into(projectile)
  return function(w, p)
    spawn(w, "dummy", 100)
    shoot(w, p)
    w:wait_until(function() return w:events("impact")[1] end, 1, "a hit")
    return #w:shots(projectile)
  end
end

--- Hits one body, and gives another that stands beside it.
---@param creature string
local function bystander(w, p, creature)
  spawn(w, "dummy", 70)
  local body = spawn(w, creature, 70, 45)
  shoot(w, p)
  w:wait_until(function() return w:events("impact")[1] end, 1, "a hit")
  return body
end

local function splash(w, p)
  return range.first_wound(w, bystander(w, p, "dummy"), false)
end

local function holds_still(w, p)
  return range.stays(w, bystander(w, p, "walker"))
end

local function blast_of_hit(w, p)
  local far = spawn(w, "dummy", 70, -80)
  return (range.blast(w, bystander(w, p, "dummy"), far))
end

--- The damage of a hit in the last moment of a shot's flight.
local function spent_hit(w, p)
  shoot(w, p)
  w:wait(definition("projectile", w:shots()[1].projectile).seconds - 3 * TICK)
  local shot = w:shots()[(#w:shots() + 1) // 2]
  local dummy = shot and w:spawn("dummy", shot)
  w:step(2)
  return dummy and range.first_wound(w, dummy, true) or 0
end

local function slowing(w, p)
  return 100 - range.pace(w, p, true)
end

--- Hits a body once, and gives it.
---@param creature string
local function victim(w, p, creature)
  local body = spawn(w, creature, 70)
  shoot(w, p)
  w:wait_until(function() return w:events("impact")[1] end, 1, "a hit")
  return body
end

local function burn_rate(w, p)
  local dummy = victim(w, p, "dummy")
  local before = dummy.health
  w:wait(1)
  return before - dummy.health
end

local function burn_time(w, p)
  local dummy = victim(w, p, "dummy")
  local before = dummy.health
  return range.lasts(w, function()
    local burnt = dummy.health < before
    before = dummy.health
    return burnt
  end)
end

local function shove(w, p)
  local idler = victim(w, p, "idler")
  w:wait(1)
  return distance(idler, range.at(70))
end

local function shrinkage(w, p)
  local dummy = victim(w, p, "dummy")
  w:step()
  return 100 * (1 - dummy.size / 50)
end

local function corrosion(w, p)
  return range.wound(bystander(w, p, "dummy"), 100) - 100
end

local function corrosion_time(w, p)
  local dummy = bystander(w, p, "dummy")
  return range.lasts(w, function() return range.wound(dummy, 2) > 2 end)
end

local function allegiance(w, p)
  local henchman = victim(w, p, "henchman")
  return range.lasts(w, function() return henchman.alive and not henchman:hostile_to(p) end)
end

--- How many times over a bolt splits, if each of its halves is given something to hit.
local function generations(w, p)
  victim(w, p, "dummy")
  local count = 0
  while #w:shots() > 0 and count < 6 do
    count = count + 1
    w:step(6)
    for _, body in ipairs(w:bodies()) do
      body:act(damage { amount = 1e6, pure = true })
    end
    for _, shot in ipairs(w:shots()) do
      w:spawn("dummy", shot)
    end
    w:step()
  end
  return count
end

-- The guns

local tested = {}

--- Tests a gun's `shots` in a clip, `interval` and `reload`, and the figures of its card, of which
--- the gun that it is compared with must miss at least one.
---@param id string
---@return fun(figures: table)
local function gun(id)
  return function(figures)
    tested[id] = true
    test(id .. " does what its card says", function()
      local shots, interval, reloading = cycle(armed_with(id)())
      expect.equal(shots, figures.shots, "shots in a clip")
      expect.between(interval, figures.interval - 0.001, figures.interval + TICK + 0.001, "the interval")
      expect.near(reloading, figures.reload, TICK, "the reload")

      local other = id == "pistol" and "assault_rifle" or "pistol"
      local text = definition("weapon", id).text
      expect.above(range.check_card(text, figures, armed_with(id), armed_with(other)), 0,
        "figures that the " .. other .. " lacks")
    end)
  end
end

gun "pistol" { shots = 10, interval = 0.7117, reload = 1.2, { 10, rounds }, { 243.2, point_blank } }
gun "assault_rifle" { shots = 25, interval = 0.117, reload = 1.2, { 25, rounds }, { 66.5, point_blank } }
gun "submachine_gun" { shots = 30, interval = 0.0881, reload = 1.2, { 30, rounds }, { 66.5, point_blank } }
gun "minigun" { shots = 120, interval = 0.09, reload = 4,
  { 120, rounds }, { 243.2, point_blank }, { 60, slowing } }
gun "shotgun" { shots = 8, interval = 0.6, reload = 1.9, { 8, launches "pellet" }, { 77.9, point_blank } }
gun "sawed_off_shotgun" { shots = 12, interval = 0.87, reload = 1.9,
  { 12, launches "pellet" }, { 77.9, point_blank } }
gun "auto_shotgun" { shots = 16, interval = 0.14, reload = 3,
  { 16, rounds }, { 4, launches "pellet" }, { 77.9, point_blank } }
gun "gauss_gun" { shots = 6, interval = 0.6, reload = 1.6, { 300, pierce } }
gun "gauss_shotgun" { shots = 4, interval = 1.05, reload = 2.1,
  { 6, launches "gauss_slug" }, { 300, pierce } }

gun "plasma_rifle" { shots = 20, interval = 0.2908, reload = 1.2, { 294.5, point_blank }, { 20, splash } }
gun "plasma_minigun" { shots = 30, interval = 0.11, reload = 1.3, { 30, rounds }, { 129.2, point_blank } }
gun "plasma_shotgun" { shots = 8, interval = 0.48, reload = 3.1,
  { 14, launches "plasma_spark" }, { 129.2, point_blank } }
gun "plasma_fan" { shots = 8, interval = 0.6208, reload = 1.4,
  { 3, launches "plasma_bolt" }, { 294.5, point_blank }, { 2, launches "plasma_spark" } }
gun "plasma_cannon" { shots = 3, interval = 0.9, reload = 2.7,
  { 1605.5, point_blank }, { 12, bursts_into "plasma_bolt" } }
gun "prism_gun" { shots = 6, interval = 0.7, reload = 2.2,
  { 2, bursts_into "prism_bolt" }, { 3, generations } }

gun "ion_rifle" { shots = 8, interval = 0.4, reload = 1.35, { 180.5, point_blank }, { 25, splash } }
gun "ion_minigun" { shots = 20, interval = 0.1, reload = 1.8, { 89.3, point_blank }, { 10, splash } }
gun "ion_shotgun" { shots = 10, interval = 0.85, reload = 1.9, { 8, launches "ion_spark" }, { 10, splash } }
gun "ion_cannon" { shots = 3, interval = 1, reload = 3, { 108, splash }, { 1.5, holds_still } }

gun "rocket_launcher" { shots = 5, interval = 0.7408, reload = 1.2,
  { 500, spent_hit, 2 }, { 233, blast_of_hit } }
gun "rocket_minigun" { shots = 16, interval = 0.12, reload = 1.8, { 16, rounds }, { 40, spent_hit, 1 } }
gun "homing_rockets" { shots = 8, interval = 0.3108, reload = 1.2, { 8, rounds }, { 80, spent_hit, 1 } }
gun "hornet_pod" { shots = 1, interval = 1.8, reload = 1.8,
  { 5, launches "homing_rocket" }, { 80, spent_hit, 1 } }

-- A tank lasts 5 s, and a blowtorch's 10.
gun "flamethrower" { shots = 150, interval = 0.033, reload = 2, { 20, burn_rate, 0.5 }, { 4, burn_time } }
gun "blowtorch" { shots = 300, interval = 0.033, reload = 1.5, { 20, point_blank } }

gun "pulse_gun" { shots = 16, interval = 0.1, reload = 0.1, { 12, shove, 0.5 }, { 0.1, reload, TICK } }
gun "turncoat_rifle" { shots = 6, interval = 0.45, reload = 1.8, { 8, allegiance } }
gun "stasis_gun" { shots = 8, interval = 0.4, reload = 1.6, { 2, holds_still } }
gun "acid_gun" { shots = 12, interval = 0.22, reload = 1.6, { 50, corrosion }, { 6, corrosion_time } }
gun "shrink_ray" { shots = 8, interval = 0.21, reload = 1.22, { 35, shrinkage } }
gun "saw_thrower" { shots = 6, interval = 0.35, reload = 3.5, { 50, pierce } }

tested.grenade = true

test("grenade does what its card says", function()
  local function throw(w, p)
    p:hold { grenade = true, aim = range.at(300) }
    w:step()
    p:hold {}
  end
  local function fuse(w, p)
    throw(w, p)
    return range.lasts(w, function() return #w:shots() > 0 end)
  end
  local function blast_at_aim(w, p)
    local near, far = spawn(w, "dummy", 300, 30), spawn(w, "dummy", 300, -90)
    throw(w, p)
    w:wait(1)
    return (range.blast(w, near, far))
  end
  local figures = { { 0.8, fuse }, { 326.2, blast_at_aim } }
  local text = definition("weapon", "grenade").text
  expect.equal(range.check_card(text, figures, armed_with "grenade", range.open), 2)
end)

test("every weapon has a test of its card", function()
  for _, id in ipairs(ids("weapon")) do
    expect.that(tested[id], "a test of " .. id)
  end
end)

-- What the cards say in words

test("the plasma fan fires at 0, 18 and 30 degrees to each side", function()
  local w, p = armed_with "plasma_fan" ()
  shoot(w, p)
  for i, degrees in ipairs { -18, 0, 18, -30, 30 } do
    expect.near(math.sin(w:shots()[i].heading), math.sin(math.rad(degrees)), 0.001)
  end
end)

test("all five hornets find a body that is off the aim", function()
  for id, hits in pairs { hornet_pod = 5, rocket_minigun = 0 } do
    local w, p = armed_with(id)()
    spawn(w, "dummy", 500, 120)
    shoot(w, p)
    w:wait(4)
    expect.equal(#w:events("impact"), hits, id)
  end
end)

test("both flames set fire, and the blowtorch's is the shorter", function()
  local function lights(id, ahead)
    local w, p = armed_with(id)()
    local dummy = spawn(w, "dummy", ahead)
    p:hold { fire = true }
    w:wait(1)
    return dummy:has("burning")
  end
  expect.that(lights("blowtorch", 130) and not lights("blowtorch", 180), "the blowtorch's reach")
  expect.that(lights("flamethrower", 220) and not lights("flamethrower", 320), "the flamethrower's")
end)

test("a turncoat mauls its own, and bursts without harm to the player", function()
  local w, p = armed_with "turncoat_rifle" ()
  local fellow = spawn(w, "dummy", 70, 60)
  local henchman = victim(w, p, "henchman")
  w:wait_until(function() return w:events("bite", { subject = henchman })[1] end, 4, "a bite")
  expect.near(fellow.max_health - fellow.health, 1 + 60, 0.01, "its bite")

  fellow:act(damage { amount = 1e6, pure = true })
  w:wait(7 - w.seconds)
  henchman:place(range.at(50))
  local witness = spawn(w, "dummy", 50, -75)
  henchman:give("status", "paralysis")
  w:wait(1.3)
  expect.that(not henchman.alive, "its end")
  expect.above(range.first_wound(w, witness, false), 0, "the burst")
  expect.equal(p.health, 100, "the player's health")
end)

-- The base game allows no grudge against a player, but a mod may.
patch.faction "horde" { forgives = {} }

test("a turncoat with a grudge bites the player no harder than before", function()
  local w, p = armed_with "turncoat_rifle" ()
  local sulker = spawn(w, "sulker", 100)
  p:act(damage { to = "other", amount = 1 }, sulker)
  shoot(w, p)
  w:wait_until(function() return p.health < 100 end, 3, "a bite")
  expect.that(sulker:has("turncoat"))
  expect.equal(p.health, 99)
end)

test("the mighty are hurt by the turncoat rifle, and not turned", function()
  local w, p = armed_with "turncoat_rifle" ()
  local dummy = victim(w, p, "dummy")
  w:step()
  expect.that(dummy:hostile_to(p) and dummy.health < dummy.max_health)
end)
