tessera_layer(support PUBLIC fmt::fmt Threads::Threads)
