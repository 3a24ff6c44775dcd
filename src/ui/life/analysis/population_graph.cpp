#include "ui/life/analysis/population_graph.hpp"

#include "support/counts.hpp"
#include "ui/life/commands.hpp"
#include "ui/shell/frame.hpp"
#include "ui/widgets/panes.hpp"
#include "ui/widgets/widget_map.hpp"
#include "ui/widgets/widgets.hpp"

#include <fmt/format.h>

#include <cmath>

namespace tessera::ui {
namespace {

std::string as_csv(std::span<const PopulationSample> samples) {
    std::string table = "generation,population\n";
    for (const auto& [generation, population] : samples) {
        table += fmt::format("{},{}\n", generation, population);
    }
    return table;
}

/// 2500000 as "2.5M".
std::string tick_label(double value) {
    constexpr std::string_view prefixes = "kMGTPE";
    if (value < 10'000 || value >= 1e21) {
        return fmt::format("{:g}", value);
    }
    const double thousands = std::floor(std::log10(value) / 3);
    return fmt::format("{:g}{}", value / std::pow(1000, thousands),
                       prefixes[static_cast<std::size_t>(thousands) - 1]);
}

/// Maps samples into a box. The population's axis starts at 0 and ends on a tick.
class Plot {
public:
    Plot(std::span<const PopulationSample> samples, const Box& box, bool log_across, bool log_up)
        : samples_{samples}, box_{box},
          across_{static_cast<double>(samples.front().generation),
                  static_cast<double>(
                      std::max(samples.back().generation, samples.front().generation + 10)),
                  log_across, std::max(box.width() / px(90), 4.0F)},
          up_{GraphAxis{
              0,
              static_cast<double>(
                  std::ranges::max(samples, {}, &PopulationSample::population).population),
              log_up, std::max(box.height() / px(28), 4.0F)}
                  .to_next_tick()} {}

    void draw_axes() const {
        for (const double tick : up_.ticks()) {
            const float y = std::floor(place(0, tick).y);
            list_.AddRectFilled({box_.min.x, y}, {box_.max.x, y + px(1)}, colour.line);
            const std::string words = tick_label(tick);
            const ImVec2 size = text_size(words);
            draw_text({box_.min.x - size.x - px(6), y - size.y / 2}, colour.muted, words);
        }
        for (const double tick : across_.ticks()) {
            const ImVec2 foot = place(tick, 0);
            list_.AddLine(foot, foot + ImVec2{0, px(4)}, colour.muted);
            const std::string words = tick_label(tick);
            const float width = text_size(words).x;
            draw_text({std::min(foot.x - width / 2, box_.max.x - width), foot.y + px(5)},
                      colour.muted, words);
        }
    }

    /// With `gaps`, no line is drawn where it would show generations that were never counted.
    void draw_curve(bool gaps) const {
        // Each column of pixels covers all the heights that the curve has there, so that no peak
        // is lost where samples outnumber pixels.
        std::vector<std::pair<float, float>> columns(static_cast<std::size_t>(box_.width()) + 1,
                                                     {FLT_MAX, -FLT_MAX});
        PopulationSample last = samples_.front();
        for (const PopulationSample& sample : samples_) {
            const ImVec2 to = place(sample);
            const bool unknown =
                gaps && sample.generation - last.generation > 1 && to.x - place(last).x > px(4);
            const ImVec2 from = unknown ? to : place(last);
            if (unknown) {
                list_.AddCircleFilled(place(last), px(2.5F), colour.accent, 12);
                list_.AddCircleFilled(to, px(2.5F), colour.accent, 12);
            }
            for (int pixel = static_cast<int>(from.x); pixel <= static_cast<int>(to.x); ++pixel) {
                const auto x = static_cast<float>(pixel);
                auto& [top, bottom] = columns.at(static_cast<std::size_t>(x - box_.min.x));
                const float enters = height_between(from, to, x, from.y);
                const float leaves = height_between(from, to, x + 1, to.y);
                top = std::min({top, enters, leaves});
                bottom = std::max({bottom, enters, leaves});
            }
            last = sample;
        }
        const ImU32 wash = faded(colour.accent, 0.22F);
        const ImU32 clear = faded(colour.accent, 0.02F);
        float x = box_.min.x;
        for (const auto& [top, bottom] : columns) {
            if (top <= bottom) {
                list_.AddRectFilledMultiColor({x, top}, {x + 1, box_.max.y}, wash, wash, clear,
                                              clear);
                list_.AddRectFilled({x, top - px(1)}, {x + 1, bottom + px(1)}, colour.accent);
            }
            ++x;
        }
    }

