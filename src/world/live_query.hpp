#pragma once

#include "world/simulation.hpp"

#include <optional>
#include <utility>

namespace tessera {

/// Keeps the answer to a question about the world up to date, for as long as it is asked in each
/// frame. One question at a time is under way, so a slow one never piles up.
template <class Subject, class Answer>
class LiveQuery {
public:
    /// Runs `question(world)` if the world or the subject has changed since it last ran.
    template <class Question>
    void ask(Simulation& simulation, const Status& status, const Subject& subject,
             Question question) {
        const Occasion occasion{status.revision, subject};
        if (occasion == asked_ || status.commands_done < pending_command_) {
            return;
        }
        asked_ = occasion;
        simulation.ask(
            [question = std::move(question), subject](World& world) {
                return std::pair{Occasion{world.revision(), subject}, question(world)};
            },
            [this](std::pair<Occasion, Answer> reply) { latest_ = std::move(reply); });
        pending_command_ = simulation.commands_posted();
    }

    /// The newest answer, which may lag behind by a frame or so. Null before the first.
    [[nodiscard]] const Answer* answer() const { return latest_ ? &latest_->second : nullptr; }
    /// Whether the answer is about the world as `status` shows it.
    [[nodiscard]] bool current(const Status& status) const {
        return latest_ && latest_->first.first == status.revision;
    }

private:
    /// The world's revision, and the subject.
    using Occasion = std::pair<std::uint64_t, Subject>;

    std::optional<Occasion> asked_;
    std::uint64_t pending_command_ = 0;
    std::optional<std::pair<Occasion, Answer>> latest_;
};

} // namespace tessera
