#pragma once

#include "temporary_folder.hpp"
#include "workspace/workspace.hpp"

namespace tessera {

/// A workspace without a window.
class Desk {
public:
    explicit Desk(const std::filesystem::path& state, std::optional<action::Start> start = {},
                  EngineChoice engine = EngineChoice::reference)
        : Desk{state, Launch{std::move(start), {engine}, true, true}} {}
    Desk(const std::filesystem::path& state, Launch launch)
        : store_{state, notices_}, workspace_{{}, notices_, store_, std::move(launch)} {}

    Workspace* operator->() { return &workspace_; }
    Workspace& operator*() { return workspace_; }
    StateStore& store() { return store_; }

    /// The world once all the commands so far are done.
    Pattern world() {
        until([&] { return !workspace_.importer().busy(); });
        auto answer = workspace_.simulation().ask([](World& world) { return world.pattern(); });
        until([&] { return !workspace_.busy(); });
        return answer.get();
    }

    /// Keeps the workspace up to date until `done` says so.
    void until(const std::function<bool()>& done) {
        for (; !done(); workspace_.update()) {
            std::this_thread::yield();
        }
    }

    /// The titles of the open documents, once all the commands so far are done.
    std::vector<std::string> titles() {
        world();
        std::vector<std::string> all;
        for (const Document& document : workspace_.documents().open) {
            all.push_back(document.title());
        }
        return all;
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
