#include "ui/life/patterns/thumbnails.hpp"

#include "ui/shell/frame.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/theme.hpp"

namespace tessera::ui {

void Thumbnails::update(const Palette& palette) {
    constexpr std::size_t most_kept = 600;
    if (palette_ != &palette || textures_.size() > most_kept) {
        palette_ = &palette;
        painting_.cancel();
        textures_.clear();
    }
    for (const auto& [source, picture] : painting_.take().value_or(Batch{})) {
        textures_[source] = picture ? std::optional{PictureTexture{*picture}} : std::nullopt;
    }
    std::erase_if(wanted_,
                  [&](const GalleryItem& item) { return textures_.contains(item.source); });
    if (!painting_.active() && !wanted_.empty()) {
        start_painting();
    }
    wanted_.clear();
}

void Thumbnails::draw(const GalleryItem& item, const Box& box) {
    const auto found = textures_.find(item.source);
    if (found == textures_.end()) {
        size_ = box.size();
        wanted_.push_back(item);
        redraw_after(0.02);
    } else if (found->second) {
        found->second->draw(box);
    } else {
        draw_icon(icons::file, box.centre(), px(28), colour.muted);
    }
}

void Thumbnails::start_painting() {
    // Small batches keep up with scrolling.
    constexpr std::size_t most_at_once = 4;
    wanted_.resize(std::min(wanted_.size(), most_at_once));
    painting_.start([items = wanted_, size = size_,
                     palette = *palette_](const ProgressListener& listener) {
        Batch batch;
        for (const GalleryItem& item : items) {
            if (listener(0)) {
                batch.emplace_back(item.source, item.thumbnail(static_cast<int>(size.x),
                                                               static_cast<int>(size.y), palette));
            }
        }
        return batch;
    });
}

} // namespace tessera::ui
