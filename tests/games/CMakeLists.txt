tessera_tests(games tessera::games)
