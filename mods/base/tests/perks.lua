-- Each perk, measured in play against the numbers on its card.
local trial = require "tests.support.trial"
require "tests.perks.guns"
require "tests.perks.reloads"
require "tests.perks.defence"
require "tests.perks.retaliation"
require "tests.perks.hazards"
require "tests.perks.fortune"
require "tests.perks.bargains"
require "tests.perks.horde"

test("every perk has a trial, a name and a glyph", function()
  for _, id in ipairs(ids("perk")) do
    local def = definition("perk", id)
    expect.that(trial.tested[id], "a trial of " .. id)
    expect.differs(def.name, "", "the name of " .. id)
    expect.that(def.look.glyph, "the glyph of " .. id)
  end
end)
