// A program written against release 70c6bb6: it uses all that the installed headers gained since
// 52951a3, and the paths that they gained. Edit it only to correct a wrong result.

#include "analysis/identify.hpp"
#include "analysis/population_trend.hpp"
#include "automaton/reference_engine.hpp"
#include "automaton/soup.hpp"
#include "engines/cpu/cpu_engine.hpp"
#include "formats/pattern_file.hpp"
#include "rules/rule_text.hpp"
#include "support/progress.hpp"

#include <iostream>
#include <type_traits>

namespace {

using namespace tessera;

void expect(bool holds, const char* what) {
    if (!holds) {
        throw Failure{"no longer true: {}", what};
    }
}

template <class Fault, class Work>
bool throws(Work work) {
    try {
        static_cast<void>(work());
        return false;
    } catch (const Fault&) {
        return true;
    }
}

Pattern glider() {
    return read_pattern("x = 3, y = 3\nbo$2bo$3o!", "text").pattern;
}

/// Overrides what is pure, and so shows what the other virtual functions do by default.
class Plain : public Engine {
public:
    std::string_view name() const override { return "plain"; }
    bool supports(const Rule& rule) const override { return inner->supports(rule); }
    const Rule& rule() const override { return inner->rule(); }
    const Grid& grid() const override { return inner->grid(); }
    Generation generation() const override { return inner->generation(); }
    void load(const Pattern& pattern) override { inner->load(pattern); }
    void set_rule(const Rule& rule) override { inner->set_rule(rule); }
    void reserve(const Rect& region) override { inner->reserve(region); }
    void write(const Cells& cells) override { inner->write(cells); }
    void erase(const Cells& cells) override { inner->erase(cells); }
    Cells read(const Rect& region) override { return inner->read(region); }
    void prepare(Generation count) override { inner->prepare(count); }
    void step(Generation count) override { inner->step(count); }
    Statistics statistics() override { return inner->statistics(); }
    std::vector<std::uint8_t> overview(const Viewport& viewport) override {
        return inner->overview(viewport);
    }

    std::unique_ptr<Engine> inner = cpu::make_cpu_engine();
};

/// Overrides each virtual function that was added.
class Full final : public Plain {
public:
    Engine& delegate() override { return *inner; }
    std::string reason() const override { return "mine"; }
    std::vector<std::string_view> names_used() const override { return {"one", "two"}; }
    bool skips_periods() const override { return true; }
    void expect_pace(double generations_per_second) override { pace = generations_per_second; }
    void clear(const Rect& region) override {
        ++calls;
        Engine::clear(region);
    }
    void step_unless(Generation count, const Interrupt& interrupt) override {
        ++calls;
        Engine::step_unless(count, interrupt);
    }
    Population exact_population() override { return Engine::exact_population() + 100; }
    std::size_t snapshot_bytes() override { return 7; }

