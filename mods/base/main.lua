-- The game. Definitions name each other by id, so only patches depend on this order.
require "bodies"
require "statuses"
require "weapons"
require "creatures"
require "formations"
require "bonuses"
require "perks"
require "survival.mode"
