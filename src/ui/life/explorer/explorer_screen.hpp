#pragma once

#include "ui/life/explorer/world_tiles.hpp"
#include "ui/life/section.hpp"
#include "workspace/explorer/sheet_pace.hpp"

namespace tessera::ui {

/// The rule explorer, which takes the whole of the Life tab while it is open.
class ExplorerScreen {
public:
    explicit ExplorerScreen(const LifeContext& life);

    [[nodiscard]] bool is_open() const { return model_.is_open(); }
    void draw(Box area);
    /// While it is open, it takes the commands that have a meaning here. Any other closes it.
    bool intercepts(Command command);

private:
    /// New worlds run, since at their start they all look the same.
    void follow_model();
    void draw_bar(const Box& box);
    void draw_view_buttons();
    /// Cuts its place from the panel.
    void draw_large_picture(Box& panel);
    void draw_present(Box box);
    void draw_choices();
    void draw_caption(const Box& box);
    void draw_offers(const Box& box);

    const LifeContext& life_;
    RuleExplorer model_{life_.workspace};
    /// Made on first use, since it compiles shaders.
    std::optional<WorldTiles> tiles_;
    SheetPace pace_;
};

} // namespace tessera::ui
