#include "workspace/building/copies.hpp"

#include "automaton/parity.hpp"
#include "rules/formulas/directions.hpp"
#include "support/counts.hpp"
#include "support/error.hpp"
#include "world/excerpt.hpp"
#include "world/orbit.hpp"

#include <algorithm>
#include <bit>
#include <map>

namespace tessera {
namespace {

/// Reads cells through a grid's edges, quickly while they lie in one chunk.
class ChunkReader {
public:
    ChunkReader(const Cells& cells, const Grid& grid)
        : chunks_{cells.chunks()}, grid_{grid}, area_{grid.area()} {}

    State at(Point cell) {
        if (!area_.contains(cell)) {
            const std::optional<Point> inside = grid_.resolve(cell);
            if (!inside) {
                return 0;
            }
            cell = *inside;
        }
        constexpr Coordinate within = Cells::chunk_size - 1;
        if (const Point corner{cell.x & ~within, cell.y & ~within}; corner != corner_) {
            const auto found = chunks_.find(corner);
            planes_ = found != chunks_.end() ? std::span{found->second} : decltype(planes_){};
            corner_ = corner;
        }
        unsigned state = 0;
        for (unsigned bit = 0; const Cells::Plane& plane : planes_) {
            const std::uint64_t row = plane[static_cast<std::size_t>(cell.y & within)];
            state |= static_cast<unsigned>((row >> (cell.x & within)) & 1U) << bit++;
        }
        return static_cast<State>(state);
    }

