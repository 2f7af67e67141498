madder_layer(bot md_sim)
