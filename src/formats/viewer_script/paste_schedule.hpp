#pragma once

#include "automaton/engine.hpp"

#include <map>
#include <memory>
#include <optional>
#include <vector>

namespace tessera {

/// Cells that a script puts into the world when that reaches a generation.
struct ScriptedPaste {
    struct Snippet {
        Cells cells;
        /// Its dead cells count too.
        Rect box;
    };

    /// A mode is a truth table. From its highest bit to its lowest, it says what comes of a dead
    /// cell on a dead one, dead on live, live on dead and live on live.
    static constexpr std::size_t copy_mode = 0b0011;
    static constexpr std::size_t or_mode = 0b0111;

    std::shared_ptr<const Snippet> snippet;
    Point offset;
    std::size_t mode = or_mode;
    Generation first = 0;
    /// Unless this is 0, it repeats at this interval until `last`, and moves by `delta` each time.
    Generation every = 0;
    Generation last = max_generation;
    Point delta;

    /// What is left of it after a generation.
    [[nodiscard]] std::optional<ScriptedPaste> after(Generation generation) const;
    /// Makes its first paste.
    void apply(Cells& cells, const Rule& rule, const Grid& grid) const;
};

/// The pastes that a world has yet to meet. They are part of stepping, so that every engine, jump
/// and replay gives the same cells.
class PasteSchedule {
public:
    /// No step goes through more repeats than this, since it could not skip any.
    static constexpr Generation most_repeats = 10'000'000;

    PasteSchedule() = default;
    /// Those of one generation are made in this order.
    explicit PasteSchedule(std::vector<ScriptedPaste> pastes);

    [[nodiscard]] const std::vector<ScriptedPaste>& pastes() const { return pastes_; }
    /// The first generation after this one that has a paste.
    [[nodiscard]] std::optional<Generation> next_after(Generation generation) const;

    /// Throws InputError if a step of this length has too many repeats.
    void require_few_repeats(Generation now, Generation count) const;
    /// As Engine::step, with the pastes on the way and on arrival.
    void step(Engine& engine, Generation count, const Interrupt& interrupt = {}) const;
    /// Makes those of the generation that the engine has just reached. False if there are none.
    bool paste_due(Engine& engine) const;

private:
    std::vector<ScriptedPaste> pastes_;
    /// Places in `pastes_`.
    std::multimap<Generation, std::size_t> single_;
    std::vector<std::size_t> repeating_;
};

} // namespace tessera
