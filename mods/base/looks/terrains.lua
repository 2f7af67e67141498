-- The ground. It is quiet, so that the living stand out on it.
require "looks.rigs.rock"

terrain "scrubland" { scatter = { "rock" } }

patch.mode "survival" { look = { terrain = "scrubland" } }
