-- Which perks are offered, and to whom.
patch.mode "survival" { offer = 8, level = unset, on = { start = {} } }
patch.mode "campaign" { offer = 8 }

local of_the_tide = { barrage = true, breakwater = true, scythe = true, spring_tide = true, wide_wake = true }

--- The perks that are in none of many first offers, after `prepare`, as a sorted line of ids.
--- Horde's own are left out, and must never be offered.
local function never_offered(mode, players, prepare)
  local seen, missing = {}, {}
  for seed = 1, 80 do
    local w = world { mode = mode, players = players, seed = seed, creatures = 64 }
    prepare(w:player())
    w:act(level_up {})
    w:step()
    for _, id in ipairs(w:player().offer) do
      seen[id] = true
    end
  end
  for _, id in ipairs(ids("perk")) do
    if of_the_tide[id] then
      expect.equal(seen[id], nil, "an offer of " .. id)
    elseif not seen[id] then
      table.insert(missing, id)
    end
  end
  return table.concat(missing, " ")
end

local function sorted(...)
  local list = table.concat({ ... }, " "):split(" ")
  table.sort(list)
  return table.concat(list, " ")
end

local sequels = "black_blood greater_regeneration polymath untouchable"
local their_first_parts = "bad_blood regeneration open_mind sidestep"

local function with_a_flamethrower(p)
  p:give("weapon", "flamethrower")
end

local function having(perks)
  return function(p)
    with_a_flamethrower(p)
    for _, id in ipairs(perks:split(" ")) do
      p:give("perk", id)
    end
  end
end

test("a sequel waits for its first part, and some perks for the right gun", function()
  expect.equal(never_offered("survival", 1, with_a_flamethrower), sorted(sequels))
  expect.equal(never_offered("survival", 1, function() end),
    sorted(sequels, "firebug wildfire old_faithful"))
  expect.equal(never_offered("survival", 1, having(their_first_parts)), sorted(their_first_parts))
end)

test("Horde offers its own perks, and often", function()
  local offered = 0
  for seed = 1, 10 do
    local w = world { mode = "horde_5k", seed = seed, creatures = 64 }
    w:act(level_up {})
    w:step()
    for _, id in ipairs(w:player().offer) do
      offered = offered + (of_the_tide[id] and 1 or 0)
    end
  end
  expect.between(offered, 10, 35, "of 50 cards")
end)

test("only three perks can be picked again", function()
  local repeatable = {}
  for _, id in ipairs(ids("perk")) do
    if definition("perk", id).repeatable then table.insert(repeatable, id) end
  end
  expect.equal(table.concat(repeatable, " "), "coin_toss lucky_dip windfall")

  local twice = having("windfall windfall")
  expect.equal(never_offered("survival", 1, twice), sorted(sequels))
  local w = world { mode = "survival" }
  twice(w:player())
  expect.equal(w.xp, 2 * 139)
end)

test("some perks are only for a lone player", function()
  expect.equal(never_offered("survival", 2, with_a_flamethrower),
    sorted(sequels, "all_or_nothing coin_toss last_will lucky_dip parting_gift spare_holster"))
end)

test("the campaign leaves out what would end a level or do nothing there", function()
  expect.equal(never_offered("campaign", 1, with_a_flamethrower),
    sorted(sequels, "all_or_nothing clean_slate coin_toss last_will parting_gift",
      "old_faithful scavenger spare_holster"))
end)

test("Borrowed Time rules out healing and further bargains", function()
  expect.equal(never_offered("survival", 1, having("regeneration borrowed_time")),
    sorted(sequels, "borrowed_time regeneration bandage quartermaster thick_skin blood_price",
      "all_or_nothing clean_slate coin_toss devils_due ill_omen last_will"))
end)
