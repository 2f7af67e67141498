-- How the game looks. Nothing here can change the outcome of a run.
require "looks.bodies"
require "looks.bosses"
require "looks.effects"
require "looks.places"
require "looks.perks"
require "looks.signs"
require "looks.weapons"
require "looks.oddities"
