#include "engines/gpu/tree_kernel.hpp"

#include "engines/gpu/cell_texture.hpp"

#include <fmt/format.h>

namespace tessera::gpu {
namespace {

/// A row of the texture holds 2 to this power entries.
constexpr int row_bits = 11;

} // namespace

gl::Texture make_tree_texture(const DecisionTree& tree) {
    const glm::ivec2 size{1 << row_bits, ceil_div(std::ssize(tree.entries), 1 << row_bits)};
    std::vector<std::uint32_t> entries = tree.entries;
    entries.resize(static_cast<std::size_t>(size.y) << row_bits);
    gl::Texture texture{
        {.size = uneven(size), .format = gl::TextureFormat::r32ui, .label = "this rule's table"}};
    texture.upload({{}, size}, std::as_bytes(std::span{entries}));
    return texture;
}

gl::ProgramDescriptor tree_kernel(std::string_view step_file, std::string settings,
                                  const DecisionTree& tree) {
    std::string walk = fmt::format("{}u", tree.root);
    for (const std::size_t cell : tree.order) {
        walk = fmt::format("tree_entry({} + block[{}])", walk, cell);
    }
    settings += fmt::format("#define TREE_ROW_BITS {}\n#define WALK(block) {}\n", row_bits, walk);
    return {step_file,
            {{"settings.glsl", settings}, {"pipeline.glsl", "#include \"tree_walk.glsl\""}}};
}

} // namespace tessera::gpu