    double pace = 0;
    int calls = 0;
};

void use_engines() {
    Plain plain;
    Full full;
    const std::unique_ptr<Engine> reference = make_reference_engine();
    const std::unique_ptr<Engine> fast = cpu::make_cpu_engine();
    for (Engine* engine : std::array<Engine*, 4>{&plain, &full, reference.get(), fast.get()}) {
        engine->load(glider());
        engine->expect_pace(30);
        engine->step_unless(8, Interrupt{[] { return false; }});
        expect(engine->read(everywhere) == glider().cells.translated({2, 2}), "a glider flies");
        engine->step_unless(1'000'000, [&] { return engine->generation() > 20; });
        expect(engine->generation() < 1'000'000, "an interrupt stops the steps");
        if (engine != &full) {
            expect(&engine->delegate() == engine && !engine->skips_periods() &&
                       engine->reason() == "It was chosen by name." &&
                       engine->names_used() == std::vector{engine->name()},
                   "an engine does its own work");
            expect(engine->exact_population() == 5 &&
                       engine->snapshot_bytes() >= engine->read(everywhere).bytes(),
                   "cells are counted");
        }
        engine->clear(engine->statistics().bounds);
        expect(engine->statistics().population == 0, "a region is cleared");
    }
    Engine& overridden = full;
    expect(&overridden.delegate() == full.inner.get() && overridden.reason() == "mine" &&
               overridden.names_used().size() == 2 && overridden.skips_periods() &&
               overridden.exact_population() == 100 && overridden.snapshot_bytes() == 7 &&
               full.pace == 30 && full.calls == 3,
           "overrides are called");
    full.load(glider());
    expect(identify(full, 100)->kind == PatternKind::spaceship, "the library takes a subclass");

    const Viewport far = Viewport::covering({0, 0, 3, 3}, 20);
    expect(far == Viewport{{0, 0, 1, 1}, 4096, 8} && far.doublings == 8 && far.level() == 20 &&
               far.side() == 1 << 20 && Viewport::max_level == 60,
           "a view from far off");
    expect(far.exact_density(Population{1} << 40U) == 255, "a full square");
    fast->load(glider());
    expect(fast->overview(far) == std::vector<std::uint8_t>{1}, "a glider is seen from there");
    require_countable(0, max_generation);
    expect(throws<InputError>([] { require_countable(1, max_generation); }), "generations end");
}

void use_cells() {
    static_assert(max_coordinate == Coordinate{1} << 60U && max_generation == Generation{1} << 62U);
    static_assert(saturated(Population{1} << 100U) == std::numeric_limits<std::int64_t>::max());
    static_assert(mirror_image({0, 3}, Mirror::left_right) == Point{-1, 3});
    static_assert(mirror_image({0, 3}, Mirror::up_down) == Point{0, -4});
    static_assert(everywhere.rough_area() == 0x1p122 && Cells::max_chunk_bytes == 768U << 20U);
    static_assert(std::is_constructible_v<Cells, std::shared_ptr<const CellTree>>);

    Cells cells = glider().cells;
    expect(cells.mirrored(Mirror::diagonal).at({0, 1}) == 1, "cells are mirrored");
    cells.set({9, 9}, 3);
    expect(cells.below_state(3) == glider().cells && cells.tree() == nullptr, "states are dropped");

    std::string squares = "[M2]\n**$**$\n";
    for (int level = 4; level <= 12; ++level) {
        squares += fmt::format("{0} {1} {1} {1} {1}\n", level, level - 3);
    }
    const Cells blocks = read_pattern(squares, "text").pattern.cells;
    const CellTree* tree = blocks.tree();
    expect(tree != nullptr && blocks.exact_population() == 1U << 20U &&
               blocks.chunk_count() >= 4096,
           "a macrocell file stays a tree");
    expect(blocks.expanded().tree() == nullptr && blocks.expanded() == blocks, "a tree expands");
    expect(format_for_size(cells) == Format::rle, "a few cells go as RLE");

    const Rect region{0, 0, 16, 16};
    expect(soup_cells({0.5, 1}, region, Rule{}) == soup_cells({0.5, 1}, region), "a plain soup");
    expect(soup_cells({0.5, 1}, region, parse_rule("WireWorld").rule).highest_state() == 3,
           "a table's soup has all states");
    expect(throws<InputError>([] { require_soup_size(everywhere); }), "a soup has a limit");
}

void use_rules() {
    using enum RangeShape;
    constexpr std::array shapes{std::pair{euclidean, "2"}, std::pair{cross, "+"},
                                std::pair{saltire, "X"},   std::pair{star, "*"},
                                std::pair{hash, "#"},      std::pair{checkerboard, "B"},
                                std::pair{hexagonal, "H"}, std::pair{aligned_checkerboard, "D"},
                                std::pair{asterisk, "A"},  std::pair{tripod, "3"},
                                std::pair{gaussian, "G"},  std::pair{custom, "@891891"}};
    for (const auto& [shape, name] : shapes) {
        const Rule rule = parse_rule(std::string{"R2,C2,S2-3,B3,N"} + name).rule;
        expect(std::get<RangeRule>(rule.transition).shape == shape, "shapes are read");
    }
    const Rule weighed = parse_rule("R1,C3,S2-3,B3,NW123401323,012H").rule;
    const auto& range = std::get<RangeRule>(weighed.transition);
    expect(range.shape == weighted && range.weights.size() == 9 && range.weight(1, -1) == 3 &&
               range.state_weights == std::vector{0, 1, 2} && range.weight_of(2) == 2 &&
               range.on_hexagons && weighed.hexagonal(),
           "weights are read");

    const Rule history{BlockRule::life(), 7, Marking::history, nullptr};
    expect(parse_marked_rule("LifeHistory").rule == history && !history.follows_transition() &&
               parse_marked_rule("LifeSuper").rule.marking == Marking::super &&
               parse_marked_rule("LifeInvestigator").rule.marking == Marking::investigator &&
               parse_rule("LifeHistory").rule.follows_transition(),
           "marks are kept when asked for");

    const Rule wires = parse_rule("WireWorld").rule;
    const std::shared_ptr<const RuleTable> wire_table = wires.table;
    NineCells around{};
    around[centre_cell] = 3;
    around[cell_at(-1, 0)] = 1;
    expect(wire_table && wires.next_state(around) == 1, "an electron moves along its wire");
    expect(throws<UnknownRule>([] { return parse_marked_rule("NoSuchRule"); }), "unknown rules");
}

void use_files() {
    constexpr std::string_view marked = "x = 3, y = 1, rule = LifeHistory\nABC!";
    const Pattern pattern = read_pattern(marked, "text", with_marks).pattern;
    expect(with_marks.keep_marks && pattern.cells.highest_state() == 3, "marks are read");
    expect(!notices_on_saving(pattern, Format::plaintext).empty() &&
               notices_on_saving(glider(), Format::rle).empty(),
           "what a format drops is told");
    const Overrides overrides{.invert_picture = false,
                              .assumed_rule = parse_rule("B36/S23").rule,
                              .built_in_rules_only = true};
    expect(read_pattern("3o!", "text", overrides).pattern.rule == overrides.assumed_rule,
           "a rule is assumed");
    expect(
        format_of("a.csv") == Format::csv &&
            read_pattern(write_pattern(glider(), Format::csv), "csv").pattern.cells.population() ==
                5,
        "CSV reads back");
}

} // namespace

int main() try {
    use_engines();
    use_cells();
    use_rules();
    use_files();
    std::cout << "all is as released\n";
} catch (const std::exception& error) {
    std::cerr << "client_70c6bb6: " << error.what() << '\n';
    return 1;
}
