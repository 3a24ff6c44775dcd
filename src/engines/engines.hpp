#pragma once

#include "automaton/engine.hpp"

#include <array>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace tessera {

enum class EngineChoice { automatic, compute, fragment, cpu, reference };

inline constexpr std::array engine_choices{EngineChoice::automatic, EngineChoice::compute,
                                           EngineChoice::fragment, EngineChoice::cpu,
                                           EngineChoice::reference};

/// The choice as the command line spells it.
[[nodiscard]] std::string_view name_of(EngineChoice choice);

/// An empty engine that supports `rule`. The GPU engines use this thread's OpenGL context, or open
/// one. `automatic` takes the first of compute, fragment and cpu that works; a named engine that
/// does not work throws an Error with the reason.
[[nodiscard]] std::unique_ptr<Engine> make_engine(EngineChoice choice, const Rule& rule);

/// Makes an empty engine that supports a rule, or throws an Error.
using EngineMaker = std::function<std::unique_ptr<Engine>(const Rule&)>;
[[nodiscard]] EngineMaker engine_maker(EngineChoice choice);

/// One way to run a fast engine.
struct EngineVariant {
    std::unique_ptr<Engine> engine;
    /// The name of its kernel's shape, if it has several.
    std::string_view shape;

    /// "cpu", or "compute (hardware shape)".
    [[nodiscard]] std::string label() const;
};

struct AvailableEngines {
    std::vector<EngineVariant> variants;
    /// The OpenGL renderer's name; empty without OpenGL.
    std::string renderer;
    /// Why the others are missing.
    std::vector<std::string> obstacles;
};

/// Every fast engine that works here, in each of its shapes.
[[nodiscard]] AvailableEngines available_engines();

} // namespace tessera
