#include "workspace/saved_world.hpp"

#include "formats/pattern_file.hpp"
#include "support/error.hpp"

#include <bit>
#include <cstring>

namespace tessera {
namespace {

static_assert(std::endian::native == std::endian::little, "words are copied as they lie in memory");

struct SquareHeader {
    Point corner;
    std::int64_t planes = 0;
};

template <class Words>
void append_words(std::string& bytes, const Words& words) {
    bytes.append(reinterpret_cast<const char*>(&words), sizeof words);
}

template <class Words>
Words take_words(std::string_view& bytes) {
    if (bytes.size() < sizeof(Words)) {
        throw InputError{"it ends in the middle of the cells"};
    }
    Words words{};
    std::memcpy(static_cast<void*>(&words), bytes.data(), sizeof words);
    bytes.remove_prefix(sizeof words);
    return words;
}

} // namespace

std::string write_saved_world(const Pattern& world) {
    const bool is_tree = world.cells.tree() != nullptr;
    std::string bytes =
        is_tree ? write_pattern(world, Format::macrocell)
                : write_pattern({{}, world.rule, world.grid, world.generation, world.description});
    std::ranges::replace(bytes, '\0', ' ');
    bytes.reserve(bytes.size() + 1 + world.cells.bytes());
    bytes += '\0';
    if (is_tree) {
        return bytes;
    }
    for (const auto& [corner, chunk] : world.cells.chunks()) {
        append_words(bytes, SquareHeader{corner, std::ssize(chunk)});
        for (const Cells::Plane& plane : chunk) {
            append_words(bytes, plane);
        }
    }
    return bytes;
}

Pattern read_saved_world(std::string_view bytes) {
    const std::size_t text_end = bytes.find('\0');
    if (text_end == std::string_view::npos) {
        throw InputError{"it ends before the cells"};
    }
    Pattern world = read_pattern(bytes.substr(0, text_end), "its heading").pattern;
    for (bytes.remove_prefix(text_end + 1); !bytes.empty();) {
        const auto [corner, planes] = take_words<SquareHeader>(bytes);
        if (!everywhere.contains(corner) || corner.x % Cells::chunk_size != 0 ||
            corner.y % Cells::chunk_size != 0 || planes < 1 || planes > world.rule.planes()) {
            throw InputError{"the square of cells at ({}, {}) is malformed", corner.x, corner.y};
        }
        Cells::Chunk chunk(static_cast<std::size_t>(planes));
        std::ranges::generate(chunk, [&] { return take_words<Cells::Plane>(bytes); });
        world.cells.set_chunk(corner, std::move(chunk));
    }
    require_states(world.cells, world.rule);
    require_fit(world.cells.bounds(), world.grid);
    return world;
}

} // namespace tessera
