#include "workspace/state/format_1.hpp"

#include "formats/pattern_file.hpp"
#include "workspace/state/cell_bytes.hpp"
#include "workspace/state/words.hpp"

namespace tessera::state {

Pattern read_format_1_world(std::string_view bytes) {
    const std::size_t text_end = bytes.find('\0');
    if (text_end == std::string_view::npos) {
        throw InputError{"it ends before the cells"};
    }
    Pattern world = read_pattern(bytes.substr(0, text_end), "its heading").pattern;
    for (bytes.remove_prefix(text_end + 1); !bytes.empty();) {
        const auto header = take_words<SquareHeader>(bytes);
        Cells::Chunk chunk = header.blank();
        std::ranges::generate(chunk, [&] { return take_words<Cells::Plane>(bytes); });
        world.cells.set_chunk(header.corner, std::move(chunk));
    }
    require_states(world.cells, world.rule);
    require_fit(world.cells.bounds(), world.grid);
    return world;
}

} // namespace tessera::state
