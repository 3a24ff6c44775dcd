#pragma once

#include "automaton/engine.hpp"
#include "engines/trial.hpp"

#include <memory>
#include <optional>

namespace tessera {

/// An engine that leaves out whole periods once its world has come back to earlier cells, in the
/// same place or, on the infinite plane, in another.
///
/// It keeps the cells of some generations in a row, and compares with them once in as many
/// generations, so it finds a period of any length soon after the first is over. It starts again
/// each time that the run has doubled. The clock only keeps all that to a small share of the time.
class PeriodSkipper final : public Engine {
public:
    PeriodSkipper(std::unique_ptr<Engine> engine, Clock clock)
        : engine_{std::move(engine)}, clock_{std::move(clock)} {}

    [[nodiscard]] bool skips() const { return period_.has_value(); }

    std::string_view name() const override { return engine_->name(); }
    bool supports(const Rule& rule) const override { return engine_->supports(rule); }
    const Rule& rule() const override { return engine_->rule(); }
    const Grid& grid() const override { return engine_->grid(); }
    Generation generation() const override { return engine_->generation() + skipped_; }

    void load(const Pattern& pattern) override;
    void set_rule(const Rule& rule) override;
    void reserve(const Rect& region) override { engine_->reserve(region); }
    void write(const Cells& cells) override { to_change().write(cells); }
    void erase(const Cells& cells) override { to_change().erase(cells); }
    void clear(const Rect& region) override { to_change().clear(region); }
    Cells read(const Rect& region) override { return engine_->read(region); }
    void prepare(Generation count) override { engine_->prepare(count); }
    void step(Generation count, const Interrupt& interrupt = {}) override;

    Statistics statistics() override { return engine_->statistics(); }
    std::vector<std::uint8_t> overview(const Viewport& viewport) override {
        return engine_->overview(viewport);
    }
    bool draw_overview(const Viewport& viewport, gl::Texture& target) override {
        return engine_->draw_overview(viewport, target);
    }

private:
    struct Period {
        Generation length = 0;
        Point offset;
    };
    /// Its cells are moved so that their bounds start at the origin.
    struct Earlier {
        Generation generation = 0;
        Statistics statistics;
        Cells cells;
    };
    /// All that is known of the world since it was last changed.
    struct Search {
        Generation start = 0;
        Generation next_look = 0;
        Generation next_round = 0;
        std::vector<Earlier> kept;
        std::size_t to_keep = 0;
        /// Looking more often than this would cost too much.
        Generation least_stride = 16;
        double stepping_seconds = 0;
        double seconds_since_look = 0;
    };

    /// Forgets all that a change would make untrue.
    Engine& to_change();
    void look(Search& search);
    void start_round(Search& search, const Statistics& now, double counting_seconds);
    [[nodiscard]] Cells cells_at_origin(const Statistics& now);
    [[nodiscard]] std::optional<Period> period_since(const std::vector<Earlier>& kept,
                                                     const Statistics& now);
    void skip(Generation most);

    std::unique_ptr<Engine> engine_;
    Clock clock_;
    std::optional<Search> search_;
    std::optional<Period> period_;
    /// Generations that the engine has not made.
    Generation skipped_ = 0;
};

} // namespace tessera
