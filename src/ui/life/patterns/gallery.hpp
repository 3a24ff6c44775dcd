#pragma once

#include "ui/life/patterns/thumbnails.hpp"
#include "ui/life/section.hpp"
#include "workspace/models/pattern_browser.hpp"

namespace tessera::ui {

/// Items as cards under the headings of their groups. A card opens or stamps its pattern.
class Gallery {
public:
    Gallery(Workspace& workspace, PatternBrowser& browser)
        : workspace_{workspace}, browser_{browser} {}

    /// Fills the rest of the pane, and scrolls.
    void draw();
    /// The next draw has other items, and starts at the top.
    void rewind() { to_top_ = true; }
    void scroll_to_current() { to_current_ = true; }
    void forget_pictures() { thumbnails_.forget(); }

private:
    void draw_card(const GalleryItem& item, ImVec2 size);
    void draw_folder(const PatternBrowser::Branch& branch);

    Workspace& workspace_;
    PatternBrowser& browser_;
    Thumbnails thumbnails_;
    bool to_top_ = false;
    bool to_current_ = false;
    /// The folder that was clicked in this frame.
    std::optional<std::string> toggled_;
};

} // namespace tessera::ui
