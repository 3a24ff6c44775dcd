#pragma once

#include "engines/contenders.hpp"
#include "engines/cycle_skipper.hpp"

#include "engines/trial.hpp"
#include "support/stopwatch.hpp"

#include <limits>

namespace tessera {

/// The engine `auto`. It hands the world to whichever engine is fastest for it, and now and then
/// lets another try a copy. Trials grow rarer while they lose, so they take a small share of the
/// time. In a window the shader comes first: it has the world whenever it keeps the pace.
class AutomaticEngine final : public Engine {
public:
    explicit AutomaticEngine(const EngineOptions& options);

    std::string_view name() const override { return engine_->name(); }
    bool supports(const Rule& /*rule*/) const override { return true; }
    const Rule& rule() const override { return engine_->rule(); }
    const Grid& grid() const override { return engine_->grid(); }
    Generation generation() const override { return engine_->generation() + skipped_; }

    void load(const Pattern& pattern) override;
    void set_rule(const Rule& rule) override;
    void reserve(const Rect& region) override;
    void write(const Cells& cells) override;
    void erase(const Cells& cells) override;
    void clear(const Rect& region) override;
    Cells read(const Rect& region) override { return engine_->read(region); }

    void prepare(Generation count) override;
    void step(Generation count, const Interrupt& interrupt = {}) override;

    Statistics statistics() override { return engine_->statistics(); }
    std::size_t snapshot_bytes() override { return engine_->snapshot_bytes(); }
    std::vector<std::uint8_t> overview(const Viewport& viewport) override {
        return engine_->overview(viewport);
    }
    bool draw_overview(const Viewport& viewport, gl::Texture& target) override {
        return engine_->draw_overview(viewport, target);
    }

    /// Why the world is with the engine that has it.
    [[nodiscard]] std::string_view reason() const {
        return skips_periods() ? "The world repeats, so whole periods are skipped." : reason_;
    }
    /// Whether the world is known to repeat, so that not all its generations are stepped.
    [[nodiscard]] bool skips_periods() const { return cycles_.found(); }
    /// The names of all the engines that have stepped it.
    [[nodiscard]] std::vector<std::string_view> names_used() const;
    /// How many generations a second are wanted, where that is less than as many as possible.
    void expect_pace(double generations_per_second);

    /// Moves the world to a contender, whatever its speed. False if that cannot hold it.
    bool move_to(Contender contender, std::string_view reason);

private:
    [[nodiscard]] WorldOutline outline() { return {rule(), grid(), statistics()}; }
    /// A contender that now holds `pattern`, with kernels that work. Throws an Error if it cannot.
    Engine& loaded(Contender contender, const Pattern& pattern);
    /// Makes a contender that holds the world the one in charge.
    void hand_over(Contender contender, std::string_view reason);
    /// Moves the world from a shader that has failed to the next engine.
    void leave_shader(const KernelFault& fault);
    /// Changes engines if this one cannot take cells in `region` too.
    void make_room_for(const Rect& region, bool is_tree);
    /// What was learnt by timing, or of the period, is out of date.
    void start_afresh();
    /// Steps the engine in charge, at most until the next review.
    void run_until_review(Generation count, const Interrupt& interrupt);
    void review(Generation count, const Interrupt& interrupt);
    void consider_tuning(double seconds_left);
    bool challenge(Contender contender, const TrialTerms& terms, Generation count,
                   const Interrupt& interrupt, std::string_view reason);

    bool watched_;
    Contenders contenders_;
    Contender in_charge_ = Contender::cpu;
    Engine* engine_;
    std::string_view reason_;
    std::vector<std::string_view> names_used_;
    double pace_ = std::numeric_limits<double>::infinity();

    CycleSkipper cycles_;
    /// Generations that the engine in charge has not made, because they were whole periods.
    Generation skipped_ = 0;
    /// Where an engine last gave up. If another does so there too, the run ends.
    Generation failed_at_ = -1;

    Stopwatch since_review_;
    double review_interval_ = 0;
    /// The work of the engine in charge, lately.
    double recent_generations_ = 0;
    double recent_seconds_ = 0;
    /// How many reviews in a row have found the pace missed.
    int misses_ = 0;
};

} // namespace tessera
