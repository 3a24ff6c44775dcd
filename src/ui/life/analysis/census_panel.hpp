#pragma once

#include "analysis/census/census.hpp"
#include "support/task.hpp"
#include "ui/life/analysis/object_labels.hpp"
#include "ui/life/analysis/subject.hpp"

namespace tessera::ui {

/// Runs the pattern until it settles, and lists the objects that it leaves.
class CensusPanel {
public:
    explicit CensusPanel(LifeContext life) : life_{life} {}

    void draw();
    void start();
    /// Also takes in a census that has finished, whichever page is open.
    void draw_overlay(const GridView& view);

private:
    void finish(Census census);
    void draw_census();
    void find_next(const CensusEntry& entry);

    LifeContext life_;
    ObjectLabels labels_{life_.workspace};
    Subject subject_;
    Rule rule_;
    std::optional<Task<Census>> task_;
    std::optional<Census> census_;
    /// How many objects of each kind have been visited.
    std::map<std::string, std::size_t> visits_;
};

} // namespace tessera::ui
