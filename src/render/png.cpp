#include "render/picture.hpp"

#include "support/error.hpp"

#include <png.h>

namespace tessera {

std::string encode_png(const Picture& picture) {
    static_assert(sizeof(Colour) == 3, "libpng reads the colours as packed RGB");
    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    image.width = static_cast<png_uint_32>(picture.width);
    image.height = static_cast<png_uint_32>(picture.height);
    image.format = PNG_FORMAT_RGB_COLORMAP;
    image.colormap_entries = static_cast<png_uint_32>(picture.colours.size());

    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    std::string bytes(size, '\0');
    if (png_image_write_to_memory(&image, bytes.data(), &size, 0, picture.pixels.data(), 0,
                                  picture.colours.data()) == 0) {
        throw Failure{"the PNG cannot be made: {}", static_cast<const char*>(image.message)};
    }
    bytes.resize(size);
    return bytes;
}

} // namespace tessera
