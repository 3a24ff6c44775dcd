#include "locations.hpp"

std::filesystem::path test_data(const std::filesystem::path& name) {
    return TESSERA_TESTS / name;
}

std::filesystem::path program_under_test() {
    return TESSERA_PROGRAM;
}
