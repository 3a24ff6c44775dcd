#include "analysis/identify.hpp"
#include "automaton/batch_sizer.hpp"
#include "automaton/reference_engine.hpp"
#include "automaton/soup.hpp"
#include "engines/cpu/cpu_engine.hpp"

#include <bit>

namespace tessera::current {
using tessera::Engine, tessera::Statistics, tessera::Viewport;
using tessera::make_reference_engine, tessera::cpu::make_cpu_engine;
} // namespace tessera::current

#include "released/engine.hpp"

namespace tessera {
inline namespace released {
namespace {

/// What the two interfaces have in common.
template <class Base, class Pointer>
struct Forwarder : Base {
    explicit Forwarder(Pointer engine) : inner{std::move(engine)} {}

    std::string_view name() const override { return inner->name(); }
    bool supports(const Rule& rule) const override { return inner->supports(rule); }
    const Rule& rule() const override { return inner->rule(); }
    const Grid& grid() const override { return inner->grid(); }
    Generation generation() const override { return inner->generation(); }
    void load(const Pattern& pattern) override { inner->load(pattern); }
    void set_rule(const Rule& rule) override { inner->set_rule(rule); }
    void reserve(const Rect& region) override { inner->reserve(region); }
    void write(const Cells& cells) override { inner->write(cells); }
    void erase(const Cells& cells) override { inner->erase(cells); }
    void clear(const Rect& region) override { inner->clear(region); }
    Cells read(const Rect& region) override { return inner->read(region); }
    void prepare(Generation count) override { inner->prepare(count); }
    std::size_t snapshot_bytes() override { return inner->snapshot_bytes(); }

    Pointer inner;
};

/// One of the program's engines, as a client sees it.
struct AsReleased final : Forwarder<Engine, std::unique_ptr<current::Engine>> {
    using Forwarder::Forwarder;

    void step(Generation count) override { inner->step(count); }
    void step_unless(Generation count, const Interrupt& stop) override { inner->step(count, stop); }
    Population exact_population() override { return inner->statistics().population; }
    Statistics statistics() override {
        const auto [population, bounds] = inner->statistics();
        return {saturated(population), bounds};
    }
    std::vector<std::uint8_t> overview(const Viewport& viewport) override {
        return inner->overview({viewport.squares, viewport.level()});
    }
};

/// A client's engine, as the program sees it.
struct AsCurrent final : Forwarder<current::Engine, Engine*> {
    using Forwarder::Forwarder;

    void step(Generation count, const Interrupt& interrupt) override {
        interrupt ? inner->step_unless(count, interrupt) : inner->step(count);
    }
    current::Statistics statistics() override {
        const auto [population, bounds] = inner->statistics();
        return {static_cast<Population>(population), bounds};
    }
    std::vector<std::uint8_t> overview(const current::Viewport& viewport) override {
        return inner->overview(Viewport::covering(viewport.cells(), viewport.level));
    }
};

} // namespace

Viewport Viewport::covering(const Rect& cells, int level) {
    const int doublings = std::max(level - std::countr_zero(unsigned{max_block}), 0);
    return {current::Viewport::covering(cells, level).squares, 1 << (level - doublings), doublings};
}

int Viewport::level() const {
    return std::countr_zero(static_cast<unsigned>(block)) + doublings;
}

Rect Viewport::cells() const {
    return current::Viewport{squares, level()}.cells();
}

std::uint8_t Viewport::exact_density(Population population) const {
    return current::Viewport{squares, level()}.density(population);
}

void Engine::clear(const Rect& region) {
    AsCurrent{this}.current::Engine::clear(region);
}

std::size_t Engine::snapshot_bytes() {
    return AsCurrent{this}.current::Engine::snapshot_bytes();
}

void Engine::step_unless(Generation count, const Interrupt& interrupt) {
    require_countable(generation(), count);
    BatchSizer{0.05}.run(count, 1, interrupt, [&](Generation batch) { step(batch); });
}

std::unique_ptr<Engine> make_reference_engine() {
    return std::make_unique<AsReleased>(current::make_reference_engine());
}

} // namespace released

std::unique_ptr<released::Engine> cpu::frozen::make_cpu_engine() {
    return std::make_unique<AsReleased>(current::make_cpu_engine());
}

// The installed soup.hpp and identify.hpp declare these two, since their Engine is the released
// one.

void write_soup(released::Engine& engine, const Soup& soup, const Rect& region) {
    AsCurrent adapted{&engine};
    write_soup(adapted, soup, region);
}

std::optional<Identity> identify(released::Engine& engine, Generation max_generations,
                                 const ProgressListener& listener) {
    AsCurrent adapted{&engine};
    return identify(adapted, max_generations, listener);
}

} // namespace tessera
