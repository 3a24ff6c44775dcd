tessera_layer(workspace PUBLIC tessera::profile tessera::search tessera::library tessera::world
              tessera::script)
