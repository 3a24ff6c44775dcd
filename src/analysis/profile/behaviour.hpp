#pragma once

#include "analysis/identify.hpp"

namespace tessera {

/// What a pattern does besides repeating.
struct Behaviour {
    enum class Kind {
        gun,           ///< Stays, and sends out ships.
        puffer,        ///< Travels, and leaves behind things that stay.
        rake,          ///< Travels, and sends out only ships.
        linear_growth, ///< Gains cells at a steady rate in some other way.
        methuselah,    ///< Is small, and takes long to settle.
    };

    Kind kind = Kind::gun;
    /// A methuselah's lifespan, and the period of the others.
    Generation generations = 0;
    /// Catagolue's `yl` code. Empty for a methuselah, and where a census finds none.
    std::string growth_code;

    bool operator==(const Behaviour&) const = default;
};

[[nodiscard]] std::string_view name_of(Behaviour::Kind kind);

/// Looks at most `horizon` generations ahead. Patterns that never repeat as a whole get an answer
/// only on the infinite plane, under the rules that a census takes.
[[nodiscard]] std::optional<Behaviour> behaviour_of(const Pattern& pattern,
                                                    const Identity& identity, Generation horizon,
                                                    const Interrupt& interrupt);

/// The name of a well-known pattern that has no apgcode, such as "Gosper glider gun". It may be
/// turned or mirrored; and a gun, a puffer or a rake may be in any phase.
[[nodiscard]] std::optional<std::string_view>
famous_name(const Pattern& pattern, const std::optional<Behaviour>& behaviour);

} // namespace tessera
