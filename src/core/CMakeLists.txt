madder_layer(core m)
