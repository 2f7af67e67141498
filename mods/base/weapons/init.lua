-- The players' guns, each beside what it fires.

ammo "pistol_rounds" { name = "Pistol rounds", endless = true }
ammo "bullets" { name = "Bullets" }
ammo "shells" { name = "Shells" }
ammo "slugs" { name = "Slugs" }
ammo "cells" { name = "Cells" }
ammo "rockets" { name = "Rockets" }
ammo "fuel" { name = "Fuel" }
ammo "grenades" { name = "Grenades" }

require "weapons.bullets"
require "weapons.plasma"
require "weapons.ions"
require "weapons.rockets"
require "weapons.flames"
require "weapons.oddities"
