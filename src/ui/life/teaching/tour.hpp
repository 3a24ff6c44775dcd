#pragma once

#include "ui/life/section.hpp"

namespace tessera::ui {

/// A first lesson in six steps, done on the real grid in a document of its own.
class Tour {
public:
    explicit Tour(LifeContext life) : life_{life} {}

    ~Tour() { end(); }
    Tour(const Tour&) = delete;
    Tour& operator=(const Tour&) = delete;

    void start();
    /// Call in each frame, after the cells are drawn in `view`.
    void draw(const Box& view);
    /// Puts back the settings that the tour changed. Nothing happens if it is not under way.
    void end();

private:
    void begin_step(std::size_t index);
    void draw_card(const Box& view);

    LifeContext life_;
    std::optional<std::size_t> step_;
    enum class Phase { loading, trying, done };
    Phase phase_ = Phase::loading;
    Settings before_;
};

} // namespace tessera::ui
