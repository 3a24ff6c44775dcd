# What was released must keep working. tests/install builds client/ against an installed copy.
add_executable(release_tests commands_test.cpp state_test.cpp)
