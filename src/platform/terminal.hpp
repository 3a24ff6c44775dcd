#pragma once

namespace tessera::platform {

/// Makes the standard streams carry bytes unchanged and show them as UTF-8, and a closed pipe or a
/// file size limit a failed write instead of the program's end.
void prepare_standard_streams();

[[nodiscard]] bool standard_error_is_terminal();

/// Says why the program is ending: on standard error, or in a box if it was started without one.
void show_last_error(const char* message);

} // namespace tessera::platform
