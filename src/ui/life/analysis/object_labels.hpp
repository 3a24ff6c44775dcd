#pragma once

#include "support/task.hpp"
#include "ui/life/section.hpp"

namespace tessera::ui {

/// Writes names over the objects in view, and keeps up as the cells change.
class ObjectLabels {
public:
    explicit ObjectLabels(Workspace& workspace) : workspace_{workspace} {}

    bool shown = false;

    void draw_controls();
    void draw_overlay(const GridView& view);

private:
    struct Label {
        Rect cells;
        std::string name;
    };

    /// Why there can be no labels now; empty if there can.
    [[nodiscard]] std::string_view obstacle() const;
    void refresh();
    static std::vector<Label> labels_of(const Pattern& seen, const Rect& focus);

    Workspace& workspace_;
    /// The world, its revision and the region that were last asked about.
    std::tuple<std::uint64_t, std::uint64_t, Rect> asked_;
    bool reading_ = false;
    std::optional<Task<std::vector<Label>>> task_;
    std::vector<Label> labels_;
};

} // namespace tessera::ui
