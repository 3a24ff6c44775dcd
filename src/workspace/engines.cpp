#include "workspace/engines.hpp"

#include "automaton/reference_engine.hpp"
#include "cpu/cpu_engine.hpp"

namespace tessera {

std::string_view name_of(EngineChoice choice) {
    constexpr std::array names{"auto", "compute", "fragment", "cpu", "reference"};
    return names.at(static_cast<std::size_t>(choice));
}

std::unique_ptr<Engine> make_engine(EngineChoice choice, const Rule& /*rule*/) {
    return choice == EngineChoice::reference ? make_reference_engine() : cpu::make_cpu_engine();
}

} // namespace tessera
