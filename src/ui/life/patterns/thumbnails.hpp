#pragma once

#include "support/job.hpp"
#include "ui/life/picture_texture.hpp"
#include "workspace/gallery_item.hpp"

#include <map>

namespace tessera::ui {

/// Pictures of items, painted on another thread when they first come into sight.
class Thumbnails {
public:
    /// Call in each frame, before draw.
    void update(const Palette& palette);
    /// Draws the item's picture in `box`, or else asks for it. All boxes are of one size.
    void draw(const GalleryItem& item, const Box& box);
    /// Files may have changed.
    void forget() { palette_ = nullptr; }

private:
    using Source = decltype(GalleryItem::source);
    using Batch = std::vector<std::pair<Source, std::optional<Picture>>>;

    void start_painting();

    const Palette* palette_ = nullptr;
    ImVec2 size_;
    /// Empty for an item that has no picture.
    std::map<Source, std::optional<PictureTexture>> textures_;
    /// What the last frame had to leave blank.
    std::vector<GalleryItem> wanted_;
    Job<Batch> painting_;
};

} // namespace tessera::ui
