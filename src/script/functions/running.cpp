// Generations, rules and algorithms.

#include "automaton/family.hpp"
#include "automaton/lattice.hpp"
#include "formats/rule_search.hpp"
#include "script/algorithms.hpp"
#include "script/function.hpp"
#include "support/scanner.hpp"

#include <algorithm>

namespace tessera::script {
namespace {

void run(Session& session, Integer generations) {
    // Golly counts no generations of an empty universe.
    if (Universe& universe = session.universe();
        generations > 0 && (!universe.empty() || universe.awaits_pastes())) {
        session.step(universe, generations);
    }
}

void step(Session& session) {
    const Setup& setup = session.universe().setup;
    const std::optional<Generation> size = setup.step();
    if (!size) {
        throw InputError{"a step of {}^{} is past the last generation that can be counted, 2^62",
                         setup.base, setup.exponent};
    }
    run(session, *size);
}

void setstep(Session& session, Integer exponent) {
    session.universe().setup.exponent = exponent;
}

Integer getstep(Session& session) {
    return session.universe().setup.exponent;
}

void setbase(Session& session, Integer base) {
    session.universe().setup.base = std::clamp<Integer>(base, 2, 2'000'000'000);
}

Integer getbase(Session& session) {
    return session.universe().setup.base;
}

void reset(Session& session) {
    session.universe().reset();
}

void setgen(Session& session, const std::string& text) {
    Universe& universe = session.universe();
    const bool relative = trimmed(text).starts_with('+') || trimmed(text).starts_with('-');
    const Generation from = relative ? universe.generation() : 0;
    const Generation count = read_digits(text, max_generation);
    require_countable(from, count);
    universe.set_generation(std::max<Generation>(from + count, 0));
}

std::string getgen(Session& session, const std::optional<std::string>& separator) {
    return grouped(std::to_string(session.universe().generation()), separator);
}

std::string getpop(Session& session, const std::optional<std::string>& separator) {
    return grouped(fmt::format("{}", session.universe().statistics().population), separator);
}

bool is_empty(Session& session) {
    return session.universe().empty();
}

void setrule(Session& session, const std::string& text) {
    NearbyRules nearby{.beside = {rule_folder(session.surroundings().folder)}};
    if (const auto chosen = session.folders.find("rules"); chosen != session.folders.end()) {
        nearby.beside.push_back(rule_folder(chosen->second));
    }
    const auto [rule, grid] = text.empty() ? RuleText{} : find_rule(text, nearby);
    Universe& universe = session.universe();
    universe.set_rule(rule, grid.value_or(Grid{}));
    Setup& setup = universe.setup;
    setup.selection = setup.selection.intersected(universe.grid().area());
    setup.colours.clear();
    if (!runs(setup.algorithm, rule)) {
        restart_steps(setup, rule);
    }
}

std::string getrule(Session& session) {
    return golly_spelling(session.universe().rule(), session.universe().grid());
}

void setalgo(Session& session, const std::string& name) {
    std::vector<std::string_view> names;
    std::ranges::transform(algorithms(), std::back_inserter(names), &Algorithm::name);
    const bool is_old_name = name == "RuleTable" || name == "RuleTree";
    const std::size_t algorithm = place_among(is_old_name ? "RuleLoader" : name, names);
    Universe& universe = session.universe();
    if (algorithm == universe.setup.algorithm) {
        return;
    }
    if (!runs(algorithm, universe.rule())) {
        setrule(session, std::string{algorithms()[algorithm].rule});
    }
    universe.setup.algorithm = algorithm;
    restart_steps(universe.setup, universe.rule());
}

Integer numalgos(Session& /*session*/) {
    return std::ssize(algorithms());
}

std::string getalgo(Session& session, std::optional<Integer> index) {
    const std::size_t place =
        index ? static_cast<std::size_t>(in_range(*index, 0, numalgos(session) - 1, "the index"))
              : session.universe().setup.algorithm;
    return std::string{algorithms()[place].name};
}

Integer numstates(Session& session) {
    return session.universe().rule().states;
}

Integer getwidth(Session& session) {
    return session.universe().grid().width;
}

Integer getheight(Session& session) {
    return session.universe().grid().height;
}

std::string getgridtype(Session& session) {
    const Rule& rule = session.universe().rule();
    if (const int sides = lattice_of(rule).sides; sides != 4) {
        return sides == 3 ? "Triangular" : "Hexagonal";
    }
    const auto* const near = family_as<BlockRule>(rule);
    const auto* const wide = family_as<RangeRule>(rule);
    const bool diamond = (near != nullptr && near->neighbourhood == Neighbourhood::von_neumann) ||
                         (wide != nullptr && wide->shape == RangeShape::von_neumann);
    return diamond ? "von Neumann" : "Square";
}

} // namespace

Functions running_functions() {
    return {{"run", run},
            {"step", step},
            {"setstep", setstep},
            {"getstep", getstep},
            {"setbase", setbase},
            {"getbase", getbase},
            {"reset", reset},
            {"setgen", setgen},
            {"getgen", getgen},
            {"getpop", getpop},
            {"empty", is_empty},
            {"setrule", setrule},
            {"getrule", getrule},
            {"setalgo", setalgo},
            {"getalgo", getalgo},
            {"numalgos", numalgos},
            {"numstates", numstates},
            {"getwidth", getwidth},
            {"getheight", getheight},
            {"getgridtype", getgridtype}};
}

} // namespace tessera::script
