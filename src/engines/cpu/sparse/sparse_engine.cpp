#include "engines/cpu/sparse/sparse_engine.hpp"

#include "automaton/batch_sizer.hpp"
#include "automaton/phases.hpp"
#include "automaton/tree/cell_tree.hpp"
#include "engines/cpu/sparse/cellwise_plane.hpp"
#include "engines/cpu/sparse/sparse_plane.hpp"

namespace tessera::cpu {
namespace {

/// Life would take years to go from here to the coordinate limit.
constexpr Rect sparse_area = Rect::centred(max_coordinate, max_coordinate);

class SparseEngine final : public Engine {
public:
    std::string_view name() const override { return "cpu"; }
    bool supports(const Rule& rule) const override { return suits_sparse_engine(rule); }
    const Rule& rule() const override { return rule_; }
    const Grid& grid() const override { return grid_; }
    Generation generation() const override { return generation_; }

    void load(const Pattern& pattern) override {
        if (!supports(pattern.rule) || pattern.grid.area() != everywhere) {
            throw InputError{"the sparse engine cannot run this rule, or this grid"};
        }
        require_states(pattern.cells, pattern.rule);
        reserve(pattern.cells.bounds());
        const Cells cells = pattern.cells.expanded();
        if (pattern.rule != rule_) {
            is_two_state_nearest(pattern.rule) ? void(plane_.emplace<SparsePlane>(pattern.rule))
                                               : void(plane_.emplace<CellwisePlane>(pattern.rule));
        }
        rule_ = pattern.rule;
        grid_ = pattern.grid;
        generation_ = pattern.generation;
        sizer_.distrust(1);
        std::visit([&](auto& plane) { plane.load(cells, generation_); }, plane_);
    }

    void set_rule(const Rule& rule) override {
        load({read(everywhere).below_state(rule.states), rule, grid_, generation_});
    }
    void reserve(const Rect& region) override {
        if (!sparse_area.contains(region)) {
            throw InputError{"the sparse engine keeps clear of the coordinate limit"};
        }
    }
    void write(const Cells& cells) override { edit(&Cells::overlay, cells); }
    void erase(const Cells& cells) override { edit(&Cells::erase, cells); }

    Cells read(const Rect& region) override {
        Cells cells = std::visit([](const auto& plane) { return plane.read(); }, plane_);
        return region == everywhere ? std::move(cells) : cells.cropped(region);
    }

    void prepare(Generation /*count*/) override {}

    void step(Generation count, const Interrupt& interrupt) override {
        require_countable(generation_, count);
        static const std::size_t most_bytes = tree::NodeStore::default_max_bytes();
        const Interrupt asked = [&] { return interrupt && interrupt(); };
        sizer_.run(count, SparsePlane::stride, asked, [&](Generation batch) {
            std::visit(
                [&](auto& plane) {
                    if (plane.bytes() > most_bytes) {
                        throw Failure{
                            "at generation {} the pattern needs more than {} MiB of memory",
                            generation_, most_bytes >> 20U};
                    }
                    plane.step(batch);
                },
                plane_);
            generation_ += batch;
        });
    }

    Statistics statistics() override {
        return std::visit([](auto& plane) { return plane.statistics(); }, plane_);
    }

    std::vector<std::uint8_t> overview(const Viewport& viewport) override {
        tree::NodeStore store{rule_.planes()};
        return tree::Summaries{store}.overview(tree::tree_of(read(everywhere), store), viewport);
    }

private:
    void edit(void (Cells::*change)(const Cells&), const Cells& cells) {
        Pattern world = snapshot(*this);
        (world.cells.*change)(cells);
        load(world);
    }

    Rule rule_;
    Grid grid_;
    Generation generation_ = 0;
    std::variant<SparsePlane, CellwisePlane> plane_{std::in_place_type<SparsePlane>, rule_};
    BatchSizer sizer_{0.0005};
};

} // namespace

bool suits_sparse_engine(const Rule& rule) {
    return is_two_state_nearest(rule) ||
           (rule.range() == 1 && !rule.follows_transition() && Phases{rule}.size() == 1);
}

std::unique_ptr<Engine> make_sparse_engine() {
    return std::make_unique<SparseEngine>();
}

} // namespace tessera::cpu
