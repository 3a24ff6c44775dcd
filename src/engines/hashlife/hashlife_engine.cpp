#include "engines/hashlife/hashlife_engine.hpp"

#include "automaton/phases.hpp"
#include "automaton/tree/cell_tree.hpp"
#include "automaton/tree/operations.hpp"
#include "engines/dense/layout.hpp"

#include <bit>

namespace tessera::hashlife {
namespace {

using tree::NodeStore;
using tree::Tree;

class HashLifeEngine final : public Engine {
public:
    explicit HashLifeEngine(const MemoryPolicy& memory)
        : memory_{memory}, plane_{std::make_unique<HashedPlane>(rule_, memory)} {}

    std::string_view name() const override { return "hashlife"; }
    bool supports(const Rule& rule) const override { return hashlife::supports(rule); }
    const Rule& rule() const override { return rule_; }
    const Grid& grid() const override { return grid_; }
    Generation generation() const override { return generation_; }

    void load(const Pattern& pattern) override {
        require_fit(pattern.cells.bounds(), pattern.grid);
        require_states(pattern.cells, pattern.rule);
        replace(pattern.cells, pattern.rule);
        grid_ = pattern.grid;
        generation_ = pattern.generation;
    }

    void set_rule(const Rule& rule) override {
        if (rule != rule_) {
            replace(read(everywhere).below_state(rule.states), rule);
        }
    }

    void reserve(const Rect& region) override { require_fit(region, grid_); }

    void write(const Cells& cells) override {
        require_states(cells, rule_);
        reserve(cells.bounds());
        edit([&](NodeStore& store, Tree root) {
            return tree::overlaid(store, root, tree::tree_of(cells, store));
        });
    }

    void erase(const Cells& cells) override {
        // The store may lack planes for the states of these cells, but only their places matter.
        NodeStore own{tree::planes_of(cells)};
        const Tree erased = tree::tree_of(cells.cropped(everywhere), own);
        edit([&](NodeStore& store, Tree root) {
            return tree::without(store, root,
                                 tree::copied(own, erased, store, [](const tree::Leaf& leaf) {
                                     return tree::Leaf{tree::occupancy(leaf)};
                                 }));
        });
    }

    void clear(const Rect& region) override {
        edit([&](NodeStore& store, Tree root) { return tree::outside(store, root, region); });
    }

    Cells read(const Rect& region) override {
        if (region == everywhere) {
            plane_->make_room_for_copy();
        }
        Cells found;
        plane_->edit([&](NodeStore& store, Tree root) {
            found = tree::cells_of(
                store, region.contains(root.square()) ? root : tree::inside(store, root, region));
            return root;
        });
        return found;
    }

    void prepare(Generation /*count*/) override {}

    void step(Generation count, const Interrupt& interrupt) override {
        require_countable(generation_, count);
        const Generation goal = generation_ + count;
        try {
            while (generation_ < goal && take_stride(goal - generation_, interrupt) &&
                   !(interrupt && interrupt())) {
            }
        } catch (const tree::StoreFull&) {
            throw Failure{"at generation {} the pattern needs more memory than the limit of {} "
                          "MiB; raise it with --memory",
                          generation_, memory_.limit >> 20U};
        } catch (const std::bad_alloc&) {
            throw Failure{
                "at generation {} the system has no more memory; set a lower limit with --memory",
                generation_};
        }
    }

    Statistics statistics() override {
        const tree::Summary whole = summary();
        return {whole.population, whole.bounds};
    }

    std::size_t snapshot_bytes() override {
        // Any node may be a leaf. A few chunks come as such, and take more.
        const std::size_t leaf_bytes =
            static_cast<std::size_t>(rule_.planes()) * sizeof(tree::LeafPlane);
        const auto few_chunks = static_cast<std::size_t>(std::min(summary().chunks, 256.0));
        return (plane_->summaries().size() + 5 * few_chunks) * (leaf_bytes + 24);
    }

    std::vector<std::uint8_t> overview(const Viewport& viewport) override {
        return plane_->summaries().overview(plane_->root(), viewport);
    }

private:
    static constexpr Generation first_stride = 256;

    tree::Summary summary() { return plane_->summaries().of(plane_->root()); }

    /// What is known of how squares evolve stays, if the rule does.
    void replace(const Cells& cells, const Rule& rule) {
        if (!supports(rule)) {
            throw InputError{"the hashlife engine runs rules over the nearest neighbours, and this "
                             "one has range {}; choose the cpu engine",
                             rule.range()};
        }
        std::unique_ptr<HashedPlane> fresh =
            rule != rule_ ? std::make_unique<HashedPlane>(rule, memory_) : nullptr;
        edit(fresh ? *fresh : *plane_,
             [&](NodeStore& store, Tree /*root*/) { return tree::tree_of(cells, store); });
        if (fresh) {
            plane_ = std::move(fresh);
        }
        rule_ = rule;
        alternates_ = Phases{rule}.size() > 1;
    }

