#include "platform/fonts/system_fonts.hpp"

#include <fontconfig/fontconfig.h>

#include <memory>
#include <span>
#include <string_view>

namespace tessera::platform {
namespace {

std::string_view text_property(const FcPattern* font, const char* name) {
    FcChar8* value = nullptr;
    const bool found = FcPatternGetString(font, name, 0, &value) == FcResultMatch;
    return found ? reinterpret_cast<const char*>(value) : "";
}

bool has_flag(const FcPattern* font, const char* name) {
    FcBool value = FcFalse;
    return FcPatternGetBool(font, name, 0, &value) == FcResultMatch && value == FcTrue;
}

/// Not a bitmap, colour or web font, nor a variation of another, which simple rasterisers refuse.
bool has_plain_outlines(const FcPattern* font, const SystemFont& place) {
    constexpr int first_variation = 1 << 16;
    const std::filesystem::path extension = place.file.extension();
    const bool variable_cff =
        has_flag(font, FC_VARIABLE) && text_property(font, FC_FONTFORMAT) == "CFF";
    return (extension == ".ttf" || extension == ".otf" || extension == ".ttc") &&
           has_flag(font, FC_OUTLINE) && !has_flag(font, FC_COLOR) && !variable_cff &&
           place.index < first_variation;
}

} // namespace

std::vector<SystemFont> system_fonts_for(std::set<char32_t> characters) {
    const std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)> wish{
        FcNameParse(reinterpret_cast<const FcChar8*>("sans-serif")), FcPatternDestroy};
    FcConfigSubstitute(nullptr, wish.get(), FcMatchPattern);
    FcDefaultSubstitute(wish.get());
    FcResult result = FcResultMatch;
    const std::unique_ptr<FcFontSet, decltype(&FcFontSetDestroy)> sorted{
        FcFontSort(nullptr, wish.get(), FcFalse, nullptr, &result), FcFontSetDestroy};
    if (!sorted) {
        return {};
    }
    std::vector<SystemFont> chosen;
    for (const FcPattern* font : std::span{sorted->fonts, sorted->fonts + sorted->nfont}) {
        SystemFont offer{text_property(font, FC_FILE)};
        FcPatternGetInteger(font, FC_INDEX, 0, &offer.index);
        FcCharSet* covered = nullptr;
        if (!has_plain_outlines(font, offer) ||
            FcPatternGetCharSet(font, FC_CHARSET, 0, &covered) != FcResultMatch) {
            continue;
        }
        std::erase_if(characters, [&](char32_t character) {
            return FcCharSetHasChar(covered, character) == FcTrue &&
                   offer.characters.insert(character).second;
        });
        if (!offer.characters.empty()) {
            chosen.push_back(std::move(offer));
        }
    }
    return chosen;
}

} // namespace tessera::platform
