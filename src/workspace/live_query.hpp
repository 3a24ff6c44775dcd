#pragma once

#include "workspace/workspace.hpp"

namespace tessera {

/// Keeps the answer to a question about the world up to date, for as long as it is asked in each
/// frame. One question at a time is under way, so a slow one never piles up.
template <class Topic, class Answer>
class LiveQuery {
public:
    /// Runs `question(world)` if the world or the topic has changed since it last ran. Gives the
    /// newest answer, which may lag behind by a frame or so, and is null before the first.
    template <class Question>
    const Answer* ask(Workspace& workspace, const Topic& topic, const Question& question) {
        if (std::optional<Reply> reply = job_.take(workspace.notices())) {
            latest_ = std::move(reply);
        }
        const std::pair occasion{workspace.status().revision, topic};
        if (!job_.active() && std::exchange(asked_, occasion) != occasion) {
            job_.follow(workspace.simulation().ask(
                [question](World& world) { return Reply{world.revision(), question(world)}; }));
        }
        return latest_ ? &latest_->second : nullptr;
    }
    /// Whether that answer is about the world as `status` shows it.
    [[nodiscard]] bool current(const Status& status) const {
        return latest_ && latest_->first == status.revision;
    }

private:
    /// Each has the world's revision first.
    using Reply = std::pair<std::uint64_t, Answer>;
    std::optional<std::pair<std::uint64_t, Topic>> asked_;
    std::optional<Reply> latest_;
    Job<Reply> job_;
};

} // namespace tessera
