#include "ui/life/analysis/population_graph.hpp"

#include "support/counts.hpp"
#include "ui/widgets/widget_map.hpp"
#include "ui/widgets/widgets.hpp"

#include <fmt/format.h>

#include <cmath>
#include <functional>

namespace tessera::ui {
namespace {

/// The least of 1, 2, 5, 10, 20 ... that cuts `range` into at most `parts`.
double tick_step(double range, double parts) {
    for (int exponent = 0;; ++exponent) {
        for (const double digit : {1, 2, 5}) {
            if (const double step = digit * std::pow(10, exponent); range <= step * parts) {
                return step;
            }
        }
    }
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
    Plot(std::span<const PopulationSample> samples, const Box& box)
        : samples_{samples}, box_{box}, first_{samples.front().generation},
          generations_{std::max<Generation>(samples.back().generation - first_, 10)} {
        const double most =
            std::max(static_cast<double>(
                         std::ranges::max(samples, {}, &PopulationSample::population).population),
                     1.0);
        population_step_ = tick_step(most, 4);
        population_ticks_ = static_cast<int>(std::ceil(most / population_step_));
    }

    void draw_axes() const {
        for (int tick = 0; tick <= population_ticks_; ++tick) {
            const double population = tick * population_step_;
            const float y = std::floor(place(0, population).y);
            list_.AddRectFilled({box_.min.x, y}, {box_.max.x, y + px(1)}, colour.line);
            const std::string words = tick_label(population);
            const ImVec2 size = text_size(words);
            draw_text({box_.min.x - size.x - px(6), y - size.y / 2}, colour.muted, words);
        }
        const auto step = static_cast<Generation>(tick_step(static_cast<double>(generations_), 4));
        for (Generation tick = ceil_div(first_, step) * step; tick - first_ <= generations_;
             tick += step) {
            const ImVec2 foot = place(tick - first_, 0);
            list_.AddLine(foot, foot + ImVec2{0, px(4)}, colour.muted);
            const std::string words = tick_label(static_cast<double>(tick));
            const float width = text_size(words).x;
            draw_text({std::min(foot.x - width / 2, box_.max.x - width), foot.y + px(5)},
                      colour.muted, words);
        }
    }

    void draw_curve() const {
        // Each column of pixels covers all the heights that the curve has there, so that no peak
        // is lost where samples outnumber pixels.
        std::vector<std::pair<float, float>> columns(static_cast<std::size_t>(box_.width()) + 1,
                                                     {FLT_MAX, -FLT_MAX});
        PopulationSample last = samples_.front();
        for (const PopulationSample& sample : samples_) {
            const ImVec2 to = place(sample);
            const bool unknown = is_gap(last, sample);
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

    /// Whether a line between two samples would show generations that were never counted.
    bool is_gap(PopulationSample from, PopulationSample to) const {
        return to.generation - from.generation > 1 && place(to).x - place(from).x > px(4);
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

    ImVec2 place(Generation since_first, double population) const {
        const double across = static_cast<double>(since_first) / static_cast<double>(generations_);
        const double up = population / (population_ticks_ * population_step_);
        return {box_.min.x + box_.width() * static_cast<float>(across),
                box_.max.y - box_.height() * static_cast<float>(up)};
    }
    ImVec2 place(PopulationSample sample) const {
        return place(sample.generation - first_, static_cast<double>(sample.population));
    }

    std::span<const PopulationSample> samples_;
    Box box_;
    ImDrawList& list_ = *ImGui::GetWindowDrawList();
    Generation first_;
    Generation generations_;
    double population_step_ = 1;
    int population_ticks_ = 1;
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
    const std::string reading = fmt::format(
        "{} cell{} at generation {}", tessera::with_commas(fmt::to_string(shown.population)),
        shown.population == 1 ? "" : "s", with_commas(shown.generation));
    expose("population graph", whole, reading);
    text(reading, ImGui::IsItemHovered() ? colour.text : colour.muted);
    if (std::ranges::adjacent_find(samples, std::bind_front(&Plot::is_gap, &plot)) !=
        samples.end()) {
        note("The gaps are generations that were stepped over without counting.");
    }
}

} // namespace tessera::ui
