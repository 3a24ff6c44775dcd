#pragma once

// What floats over the cells. `view` is the part of the window that shows them.

#include "ui/life/section.hpp"
#include "workspace/live_query.hpp"

namespace tessera::ui {

/// What can be done with the stamp or the selection; or for a novice, how to paint.
class ToolCard {
public:
    explicit ToolCard(LifeContext life) : life_{life} {}

    void draw(const Box& view);

private:
    void draw_selection_facts();
    /// Empty until it is known.
    [[nodiscard]] std::optional<Population> selected_population();

    LifeContext life_;
    LiveQuery<Rect, Population> population_;
};

void draw_zoom_card(const LifeContext& life, const Box& view);

} // namespace tessera::ui
