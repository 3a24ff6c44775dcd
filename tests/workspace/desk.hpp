#pragma once

#include "temporary_folder.hpp"
#include "workspace/workspace.hpp"

namespace tessera {

/// A workspace without a window.
class Desk {
public:
    explicit Desk(const std::filesystem::path& state, std::optional<action::Start> start = {},
                  EngineChoice engine = EngineChoice::reference)
        : store_{state, notices_},
          workspace_{{}, notices_, store_, {std::move(start), {engine}, true}} {}

    Workspace* operator->() { return &workspace_; }

    /// The world once all the commands so far are done.
    Pattern world() {
        std::optional<Pattern> answer;
        workspace_.simulation().ask([](World& world) { return world.pattern(); },
                                    [&](Pattern pattern) { answer = std::move(pattern); });
        while (!answer || workspace_.busy()) {
            std::this_thread::yield();
            workspace_.update();
        }
        return *answer;
    }

    std::string notices() {
        std::string all;
        for (const Notice& notice : notices_.take()) {
            all += notice.text + "\n";
        }
        return all;
    }

private:
    Notices notices_;
    StateStore store_;
    Workspace workspace_;
};

} // namespace tessera
