-- Patches the base mod back to the figures of Crimsonland 1.9.93, as documented by the banteg/crimson
-- project. No code, text or art comes from either. README.md says what is not restored.
--
--   madder --mod mods/examples/classic --mode survival
require "weapons"
require "bonuses"
require "perks"
require "creatures"
require "survival"
require "modes"
