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
