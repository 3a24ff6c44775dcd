# The installed library, through the headers that clients include.
tessera_tests(released tessera::released)
target_include_directories(released_tests BEFORE PRIVATE ${PROJECT_BINARY_DIR}/public)
