#pragma once

#include "workspace/guide/pages.hpp"
#include "workspace/workspace.hpp"

namespace tessera {

/// Leads through the tour or the challenges, on the real grid, in a document of its own.
class Guide {
public:
    enum class Course { tour, challenges };

    explicit Guide(Workspace& workspace) : workspace_{workspace} {}
    ~Guide() { finish(); }
    Guide(const Guide&) = delete;
    Guide& operator=(const Guide&) = delete;

    /// The challenges begin with the first that is not solved.
    void start(Course course);
    /// Begins a page of the course afresh.
    void turn_to(std::size_t page);
    /// Call in each frame. The guide ends if another document or page of the panel is asked for.
    void update();
    /// Both put back the settings that it changed. Leaving also returns to the earlier document.
    void finish();
    void leave();

    /// Empty unless it is under way.
    [[nodiscard]] std::optional<Course> course() const { return course_; }
    [[nodiscard]] std::size_t page() const { return page_; }
    [[nodiscard]] const Scene& scene() const;
    /// The page's world is on show, and no check is under way.
    [[nodiscard]] bool ready() const { return !loading_ && !check_.active(); }
    [[nodiscard]] bool done() const { return done_; }

    /// In a challenge, this also puts the cells back.
    void change_rule(const Rule& rule);
    /// Goes back to the last edit, has that judged, and runs it for the user to see.
    void check();
    /// Empty before a check, and after the next edit.
    [[nodiscard]] const std::optional<Verdict>& verdict() const { return verdict_; }
    [[nodiscard]] bool solved(const Challenge& challenge) const;

private:
    [[nodiscard]] action::Start world_of_page(const Rule& rule = {}) const;
    void take_verdict();

    Workspace& workspace_;
    std::optional<Course> course_;
    std::size_t page_ = 0;
    bool loading_ = false;
    bool done_ = false;
    /// 0 until its own document is open.
    DocumentId document_ = 0;
    DocumentId earlier_document_ = 0;
    Settings before_;
    Job<std::pair<Verdict, Edition>> check_;
    std::optional<Verdict> verdict_;
    Edition judged_;
};

/// Switches to light, plain cells with all the explanations, or back to what there was before.
void set_projector(Settings& settings, bool on);
void set_projector(Workspace& workspace, bool on);

} // namespace tessera
