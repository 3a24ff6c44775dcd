#pragma once

#include "engines/engines.hpp"
#include "world/actions.hpp"

#include <filesystem>

namespace tessera {

/// What the command line asks of the Life tab.
struct Launch {
    /// A document to open beside those of the last launch.
    std::optional<action::Start> start;
    EngineOptions engine;
    bool paused = false;
    /// Otherwise the engine is the one that was last chosen in the window.
    bool names_engine = false;
    /// Where `start` was read from, if that is a file.
    std::filesystem::path file;
    /// Nothing in that file was dropped or overridden.
    bool file_read_whole = false;
    /// A file to open as if it were dropped on the window: a rule, or a zip to choose from.
    std::optional<std::filesystem::path> to_open;
};

} // namespace tessera
