-- More steps of rules than a replay may ask for.
patch.mode "rush" { limits = { creatures = 1e4, rule_steps = 1e4 } }
