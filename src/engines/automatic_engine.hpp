#pragma once

#include "engines/contenders.hpp"

namespace tessera {

/// The engine `auto`. It times the engine that has the world, and from time to time does what
/// engine_policy.hpp makes of that.
class AutomaticEngine final : public Engine {
public:
    explicit AutomaticEngine(const EngineOptions& options);

    std::string_view name() const override { return engine().name(); }
    bool supports(const Rule& /*rule*/) const override { return true; }
    const Rule& rule() const override { return engine().rule(); }
    const Grid& grid() const override { return engine().grid(); }
    Generation generation() const override { return engine().generation(); }

    void load(const Pattern& pattern) override;
    void set_rule(const Rule& rule) override;
    void reserve(const Rect& region) override;
    void write(const Cells& cells) override;
    void erase(const Cells& cells) override { to_change().erase(cells); }
    void clear(const Rect& region) override { to_change().clear(region); }
    Cells read(const Rect& region) override { return engine().read(region); }

    void prepare(Generation count) override;
    void step(Generation count, const Interrupt& interrupt = {}) override;

    Statistics statistics() override { return engine().statistics(); }
    std::size_t snapshot_bytes() override { return engine().snapshot_bytes(); }
    std::vector<std::uint8_t> overview(const Viewport& viewport) override {
        return engine().overview(viewport);
    }
    bool draw_overview(const Viewport& viewport, gl::Texture& target) override {
        return engine().draw_overview(viewport, target);
    }

    /// Why the world is with the engine that has it.
    [[nodiscard]] std::string_view reason() const {
        return skips_periods() ? why::repeats : contenders_.choice().reason;
    }
    /// Whether the world is known to repeat, so that not all its generations are stepped.
    [[nodiscard]] bool skips_periods() const { return contenders_.skips_periods(); }
    /// The names of all the engines that have stepped it.
    [[nodiscard]] std::vector<std::string_view> names_used() const;
    /// How many generations a second are wanted, where that is less than as many as possible.
    void expect_pace(double generations_per_second);
    [[nodiscard]] double expected_pace() const { return run_.pace; }

    /// Moves the world to a contender, whatever its speed. False if that cannot hold it.
    bool move_to(Contender contender, std::string_view reason);

private:
    /// The work of the engine in charge.
    struct Work {
        double generations = 0;
        double seconds = 0;
    };

    [[nodiscard]] Engine& engine() const { return contenders_.engine(); }
    [[nodiscard]] Contender in_charge() const { return contenders_.choice().contender; }
    [[nodiscard]] WorldOutline outline() { return {rule(), grid(), statistics()}; }
    /// Forgets what was measured, which a change of the world makes out of date.
    Engine& to_change();
    /// Changes engines if this one cannot take cells in `region` too.
    void make_room_for(const Rect& region, bool is_tree);
    /// Steps the engine in charge, at most until the next review. True if that is due.
    bool run_until_review(Generation count, const Interrupt& interrupt);
    void hold_review(Generation count, const Interrupt& interrupt);
    void charge(Contender contender, double seconds);

    Clock clock_;
    Contenders contenders_;
    std::vector<std::string_view> names_used_;
    /// Where an engine last gave up. If another does so there too, the run ends.
    Generation failed_at_ = -1;

    Measurements run_;
    double last_review_ = 0;
    Work recent_;
    /// Since it has had the world.
    double generations_made_ = 0;
};

} // namespace tessera
