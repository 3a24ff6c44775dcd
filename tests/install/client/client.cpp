// A program written against release 52951a3: it uses each header that was installed, and links all
// three libraries. Edit it only to correct a wrong result.

#include "automaton/cells.hpp"
#include "automaton/engine.hpp"
#include "automaton/geometry.hpp"
#include "automaton/grid.hpp"
#include "automaton/identify.hpp"
#include "automaton/pattern.hpp"
#include "automaton/population_trend.hpp"
#include "automaton/progress.hpp"
#include "automaton/reference_engine.hpp"
#include "automaton/rule.hpp"
#include "automaton/rule_text.hpp"
#include "automaton/soup.hpp"
#include "cpu/cpu_engine.hpp"
#include "formats/pattern_file.hpp"
#include "support/error.hpp"

#include <iostream>

namespace {

using namespace tessera;

void expect(bool holds, const char* what) {
    if (!holds) {
        throw Failure{"no longer true: {}", what};
    }
}

/// An engine of the client's own, which overrides what was pure and nothing else.
class Wrapper final : public Engine {
public:
    std::string_view name() const override { return "wrapper"; }
    bool supports(const Rule& rule) const override { return inner_->supports(rule); }
    const Rule& rule() const override { return inner_->rule(); }
    const Grid& grid() const override { return inner_->grid(); }
    Generation generation() const override { return inner_->generation(); }
    void load(const Pattern& pattern) override { inner_->load(pattern); }
    void set_rule(const Rule& rule) override { inner_->set_rule(rule); }
    void reserve(const Rect& region) override { inner_->reserve(region); }
    void write(const Cells& cells) override { inner_->write(cells); }
    void erase(const Cells& cells) override { inner_->erase(cells); }
    Cells read(const Rect& region) override { return inner_->read(region); }
    void prepare(Generation count) override { inner_->prepare(count); }
    void step(Generation count) override { inner_->step(count); }
    Statistics statistics() override { return inner_->statistics(); }
    std::vector<std::uint8_t> overview(const Viewport& viewport) override {
        return inner_->overview(viewport);
    }

private:
    std::unique_ptr<Engine> inner_ = cpu::make_cpu_engine();
};

struct RangeOf {
    int operator()(const BlockRule& /*rule*/) const { return 1; }
    int operator()(const RangeRule& rule) const { return rule.range; }
};

void use_values() {
    const RuleText text = parse_rule("highlife:T30,20");
    expect(to_string(text.rule, *text.grid) == "B36/S23:T30,20", "rules print");
    expect(text.grid == Grid::torus(30, 20), "grids parse");
    expect(text.grid->resolve({15, 0}) == Point{-15, 0}, "a torus wraps");
    expect(std::visit(RangeOf{}, parse_rule("5,34,45,34,58").rule.transition) == 5, "two families");
    expect(Rect::centred(3, 2).area() == 6 && everywhere.contains(Point{}), "geometry");
    expect(parse_rule("LifeHistory").states_by_parity, "History is recognised");
    try {
        static_cast<void>(parse_rule("B9/S"));
        expect(false, "B9 is refused");
    } catch (const InputError& error) {
        expect(*error.what() != '\0', "errors say why");
    }
}

void use_files() {
    const auto [pattern, notices, names_rule] = read_pattern("#N Glider\nbo$2bo$3o!", "text");
    expect(pattern.description == Description{"Glider", "", {}}, "the name is read");
    expect(notices.empty() && !names_rule, "nothing is assumed");
    expect(write_pattern(pattern, format_of("a.cells")) == "!Name: Glider\n.O.\n..O\nOOO\n",
           "plaintext is written");
    const Cells cells = read_pattern(write_pattern(pattern, Format::macrocell), "mc").pattern.cells;
    expect(cells == pattern.cells, "macrocell reads back");
    const Cells::Chunks& chunks = cells.chunks();
    expect(chunks.size() == 1 && chunks.at({0, 0}).front()[2] == 7, "macrocell gives chunks");
    const Pattern marked = read_pattern("x = 3, y = 1, rule = LifeHistory\nABC!", "text").pattern;
    expect(marked.rule == Rule{} && marked.cells.population() == 2, "marks are flattened");
}

void use_engines() {
    Wrapper fast;
    const std::unique_ptr<Engine> reference = make_reference_engine();
    for (Engine* engine : {static_cast<Engine*>(&fast), reference.get()}) {
        engine->load({.grid = Grid::classic()});
        write_soup(*engine, Soup{0.5, 3}, Grid::classic().area());
        engine->step(20);
    }
    expect(snapshot(fast) == snapshot(*reference), "the engines agree");
    const auto [population, bounds] = fast.statistics();
    expect(population == fast.read(bounds).population(), "statistics has two members");
    for (int block = 1; block <= Viewport::max_block; block *= 2) {
        const Viewport viewport{bounds.in_blocks(block, block), block};
        expect(fast.overview(viewport) == reference->overview(viewport), "overviews agree");
    }

    fast.load(read_pattern("xq4_153", "text").pattern);
    const ProgressListener listener = keep_going;
    const Identity identity = *identify(fast, default_identify_generations, listener);
    expect(name_of(identity.kind) == "spaceship" && identity.cycle->speed() == "c/4 diagonal" &&
               identity.cycle->apgcode == "xq4_153" && !findings(identity).empty(),
           "a glider is identified");
    const std::optional<PopulationTrend> trend = identity.trend;
    expect(!trend, "a glider has no trend");
}

} // namespace

int main() try {
    use_values();
    use_files();
    use_engines();
    std::cout << "all is as released\n";
} catch (const std::exception& error) {
    std::cerr << "client: " << error.what() << '\n';
    return 1;
}
