#include "games/twenty48/packed_model.hpp"

#include "games/twenty48/appraisal.hpp"

namespace tessera::games::twenty48 {
namespace {

constexpr BoardShape packed_shape{4, 4};

std::uint64_t pack(std::span<const Tile> tiles) {
    std::uint64_t word = 0;
    for (std::size_t i = 0; i < tiles.size(); ++i) {
        word |= std::uint64_t{tiles[i] & 0xFU} << (4 * i);
    }
    return word;
}

Line mirrored(const Line& row) {
    return {row[3], row[2], row[1], row[0]};
}

} // namespace

PackedModel::PackedModel(Rules rules) : slides_(row_mask + 1), worth_(row_mask + 1) {
    for (std::size_t row = 0; row <= row_mask; ++row) {
        Line line{};
        for (std::size_t i = 0; i < 4; ++i) {
            line[i] = (row >> (4 * i)) & 0xFU;
        }
        const Line left = slide_line(line, rules).line;
        const Line right = mirrored(slide_line(mirrored(line), rules).line);
        slides_[row] = {static_cast<std::uint16_t>(pack(left)),
                        static_cast<std::uint16_t>(pack(right))};
        worth_[row] = appraise_line(std::span{line}.first(4));
    }
}

const PackedModel& PackedModel::of(Rules rules) {
    if (rules == Rules::standard) {
        static const PackedModel standard{Rules::standard};
        return standard;
    }
    static const PackedModel cascade{Rules::cascade};
    return cascade;
}

bool PackedModel::fits(const Board& board) {
    // More than the new tiles of the deepest search add up to.
    std::uint64_t total = 256;
    for (const Tile tile : board.tiles()) {
        total += face_value(tile);
    }
    return board.shape() == packed_shape && total < face_value(16);
}

PackedModel::State PackedModel::encode(const Board& board) {
    return pack(board.tiles());
}

} // namespace tessera::games::twenty48
