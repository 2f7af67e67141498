madder_layer(scenario md_mod md_run)
