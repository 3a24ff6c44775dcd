#include "analysis/profile/object_facts.hpp"

#include "analysis/census/cell_list.hpp"
#include "analysis/census/object_names.hpp"
#include "formats/pattern_file.hpp"
#include "support/error.hpp"
#include "support/scanner.hpp"

namespace tessera {
namespace {

/// A search file is text that anyone may edit, so its codes may be wrong.
Cells cells_in_code(const std::string& apgcode, const Rule& rule) try {
    return apgcode.starts_with('x') ? read_pattern(apgcode, apgcode, {.rule = rule}).pattern.cells
                                    : Cells{};
} catch (const InputError&) {
    return {};
}

} // namespace

ObjectFacts::ObjectFacts(std::string code, const Rule& rule)
    : apgcode{std::move(code)}, name{name_or_kind(apgcode, rule)},
      cells{cells_in_code(apgcode, rule)} {
    Scanner scanner{apgcode};
    if (!scanner.take("ov_") && !scanner.done()) {
        scanner.take_char();
    }
    if (scanner.take("s")) {
        kind = PatternKind::still_life;
        return;
    }
    if (scanner.take("p")) {
        kind = PatternKind::oscillator;
    } else if (scanner.take("q")) {
        kind = PatternKind::spaceship;
    } else {
        scanner.take("l");
    }
    cycle.period = std::max<Generation>(scanner.take_unsigned().value_or(1), 1);

    constexpr Generation longest_period = 1 << 14;
    if (kind == PatternKind::spaceship && cycle.period <= longest_period &&
        suits_sparse_plane(rule)) {
        SparsePlane plane{rule};
        plane.load(cells, 0);
        plane.step(cycle.period);
        cycle.displacement = bounds_of(plane.cells()).origin() - cells.bounds().origin();
    }
}

} // namespace tessera
