#pragma once

#include <filesystem>

/// A file or folder under tests/.
[[nodiscard]] std::filesystem::path test_data(const std::filesystem::path& name);
/// The tessera that was built with these tests.
[[nodiscard]] std::filesystem::path program_under_test();
