-- What Survival's surges do as the minutes pass.

--- A world after that many seconds, kept clear of creatures.
---@param mode string
---@param seconds number
local function after(mode, seconds)
  local w = world { mode = mode, invulnerable = true }
  while w.seconds < seconds do
    w:act(damage { to = "creatures", amount = 1e9 })
    w:wait(1)
  end
  return w
end

test("the frail ones harden from Survival's third minute on, and in no other mode", function()
  local function husk_health(mode, seconds)
    return after(mode, seconds):spawn("husk", { 100, 100 }).health
  end
  local frail = husk_health("survival", 0)
  expect.equal(husk_health("survival", 120), frail, "after two minutes")
  expect.above(husk_health("survival", 180), 3 * frail, "after three")
  expect.equal(husk_health("rush", 180), frail, "in Rush")
end)

test("dens take root apart, so that they never dam the horde", function()
  local w = world { mode = "survival", invulnerable = true }
  while w.seconds < 200 do
    w:act(damage { to = { who = "creatures", where = no(is(it, "den")) }, amount = 1e9 })
    w:wait(1)
  end
  local dens = {}
  for _, id in ipairs { "spider_den", "lizard_den", "alien_den" } do
    for _, den in ipairs(w:bodies(id)) do
      for _, other in ipairs(dens) do
        expect.above((den.x - other.x) ^ 2 + (den.y - other.y) ^ 2, 250 ^ 2, "distance squared")
      end
      dens[#dens + 1] = den
    end
  end
  expect.above(#dens, 2, "dens")
end)
