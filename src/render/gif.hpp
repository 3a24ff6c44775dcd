#pragma once

#include "render/picture.hpp"

#include <memory>
#include <string>

struct GifFileType;

namespace tessera {

/// Builds a looping GIF in memory, one frame at a time. A frame stores only what has changed.
class GifEncoder {
public:
    /// GIF counts time in hundredths of a second, and browsers slow down anything under two.
    static constexpr int max_frames_per_second = 50;

    explicit GifEncoder(int frames_per_second);

    /// Every frame has the size and the colours of the first.
    void add(const Picture& frame);
    /// The bytes of the file. There must be a frame.
    [[nodiscard]] std::string finish() &&;

private:
    struct Closer {
        void operator()(GifFileType* file) const;
    };

    void start(const Picture& first);
    void check(int status) const;

    int frames_per_second_;
    int frames_ = 0;
    std::vector<std::uint8_t> shown_;
    /// giflib holds this address, and writes to it once more when the file closes.
    std::unique_ptr<std::string> bytes_ = std::make_unique<std::string>();
    std::unique_ptr<GifFileType, Closer> file_;
};

} // namespace tessera
