#include "workspace/models/population_history.hpp"

#include <bit>
#include <cmath>

namespace tessera {
namespace {

/// Enough generations for a smooth curve, on a linear axis and a logarithmic one. They lie a power
/// of two apart, which is how HashLife steps best.
std::vector<Generation> generations_to_plot(Generation first, Generation last) {
    const auto length = static_cast<std::uint64_t>(last - first);
    const std::uint64_t widest = std::bit_ceil(length / 1024 + 1);
    std::vector<Generation> all;
    for (std::uint64_t since = 0; since < length;
         since += std::clamp<std::uint64_t>(std::bit_floor(since / 16), 1, widest)) {
        all.push_back(first + static_cast<Generation>(since));
    }
    return all;
}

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

} // namespace

void PopulationHistory::update() {
    const Status& status = workspace_.status();
    if (std::exchange(subject_, status.subject()) != status.subject()) {
        job_.cancel();
        counted_.clear();
    }
    const std::optional<std::vector<PopulationSample>> fresh = job_.take(workspace_.notices());
    for (const auto& [generation, population] : fresh.value_or(std::vector<PopulationSample>{})) {
        counted_[generation] = population;
    }
    if (std::exchange(log_, status.populations) != log_ || fresh) {
        merge();
    }
    constexpr Population most_cells_unasked = 200'000;
    if (has_gaps() && !job_.active() && !status.active() && !workspace_.busy() &&
        tried_ != status.revision && status.population <= most_cells_unasked) {
        fill();
    }
}

void PopulationHistory::merge() {
    const Status& status = workspace_.status();
    std::vector<PopulationSample> counted;
    for (const auto& [generation, population] : counted_) {
        if (generation < status.generation) {
            counted.push_back({generation, population});
        }
    }
    samples_.clear();
    std::ranges::set_union(log_->samples(), counted, std::back_inserter(samples_), {},
                           &PopulationSample::generation, &PopulationSample::generation);
    missing_.clear();
    Generation previous = -1;
    for (const Generation wanted : generations_to_plot(status.span.first, status.generation)) {
        const auto next = std::ranges::upper_bound(samples_, std::exchange(previous, wanted), {},
                                                   &PopulationSample::generation);
        if (next == samples_.end() || next->generation > wanted) {
            missing_.push_back(wanted);
        }
    }
}

void PopulationHistory::fill() {
    tried_ = workspace_.status().revision;
    auto history = workspace_.simulation().ask([](World& world) { return world.to_record(0); });
    job_.start(history.share(),
               [wanted = missing_](const WorldRecord& record, const ProgressListener& listener) {
                   World replay{engine_maker({.without_opengl = true}), record, no_checkpoints};
                   std::vector<PopulationSample> found;
                   const Interrupt stopped = [&] {
                       return !listener(static_cast<double>(found.size()) /
                                        static_cast<double>(wanted.size()));
                   };
                   for (const Generation generation : wanted) {
                       replay.rewind(generation, stopped);
                       if (replay.engine().generation() != generation || stopped()) {
                           break;
                       }
                       found.push_back({generation, replay.engine().statistics().population});
                   }
                   return found;
               });
}

GraphAxis::GraphAxis(double low, double high, bool logarithmic, double parts)
    : logarithmic_{logarithmic}, low_{scaled(low)},
      // Far from 0, a double may not tell the ends of a short axis apart.
      high_{std::max(scaled(high), low_ + std::max(logarithmic ? 1e-3 : 1, low_ * 1e-12))},
      step_{tick_step(high_ - low_, parts)} {}

double GraphAxis::scaled(double value) const {
    return logarithmic_ ? std::log10(std::max(value, 0.5)) : value;
}

GraphAxis GraphAxis::to_next_tick() const {
    GraphAxis longer = *this;
    longer.high_ = std::ceil(high_ / step_) * step_;
    return longer;
}

double GraphAxis::fraction(double value) const {
    return (scaled(value) - low_) / (high_ - low_);
}

std::vector<double> GraphAxis::ticks() const {
    std::vector<double> all;
    for (auto tick = std::llround(std::ceil(low_ / step_));
         static_cast<double>(tick) * step_ <= high_; ++tick) {
        const double place = static_cast<double>(tick) * step_;
        all.push_back(logarithmic_ ? std::pow(10, place) : place);
    }
    return all;
}

} // namespace tessera
