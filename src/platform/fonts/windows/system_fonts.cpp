#include "platform/fonts/system_fonts.hpp"

#include <dwrite.h>
#include <wrl/client.h>

#include <array>
#include <optional>

namespace tessera::platform {
namespace {

using Microsoft::WRL::ComPtr;

/// The number of each family, with those first that Windows itself sets its interface in.
std::vector<UINT32> families_in_order(IDWriteFontCollection& fonts) {
    std::vector<UINT32> order;
    for (const wchar_t* name : {L"Segoe UI", L"Microsoft YaHei", L"Yu Gothic", L"Malgun Gothic",
                                L"Nirmala UI", L"Leelawadee UI", L"Segoe UI Symbol"}) {
        UINT32 family = 0;
        BOOL exists = FALSE;
        if (SUCCEEDED(fonts.FindFamilyName(name, &family, &exists)) && exists != FALSE) {
            order.push_back(family);
        }
    }
    for (UINT32 family = 0; family < fonts.GetFontFamilyCount(); ++family) {
        order.push_back(family);
    }
    return order;
}

/// Nothing for a font that is not in a file of this computer.
std::optional<SystemFont> place_of(IDWriteFont& font) {
    ComPtr<IDWriteFontFace> face;
    ComPtr<IDWriteFontFile> file;
    ComPtr<IDWriteFontFileLoader> loader;
    ComPtr<IDWriteLocalFontFileLoader> local;
    UINT32 files = 1;
    const void* key = nullptr;
    UINT32 key_size = 0;
    std::array<wchar_t, 1024> path{};
    const bool found =
        SUCCEEDED(font.CreateFontFace(&face)) && SUCCEEDED(face->GetFiles(&files, &file)) &&
        SUCCEEDED(file->GetReferenceKey(&key, &key_size)) && SUCCEEDED(file->GetLoader(&loader)) &&
        SUCCEEDED(loader.As(&local)) &&
        SUCCEEDED(local->GetFilePathFromKey(key, key_size, path.data(), UINT32{path.size()}));
    return found ? std::optional{SystemFont{path.data(), static_cast<int>(face->GetIndex())}}
                 : std::nullopt;
}

} // namespace

std::vector<SystemFont> system_fonts_for(std::set<char32_t> characters) {
    ComPtr<IDWriteFactory> factory;
    ComPtr<IDWriteFontCollection> fonts;
    if (FAILED(
            DWriteCreateFactory(DWRITE_FACTORY_TYPE_SHARED, __uuidof(IDWriteFactory), &factory)) ||
        FAILED(factory->GetSystemFontCollection(&fonts, FALSE))) {
        return {};
    }
    std::vector<SystemFont> chosen;
    for (const UINT32 number : families_in_order(*fonts.Get())) {
        ComPtr<IDWriteFontFamily> family;
        ComPtr<IDWriteFont> font;
        if (characters.empty() || FAILED(fonts->GetFontFamily(number, &family)) ||
            FAILED(family->GetFirstMatchingFont(DWRITE_FONT_WEIGHT_NORMAL,
                                                DWRITE_FONT_STRETCH_NORMAL,
                                                DWRITE_FONT_STYLE_NORMAL, &font))) {
            continue;
        }
        if (std::optional<SystemFont> offer = place_of(*font.Get())) {
            std::erase_if(characters, [&](char32_t character) {
                BOOL has = FALSE;
                return SUCCEEDED(font->HasCharacter(character, &has)) && has != FALSE &&
                       offer->characters.insert(character).second;
            });
            if (!offer->characters.empty()) {
                chosen.push_back(std::move(*offer));
            }
        }
    }
    return chosen;
}

} // namespace tessera::platform
