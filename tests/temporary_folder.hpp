#pragma once

#include <filesystem>
#include <random>
#include <string>

/// A new, empty folder that goes away with this object.
class TemporaryFolder {
public:
    TemporaryFolder() {
        for (std::random_device random; path_.empty() || !create_directory(path_);) {
            path_ = std::filesystem::temp_directory_path() /
                    ("tessera-test-" + std::to_string(random()));
        }
    }
    ~TemporaryFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    [[nodiscard]] std::filesystem::path operator/(const std::string& name) const {
        return path_ / name;
    }

private:
    std::filesystem::path path_;
};
