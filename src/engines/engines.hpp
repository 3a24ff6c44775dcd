#pragma once

#include "engines/trial.hpp"
#include "support/stopwatch.hpp"

#include <array>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tessera {

enum class EngineChoice { automatic, compute, fragment, cpu, hashlife, reference };

inline constexpr std::array engine_choices{EngineChoice::automatic, EngineChoice::compute,
                                           EngineChoice::fragment,  EngineChoice::cpu,
                                           EngineChoice::hashlife,  EngineChoice::reference};

/// The choice as the command line spells it.
[[nodiscard]] std::string_view name_of(EngineChoice choice);

struct EngineOptions {
    EngineChoice choice = EngineChoice::automatic;
    /// The most bytes that HashLife may hold; a share of the machine's by default.
    std::optional<std::size_t> memory;
    /// A window shows the world. It runs for long, and shares the machine with other programs.
    bool watched = false;
    /// `auto` keeps to the engines that any thread can use.
    bool without_opengl = false;
    /// Hears of a graphics driver that misbehaves, on the engine's thread.
    std::function<void(const std::string&)> warn = [](const std::string&) {};
    /// What `auto` times the engines by. Whatever it says, the cells are the same.
    Clock clock = [since = Stopwatch{}] { return since.seconds(); };
};

/// An empty engine under `rule`. The GPU engines use this thread's OpenGL context, or open one. A
/// named engine that does not work throws an Error with the reason.
[[nodiscard]] std::unique_ptr<Engine> make_engine(const EngineOptions& options, const Rule& rule);

class AutomaticEngine;

struct ChosenEngine {
    std::unique_ptr<Engine> engine;
    /// The same engine if it is `auto`, which knows more than others do.
    AutomaticEngine* automatic = nullptr;

    Engine& operator*() const { return *engine; }
    Engine* operator->() const { return engine.get(); }
};

/// Makes an empty engine that supports a rule, or throws an Error.
using EngineMaker = std::function<ChosenEngine(const Rule&)>;
[[nodiscard]] EngineMaker engine_maker(const EngineOptions& options);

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

/// The usual shapes of the compute kernel are the software and the hardware one, and this device's.
enum class Shapes { usual, all };

/// Every fast engine that works here.
[[nodiscard]] AvailableEngines available_engines(Shapes shapes = Shapes::usual);

} // namespace tessera
