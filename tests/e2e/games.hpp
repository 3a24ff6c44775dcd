#pragma once

#include "e2e/viewer.hpp"

/// Starts a seed or a position in the game that is on show.
inline void type_deal(Viewer& viewer, const std::string& deal) {
    viewer.click("Share");
    viewer.fill("Seed or board", deal);
    viewer.press("Return");
}
