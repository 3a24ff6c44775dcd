#pragma once

// RLE, RECIPE, PASTE, PASTET, PASTEMODE and PASTEDELTA.

#include "formats/viewer_script/paste_schedule.hpp"
#include "formats/viewer_script/viewer_script.hpp"

namespace tessera::formats {

[[nodiscard]] bool is_paste_command(std::string_view name);

/// The pastes of a script, in its own coordinates and generations. `written` is the marking of the
/// rule that it was written for. A command that cannot be followed is skipped, with a notice.
/// Throws InputError for a paste that would repeat for ever in one generation.
[[nodiscard]] std::vector<ScriptedPaste> read_pastes(const ViewerScript& script, const Rule& rule,
                                                     Marking written,
                                                     std::vector<std::string>& notices);

/// The lines of one script that has these pastes. The last is `]]`.
[[nodiscard]] std::vector<std::string> write_pastes(const std::vector<ScriptedPaste>& pastes,
                                                    const Rule& rule);

} // namespace tessera::formats
