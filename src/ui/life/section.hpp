#pragma once

#include "ui/life/grid/grid_view.hpp"
#include "ui/shell/tab.hpp"
#include "ui/widgets/file_picker.hpp"
#include "ui/widgets/prompt.hpp"
#include "workspace/workspace.hpp"

#include <map>

namespace tessera::ui {

/// What each command does. The parts of the tab add their own when they are made.
using CommandActions = std::map<Command, std::function<void()>>;

/// What the parts of the Life tab work with. All of it outlives them.
struct LifeContext {
    Workspace& workspace;
    FilePicker& picker;
    Services services;
    Prompt& prompt;
    CommandActions& actions;
    /// Commands that buttons have asked for. The tab does them as if their keys had been pressed.
    std::vector<Command>& requests;
};

/// A page of the Life tab's side panel.
class Section {
public:
    Section() = default;
    virtual ~Section() = default;
    Section(const Section&) = delete;
    Section& operator=(const Section&) = delete;

    [[nodiscard]] virtual std::string_view name() const = 0;
    /// Draws the page, in a pane that scrolls. Called only while it is the open one.
    virtual void draw() = 0;
    /// Draws over the cells. Called in every frame, whichever page is open.
    virtual void draw_overlay(const GridView& /*view*/) {}
    /// May cut a pane from the cells' area. Called in every frame, before those are drawn.
    virtual void draw_beside_cells(Box& /*area*/) {}
    /// Called every few seconds and on exit, whichever page is open.
    virtual void save() {}
};

} // namespace tessera::ui
