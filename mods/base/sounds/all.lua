-- The game's sounds. Each file defines some and patches them onto what makes them.
require "sounds.guns"
require "sounds.reloads"
require "sounds.bodies"
require "sounds.effects"
require "sounds.bosses"
require "sounds.rewards"
require "sounds.places"
require "sounds.modes"
