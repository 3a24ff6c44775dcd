#pragma once

#include "automaton/batch_sizer.hpp"
#include "automaton/phases.hpp"
#include "engines/dense/field.hpp"
#include "engines/dense/kernel_check.hpp"

namespace tessera {

/// What the fast engines share: checking requests, B0's two phases, the length of a pass, and
/// moving to a larger field before life reaches an unbounded side.
class DenseEngine final : public Engine {
public:
    explicit DenseEngine(std::unique_ptr<Backend> backend, KernelCheck check = {});

    std::string_view name() const override { return backend_->name(); }
    bool supports(const Rule& rule) const override;
    const Rule& rule() const override { return rule_; }
    const Grid& grid() const override { return grid_; }
    Generation generation() const override { return generation_; }

    void load(const Pattern& pattern) override;
    void set_rule(const Rule& rule) override;
    void reserve(const Rect& region) override;
    void write(const Cells& cells) override;
    void erase(const Cells& cells) override;
    Cells read(const Rect& region) override { return field_->read(region); }
    void prepare(Generation count) override;
    void step(Generation count, const Interrupt& interrupt = {}) override;
    Statistics statistics() override { return field_->statistics(); }
    std::vector<std::uint8_t> overview(const Viewport& viewport) override;
    bool draw_overview(const Viewport& viewport, gl::Texture& target) override {
        return viewport.level <= Field::max_level && field_->draw_overview(viewport, target);
    }

private:
    /// An empty field with room around `needed`.
    [[nodiscard]] std::unique_ptr<Field> make_field(const Grid& grid, const Rule& rule,
                                                    const Rect& needed) const;
    /// Carries the cells, which lie in `occupied`, over to a field with room around `needed`.
    void move_to_new_field(const Rule& rule, const Rect& occupied, const Rect& needed);
    void require_support(const Rule& rule) const;
    /// Goes on under `rule`, with room for cells in states up to `highest`.
    void change_rule(const Rule& rule, State highest);
    void adopt(const Rule& rule, const Rule& stepped);
    [[nodiscard]] Coordinate slack_around(const Rect& bounds) const;
    void renew_slack();
    /// Stops short if the field has made only a part of a pass.
    void step_batch(Generation count);
    /// Drivers compile a shader when it is first used, so this uses each on a small world.
    void try_kernels(const Pattern& start);
    void prepare_for(RunLength length);
    /// What stepping this far costs, in cell updates.
    [[nodiscard]] double work_of(Generation count) const;

    std::unique_ptr<Backend> backend_;
    KernelCheck check_;
    std::unique_ptr<Field> field_;
    Rule rule_;
    /// The same without the states that the cells cannot come to, which would take planes and
    /// gates.
    Rule stepped_;
    Grid grid_;
    Generation generation_ = 0;
    Phases phases_{stepped_};
    int longest_pass_ = 1;
    /// How far to step between two questions to an interrupt.
    BatchSizer sizer_{0.01};
    std::optional<RunLength> prepared_for_;
    /// Cell updates since the rule was set.
    double work_done_ = 0;
    /// Those of them that came in batches large enough to be felt.
    double heavy_work_done_ = 0;
    /// How far life can certainly spread before it meets an unbounded side of the field.
    Coordinate slack_ = 0;
};

} // namespace tessera
