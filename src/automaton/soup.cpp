#include "automaton/soup.hpp"

#include "automaton/family.hpp"
#include "support/error.hpp"
#include "support/random.hpp"

#include <bit>
#include <cmath>

namespace tessera {
namespace {

constexpr int density_bits = 16;

/// 64 bits, each set with the chance `chance` / 65536. Going from the chance's lowest binary digit
/// to its highest, OR with a fair word halves the distance to 1, and AND halves the distance to 0.
std::uint64_t biased_word(Random& random, std::uint32_t chance) {
    if (chance >> density_bits != 0) {
        return ~std::uint64_t{0};
    }
    std::uint64_t word = 0;
    for (int digit = std::countr_zero(chance); digit < density_bits; ++digit) {
        word = ((chance >> digit) & 1U) != 0 ? word | random.next() : word & random.next();
    }
    return word;
}

} // namespace

Cells soup_cells(const Soup& soup, const Rect& region) {
    if (std::isnan(soup.density) || soup.density < 0 || soup.density > 1) {
        throw InputError{"the density {} is not from 0 to 1; 0.5 fills half of the cells",
                         soup.density};
    }
    const auto chance = static_cast<std::uint32_t>(std::lround(soup.density * (1 << density_bits)));
    Cells cells;
    for_each_point(region.in_blocks(Cells::chunk_size, Cells::chunk_size), [&](Point square) {
        Random random{
            scramble(scramble(scramble(soup.seed) + static_cast<std::uint64_t>(square.x)) +
                     static_cast<std::uint64_t>(square.y))};
        const Point corner = square * Cells::chunk_size;
        const Rect inside = region.translated(-corner);
        const std::uint64_t columns = column_mask(inside.x, inside.right());
        Cells::Plane plane{};
        for (Coordinate row = 0; row < Cells::chunk_size; ++row) {
            const std::uint64_t word = biased_word(random, chance) & columns;
            plane[static_cast<std::size_t>(row)] =
                row >= inside.y && row < inside.bottom() ? word : 0;
        }
        cells.set_chunk(corner, {plane});
    });
    return cells;
}

Cells soup_cells(const Soup& soup, const Rect& region, const Rule& rule) {
    Cells alive = soup_cells(soup, region);
    if (family_as<RuleTable>(rule) == nullptr || soup.density == 1) {
        return alive;
    }
    Cells mixed;
    for (const auto& [corner, chunk] : alive.chunks()) {
        Random random{
            scramble(scramble(scramble(~soup.seed) + static_cast<std::uint64_t>(corner.x)) +
                     static_cast<std::uint64_t>(corner.y))};
        Cells::Chunk planes(static_cast<std::size_t>(rule.planes()));
        for_each_point({0, 0, Cells::chunk_size, Cells::chunk_size}, [&](Point cell) {
            const auto row = static_cast<std::size_t>(cell.y);
            const int state = random.between(1, rule.states - 1);
            for (std::size_t plane = 0; plane < planes.size(); ++plane) {
                planes[plane][row] |=
                    chunk[0][row] & (static_cast<std::uint64_t>((state >> plane) % 2) << cell.x);
            }
        });
        mixed.set_chunk(corner, std::move(planes));
    }
    return mixed;
}

void require_soup_size(const Rect& region) {
    if (std::max(region.width, region.height) > max_grid_side) {
        throw InputError{"a soup of {}x{} cells is past the size limit of {} a side", region.width,
                         region.height, max_grid_side};
    }
}

void write_soup(Engine& engine, const Soup& soup, const Rect& region) {
    constexpr Coordinate band_height = 1024;
    require_fit(region, engine.grid());
    require_soup_size(region);
    engine.reserve(region);
    const Rect bands = region.in_blocks(1, band_height);
    for (Coordinate band = bands.y; band < bands.bottom(); ++band) {
        engine.write(soup_cells(
            soup, region.intersected({region.x, band * band_height, region.width, band_height}),
            engine.rule()));
    }
}

} // namespace tessera
