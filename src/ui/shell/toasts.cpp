#include "ui/shell/toasts.hpp"

#include "ui/shell/frame.hpp"
#include "ui/widgets/panes.hpp"
#include "ui/widgets/widget_map.hpp"
#include "ui/widgets/widgets.hpp"

#include <algorithm>

namespace tessera::ui {
namespace {

constexpr int max_toasts = 3;

double reading_time(const Notice& notice) {
    const double least = notice.kind == Notice::Kind::problem || notice.accept ? 8 : 2.5;
    return least + 0.05 * static_cast<double>(notice.text.size());
}

} // namespace

void Toasts::add(Notice notice, const Tab* owner) {
    std::erase_if(toasts_,
                  [&](const Toast& old) { return old.notice == notice && old.owner == owner; });
    if (std::ranges::count(toasts_, owner, &Toast::owner) == max_toasts) {
        toasts_.erase(std::ranges::find(toasts_, owner, &Toast::owner));
    }
    toasts_.push_back({std::move(notice), owner});
}

void Toasts::drop_problems(const Tab* owner) {
    std::erase_if(toasts_, [&](const Toast& toast) {
        return toast.owner == owner && toast.notice.kind == Notice::Kind::problem;
    });
}

void Toasts::draw(const Box& area, const Tab& on_show) {
    const double now = ImGui::GetTime();
    std::erase_if(toasts_, [&](const Toast& toast) { return toast.expiry && toast.expiry <= now; });
    ImVec2 foot{area.min.x + px(16), area.max.y - px(56)};
    for (std::size_t index = 0; index < toasts_.size(); ++index) {
        auto& [notice, owner, expiry] = toasts_[index];
        if (owner != nullptr && owner != &on_show) {
            continue;
        }
        const bool problem = notice.kind == Notice::Kind::problem;
        const Card card{fmt::format("toast {}", index).c_str(),
                        foot,
                        {0, 1},
                        std::min(px(460), text_size(notice.text).x + px(30))};
        text(notice.text, problem ? colour.problem : colour.text);
        expose("notice", last_item(), notice.text);
        const bool accepted =
            notice.accept && button(notice.offer, {.selected = true, .name = "Accept the offer"});
        const bool on_button = notice.accept && (ImGui::IsItemHovered() || has_focus());
        if (accepted) {
            notice.accept();
        }
        if (!expiry || accepted || on_button || ImGui::IsWindowHovered()) {
            const bool dismissed =
                accepted || (expiry && !on_button && ImGui::IsMouseClicked(ImGuiMouseButton_Left));
            expiry = dismissed ? now : now + reading_time(notice);
            redraw_after(dismissed ? 0 : 0.02);
        }
        redraw_after(*expiry - now);
        foot.y -=
            last_item().max.y - ImGui::GetCursorStartPos().y - ImGui::GetWindowPos().y + px(30);
    }
}

} // namespace tessera::ui
