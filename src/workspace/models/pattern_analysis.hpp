#pragma once

#include "analysis/without_marks.hpp"
#include "workspace/workspace.hpp"
#include "world/excerpt.hpp"

namespace tessera {

/// Finds something out about a copy of the pattern, in the background. The result holds as the
/// pattern runs, and goes when it is edited or replaced.
template <class Result>
class PatternAnalysis {
public:
    virtual ~PatternAnalysis() = default;
    explicit PatternAnalysis(Workspace& workspace) : workspace_{workspace} {}

    [[nodiscard]] std::optional<double> progress() const { return job_.progress(); }
    void cancel() { job_.cancel(); }
    [[nodiscard]] const std::optional<Result>& result() const { return result_; }
    /// The copy. Call this only while there is a result.
    [[nodiscard]] const Pattern& pattern() const { return copy_.get(); }

    /// Call in each frame. True if the result has just come.
    virtual bool update() {
        // Until the copy is made, the status may be older than the subject.
        if (workspace_.status().commands_done < copying_command_) {
            return false;
        }
        if (subject_.valid() && workspace_.status().subject() != subject_.get()) {
            job_.cancel();
            result_.reset();
            copy_ = {};
        }
        if (!job_.active()) {
            return false;
        }
        result_ = job_.take(workspace_.notices());
        return result_.has_value();
    }

protected:
    /// Takes a selection alone, or with an empty one the whole pattern, without marks.
    void copy(const Rect& selection) {
        Simulation& simulation = workspace_.simulation();
        subject_ = simulation.ask(
            [](World& world) { return Subject{world.serial(), world.timeline().edition().edit}; });
        copy_ = simulation.ask([selection, &notices = workspace_.notices()](World& world) {
            constexpr double most_seconds = 2;
            const Stopwatch spent;
            return without_marks(selection.empty()
                                     ? after_pastes(whole_excerpt(world.engine()), world.pastes(),
                                                    std::bind_front(&Notices::inform, &notices),
                                                    [&] { return spent.seconds() > most_seconds; })
                                     : isolated_excerpt(world.engine(), selection));
        });
        copying_command_ = simulation.commands_posted();
    }
    void analyse(std::function<Result(const Pattern&, const ProgressListener&)> work) {
        result_.reset();
        job_.start(copy_, std::move(work));
    }

    Workspace& workspace_;

private:
    std::shared_future<Subject> subject_;
    std::shared_future<Pattern> copy_;
    std::uint64_t copying_command_ = 0;
    std::optional<Result> result_;
    Job<Result> job_;
};

} // namespace tessera
