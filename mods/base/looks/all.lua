-- How the game looks. Nothing here can change the outcome of a run.
require "looks.bodies"
require "looks.effects"
require "looks.signs"
require "looks.terrains"
require "looks.weapons"
