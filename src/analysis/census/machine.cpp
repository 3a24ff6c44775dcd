#include "analysis/census/machine.hpp"

namespace tessera {
namespace {

struct MachineAndOutput {
    MachineAndOutput(const CellList& cells, FormCache& forms) {
        Survey found = take_apart(cells, forms);
        if (found.unknown.empty()) {
            // Between two puffs, all of a puffer may be ships.
            found = quick_survey(cells, OnUnknown::carry_on, forms);
        }
        for (const PlacedForm& object : found.objects()) {
            ++(object.form->moves() ? ships : staying_objects);
        }
        bounds = bounds_of(found.unknown);
        machine = clusters_of(found.unknown, found.unknown, found.range);
        for (CellList& piece : machine) {
            move_to_origin(piece);
        }
        std::ranges::sort(machine);
    }

    /// Its pieces, each at the origin, in order. Two puffers that fly apart are one machine.
    std::vector<CellList> machine;
    Rect bounds;
    std::int64_t staying_objects = 0;
    std::int64_t ships = 0;
};

} // namespace

Survey take_apart(const CellList& cells, FormCache& forms) {
    // Loose clusters keep an object whole in the phases in which it is in pieces.
    const Coordinate loose = 3 * interaction_range(forms.rule());
    Survey found =
        survey(clusters_of(cells, cells, loose), 5 * quick_period, OnUnknown::carry_on, forms);
    Survey rest = quick_survey(found.unknown, OnUnknown::carry_on, forms);
    std::ranges::move(found.groups, std::back_inserter(rest.groups));
    return rest;
}

// The machine's period may be a multiple of the population's: a gun with two barrels gains its
// cells in two equal rounds. Or it may divide it, if what it leaves behind has periods of its own.
std::optional<Machine> find_machine(SparsePlane& plane, Generation rhythm, FormCache& forms,
                                    const Interrupt& interrupt) {
    constexpr int most_rounds = 12;
    const Generation start = plane.generation();
    const Generation interval = plane.alternates() ? 2 : 1;
    const MachineAndOutput before{plane.cells(), forms};
    for (Generation period = interval; period <= most_rounds * rhythm && !before.machine.empty();
         period += interval) {
        if (period % rhythm != 0 && rhythm % period != 0) {
            continue;
        }
        while (plane.generation() < start + period) {
            plane.step(std::min(start + period - plane.generation(), quick_period));
            if (interrupt()) {
                return std::nullopt;
            }
        }
        const MachineAndOutput after{plane.cells(), forms};
        if (after.machine != before.machine) {
            continue;
        }
        const bool travels = after.bounds != before.bounds;
        const Point move = after.bounds.origin() - before.bounds.origin();
        if (travels && after.staying_objects > before.staying_objects) {
            return Machine{Growth::puffer, period, move};
        }
        if (after.ships > before.ships) {
            return Machine{travels ? Growth::rake : Growth::gun, period, move};
        }
    }
    return std::nullopt;
}

} // namespace tessera
