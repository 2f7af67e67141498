test("the arena is 1024 units square, and bare", function()
  for _, id in ipairs { "survival", "rush", "typing" } do
    local w = world { mode = id }
    expect.equal(w.width, 1024, id)
    expect.equal(w.height, 1024, id)
    expect.equal(w.map, nil, id)
  end
end)

-- The level, the experience above which it is reached, and what comes with it.
local milestones = {
  { 2, 2000, {} }, { 3, 4482, {} }, { 4, 8224, {} },
  { 5, 13125, { ring_captain = 2, ring_escort = 16 } },
  { 9, 43224, { giant = 1 } },
  { 11, 64095, { crawler = 12 } },
  { 13, 88604, { sprinter = 4 } },
  { 15, 116619, { darter = 8 } },
  { 17, 148033, { shock_queen = 1 } },
  { 19, 182756, { splitter = 1 } },
  { 21, 220712, { splitter = 2 } },
  { 26, 329315, { spitter = 8 } },
  { 32, 484560, { shock_queen = 2, spitter = 8 } },
}

test("levels come at the old experience, and bring the old set pieces", function()
  local w = world { mode = "survival", invulnerable = true }
  for _, milestone in ipairs(milestones) do
    local number, above_xp, arrivals = table.unpack(milestone)
    w:act(experience { amount = above_xp - w.xp })
    w:step()
    expect.equal(w.level, number - 1, "the level at " .. above_xp)
    w:forget()
    w:act(experience { amount = 1 })
    w:step()
    expect.equal(w.level, number, "the level above " .. above_xp)
    for id, count in pairs(arrivals) do
      expect.equal(#w:events("spawn", { id = id }), count, id)
    end
  end
end)

test("two creatures come each second, and nearly nine in ten are aliens", function()
  local w = world { mode = "survival", invulnerable = true }
  w:wait(60)
  expect.between(w.spawned, 123, 126)
  expect.between(#w:bodies("classic_plain_alien") / w.spawned, 0.75, 0.93, "the share of plain aliens")
end)

test("from 50,000 experience they are crawlers, and faster", function()
  local w = world { mode = "survival", invulnerable = true }
  w:act(experience { amount = 60000 })
  w:wait(15)
  expect.above(#w:bodies("classic_plain_crawler"), 24)
  expect.equal(#w:bodies("classic_plain_alien"), 0)
end)

test("the minigun slows whoever holds it", function()
  local w = world { mode = "survival" }
  w:player():give("weapon", "minigun")
  w:step()
  expect.equal(w:player():stat("speed"), 0.4)
end)
