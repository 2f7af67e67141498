-- The ground. It is quiet, so that the living stand out on it.
require "looks.rigs.rock"

terrain "scrubland" { scatter = { "rock" }, scatter_density = 6, grass_cover = 0.42, tracks = 0.8 }

patch.mode "survival" { look = { terrain = "scrubland" } }
