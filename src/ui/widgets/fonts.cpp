#include "ui/widgets/fonts.hpp"

#include "platform/fonts/system_fonts.hpp"
#include "support/embedded.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "ui/widgets/theme.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <array>
#include <list>
#include <map>
#include <set>
#include <vector>

namespace tessera::embedded {
std::span<const EmbeddedFile> fonts();
} // namespace tessera::embedded

namespace tessera::ui {
namespace {

/// Latin, Greek, Cyrillic, punctuation, arrows and a few mathematical signs, as first and last.
constexpr std::array<ImWchar, 13> prose_glyphs{
    0x20, 0x17F, 0x370, 0x45F, 0x2010, 0x2027, 0x2190, 0x2195, 0x2212, 0x2265, 0xFFFD, 0xFFFD, 0};
constexpr std::array<ImWchar, 3> ascii_glyphs{0x20, 0x7E, 0};
/// For each font. It bounds the texture, whatever a file holds.
constexpr std::size_t most_requested_glyphs = 4000;

struct Typeface {
    std::string_view file;
    float height;
    ImFont* font = nullptr;
    /// Characters in use that prose_glyphs does not provide.
    std::set<char32_t> requested;
};

/// Belongs to the current ImGui context, which is global too.
struct Typefaces {
    /// In the order of Font.
    std::array<Typeface, 4> by_role{
        {{"regular.font", 17}, {"regular.font", 15}, {"bold.font", 17}, {"bold.font", 22}}};
    /// By height in pixels. Large text is shrunk a little from the next of these.
    std::map<float, ImFont*> large;
    bool outdated = false;
    /// ImGui keeps pointers into these.
    std::list<std::vector<ImWchar>> ranges;
    std::map<std::filesystem::path, std::string> system_files;
} typefaces;

ImFont* add_font(std::string_view data, float height, const ImWchar* glyphs,
                 ImFontConfig config = {}) {
    config.FontDataOwnedByAtlas = false;
    config.OversampleH = height < 24 ? 2 : 1;
    // ImGui only reads the data, but its signature does not say so.
    return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(
        const_cast<char*>(data.data()), static_cast<int>(data.size()), height, &config, glyphs);
}

/// Gives the last font those of `characters` that it still lacks.
void merge_font(std::string_view data, int index, float height,
                const std::set<char32_t>& characters) {
    std::vector<ImWchar>& ranges = typefaces.ranges.emplace_back();
    for (const char32_t character : characters) {
        ranges.insert(ranges.end(), 2, static_cast<ImWchar>(character));
    }
    ranges.push_back(0);
    ImFontConfig config;
    config.MergeMode = true;
    config.FontNo = index;
    add_font(data, height, ranges.data(), config);
}

/// Empty if it cannot be read: its characters then count as missing.
const std::string& system_font_data(const std::filesystem::path& file) {
    constexpr std::size_t largest_font = std::size_t{128} << 20U;
    const auto [entry, fresh] = typefaces.system_files.try_emplace(file);
    try {
        if (fresh) {
            entry->second = read_file(file, largest_font);
        }
    } catch (const InputError&) {
        entry->second.clear();
    }
    return entry->second;
}

void load_typeface(Typeface& face) {
    const std::string_view own = embedded_contents(embedded::fonts(), face.file);
    face.font = add_font(own, px(face.height), prose_glyphs.data());
    if (face.requested.empty()) {
        return;
    }
    merge_font(own, 0, px(face.height), face.requested);
    for (const auto& [file, index, characters] : platform::system_fonts_for(face.requested)) {
        if (const std::string& data = system_font_data(file); !data.empty()) {
            merge_font(data, index, px(face.height), characters);
        }
    }
}

} // namespace

void install_fonts() {
    ImGui::GetIO().Fonts->Clear();
    typefaces.ranges.clear();
    typefaces.outdated = false;
    std::ranges::for_each(typefaces.by_role, load_typeface);
    for (const float height : {14.0F, 19.0F, 26.0F, 36.0F, 50.0F, 72.0F, 104.0F, 150.0F}) {
        typefaces.large[height] = add_font(embedded_contents(embedded::fonts(), "bold.font"),
                                           height, ascii_glyphs.data());
    }
    compat::upload_fonts();
}

bool fonts_outdated() {
    return typefaces.outdated;
}

int missing_glyph_count() {
    int missing = 0;
    for (const Typeface& face : typefaces.by_role) {
        for (const char32_t character : face.requested) {
            missing += compat::has_glyph(*face.font, static_cast<ImWchar>(character)) ? 0 : 1;
        }
    }
    return missing;
}

void request_glyphs(std::string_view text) {
    const auto face = std::ranges::find(typefaces.by_role, ImGui::GetFont(), &Typeface::font);
    while (face != typefaces.by_role.end() && !text.empty()) {
        unsigned character = static_cast<unsigned char>(text.front());
        if (character < 0x80) {
            text.remove_prefix(1);
            continue;
        }
        const int length = ImTextCharFromUtf8(&character, &text.front(), &text.back() + 1);
        text.remove_prefix(std::clamp<std::size_t>(length, 1, text.size()));
        if (!compat::has_glyph(*face->font, static_cast<ImWchar>(character)) &&
            face->requested.size() < most_requested_glyphs) {
            typefaces.outdated |= face->requested.insert(character).second;
        }
    }
}

FontScope::FontScope(Font font) {
    compat::push_font(typefaces.by_role.at(static_cast<std::size_t>(font)).font);
}

FontScope::~FontScope() {
    ImGui::PopFont();
}

ImVec2 text_size(std::string_view text) {
    return text.empty() ? ImVec2{0, ImGui::GetFontSize()}
                        : ImGui::CalcTextSize(&text.front(), &text.back() + 1);
}

void draw_text(ImVec2 corner, ImU32 ink, std::string_view text) {
    if (!text.empty()) {
        request_glyphs(text);
        ImGui::GetWindowDrawList()->AddText(corner, ink, &text.front(), &text.back() + 1);
    }
}

void draw_large_text(const Box& box, float height, ImU32 ink, std::string_view text) {
    if (text.empty() || height < 1 || box.width() < 1) {
        return;
    }
    const auto font_for = [](float wanted) {
        const auto next = typefaces.large.lower_bound(wanted);
        return next != typefaces.large.end() ? next->second : typefaces.large.rbegin()->second;
    };
    const auto measure = [&](float wanted) {
        return font_for(wanted)->CalcTextSizeA(wanted, FLT_MAX, 0, &text.front(), &text.back() + 1);
    };
    height *= std::min(1.0F, box.width() / measure(height).x);
    ImGui::GetWindowDrawList()->AddText(font_for(height), height,
                                        box.centre() - measure(height) * 0.5F, ink, &text.front(),
                                        &text.back() + 1);
}

} // namespace tessera::ui
