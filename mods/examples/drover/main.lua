-- A whole game that uses nothing of the base mod, and so has no `depends`.
--
--   madder --mod mods/examples/drover --mode drover
--
-- You are a sheepdog. Sheep run from you, so you drive them by getting behind them. Your one weapon
-- is a bark, which sends a wolf running, and any sheep in its way too.
--
-- Its ids have no prefix, as suits a game of its own. A mod that adds to another should give them one.
require "animals"
require "pasture"
require "looks"
require "sounds"
