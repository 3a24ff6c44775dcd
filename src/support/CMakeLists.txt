tessera_layer(support PUBLIC tessera::platform fmt::fmt Threads::Threads)
