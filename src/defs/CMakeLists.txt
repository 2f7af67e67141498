madder_layer(defs md_core)
