-- The fault is on the next line.
patch.weapon "shotgun" { clp = 12 }
