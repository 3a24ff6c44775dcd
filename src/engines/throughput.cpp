#include "engines/throughput.hpp"

#include "automaton/soup.hpp"
#include "support/stopwatch.hpp"

#include <limits>

namespace tessera {

Throughput measure_throughput(Engine& engine, const Rule& rule, const Grid& grid, double seconds) {
    constexpr Generation enough_generations = 1000;
    engine.load({.rule = rule, .grid = grid});
    write_soup(engine, {}, grid.area());
    engine.prepare(std::numeric_limits<Generation>::max());
    const Stopwatch clock;
    do {
        engine.step(std::max<Generation>(engine.generation(), 16));
    } while (clock.seconds() < seconds && engine.generation() < enough_generations);
    Throughput measured{engine.generation(), clock.seconds()};
    measured.cell_updates_per_second =
        grid.area().rough_area() * static_cast<double>(measured.generations) / measured.seconds;
    engine.load({});
    return measured;
}

} // namespace tessera
