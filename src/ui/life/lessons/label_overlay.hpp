#pragma once

#include "render/notes/captions.hpp"
#include "ui/life/section.hpp"

namespace tessera::ui {

/// The labels on the cells. A drag moves one, and a double click rewords it.
class LabelOverlay {
public:
    explicit LabelOverlay(LifeContext life);

    /// Call before the cells' own widget, so that a label has the first claim on the pointer.
    void work(const GridView& view);
    void draw(const GridView& view) const;

private:
    void ask_for_label();
    void ask_to_reword(std::size_t index);
    [[nodiscard]] Box box_of(std::size_t index, const GridView& view) const;

    struct Drag {
        std::size_t index = 0;
        Point offset;
    };

    LifeContext life_;
    std::optional<Drag> drag_;
};

/// The labels of this generation in the window's type, for an exported picture.
[[nodiscard]] std::vector<Caption> captions_of(Workspace& workspace);

} // namespace tessera::ui
