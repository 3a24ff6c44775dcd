#include "analysis/search/soup_series.hpp"

#include "rules/rule_text.hpp"

#include <fmt/format.h>
#include <sha2.h>

#include <array>
#include <bit>

namespace tessera {

CellList SoupSeries::soup(SoupNumber number) const {
    const std::string text = seed + std::to_string(number);
    std::array<std::uint8_t, SHA256_DIGEST_LENGTH> digest{};
    SHA2_CTX context;
    SHA256Init(&context);
    SHA256Update(&context, reinterpret_cast<const std::uint8_t*>(text.data()), text.size());
    SHA256Final(digest.data(), &context);

    std::vector<Point> square;
    square.reserve(8 * digest.size());
    for (Point first; std::uint8_t byte : digest) {
        for (; byte != 0; byte ^= std::bit_floor(byte)) {
            square.push_back({first.x + std::countl_zero(byte), first.y});
        }
        first = first.x + 8 < symmetry.row_length ? first + Point{8, 0} : Point{0, first.y + 1};
    }
    const std::vector<Point> live = with_symmetry(square, symmetry);
    CellList cells(live.size());
    std::ranges::transform(live, cells.begin(), [](Point cell) { return ListedCell{cell}; });
    return cells;
}

Pattern SoupSeries::pattern(SoupNumber number) const {
    return {.cells = cells_of(soup(number)),
            .rule = rule,
            .description = {.name = fmt::format("Soup {}", number), .comments = {in_words()}}};
}

std::string SoupSeries::in_words() const {
    return fmt::format("{}, {}, seed \"{}\"", to_string(rule), symmetry.name, seed);
}

} // namespace tessera
