#pragma once

#include "analysis/profile/settling.hpp"
#include "workspace/workspace.hpp"

namespace tessera {

/// Does what Settings::when_settled asks for. A copy of the pattern runs ahead in the background to
/// find when it settles, so the answer does not depend on the speed or the step of the run.
class SettlingWatch {
public:
    explicit SettlingWatch(Workspace& workspace) : workspace_{workspace} {}

    /// Call in each frame. A run that is to go on is watched only while the report is on show.
    void update(bool report_on_show = false);
    /// Whether an update is worth making even if nothing else happens.
    [[nodiscard]] bool busy() const { return job_.active() || next_soup_.has_value(); }
    /// How this pattern or the last soup settled, or why that cannot be told. It may be empty.
    [[nodiscard]] const std::string& report() const { return report_; }

private:
    /// So long stays what a soup has settled into, before the next takes its place.
    static constexpr double seconds_on_show = 1;

    /// Whether the world on show has come from the copy by stepping alone.
    [[nodiscard]] bool is_of_present() const;
    void copy_world();
    void look_ahead();
    void react();
    void pause_run(bool exact);

    Workspace& workspace_;
    WhenSettled choice_ = WhenSettled::go_on;
    /// The next copy is acted on even if it has settled already. Any other pattern that begins so,
    /// such as an oscillator that is opened or drawn, is there to be watched.
    bool acts_at_once_ = false;

    /// What was copied, and when at the earliest.
    std::shared_future<std::pair<Subject, Generation>> copied_;
    std::shared_future<Pattern> copy_;
    std::uint64_t copying_command_ = 0;
    /// How far the last job looked, and whether there is any use in another.
    Generation horizon_ = 0;
    bool looking_ = false;
    Job<std::optional<Settling>> job_;

    std::optional<Settling> settling_;
    /// It has been acted on, and the world has not gone back to before it since.
    bool reached_ = false;
    /// Where the run began, or the choice was made. A pause goes back no further.
    Generation run_from_ = 0;
    std::optional<Stopwatch> next_soup_;
    std::string report_;
};

/// Such as "Settled at generation 1,103, with period 2, and 6 spaceships fly off." Without `exact`,
/// it may have been earlier.
[[nodiscard]] std::string settling_in_words(const Settling& settling, bool exact);

} // namespace tessera
