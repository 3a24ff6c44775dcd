#pragma once

#include "cli/command.hpp"

// Each of these has its own file, and owns the values that its options are read into.
namespace tessera::cli {

/// The viewer, which is the program itself.
[[nodiscard]] Command view_command();

[[nodiscard]] Command run_command();
[[nodiscard]] Command verify_command();
[[nodiscard]] Command bench_command();
[[nodiscard]] Command identify_command();
[[nodiscard]] Command census_command();
[[nodiscard]] Command render_command();
[[nodiscard]] Command script_command();
[[nodiscard]] Command twenty48_command();
[[nodiscard]] Command slide_command();

} // namespace tessera::cli
