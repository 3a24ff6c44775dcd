#pragma once

#include "support/random.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <span>
#include <string_view>

namespace tessera::games {

/// In the order in which the sliding puzzle's click rule looks for a gap.
enum class Direction : std::uint8_t { up, left, right, down };

constexpr std::array directions{Direction::up, Direction::left, Direction::right, Direction::down};

[[nodiscard]] constexpr std::string_view name(Direction direction) {
    constexpr std::array<std::string_view, 4> names{"up", "left", "right", "down"};
    return names[static_cast<std::size_t>(direction)];
}

[[nodiscard]] constexpr Direction opposite(Direction direction) {
    return directions[3 - static_cast<std::size_t>(direction)];
}

/// A place on a board, counted row by row from the top left.
using Cell = int;

constexpr int max_side = 10;
constexpr int max_cells = max_side * max_side;

struct BoardShape {
    int width = 0;
    int height = 0;

    [[nodiscard]] constexpr int area() const { return width * height; }
    [[nodiscard]] constexpr int column(Cell cell) const { return cell % width; }
    [[nodiscard]] constexpr int row(Cell cell) const { return cell / width; }
    [[nodiscard]] constexpr Cell cell(int x, int y) const { return y * width + x; }
    [[nodiscard]] constexpr bool contains(Cell place) const { return place >= 0 && place < area(); }

    /// How many steps lie between two cells.
    [[nodiscard]] int distance(Cell a, Cell b) const {
        return std::abs(column(a) - column(b)) + std::abs(row(a) - row(b));
    }

    /// What a step adds to a cell.
    [[nodiscard]] constexpr int stride(Direction direction) const {
        return std::array{-width, -1, 1, width}[static_cast<std::size_t>(direction)];
    }

    /// Nothing at the edge.
    [[nodiscard]] constexpr std::optional<Cell> neighbour(Cell from, Direction direction) const {
        const Cell to = from + stride(direction);
        const bool inside = contains(to) && (row(to) == row(from) || column(to) == column(from));
        return inside ? std::optional{to} : std::nullopt;
    }

    bool operator==(const BoardShape&) const = default;
};

/// What a cell holds, or 0 for nothing. Each game says what the number means.
using Tile = std::uint8_t;

/// A rectangle of tiles: a small value, which both games copy freely.
class Board {
public:
    Board() = default;
    explicit Board(BoardShape shape) : shape_{shape} {}

    [[nodiscard]] BoardShape shape() const { return shape_; }
    [[nodiscard]] int area() const { return shape_.area(); }

    [[nodiscard]] Tile operator[](Cell cell) const { return tiles_[static_cast<unsigned>(cell)]; }
    [[nodiscard]] Tile& operator[](Cell cell) { return tiles_[static_cast<unsigned>(cell)]; }

    [[nodiscard]] std::span<const Tile> tiles() const {
        return {tiles_.data(), static_cast<std::size_t>(area())};
    }
    [[nodiscard]] std::span<Tile> tiles() {
        return {tiles_.data(), static_cast<std::size_t>(area())};
    }

    [[nodiscard]] int count(Tile tile) const {
        return static_cast<int>(std::ranges::count(tiles(), tile));
    }
    /// The first cell from `start` on that holds `tile`, or area() if none does.
    [[nodiscard]] Cell find(Tile tile, Cell start = 0) const {
        const auto all = tiles();
        return static_cast<Cell>(std::find(all.begin() + start, all.end(), tile) - all.begin());
    }

    bool operator==(const Board&) const = default;

private:
    BoardShape shape_;
    std::array<Tile, max_cells> tiles_{};
};

/// A number that tells boards apart, and that the same `salt` and board give on every platform.
[[nodiscard]] inline std::uint64_t fingerprint(const Board& board, std::uint64_t salt) {
    std::uint64_t hash = scramble(salt + static_cast<std::uint64_t>(board.shape().width));
    for (const Tile tile : board.tiles()) {
        hash = scramble(hash + tile + 1);
    }
    return hash;
}

} // namespace tessera::games