    void edit(const std::function<Tree(NodeStore&, Tree)>& change) { edit(*plane_, change); }
    void edit(HashedPlane& plane, const std::function<Tree(NodeStore&, Tree)>& change) {
        try {
            plane.edit(change);
        } catch (const tree::StoreFull&) {
            throw InputError{"the pattern needs more memory than the hashlife engine's limit of {} "
                             "MiB; raise it with --memory",
                             memory_.limit >> 20U};
        }
        stride_ = first_stride;
        strode_ = 0;
    }

    /// Makes up to `most` generations. False if it was interrupted.
    ///
    /// A stride gives nothing until it is whole. Each is as long as all before it, so a long run
    /// takes few, and one that is stopped keeps half of its work.
    bool take_stride(Generation most, const Interrupt& interrupt) {
        // Results are of steps that start on an even generation.
        const bool odd = alternates_ && generation_ % 2 != 0;
        const Generation room = room_to_edges();
        if (room == 0) {
            return step_at_edges(odd, interrupt);
        }
        const Generation count = odd ? 1 : std::min({most, stride_, room});
        const HashedPlane::Outcome outcome = plane_->advance(count, odd, interrupt);
        if (outcome == HashedPlane::Outcome::done) {
            generation_ += count;
            strode_ += count;
            stride_ = std::max(
                stride_, static_cast<Generation>(std::bit_floor(static_cast<std::uint64_t>(
                             strode_ >= 2 * count && count < max_generation ? 2 * count : count))));
        } else if (outcome != HashedPlane::Outcome::interrupted) {
            if (count == 1) {
                throw at_coordinate_limit();
            }
            stride_ = std::max<Generation>(count / 16, 1);
        }
        return outcome != HashedPlane::Outcome::interrupted;
    }

    [[nodiscard]] Failure at_coordinate_limit() const {
        return Failure{"at generation {} the pattern has reached the coordinate limit of {}; erase "
                       "what has escaped",
                       generation_, max_coordinate};
    }

    /// How many generations life cannot notice the grid's edges for.
    Generation room_to_edges() {
        const Rect bounds = grid_.width > 0 || grid_.height > 0 ? summary().bounds : Rect{};
        const Rect area = grid_.area();
        Generation room = max_generation;
        if (grid_.width > 0 && !bounds.empty()) {
            room = std::min({room, bounds.x - area.x, area.right() - bounds.right()});
        }
        if (grid_.height > 0 && !bounds.empty()) {
            room = std::min({room, bounds.y - area.y, area.bottom() - bounds.bottom()});
        }
        return room;
    }

    /// One generation, with a ring of ghost cells around the grid that is cut off afterwards.
    bool step_at_edges(bool odd, const Interrupt& interrupt) {
        const Rect area = grid_.area();
        const Rect near = summary().bounds.expanded(1);
        const Rect& across = grid_.width > 0 ? area : near;
        const Rect& down = grid_.height > 0 ? area : near;
        const Rect real{across.x, down.y, across.width, down.height};
        Cells ghosts;
        if (grid_.topology != Topology::plane) {
            if (std::max(real.width, real.height) > max_grid_side) {
                throw Failure{"at generation {} the pattern has reached the size limit of {} cells "
                              "along a tube",
                              generation_, max_grid_side};
            }
            Cells rim;
            plane_->edit([&](NodeStore& store, Tree root) {
                rim = tree::cells_of(store, tree::outside(store, root, real.expanded(-1)));
                return root;
            });
            for (const Rect& side : frame_between(real, real.expanded(1))) {
                for_each_point(side, [&](Point ghost) {
                    if (const State state = rim.at(*grid_.resolve(ghost)); state != 0) {
                        ghosts.set(ghost, state);
                    }
                });
            }
        }
        edit([&](NodeStore& store, Tree root) {
            return tree::overlaid(store, root, tree::tree_of(ghosts, store));
        });
        HashedPlane::Outcome outcome{};
        try {
            outcome = plane_->advance(1, odd, interrupt);
        } catch (...) {
            cut_to(area);
            throw;
        }
        cut_to(area);
        if (outcome == HashedPlane::Outcome::past_coordinate_limit) {
            throw at_coordinate_limit();
        }
        generation_ += outcome == HashedPlane::Outcome::done ? 1 : 0;
        return outcome == HashedPlane::Outcome::done;
    }

    void cut_to(const Rect& area) {
        edit([&](NodeStore& store, Tree root) { return tree::inside(store, root, area); });
    }

    MemoryPolicy memory_;
    Rule rule_;
    bool alternates_ = false;
    Grid grid_;
    Generation generation_ = 0;
    std::unique_ptr<HashedPlane> plane_;
    Generation stride_ = first_stride;
    /// Generations since the last edit.
    Generation strode_ = 0;
};

} // namespace

bool supports(const Rule& rule) {
    return rule.range() == 1;
}

std::unique_ptr<Engine> make_hashlife_engine(const MemoryPolicy& memory) {
    return std::make_unique<HashLifeEngine>(memory);
}

} // namespace tessera::hashlife
