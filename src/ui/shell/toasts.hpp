#pragma once

#include "support/notices.hpp"
#include "ui/widgets/box.hpp"

#include <optional>
#include <vector>

namespace tessera::ui {

class Tab;

/// Shows notices for a while, over the lower part of the window.
class Toasts {
public:
    /// `owner` is the only tab over which it is shown, or null for any.
    void add(Notice notice, const Tab* owner);
    void drop_problems(const Tab* owner);
    void draw(const Box& area, const Tab& on_show);

private:
    struct Toast {
        Notice notice;
        const Tab* owner = nullptr;
        /// On ImGui's clock, counted from when it is first seen.
        std::optional<double> expiry;
    };

    std::vector<Toast> toasts_;
};

} // namespace tessera::ui
