// Tessera's core as a library: runs small random soups under a rule, and counts what they become.
//
//     census [RULE]

#include "automaton/identify.hpp"
#include "automaton/reference_engine.hpp"
#include "automaton/rule_text.hpp"
#include "automaton/soup.hpp"

#include <iostream>
#include <map>

int main(int argc, char** argv) try {
    using namespace tessera;
    const Rule rule = parse_rule(argc > 1 ? argv[1] : "B3/S23").rule;
    const auto engine = make_reference_engine();

    std::map<std::string, int> counts;
    for (std::uint64_t seed = 0; seed < 300; ++seed) {
        engine->load(
            {.cells = soup_cells({.density = 0.4, .seed = seed}, {0, 0, 4, 4}), .rule = rule});
        const Identity identity = *identify(*engine, 40);
        std::string name{name_of(identity.kind)};
        if (identity.cycle && identity.cycle->apgcode) {
            name += ' ' + *identity.cycle->apgcode;
        }
        ++counts[name];
    }
    for (const auto& [name, count] : counts) {
        std::cout << count << '\t' << name << '\n';
    }
} catch (const std::exception& error) {
    std::cerr << "census: " << error.what() << '\n';
    return 1;
}
