#include "script/algorithms.hpp"

#include "automaton/family.hpp"
#include "rules/rule_text.hpp"
#include "support/scanner.hpp"

#include <array>

namespace tessera::script {
namespace {

enum Place : std::size_t { quick_life, hash_life, generations, range, jvn, super, rule_loader };

Place first_to_run(const Rule& rule) {
    if (rule.table) {
        const std::string& name = rule.table->name();
        return name == "JvN29" || name == "Nobili32" || name == "Hutton32" ? jvn : rule_loader;
    }
    if (rule.marking != Marking::none) {
        return super;
    }
    if (family_as<RangeRule>(rule) != nullptr) {
        return range;
    }
    return rule.states > 2 ? generations : quick_life;
}

} // namespace

std::span<const Algorithm> algorithms() {
    static constexpr std::array<Algorithm, 7> all{
        {{"QuickLife", "B3/S23", 10},
         {"HashLife", "B3/S23", 8},
         {"Generations", "12/34/3", 8},
         {"Larger than Life", "R1,C0,M0,S2..3,B3..3,NM", 10},
         {"JvN", "JvN29", 8},
         {"Super", "LifeSuper", 8},
         {"RuleLoader", "B3/S23", 8}}};
    return all;
}

bool runs(std::size_t algorithm, const Rule& rule) {
    const Place first = first_to_run(rule);
    return algorithm == first || (algorithm == hash_life && first == quick_life) ||
           (algorithm == rule_loader && rule == Rule{});
}

void restart_steps(Setup& setup, const Rule& rule) {
    if (!runs(setup.algorithm, rule)) {
        setup.algorithm = first_to_run(rule);
    }
    setup.base = algorithms()[setup.algorithm].base;
    setup.exponent = 0;
    setup.colours.clear();
}

std::string golly_spelling(const Rule& rule, const Grid& grid) {
    std::string text = to_string(rule, grid);
    Scanner scanner{text};
    if (first_to_run(rule) != generations || rule.alternate || !scanner.take("B")) {
        return text;
    }
    const auto in_part = [](char c) { return c != '/'; };
    const std::string_view birth = scanner.take_while(in_part);
    scanner.take("/S");
    const std::string_view survival = scanner.take_while(in_part);
    return fmt::format("{}/{}{}", survival, birth, scanner.rest());
}

} // namespace tessera::script
