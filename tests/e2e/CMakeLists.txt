# These drive the real window with xdotool, each on a display of its own.
tessera_tests(e2e test_drivers tessera::workspace tessera::games)
