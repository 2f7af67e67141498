-- When a kill in Survival drops nothing, or something else in place of what was drawn.

patch.mode "survival" { level = unset, on = { start = {} } }
creature "straw" { body = "zombie", health = 1 }
item "litter" {}
patch.item "fire_bullets" { weight = 0 } -- while one lies, no gun is drawn

--- Starts Survival with nothing in it but a player with that gun.
---@param gun string
---@param seed? integer
local function survival(gun, seed)
  local w = world { mode = "survival", seed = seed, creatures = 8 }
  w:player():give("weapon", gun)
  return w, w:player()
end

--- Makes the random draw many times, as if for the player's kills that far away. Counts it by item.
---@param ahead number
---@return table<string, integer>
local function draws(ahead)
  local w, p = survival("shotgun")
  local victim = w:spawn("straw", { p.x + ahead, p.y })
  local counts = {}
  for _ = 1, 200 do
    victim:act(drop {}, p)
  end
  for _, event in ipairs(w:events("drop")) do
    counts[event.id] = (counts[event.id] or 0) + 1
  end
  return counts
end

test("within 56 units of the killer, a few points drop in place of a gun", function()
  local near, far = draws(55), draws(57)
  expect.that(near.few_points and not near.weapon, "near")
  expect.that(far.weapon and not far.few_points, "far")
end)

test("a bonus is cancelled while another like it lies, but for points", function()
  local w, p = survival("shotgun")
  for _ = 1, 100 do
    p:act(drop { x = 300 })
  end
  expect.above(#w:items("points"), 1, "points")
  expect.above(#w:items() - #w:items("points"), 10, "the others")
  for _, id in ipairs(ids("item")) do
    expect.that(#w:items(id) <= 1 or id == "points" or id == "few_points", "one " .. id)
  end
end)

test("nothing drops within 32 units of an item", function()
  for aside, any_dropped in pairs { [31] = false, [33] = true } do
    local dropped = 0
    for seed = 1, 8 do
      local w, p = survival("pistol", seed)
      w:drop("litter", { p.x + 300, p.y + aside })
      p:act(damage { to = "other", amount = 1000 }, w:spawn("straw", { p.x + 300, p.y }))
      w:step()
      dropped = dropped + #w:items() - 1
    end
    expect.equal(dropped > 0, any_dropped, aside .. " units away")
  end
end)

test("the kills of a nuke and of terror pay, and drop nothing", function()
  for _, id in ipairs { "nuke", "terror" } do
    local w, p = survival("pistol")
    for i = 1, 8 do
      w:spawn("zombie", { p.x + 36 * math.cos(i), p.y + 36 * math.sin(i) })
    end
    p:give("item", id)
    w:step(3)
    expect.that(w.kills > 4 and w.xp > 0, id .. " pays")
    expect.equal(#w:items(), 0, id .. "'s drops")
  end
end)

test("a bonus lies for 10 s", function()
  local w, p = survival("pistol")
  w:drop("speed", { p.x + 300, p.y })
  expect.near(w:wait_until(function() return #w:items() == 0 end, 11, "its end"), 10, 0.02)
end)
