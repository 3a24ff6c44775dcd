#pragma once

#include "ui/life/section.hpp"
#include "ui/life/thumbnails.hpp"

#include <span>

namespace tessera::ui {

/// Exhibits as cards under the headings of their groups. A card opens or stamps its pattern.
class Gallery {
public:
    explicit Gallery(Workspace& workspace) : workspace_{workspace} {}

    /// Fills the rest of the pane, and scrolls.
    void draw(std::span<const Exhibit* const> exhibits);
    /// The next draw has other exhibits, and starts at the top.
    void rewind() { to_top_ = true; }
    void forget_pictures() { thumbnails_.forget(); }

private:
    void draw_card(const Exhibit& exhibit, ImVec2 size);
    void open(const Exhibit& exhibit);
    void stamp(const Exhibit& exhibit);

    Workspace& workspace_;
    Thumbnails thumbnails_;
    bool to_top_ = false;
};

} // namespace tessera::ui
