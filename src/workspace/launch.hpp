#pragma once

#include "engines/engines.hpp"
#include "support/state_store.hpp"
#include "world/world.hpp"

namespace tessera {

/// What the command line asks of the Life tab.
struct Launch {
    /// Without one, the last launch's world comes back.
    std::optional<action::Start> start;
    EngineOptions engine;
    bool paused = false;
};

/// The world that the window opens with.
struct FirstWorld {
    World world;
    /// It is the last launch's.
    bool restored = false;
};

/// The one that was asked for, from which Undo leads back to the saved one; else the saved one;
/// else a welcome.
[[nodiscard]] FirstWorld first_world(std::optional<action::Start> wanted, EngineOptions engine,
                                     StateStore& store);

} // namespace tessera
