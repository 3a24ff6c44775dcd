#include "rules/formulas/von_neumann.hpp"

#include "automaton/table/rule_table.hpp"
#include "rules/formulas/drawn_icons.hpp"
#include "support/scanner.hpp"

#include <fmt/format.h>

#include <bit>
#include <cmath>

namespace tessera::jvn {
namespace {

using Verdict = Formula::Verdict;

enum class Dialect { von_neumann, nobili, hutton };

// Directions are east, north, west and south, so adding 1 turns left. States are numbered as in
// Golly. A sensitised state from 1 to 8 is, in binary, the pulses that the cell has had so far.
constexpr std::array neighbour_cells{cell_at(1, 0), cell_at(0, -1), cell_at(-1, 0), cell_at(0, 1)};
constexpr unsigned left = 1, back = 2, right = 3;
/// The first of four states each, one for every direction.
constexpr unsigned ordinary = 9, special = 17, excitement = 4;
/// A confluent state adds 1 for a pulse that it has just had, and 2 for one that it passes on now.
constexpr unsigned confluent = 25;
/// A crossing adds 1 to this for a pulse along its row, and 2 for one along its column.
constexpr unsigned crossing = 28;

constexpr bool is_arrow(unsigned state) {
    return state >= ordinary && state < confluent;
}
constexpr unsigned direction_of(unsigned arrow) {
    return (arrow - ordinary) % 4;
}
constexpr bool is_excited(unsigned arrow) {
    return (arrow - ordinary) / excitement % 2 == 1;
}

/// 1 if a set of directions has east or west, plus 2 if it has north or south.
constexpr unsigned axes_of(unsigned directions) {
    return (directions | directions >> 2U) % 4;
}

Verdict verdict(unsigned next, std::string_view reason) {
    return {static_cast<State>(next), reason};
}

/// What a neighbour is to the centre.
enum Role : std::size_t {
    // Arrows that point at the centre, in the order of their states.
    quiet_ordinary,
    ordinary_pulse,
    quiet_special,
    special_pulse,
    /// An arrow that points elsewhere.
    outlet,
    confluent_pulse,
    inert,
};

/// `travel` is the direction from the neighbour to the centre.
Role role_of(unsigned state, unsigned travel) {
    if (is_arrow(state)) {
        return direction_of(state) == travel ? static_cast<Role>((state - ordinary) / excitement)
                                             : outlet;
    }
    const bool emits = state > crossing ? ((state - crossing) & axes_of(1U << travel)) != 0
                                        : state >= confluent + 2;
    return emits ? confluent_pulse : inert;
}

/// A cell and what reaches it.
struct Junction {
    unsigned state;
    /// For each role, a bit for each direction in which such a neighbour faces the centre.
    std::array<unsigned, inert + 1> from{};
    /// For an arrow, the state that it points at.
    unsigned ahead;

    explicit Junction(const NineCells& cells)
        : state{cells[centre_cell]}, ahead{cells[neighbour_cells[direction_of(state)]]} {
        for (unsigned travel = 0; travel < 4; ++travel) {
            from[role_of(cells[neighbour_cells[(travel + back) % 4]], travel)] |= 1U << travel;
        }
    }

