#pragma once

#include "workspace/workspace.hpp"

namespace tessera {

/// Keeps the answer to a question about the world up to date, for as long as it is asked in each
/// frame. One question at a time is under way, so a slow one never piles up.
template <class Topic, class Answer>
class LiveQuery {
public:
    /// Runs `question(world)` if the world or the topic has changed since it last ran. Gives the
    /// newest answer, which is null before the first. After an edit it lags by a frame or so; in a
    /// run it is asked for ahead, and comes with the picture.
    template <class Question>
    const Answer* ask(Workspace& workspace, const Topic& topic, const Question& question) {
        if (std::optional<Reply> reply = job_.take(workspace.notices())) {
            latest_ = std::move(reply);
        }
        if (std::optional<Reply> reply = ahead_.take(workspace.notices())) {
            asked_.first = reply->first;
            latest_ = std::move(reply);
        }
        const auto reply = [question](World& world) {
            return Reply{world.revision(), question(world)};
        };
        const Status& status = workspace.status();
        if (!job_.active() && (asked_.first != status.revision || asked_.second != topic)) {
            asked_ = {status.revision, topic};
            ahead_.cancel();
            job_.follow(workspace.simulation().ask(reply));
        } else if (status.running && !job_.active() && !ahead_.active()) {
            ahead_.follow(workspace.simulation().ask_after_change(reply));
        }
        return latest_ ? &latest_->second : nullptr;
    }
    /// Whether that answer is about the world as `status` shows it, or as it is about to.
    [[nodiscard]] bool current(const Status& status) const {
        return latest_ && latest_->first >= status.revision;
    }

private:
    /// Each has the world's revision first.
    using Reply = std::pair<std::uint64_t, Answer>;
    std::pair<std::uint64_t, std::optional<Topic>> asked_;
    std::optional<Reply> latest_;
    Job<Reply> job_;
    Job<Reply> ahead_;
};

} // namespace tessera
