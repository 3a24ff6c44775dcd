#pragma once

#include "support/stopwatch.hpp"
#include "ui/shell/live_picture.hpp"
#include "workspace/workspace.hpp"

namespace tessera::ui {

/// The world as the Life tab's camera sees it, for another tab to show.
class WorldPicture final : public LivePicture {
public:
    explicit WorldPicture(Workspace& workspace) : workspace_{workspace} {}

    [[nodiscard]] std::shared_ptr<const gl::Texture> frame(glm::ivec2 size) override;
    [[nodiscard]] bool running() const override { return workspace_.status().running; }
    void set_running(bool running) override { workspace_.set_running(running); }

    /// Whether a frame has been asked for lately, so that the simulation must go on making them.
    [[nodiscard]] bool in_use() const { return since_frame_ && since_frame_->seconds() < 1; }

private:
    Workspace& workspace_;
    /// Made on first use, since it compiles shaders.
    std::optional<CellRenderer> renderer_;
    std::shared_ptr<gl::Texture> texture_;
    std::optional<Stopwatch> since_frame_;
};

} // namespace tessera::ui