    /// Which of a cell and its neighbours are alive.
    Block block_around(Point cell) {
        Block block = 0;
        for_each_point({-1, -1, 3, 3}, [&](Point offset) {
            block |= at(cell + offset) != 0 ? block_bit(offset) : 0;
        });
        return block;
    }

private:
    const Cells::Chunks& chunks_;
    Grid grid_;
    Rect area_;
    std::optional<Point> corner_;
    std::span<const Cells::Plane> planes_;
};

Point middle_cell_of(const Cells& cells) {
    const Rect box = cells.bounds();
    return box.origin() + Point{box.width / 2, box.height / 2};
}

/// Cells that are not directly below or right of a live one, as far as their chunk shows.
template <class Visit>
void for_each_leading_cell(Point corner, const Cells::Chunk& chunk, Visit visit) {
    std::uint64_t above = 0;
    for (Coordinate y = 0; const std::uint64_t row : occupancy(chunk)) {
        const std::uint64_t led = row << 1U | above | above << 1U | above >> 1U;
        for (std::uint64_t rest = row & ~led; rest != 0; rest &= rest - 1) {
            visit(corner + Point{std::countr_zero(rest), y});
        }
        above = row;
        ++y;
    }
}

} // namespace

Copies::Copies(const Cells& object, const Pattern& world, const ProgressListener& listener)
    : middle_{snapped(middle_cell_of(object), world.rule)},
      world_{{}, world.rule, world.grid, world.generation} {
    constexpr std::int64_t most_cells = 100'000;
    if (object.empty() || object.population() > most_cells) {
        throw InputError{"select the object to find, with 1 to {} live cells",
                         with_commas(most_cells)};
    }
    const Cells centred = object.translated(-middle_);
    // Under a rule with parity, other phases and orientations would need other places too.
    if (has_parity(world.rule)) {
        add_form(centred, 0, {});
    } else {
        const Orbit orbit =
            Orbit::of({centred, world.rule, {}, world.generation}).value_or(Orbit{{centred}});
        for (std::size_t phase = 0; phase < orbit.generations.size() && listener(0); ++phase) {
            for (const Orientation& orientation : orientations_of(lattice_of(world.rule))) {
                add_form(orbit.generations[phase], phase, orientation);
            }
        }
    }
    search(world.cells, listener);
}

std::vector<Copies::Cell> Copies::turned(const Cells& cells, const Orientation& orientation) const {
    std::vector<Cell> list;
    renumbered(cells, turned_states(world_.rule, orientation))
        .for_each_cell([&](Point at, State state) { list.push_back({orientation(at), state}); });
    std::ranges::sort(list);
    return list;
}

void Copies::add_form(const Cells& cells, std::size_t phase, const Orientation& orientation) {
    Form form{phase, orientation, {}, turned(cells, orientation)};
    form.first = form.live.front().at;
    for (Cell& cell : form.live) {
        cell.at = cell.at - form.first;
    }
    if (std::ranges::find(forms_, form.live, &Form::live) != forms_.end()) {
        return;
    }
    Cells live;
    Cells around;
    for (const auto& [at, state] : form.live) {
        live.set(at, state);
        for (const Coordinate row : {-1, 0, 1}) {
            around.set({at + Point{-1, row}, 3, 1});
        }
    }
    around.erase(live);
    around.for_each_cell([&](Point at, State) { form.rim.push_back({at}); });
    form.box = live.bounds();
    forms_.push_back(std::move(form));
}

void Copies::search(const Cells& cells, const ProgressListener& listener) {
    // A copy's first cell has just the neighbours that its form's has.
    std::vector<std::vector<std::size_t>> forms_by_block(block_count);
    for (std::size_t index = 0; index < forms_.size(); ++index) {
        Block block = 0;
        for (const Cell& cell : forms_[index].live) {
            block |= Rect{-1, -1, 3, 3}.contains(cell.at) ? block_bit(cell.at) : 0;
        }
        forms_by_block[block].push_back(index);
    }
    ChunkReader reader{cells, world_.grid};
    const auto try_at = [&](Point first) {
        const auto is_there = [&](const Cell& cell) {
            return reader.at(first + cell.at) == cell.state;
        };
        for (const std::size_t index : forms_by_block[reader.block_around(first)]) {
            const Form& form = forms_[index];
            const Point moved = first - form.first - middle_;
            if (std::ranges::all_of(form.live, is_there) &&
                std::ranges::all_of(form.rim, is_there) && snapped(moved, world_.rule) == moved) {
                found_.push_back({first, index});
                return;
            }
        }
    };
    for (double done = 0; const auto& [corner, chunk] : cells.chunks()) {
        if (!listener(done++ / cells.chunk_count())) {
            return;
        }
        for_each_leading_cell(corner, chunk, try_at);
    }
}

Rect Copies::box(std::size_t copy) const {
    return forms_[found_[copy].form].box.translated(found_[copy].at);
}

Cells Copies::cells() const {
    return at_each([](const Form& form) { return form.live; });
}

Cells Copies::replaced_by(const Cells& other) const {
    constexpr double most_cells = 5e7;
    if (static_cast<double>(other.population()) * static_cast<double>(size()) > most_cells) {
        throw InputError{"that would put down over {} cells; use a smaller stamp",
                         in_words(most_cells)};
    }
    const std::unique_ptr<Engine> engine =
        side_engine({other.translated(-snapped(middle_cell_of(other), world_.rule)),
                     world_.rule,
                     {},
                     world_.generation});
    // Forms are asked for in the order of their phases.
    return at_each([&](const Form& form) {
        engine->step(world_.generation + static_cast<Generation>(form.phase) -
                     engine->generation());
        std::vector<Cell> shape = turned(engine->read(everywhere), form.orientation);
        for (Cell& cell : shape) {
            cell.at = cell.at - form.first;
        }
        return shape;
    });
}

Cells Copies::at_each(const std::function<std::vector<Cell>(const Form&)>& shape_of) const {
    std::map<std::size_t, std::vector<Point>> places;
    for (const auto& [at, form] : found_) {
        places[form].push_back(at);
    }
    Cells all;
    for (const auto& [form, firsts] : places) {
        const std::vector<Cell> shape = shape_of(forms_[form]);
        for (const Point first : firsts) {
            for (const auto& [at, state] : shape) {
                const std::optional<Point> cell = world_.grid.resolve(first + at);
                if (!cell) {
                    throw InputError{"at {}, {} that would reach outside the grid; use a smaller "
                                     "stamp or a larger grid",
                                     first.x, first.y};
                }
                all.set(*cell, state);
            }
        }
    }
    return all;
}

} // namespace tessera
