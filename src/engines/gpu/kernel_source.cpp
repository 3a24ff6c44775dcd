#include "engines/gpu/kernel_source.hpp"

#include "engines/gpu/cell_texture.hpp"

#include <fmt/format.h>

namespace tessera::gpu {
namespace {

/// A row of a tree's texture holds 2 to this power entries.
constexpr int tree_row_bits = 11;

/// A gate's value in one of the three words that a circuit sees: `own`, `left` or `right`. An
/// `above` gate finds it in `place`.
std::string expression_of(const Gate& gate, std::string_view word, std::string_view place) {
    switch (gate.operation) {
    case Operation::zero:
        return "0u";
    case Operation::state:
        return fmt::format("{}.planes[{}]", word, gate.amount);
    case Operation::odd:
        return gate.amount == 0 ? "0xAAAAAAAAu" : "uint(-(y & 1))";
    case Operation::beside:
        return gate.amount > 0 ? fmt::format("(own{0} >> {1}) | (right{0} << {2})", gate.a,
                                             gate.amount, 32 - gate.amount)
                               : fmt::format("(own{0} << {1}) | (left{0} >> {2})", gate.a,
                                             -gate.amount, 32 + gate.amount);
    case Operation::above:
        return std::string{place};
    case Operation::invert:
        return fmt::format("~{}{}", word, gate.a);
    case Operation::both:
        return fmt::format("{0}{1} & {0}{2}", word, gate.a, gate.b);
    case Operation::either:
        return fmt::format("{0}{1} | {0}{2}", word, gate.a, gate.b);
    case Operation::differ:
        return fmt::format("{0}{1} ^ {0}{2}", word, gate.a, gate.b);
    case Operation::but_not:
        break;
    }
    return fmt::format("{0}{1} & ~{0}{2}", word, gate.a, gate.b);
}

/// The text of "circuit.glsl". It defines RANGE, Memory, and
///   Word next_word(inout Memory memory, Word own, Word left, Word right, int y)
/// which takes words of row y, and gives the next state of the one that lies RANGE rows up.
std::string circuit_source(const Circuit& circuit, std::ptrdiff_t shared_words) {
    // GLSL has no empty structs, and a rule that ignores its cells remembers nothing.
    std::string memory = "    uint nothing;\n";
    std::string body;
    std::string last_stores;
    // Compilers find that the words to the left and right work out their share anyway.
    const std::vector<bool> sideways = circuit.seen_sideways();
    for (Wire wire = 0; wire < circuit.gates.size(); ++wire) {
        const Gate& gate = circuit.gates[wire];
        std::string place;
        if (gate.operation == Operation::above && shared_words > 0) {
            place = fmt::format("shared_words[{}][INVOCATION]", --shared_words);
        } else if (gate.operation == Operation::above) {
            place = fmt::format("memory.w{}", wire);
            memory += fmt::format("    uint w{};\n", wire);
        }
        for (const std::string_view word : {"own", "left", "right"}) {
            if (word == "own" || sideways[wire]) {
                body += fmt::format("    uint {}{} = {};\n", word, wire,
                                    expression_of(gate, word, place));
            }
        }
        if (gate.operation == Operation::above) {
            // Intel's compiler moves no gate across a store to shared memory. A table asks about
            // many shifted words, and all would be loaded before any was used.
            const bool shifted = circuit.gates[gate.a].operation == Operation::beside;
            (shifted ? last_stores : body) += fmt::format("    {} = own{};\n", place, gate.a);
        }
    }
    body += last_stores;
    for (std::size_t plane = 0; plane < circuit.outputs.size(); ++plane) {
        body += fmt::format("    own.planes[{}] = own{};\n", plane, circuit.outputs[plane]);
    }
    return fmt::format(
        "#define RANGE {}\nstruct Memory {{\n{}}};\n"
        "Word next_word(inout Memory memory, Word own, Word left, Word right, int y) {{\n"
        "{}    return own;\n}}\n",
        circuit.range, memory, body);
}

} // namespace

std::string shape_settings(const KernelShape& shape, int planes) {
    return fmt::format("#define PLANES {}\n#define TILE_WORDS {}\n#define LANES {}\n#define "
                       "GROUP_SIZE {}\n#define HALOS_SHARED {:d}\n#define HALOS_SHUFFLED {:d}\n",
                       planes, shape.tile_words(), shape.lanes, shape.group_size,
                       shape.halos != Halos::own, shape.halos == Halos::shuffles);
}

gl::ProgramDescriptor circuit_kernel(std::string_view step_file, const Circuit& circuit,
                                     const KernelPlan& plan, bool walled) {
    const std::string settings =
        shape_settings(plan.shape, static_cast<int>(circuit.outputs.size())) +
        fmt::format("#define WORDS {}\n#define GENERATIONS {}\n#define WALLED {:d}\n#define "
                    "SHARED_WORDS {}\n",
                    plan.pipeline.words, plan.pipeline.generations, walled, plan.shared_words);
    gl::ProgramDescriptor kernel{step_file,
                                 {{"settings.glsl", settings},
                                  {"circuit.glsl", circuit_source(circuit, plan.shared_words)}}};
    if (plan.row_by_row) {
        kernel.generated["pipeline.glsl"] = "#include \"row_by_row.glsl\"";
    }
    return kernel;
}

gl::ProgramDescriptor any_block_rule_kernel(std::string_view step_file, std::string settings) {
    return {step_file,
            {{"settings.glsl", std::move(settings)},
             {"pipeline.glsl", "#include \"any_block_rule.glsl\""}}};
}

gl::Program& set_block_rule(gl::Program& kernel, const BlockRule& rule, int states) {
    std::array<std::uint32_t, block_count / word_cells> words{};
    for (Block block = 0; block < block_count; ++block) {
        words[block / word_cells] |= (rule.lives[block] ? 1U : 0U) << block % word_cells;
    }
    return kernel.set("lives", words).set("states", static_cast<unsigned>(states));
}

gl::Texture make_tree_texture(const DecisionTree& tree) {
    const glm::ivec2 size{1 << tree_row_bits,
                          ceil_div(std::ssize(tree.entries), 1 << tree_row_bits)};
    std::vector<std::uint32_t> entries = tree.entries;
    entries.resize(static_cast<std::size_t>(size.y) << tree_row_bits);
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
    settings +=
        fmt::format("#define TREE_ROW_BITS {}\n#define WALK(block) {}\n", tree_row_bits, walk);
    return {step_file,
            {{"settings.glsl", settings}, {"pipeline.glsl", "#include \"tree_walk.glsl\""}}};
}

} // namespace tessera::gpu
