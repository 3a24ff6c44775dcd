#include "render/gif.hpp"

#include "automaton/geometry.hpp"
#include "support/error.hpp"

#include <gif_lib.h>

#include <array>
#include <string_view>

namespace tessera {
namespace {

/// The one colour that a Picture leaves free. It lets the frame before show through.
constexpr std::uint8_t see_through = 255;

int append_gif_bytes(GifFileType* file, const GifByteType* bytes, int count) {
    static_cast<std::string*>(file->UserData)->append(bytes, bytes + count);
    return count;
}

std::size_t pixel_index(const Picture& frame, Point pixel) {
    return static_cast<std::size_t>(pixel.y * frame.width + pixel.x);
}

/// Never empty, since a GIF frame needs a pixel.
Rect changed_area(const Picture& frame, const std::vector<std::uint8_t>& shown) {
    Rect area;
    for_each_point({0, 0, frame.width, frame.height}, [&](Point pixel) {
        const std::size_t index = pixel_index(frame, pixel);
        if (frame.pixels[index] != shown[index] && !area.contains(pixel)) {
            area = area.united({pixel.x, pixel.y, 1, 1});
        }
    });
    return area.empty() ? Rect{0, 0, 1, 1} : area;
}

} // namespace

void GifEncoder::Closer::operator()(GifFileType* file) const {
    EGifCloseFile(file, nullptr);
}

GifEncoder::GifEncoder(int frames_per_second) : frames_per_second_{frames_per_second} {
    int error = 0;
    file_.reset(EGifOpen(bytes_.get(), append_gif_bytes, &error));
    if (!file_) {
        throw Failure{"the GIF cannot be started: {}", GifErrorString(error)};
    }
}

void GifEncoder::check(int status) const {
    if (status != GIF_OK) {
        throw Failure{"the GIF cannot be made: {}", GifErrorString(file_->Error)};
    }
}

void GifEncoder::start(const Picture& first) {
    std::array<GifColorType, 256> colours{};
    std::ranges::transform(first.colours, colours.begin(), [](Colour colour) {
        return GifColorType{colour.red, colour.green, colour.blue};
    });
    const ColorMapObject table{
        .ColorCount = colours.size(), .BitsPerPixel = 8, .Colors = colours.data()};
    EGifSetGifVersion(file_.get(), true);
    check(EGifPutScreenDesc(file_.get(), first.width, first.height, 8, 0, &table));

    constexpr std::string_view looping_extension = "NETSCAPE2.0";
    constexpr std::array<GifByteType, 3> for_ever{1, 0, 0};
    check(EGifPutExtensionLeader(file_.get(), APPLICATION_EXT_FUNC_CODE));
    check(EGifPutExtensionBlock(file_.get(), looping_extension.size(),
                                looping_extension.data())); // NOLINT(*-stringview-data-usage)
    check(EGifPutExtensionBlock(file_.get(), for_ever.size(), for_ever.data()));
    check(EGifPutExtensionTrailer(file_.get()));
    shown_.assign(first.pixels.size(), see_through);
}

void GifEncoder::add(const Picture& frame) {
    if (frames_ == 0) {
        start(frame);
    }
    // Rounding each frame's end, not its length, keeps the average rate exact.
    const auto end_of = [&](int frames) { return frames * 100 / frames_per_second_; };
    const GraphicsControlBlock control{.DisposalMode = DISPOSE_DO_NOT,
                                       .DelayTime = end_of(frames_ + 1) - end_of(frames_),
                                       .TransparentColor = see_through};
    std::array<GifByteType, 4> packed{};
    EGifGCBToExtension(&control, packed.data());
    check(EGifPutExtension(file_.get(), GRAPHICS_EXT_FUNC_CODE, packed.size(), packed.data()));

    const Rect area = changed_area(frame, shown_);
    check(EGifPutImageDesc(file_.get(), static_cast<int>(area.x), static_cast<int>(area.y),
                           static_cast<int>(area.width), static_cast<int>(area.height), false,
                           nullptr));
    std::vector<GifPixelType> changes;
    for_each_point(area, [&](Point pixel) {
        const std::size_t index = pixel_index(frame, pixel);
        changes.push_back(frame.pixels[index] == shown_[index] ? see_through : frame.pixels[index]);
    });
    check(EGifPutLine(file_.get(), changes.data(), static_cast<int>(changes.size())));
    shown_ = frame.pixels;
    ++frames_;
}

std::string GifEncoder::finish() && {
    file_.reset();
    return std::move(*bytes_);
}

} // namespace tessera
