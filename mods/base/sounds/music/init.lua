-- The music. Every piece is in a key that has D and A in it, as the tuneful effects do.
require "sounds.music.instruments"
require "sounds.music.title"
require "sounds.music.red_soil"
require "sounds.music.teeth"
require "sounds.music.long_night"
require "sounds.music.flood"
require "sounds.music.ashes"
