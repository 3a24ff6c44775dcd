#include "ui/life/bars/scrubber.hpp"

#include "support/counts.hpp"
#include "ui/widgets/panes.hpp"
#include "ui/widgets/widgets.hpp"

#include <cmath>

namespace tessera::ui {

void Scrubber::draw(Workspace& workspace, const Box& box) {
    const FontScope font{Font::small};
    const Pane pane{"timeline", box, bar_options(box)};
    const Status& status = workspace.status();
    const auto [first, last] = status.span;
    const auto length = static_cast<double>(last - first);
    if (!workspace.busy() || status.running) {
        dragged_to_.reset();
    }
    double fraction = dragged_to_.value_or(
        length > 0 ? static_cast<double>(status.generation - first) / length : 0);

    label("Timeline", colour.muted);
    ImGui::SameLine();
    // Room goes by the number of digits, so that the track keeps still while they change.
    const bool is_long = last > 999'999'999'999;
    const std::string end = is_long ? in_words(static_cast<double>(last)) : with_commas(last);
    const float room =
        std::max(px(44), text_size("0").x * static_cast<float>(is_long ? 13 : end.size()));
    ImGui::BeginDisabled(length == 0);
    if (track("Timeline", fraction, ImGui::GetContentRegionAvail().x - room - px(8))) {
        dragged_to_ = fraction;
        workspace.rewind(first +
                         std::min<Generation>(std::llround(fraction * length), last - first));
    }
    ImGui::EndDisabled();
    tooltip(fmt::format("Drag to any generation from {} to {}. History takes {} of its {} MiB.{}",
                        with_commas(first), with_commas(last), (status.history_bytes >> 20U) + 1,
                        HistoryPolicy{}.budget >> 20U,
                        status.checkpoints_fit
                            ? ""
                            : " This pattern is too large to keep copies of, so going back "
                              "replays it from the start."));
    ImGui::SameLine();
    label(end, colour.muted);
}

} // namespace tessera::ui
