#pragma once

#include "temporary_folder.hpp"

#include <string>
#include <string_view>

struct Outcome {
    /// The exit status, or 128 plus the signal that ended the command.
    int status = 0;
    std::string out;
    std::string err;
};

/// A shell without a display, in an empty folder of its own, in which `tessera` is the program
/// under test.
class Terminal {
public:
    /// Runs a command line such as "tessera run - -n 4 --json". One that hangs ends with 124.
    Outcome run(const std::string& command, std::string_view input = "") const;

    void write(const std::string& name, std::string_view contents) const;
    [[nodiscard]] std::string read(const std::string& name) const;
    [[nodiscard]] bool has(const std::string& name) const;

private:
    TemporaryFolder folder_;
};
