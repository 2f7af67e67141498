-- A perk is a status that a player wears for good, plus what happens when it is picked.
-- Every figure on a card is a {placeholder}, so that the card follows a patch.
require "perks.guns"
require "perks.reloads"
require "perks.defence"
require "perks.retaliation"
require "perks.hazards"
require "perks.fortune"
require "perks.bargains"
