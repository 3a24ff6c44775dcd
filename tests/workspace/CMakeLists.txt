tessera_tests(workspace tessera::workspace)
