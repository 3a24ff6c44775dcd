# What was released must keep working. tests/install does the same for the installed library.
tessera_tests(release test_drivers tessera::workspace)
