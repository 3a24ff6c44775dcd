#include "ui/life/analysis/population_graph.hpp"

#include "ui/widgets/widget_map.hpp"
#include "ui/widgets/widgets.hpp"

#include <fmt/format.h>

#include <cmath>

namespace tessera::ui {
namespace {

/// The least of 1, 2, 5, 10, 20 ... that cuts `range` into at most `parts`.
std::int64_t tick_step(std::int64_t range, std::int64_t parts) {
    for (std::int64_t power = 1;; power *= 10) {
        for (const std::int64_t step : {power, 2 * power, 5 * power}) {
            if (ceil_div(range, step) <= parts) {
                return step;
            }
        }
    }
}

/// 2500000 as "2.5M".
std::string tick_label(std::int64_t value) {
    constexpr std::string_view prefixes = "kMGTPE";
    if (std::abs(value) < 10'000) {
        return std::to_string(value);
    }
    std::size_t prefix = 0;
    double scaled = static_cast<double>(value) / 1000;
    for (; std::abs(scaled) >= 1000; scaled /= 1000) {
        ++prefix;
    }
    return fmt::format("{:g}{}", scaled, prefixes[prefix]);
}

/// Maps samples into a box. The population's axis starts at 0 and ends on a tick.
class Plot {
public:
    Plot(std::span<const PopulationSample> samples, const Box& box)
        : samples_{samples}, box_{box}, first_{samples.front().generation},
          generations_{std::max<Generation>(samples.back().generation - first_, 10)} {
        const std::int64_t most = std::max<std::int64_t>(
            std::ranges::max(samples, {}, &PopulationSample::population).population, 1);
        population_step_ = tick_step(most, 4);
        top_ = ceil_div(most, population_step_) * population_step_;
    }

    void draw_axes() const {
        for (std::int64_t population = 0; population <= top_; population += population_step_) {
            const float y = std::floor(place({first_, population}).y);
            list_.AddRectFilled({box_.min.x, y}, {box_.max.x, y + px(1)}, colour::line);
            const std::string words = tick_label(population);
            const ImVec2 size = text_size(words);
            draw_text(list_, {box_.min.x - size.x - px(6), y - size.y / 2}, colour::muted, words);
        }
        const Generation step = tick_step(generations_, 4);
        for (Generation tick = ceil_div(first_, step) * step; tick - first_ <= generations_;
             tick += step) {
            const ImVec2 foot = place({tick, 0});
            list_.AddLine(foot, foot + ImVec2{0, px(4)}, colour::muted);
            const std::string words = tick_label(tick);
            const float width = text_size(words).x;
            draw_text(list_, {std::min(foot.x - width / 2, box_.max.x - width), foot.y + px(5)},
                      colour::muted, words);
        }
    }

    void draw_curve() const {
        // Each column of pixels covers all the heights that the curve has there, so that no peak
        // is lost where samples outnumber pixels.
        std::vector<std::pair<float, float>> columns(static_cast<std::size_t>(box_.width()) + 1,
                                                     {FLT_MAX, -FLT_MAX});
        ImVec2 from = place(samples_.front());
        for (const PopulationSample& sample : samples_) {
            const ImVec2 to = place(sample);
            for (int pixel = static_cast<int>(from.x); pixel <= static_cast<int>(to.x); ++pixel) {
                const auto x = static_cast<float>(pixel);
                auto& [top, bottom] = columns.at(static_cast<std::size_t>(x - box_.min.x));
                const float enters = height_between(from, to, x, from.y);
                const float leaves = height_between(from, to, x + 1, to.y);
                top = std::min({top, enters, leaves});
                bottom = std::max({bottom, enters, leaves});
            }
            from = to;
        }
        const ImU32 wash = faded(colour::accent, 0.22F);
        const ImU32 clear = faded(colour::accent, 0.02F);
        float x = box_.min.x;
        for (const auto& [top, bottom] : columns) {
            if (top <= bottom) {
                list_.AddRectFilledMultiColor({x, top}, {x + 1, box_.max.y}, wash, wash, clear,
                                              clear);
                list_.AddRectFilled({x, top - px(1)}, {x + 1, bottom + px(1)}, colour::accent);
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
        list_.AddLine({spot.x, box_.min.y}, {spot.x, box_.max.y}, faded(colour::text, 0.4F));
        list_.AddCircleFilled(spot, px(4), colour::text, 16);
        return nearest;
    }

private:
    /// The height of a line at `x`, or at its nearer end; `otherwise` if it is upright.
    static float height_between(ImVec2 from, ImVec2 to, float x, float otherwise) {
        return to.x > from.x
                   ? std::lerp(from.y, to.y, std::clamp((x - from.x) / (to.x - from.x), 0.0F, 1.0F))
                   : otherwise;
    }

    ImVec2 place(PopulationSample sample) const {
        const auto share = [](std::int64_t part, std::int64_t whole) {
            return static_cast<float>(static_cast<double>(part) / static_cast<double>(whole));
        };
        return {box_.min.x + box_.width() * share(sample.generation - first_, generations_),
                box_.max.y - box_.height() * share(sample.population, top_)};
    }

    std::span<const PopulationSample> samples_;
    Box box_;
    ImDrawList& list_ = *ImGui::GetWindowDrawList();
    Generation first_;
    Generation generations_;
    std::int64_t population_step_ = 1;
    std::int64_t top_ = 1;
};

} // namespace

void draw_population_graph(std::span<const PopulationSample> samples) {
    if (samples.empty()) {
        return;
    }
    ImGui::Dummy({ImGui::GetContentRegionAvail().x, px(128)});
    const Box whole = last_item();
    const FontScope font{Font::small};
    const Plot plot{samples,
                    {whole.min + ImVec2{px(38), px(6)}, whole.max - ImVec2{px(2), px(20)}}};
    plot.draw_axes();
    plot.draw_curve();
    const PopulationSample shown =
        ImGui::IsItemHovered() ? plot.point_out(ImGui::GetMousePos()) : samples.back();
    const std::string reading =
        fmt::format("{} cell{} at generation {}", with_commas(shown.population),
                    shown.population == 1 ? "" : "s", with_commas(shown.generation));
    expose("population graph", whole, reading);
    text(reading, ImGui::IsItemHovered() ? colour::text : colour::muted);
}

} // namespace tessera::ui
