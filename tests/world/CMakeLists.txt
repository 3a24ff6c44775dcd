tessera_tests(world tessera::world)