    /// Marks the sample that is nearest to the pointer, and returns it.
    PopulationSample point_out(ImVec2 pointer) const {
        const PopulationSample nearest = std::ranges::min(samples_, {}, [&](const auto& sample) {
            return std::abs(place(sample).x - pointer.x);
        });
        const ImVec2 spot = place(nearest);
        list_.AddLine({spot.x, box_.min.y}, {spot.x, box_.max.y}, faded(colour.text, 0.4F));
        list_.AddCircleFilled(spot, px(4), colour.text, 16);
        return nearest;
    }

private:
    /// The height of a line at `x`, or at its nearer end; `otherwise` if it is upright.
    static float height_between(ImVec2 from, ImVec2 to, float x, float otherwise) {
        return to.x > from.x
                   ? std::lerp(from.y, to.y, std::clamp((x - from.x) / (to.x - from.x), 0.0F, 1.0F))
                   : otherwise;
    }

    ImVec2 place(double generation, double population) const {
        return {box_.min.x + box_.width() * static_cast<float>(
                                                std::clamp(across_.fraction(generation), 0.0, 1.0)),
                box_.max.y - box_.height() * static_cast<float>(up_.fraction(population))};
    }
    ImVec2 place(PopulationSample sample) const {
        return place(static_cast<double>(sample.generation),
                     static_cast<double>(sample.population));
    }

    std::span<const PopulationSample> samples_;
    Box box_;
    ImDrawList& list_ = *ImGui::GetWindowDrawList();
    GraphAxis across_;
    GraphAxis up_;
};

} // namespace

PopulationGraph::PopulationGraph(LifeContext life) : life_{life} {
    life.actions[Command::population_graph] = [this] { large_ = !large_; };
}

void PopulationGraph::draw_on_page() {
    if (large_) {
        note("The graph is under the cells.");
        return;
    }
    draw_plot(px(128));
    draw_buttons();
}

void PopulationGraph::draw_large(Box& area) {
    if (large_) {
        const Box box = area.cut_bottom(std::floor(area.height() * 0.45F));
        const Pane pane{"population", box};
        draw_buttons();
        draw_plot(std::max(ImGui::GetContentRegionAvail().y - px(28), px(40)));
    }
}

void PopulationGraph::draw_buttons() {
    const auto switch_button = [](std::string_view name, std::string_view tip, bool& on) {
        on = on != button(name, {.tip = tip, .selected = on});
        ImGui::SameLine(0, px(4));
    };
    switch_button("Log time", "Generations on a logarithmic axis", log_generations_);
    switch_button("Log cells", "The population on a logarithmic axis", log_population_);
    ImGui::SameLine(ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x - px(62));
    if (icon_button(icons::save, "Save as CSV", {.tip = "Save the numbers as CSV"})) {
        ask_to_save_text(life_, "population", ".csv",
                         [samples = history_.samples()] { return as_csv(samples); });
    }
    ImGui::SameLine(0, px(2));
    command_button(life_, large_ ? icons::close : icons::full_screen,
                   large_ ? "Make the graph small" : "Make the graph large",
                   Command::population_graph);
}

void PopulationGraph::draw_plot(float height) {
    history_.update();
    const std::vector<PopulationSample>& samples = history_.samples();
    if (samples.empty()) {
        return;
    }
    ImGui::Dummy({std::max(ImGui::GetContentRegionAvail().x, px(80)), height});
    const Box whole = last_item();
    const bool hovered = ImGui::IsItemHovered();
    const FontScope font{Font::small};
    const Plot plot{samples,
                    {whole.min + ImVec2{px(38), px(6)}, whole.max - ImVec2{px(2), px(20)}},
                    log_generations_,
                    log_population_};
    plot.draw_axes();
    plot.draw_curve(history_.has_gaps() && !life_.workspace.status().running);
    const PopulationSample shown = hovered ? plot.point_out(ImGui::GetMousePos()) : samples.back();
    const std::string reading = fmt::format(
        "{} cell{} at generation {}", tessera::with_commas(fmt::to_string(shown.population)),
        shown.population == 1 ? "" : "s", with_commas(shown.generation));
    expose("population graph", whole, reading);
    label(reading, hovered ? colour.text : colour.muted);
    if (!history_.has_gaps() || life_.workspace.status().active()) {
        return;
    }
    if (large_) {
        ImGui::SameLine(0, px(16));
    }
    if (const std::optional<double> progress = history_.progress()) {
        redraw_after(0.1);
        if (button(fmt::format("Stop counting, at {:.0f}%", 100 * *progress),
                   {.name = "Stop counting"})) {
            history_.cancel();
        }
    } else if (button("Count the gaps", {.tip = "Replay the generations that were stepped over"})) {
        history_.fill();
    }
}

} // namespace tessera::ui
