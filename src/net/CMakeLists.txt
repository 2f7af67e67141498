madder_layer(net md_replay)
