#include "cli/world_output.hpp"

#include "formats/file_names.hpp"
#include "formats/pattern_file.hpp"
#include "support/error.hpp"
#include "support/files.hpp"

#include <algorithm>
#include <cstdio>

namespace tessera::cli {

Option output_option(std::optional<std::filesystem::path>& target) {
    return {"-o,--output", "OUT",
            "Save the result as .rle, .cells, .lif, .mc or .csv, with .gz to compress; "
            "- prints RLE",
            [&target](const std::string& text) { target = text; }};
}

void check_output(const std::filesystem::path& path, const Rule& rule, bool json) {
    require_writable(rule, format_of(path));
    if (path == "-") {
        if (json) {
            throw InputError{"--json and -o - both need standard output; give -o a file"};
        }
        return;
    }
    require_writable_path(path);
}

std::filesystem::path unfinished_path(std::filesystem::path path, Generation generation) {
    if (path == "-") {
        return path;
    }
    std::string extension = path.extension().string();
    if (formats::has_gzip_extension(path)) {
        extension.insert(0, path.replace_extension().extension().string());
    }
    return path.replace_extension(fmt::format(".gen{}{}", generation, extension));
}

void write_output(const Pattern& pattern, const std::filesystem::path& path) {
    if (path == "-") {
        const std::string text = write_pattern(pattern);
        std::fwrite(text.data(), 1, text.size(), stdout); // main() reports a failed write.
        return;
    }
    try {
        save_pattern(pattern, path);
        std::ranges::for_each(notices_on_saving(pattern, format_of(path)), print_notice);
    } catch (const InputError& refusal) {
        // Only now is it known that the result is too large for this format. It must not be lost.
        if (pattern.cells.tree() == nullptr || format_of(path) == Format::macrocell) {
            throw;
        }
        const std::filesystem::path instead =
            unfinished_path(path.string() + ".mc", pattern.generation);
        save_pattern(pattern, instead);
        throw Failure{"{}: {}; it was written to {}", path.string(), refusal.what(),
                      instead.string()};
    }
}

std::string world_json(Generation generation, const Statistics& cells, const std::string& rule,
                       const nlohmann::ordered_json& more) {
    const Rect& bounds = cells.bounds;
    const nlohmann::ordered_json box{
        {"x", bounds.x}, {"y", bounds.y}, {"width", bounds.width}, {"height", bounds.height}};
    nlohmann::ordered_json rest{{"rule", rule}, {"bounds", bounds.empty() ? nullptr : box}};
    rest.update(more);
    // The library's integers end at 64 bits.
    return fmt::format(R"({{"generation":{},"population":{},{})", generation, cells.population,
                       rest.dump(-1, ' ', false, nlohmann::ordered_json::error_handler_t::replace)
                           .substr(1)) +
           '\n';
}

} // namespace tessera::cli
