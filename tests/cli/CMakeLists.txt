# These run the real program, without a display.
tessera_tests(cli test_drivers)
