#pragma once

#include "cli/command.hpp"

namespace tessera::cli {

/// Reads the arguments and runs the command that they name, or prints the help or the version.
/// Throws InputError on bad usage.
void execute(const Command& program, const std::vector<std::string>& arguments);

} // namespace tessera::cli
