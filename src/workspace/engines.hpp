#pragma once

#include "automaton/engine.hpp"

#include <array>
#include <memory>
#include <string_view>

namespace tessera {

enum class EngineChoice { automatic, compute, fragment, cpu, reference };

inline constexpr std::array engine_choices{EngineChoice::automatic, EngineChoice::compute,
                                           EngineChoice::fragment, EngineChoice::cpu,
                                           EngineChoice::reference};

/// The choice as the command line spells it.
[[nodiscard]] std::string_view name_of(EngineChoice choice);

/// An empty engine that supports `rule`. The GPU engines use this thread's OpenGL context.
/// `automatic` takes the first of compute, fragment and cpu that works; a named engine that does
/// not work throws an Error with the reason.
[[nodiscard]] std::unique_ptr<Engine> make_engine(EngineChoice choice, const Rule& rule);

} // namespace tessera
