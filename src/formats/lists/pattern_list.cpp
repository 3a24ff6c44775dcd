#include "formats/lists/pattern_list.hpp"

#include "formats/imports/imports.hpp"
#include "formats/limits.hpp"
#include "formats/readers.hpp"
#include "formats/text/encoding.hpp"
#include "formats/text/gzip.hpp"
#include "formats/zip/zip_archive.hpp"
#include "support/files.hpp"

#include <algorithm>
#include <functional>
#include <utility>

namespace tessera {
namespace {

std::vector<std::string_view> apgcodes_in(std::string_view line) {
    const auto divides = [](char c) {
        return is_space(c) || std::string_view{",;\""}.find(c) != std::string_view::npos;
    };
    std::vector<std::string_view> codes;
    for (Scanner scanner{line}; !scanner.done(); scanner.take_while(divides)) {
        if (const std::string_view word = scanner.take_while(std::not_fn(divides));
            formats::is_apgcode(word)) {
            codes.push_back(word);
        }
    }
    return codes;
}

class ListCutter {
public:
    void add(std::string_view line) {
        ++line_;
        const std::string_view content = trimmed(line);
        const bool remark = formats::is_remark(content);
        const auto codes = remark ? std::vector<std::string_view>{} : apgcodes_in(content);
        if (holding_ == Holding::apgcode && !wraps_apgcode(content)) {
            finish_cells();
        }
        if (!codes.empty()) {
            for (const std::string_view code : codes) {
                finish_cells();
                holding_ = Holding::nothing;
                append(code, Holding::apgcode);
            }
        } else if (starts_pattern(content)) {
            finish_cells();
            append(line, Holding::heading);
        } else if (remark || content.empty()) {
            append(line, std::max(holding_, content.empty() ? Holding::nothing : Holding::heading));
        } else {
            append(line, wraps_apgcode(content) ? Holding::apgcode : Holding::cells);
            if (content.find('!') != std::string_view::npos) {
                finish_cells();
            }
        }
    }

    std::vector<ListedPattern> take() {
        finish_cells();
        return std::move(patterns_);
    }

private:
    enum class Holding { nothing, heading, cells, apgcode };

    /// Life 1.05, macrocell and MCell have lines with a `#` among their cells.
    [[nodiscard]] static bool starts_pattern(std::string_view line) {
        return formats::looks_like_rle_header(line) || line.starts_with('!') ||
               formats::begins(line, "#Life") || formats::begins(line, "[M2]");
    }

    [[nodiscard]] bool wraps_apgcode(std::string_view line) const {
        return holding_ == Holding::apgcode && !line.empty() &&
               std::ranges::all_of(line,
                                   [](char c) { return is_digit(c) || is_letter(c) || c == '_'; });
    }

    void append(std::string_view line, Holding holding) {
        if (holding_ == Holding::nothing) {
            open_ = {.line = line_};
        }
        (open_.text += line) += '\n';
        holding_ = holding;
    }

    void finish_cells() {
        if (holding_ >= Holding::cells) {
            patterns_.push_back(std::exchange(open_, {}));
            holding_ = Holding::nothing;
        }
    }

    std::vector<ListedPattern> patterns_;
    ListedPattern open_;
    Holding holding_ = Holding::nothing;
    int line_ = 0;
};

} // namespace

std::vector<ListedPattern> load_pattern_list(const std::filesystem::path& path) {
    const std::string bytes = read_file(path, limits::file_bytes);
    if (formats::is_png(bytes) || formats::is_zip(bytes)) {
        return {{bytes}};
    }
    const std::string text =
        formats::decode_text(formats::is_gzip(bytes) ? formats::gunzip(bytes) : bytes);
    ListCutter cutter;
    for (std::string_view rest = text; !rest.empty();) {
        cutter.add(formats::take_line(rest));
    }
    std::vector<ListedPattern> patterns = cutter.take();
    // Without any cells, it is for the reader to say what the text is.
    return patterns.empty() ? std::vector{ListedPattern{text}} : std::move(patterns);
}

} // namespace tessera
