tessera_tests(library tessera::library tessera::analysis tessera::engines)
