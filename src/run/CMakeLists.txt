madder_layer(run md_bot)