    [[nodiscard]] bool has(Role role) const { return from[role] != 0; }
    /// An arrow takes nothing from the cell that it points at.
    [[nodiscard]] bool feeds_arrow(Role role) const {
        return (from[role] & ~(1U << (direction_of(state) + back) % 4)) != 0;
    }
};

constexpr std::string_view left_alone = "No excited arrow points at it.";
constexpr std::string_view fed = "A pulse reaches it from behind or from the side.";
constexpr std::string_view unfed = "No pulse reaches it from behind or from the side.";
constexpr std::string_view destroyed = "An excited special arrow points at it, and destroys it.";
constexpr std::string_view finished = "Its code of pulses is complete, and says what it becomes.";

Verdict listen(const Junction& cell, bool pulse) {
    if (cell.state == 0) {
        return pulse ? verdict(1, "An excited arrow points at it, and starts to build here.")
                     : verdict(0, left_alone);
    }
    return verdict(2 * cell.state + (pulse ? 1 : 0),
                   pulse ? "An excited arrow points at it, which adds a 1 to its code."
                         : "No excited arrow points at it, which adds a 0 to its code.");
}

Verdict build(const Junction& cell) {
    // For the codes from 1001 to 1111, and then 10000 and 10001.
    constexpr std::array built{11U, 12U, 17U, 18U, 19U, 20U, confluent, 9U, 10U};
    const Verdict code = listen(cell, cell.has(ordinary_pulse) || cell.has(special_pulse));
    return code.next < ordinary ? code : verdict(built.at(code.next - ordinary), finished);
}

Verdict transmit(const Junction& cell) {
    const bool is_special = cell.state >= special;
    if (cell.has(is_special ? ordinary_pulse : special_pulse)) {
        return verdict(0, is_special ? "An excited ordinary arrow points at it, and destroys it."
                                     : destroyed);
    }
    const unsigned quiet = (is_special ? special : ordinary) + direction_of(cell.state);
    return cell.feeds_arrow(is_special ? special_pulse : ordinary_pulse) ||
                   cell.feeds_arrow(confluent_pulse)
               ? verdict(quiet + excitement, fed)
               : verdict(quiet, unfed);
}

bool is_crossing(const Junction& cell, Dialect dialect) {
    if (dialect == Dialect::hutton) {
        return cell.state > crossing ||
               (cell.state == confluent && std::popcount(cell.from[outlet]) == 2 &&
                !cell.has(confluent_pulse) && !cell.has(inert));
    }
    return dialect == Dialect::nobili && axes_of(cell.from[outlet]) == 3 &&
           axes_of(cell.from[quiet_ordinary] | cell.from[ordinary_pulse]) == 3;
}

Verdict join(const Junction& cell, Dialect dialect) {
    if (cell.has(special_pulse)) {
        return verdict(0, destroyed);
    }
    if (is_crossing(cell, dialect)) {
        const unsigned axes = axes_of(cell.from[ordinary_pulse]);
        return verdict(axes != 0 ? crossing + axes : confluent,
                       "Two wires cross here, and each pulse goes straight on.");
    }
    const unsigned held = cell.state > crossing ? confluent : cell.state;
    const unsigned passed_on = confluent + (held - confluent) % 2 * 2;
    if (cell.has(ordinary_pulse) && !cell.has(quiet_ordinary)) {
        return verdict(passed_on + 1, "Every ordinary arrow that points at it is excited. It "
                                      "passes the pulse on a generation later.");
    }
    if (dialect == Dialect::nobili && !cell.has(outlet)) {
        return verdict(held, "No arrow leads away from it, so it remembers its pulses.");
    }
    return verdict(passed_on, "It takes a pulse only when ordinary arrows point at it, and all of "
                              "them are excited.");
}

// In Hutton's rule a single wire builds, and what it builds is turned with it. The arrow at its tip
// turns special to remember a 0, which doubles the number of codes.

Verdict build_relative(const Junction& cell) {
    const unsigned pulses = cell.from[ordinary_pulse] | cell.from[special_pulse];
    const bool one = cell.has(ordinary_pulse);
    const auto heading = static_cast<unsigned>(std::countr_zero(pulses));
    const auto arrow = [&](unsigned kind, unsigned turn) {
        return verdict(kind + (heading + turn) % 4, finished);
    };
    if (cell.state == 0 && !one && pulses != 0) {
        return verdict(ordinary + heading, "An excited special arrow builds an ordinary one here.");
    }
    if (cell.state < 4 || (cell.state == 4 && !one)) {
        return listen(cell, one);
    }
    // The definition leaves out a lost tip, and several tips at once. Those go as in Golly.
    if (pulses == 0) {
        constexpr std::array abandoned{7U, 17U, 15U, 8U};
        return verdict(abandoned.at(cell.state - 5), "The arrow that was building it has stopped.");
    }
    const bool special_leads = ((cell.from[special_pulse] >> heading) & 1U) != 0;
    switch (cell.state) {
    case 4:
        return arrow(ordinary, back);
    case 5:
        return one ? arrow(special_leads ? confluent : special, 0) : arrow(ordinary, right);
    case 6:
        return arrow(special, one ? back : left);
    case 7:
        return one ? verdict(confluent, finished) : arrow(special, right);
    default:
        return arrow(ordinary, one ? left : 0);
    }
}

constexpr std::string_view retracts = "The cell ahead is finished, so the wire draws back from it.";
constexpr std::string_view remembers = "As the tip of a building wire, it is special for a 0.";

Verdict ordinary_tip(const Junction& cell) {
    const Verdict plain = transmit(cell);
    if (plain.next == 0) {
        return plain;
    }
    const bool pulse = is_excited(plain.next);
    const bool excited = is_excited(cell.state);
    if (excited && cell.ahead == 7) {
        return verdict(pulse ? 1 : 0, retracts);
    }
    const bool at_quiet_special = cell.ahead >= special && cell.ahead < special + excitement;
    if (pulse && (cell.ahead == 8 || cell.ahead == (excited ? 4U : 5U) || at_quiet_special)) {
        return verdict(0, retracts);
    }
    return !pulse && excited && cell.ahead < 4
               ? verdict(special + excitement + direction_of(cell.state), remembers)
               : plain;
}

Verdict special_tip(const Junction& cell) {
    const unsigned direction = direction_of(cell.state);
    const bool one = cell.has(ordinary_pulse);
    if (!is_excited(cell.state) || cell.ahead >= ordinary) {
        return transmit(cell);
    }
    if (cell.ahead == 0) {
        return cell.feeds_arrow(special_pulse) ? verdict(cell.state, fed)
                                               : verdict(special + direction, unfed);
    }
    if (!one && !cell.has(quiet_ordinary)) {
        return transmit(cell);
    }
    if (cell.ahead <= 4) {
        return one ? verdict(ordinary + excitement + direction, fed)
                   : verdict(cell.state, remembers);
    }
    return one ? verdict(0, retracts)
               : verdict(ordinary + direction, "The cell ahead is finished, and the wire goes on.");
}

Verdict decide(const NineCells& cells, Dialect dialect) {
    const Junction cell{cells};
    if (cell.state >= confluent) {
        return join(cell, dialect);
    }
    if (dialect != Dialect::hutton) {
        return is_arrow(cell.state) ? transmit(cell) : build(cell);
    }
    if (!is_arrow(cell.state)) {
        return build_relative(cell);
    }
    return cell.state < special ? ordinary_tip(cell) : special_tip(cell);
}

int kind_of(State centre, std::size_t cell, State state, Dialect dialect) {
    const auto side =
        static_cast<unsigned>(std::ranges::find(neighbour_cells, cell) - neighbour_cells.begin());
    const Role role = role_of(state, side ^ back);
    if (is_arrow(centre) && dialect == Dialect::hutton && side == direction_of(centre)) {
        return state;
    }
    const bool pulse = role == ordinary_pulse || role == special_pulse;
    const Role ignored = is_arrow(centre) ? outlet : confluent_pulse;
    const bool matters = centre < ordinary ? pulse : role != ignored;
    return static_cast<int>(matters ? role : inert);
}

void add_arrow(StateStyle& style, int state) {
    constexpr std::array directions{"east", "north", "west", "south"};
    constexpr std::array kinds{"ordinary", "excited ordinary", "special", "excited special"};
    constexpr std::array<Rgb, 4> colours{0x4F74E8, 0x4DF08C, 0xE5484D, 0xFF8CF0};
    const auto arrow = static_cast<unsigned>(state);
    const unsigned kind = (arrow - ordinary) / excitement;
    style.names[state] =
        fmt::format("{} arrow {}", kinds.at(kind), directions.at(direction_of(arrow)));
    style.colours[state] = colours.at(kind);
    add_icon(style.icons, [&](double x, double y) {
        const double along = std::array{x, -y, -x, y}.at(direction_of(arrow));
        const double across = std::abs(direction_of(arrow) % 2 == 0 ? y : x);
        const double shaft = std::min({4 - across, along + 15, 4 - along});
        return std::max(shaft, std::min(along, (15 - along - across) * 0.7));
    });
}

void add_confluent(StateStyle& style, int state) {
    constexpr std::array names{"confluent",
                               "confluent, excited next",
                               "confluent, excited now",
                               "confluent, excited now and next",
                               "crossing, pulse along the row",
                               "crossing, pulse along the column",
                               "crossing, two pulses"};
    constexpr std::array<Rgb, 7> colours{0xE08A2E, 0xFFC04D, 0xFFF04D, 0xFFFFC0,
                                         0x40E0F0, 0x40E0F0, 0xC0FAFF};
    const unsigned index = static_cast<unsigned>(state) - confluent;
    style.names[state] = names.at(index);
    style.colours[state] = colours.at(index);
    add_icon(style.icons, [&](double x, double y) {
        const double distance = std::abs(x) + std::abs(y);
        const double row = 3.5 - std::abs(y);
        const double column = 3.5 - std::abs(x);
        const double core = 6 - distance;
        const std::array filling{0.0, core, distance - 6, 1.0, row, column, std::max(row, column)};
        return std::min(16 - distance, std::max(distance - 10, filling.at(index)));
    });
}

StateStyle style_for(int states) {
    StateStyle style{.names = {{0, "ground"}}};
    for (unsigned code = 1; code < ordinary; ++code) {
        const auto length = static_cast<Rgb>(std::bit_width(code));
        style.names[static_cast<int>(code)] = fmt::format("sensitised by {:b}", code);
        style.colours[static_cast<int>(code)] = 0xA080E8 + 0x141804 * length;
        add_icon(style.icons,
                 [&](double x, double y) { return 4 + 2.5 * length - std::hypot(x, y); });
    }
    for (int state = ordinary; state < states; ++state) {
        is_arrow(static_cast<unsigned>(state)) ? add_arrow(style, state)
                                               : add_confluent(style, state);
    }
    return style;
}

Rule rule_in(Dialect dialect, std::string name, std::string_view more) {
    const int states = dialect == Dialect::von_neumann ? 29 : 32;
    Formula formula{
        states,
        {centre_cell, cell_at(0, -1), cell_at(1, 0), cell_at(0, 1), cell_at(-1, 0)},
        fmt::format("Arrows pass pulses on, and confluent cells split, delay and join them. Pulses "
                    "that run into the ground are the code of a cell to build there.{}",
                    more),
        [dialect](const NineCells& cells) { return decide(cells, dialect); },
        [dialect](State centre, std::size_t cell, State state) {
            return kind_of(centre, cell, state, dialect);
        }};
    return rule_of(std::make_shared<const RuleTable>(std::move(name), "", std::move(formula),
                                                     style_for(states)));
}

} // namespace
} // namespace tessera::jvn

std::optional<tessera::Rule> tessera::read_von_neumann(std::string_view name) {
    // Each is made once, so that its tree is too.
    const std::string lower = to_lower(name);
    if (lower == "jvn29" || lower == "jvn-29") {
        static const Rule rule = jvn::rule_in(jvn::Dialect::von_neumann, "JvN29", "");
        return rule;
    }
    if (lower == "nobili32" || lower == "jvn-32") {
        static const Rule rule = jvn::rule_in(jvn::Dialect::nobili, "Nobili32",
                                              " Two wires can cross at a confluent cell.");
        return rule;
    }
    if (lower == "hutton32" || lower == "modjvn-32") {
        static const Rule rule = jvn::rule_in(jvn::Dialect::hutton, "Hutton32",
                                              " A wire can also turn, build and draw back.");
        return rule;
    }
    return std::nullopt;
}
