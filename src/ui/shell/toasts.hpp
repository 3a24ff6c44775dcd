#pragma once

#include "support/notices.hpp"
#include "ui/widgets/box.hpp"

#include <optional>
#include <vector>

namespace tessera::ui {

/// Shows notices for a while, over the lower part of the window.
class Toasts {
public:
    void add(Notice notice);
    void draw(const Box& area);

private:
    struct Toast {
        Notice notice;
        /// On ImGui's clock, counted from when it is first seen.
        std::optional<double> expiry;
    };

    std::vector<Toast> toasts_;
};

} // namespace tessera::ui
