#pragma once

#include "ui/life/patterns/thumbnails.hpp"
#include "ui/life/section.hpp"

#include <span>

namespace tessera::ui {

/// Items as cards under the headings of their groups. A card opens or stamps its pattern.
class Gallery {
public:
    explicit Gallery(Workspace& workspace) : workspace_{workspace} {}

    /// Fills the rest of the pane, and scrolls.
    void draw(std::span<const GalleryItem* const> items);
    /// The next draw has other items, and starts at the top.
    void rewind() { to_top_ = true; }
    void forget_pictures() { thumbnails_.forget(); }

private:
    void draw_card(const GalleryItem& item, ImVec2 size);
    void open(const GalleryItem& item);

    Workspace& workspace_;
    Thumbnails thumbnails_;
    bool to_top_ = false;
};

} // namespace tessera::ui
