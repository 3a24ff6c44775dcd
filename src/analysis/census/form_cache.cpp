#include "analysis/census/form_cache.hpp"

#include "analysis/census/separation.hpp"

namespace tessera {
namespace {

constexpr std::size_t max_recent_bytes = std::size_t{2} << 20U;

void widen(Form::Span& span, Coordinate first, Coordinate end, double travelled) {
    span.low = std::min(span.low, static_cast<double>(first) - travelled);
    span.high = std::max(span.high, static_cast<double>(end - 1) - travelled);
}

void measure(Form& form, const std::vector<CellList>& phases) {
    for (double phase = 0; const CellList& cells : phases) {
        const Rect bounds = bounds_of(cells);
        const double share = phase++ / static_cast<double>(form.period);
        widen(form.columns, bounds.x, bounds.right(),
              share * static_cast<double>(form.displacement.x));
        widen(form.rows, bounds.y, bounds.bottom(),
              share * static_cast<double>(form.displacement.y));
        form.envelope = united(form.envelope, cells);
    }
    form.reach = bounds_of(form.envelope);
}

} // namespace

std::size_t FormCache::Hash::operator()(const CellList& cells) const {
    std::uint64_t hash = 0;
    for (const auto& [cell, state] : cells) {
        hash = (hash + static_cast<std::uint64_t>((cell.y * 1021 + cell.x) * 31 + state)) *
               0x9E37'79B9'7F4AU;
        hash ^= hash >> 29U;
    }
    return hash;
}

FormCache::FormCache(const Rule& rule) : rule_{rule}, blank_search_{rule}, plane_{rule} {}

PlacedForm FormCache::recognise(CellList& cells, Generation max_period) {
    const Point position = move_to_origin(cells);
    Answer answer = look_up(cells, max_period);
    const bool in_time = answer.form && answer.form->period <= max_period;
    return {in_time ? std::move(answer.form) : nullptr, position};
}

FormCache::Answer FormCache::look_up(const CellList& cells, Generation max_period) {
    const auto answer_in = [&](const Answers& answers) -> const Answer* {
        const auto found = answers.find(cells);
        const bool useful =
            found != answers.end() && (found->second.form || found->second.watched >= max_period);
        return useful ? &found->second : nullptr;
    };
    if (const Answer* known = answer_in(recent_)) {
        return *known;
    }
    Answer answer{.watched = max_period};
    if (const Answer* known = answer_in(older_)) {
        answer = *known;
    } else if (std::optional<Form> form = find_cycle(cells, max_period)) {
        describe(*form);
        answer.form = std::make_shared<const Form>(std::move(*form));
    }

    if (recent_bytes_ > max_recent_bytes) {
        older_ = std::exchange(recent_, {});
        recent_bytes_ = 0;
    }
    const std::size_t listed =
        cells.size() + (answer.form ? cells.size() + answer.form->envelope.capacity() : 0);
    recent_bytes_ += listed * sizeof(ListedCell) + sizeof(Form);
    return recent_[cells] = answer;
}

std::optional<Form> FormCache::find_cycle(const CellList& cells, Generation max_period) {
    const std::int64_t population = std::ssize(cells);
    // No oscillator swells this much, and what explodes would take long to watch.
    const std::int64_t most = 8 * population + 1000;
    plane_.load(cells);
    while (plane_.generation() < max_period && plane_.population() > 0 &&
           plane_.population() <= most) {
        plane_.step(plane_.alternates() ? 2 : 1);
        if (plane_.population() == population) {
            CellList now = plane_.cells();
            const Point displacement = move_to_origin(now);
            if (now == cells) {
                return Form{cells, plane_.generation(), displacement};
            }
        }
    }
    return std::nullopt;
}

void FormCache::describe(Form& form) {
    std::vector<CellList> phases{form.cells};
    for (plane_.load(form.cells); std::ssize(phases) < form.period;) {
        plane_.step(1);
        phases.push_back(plane_.cells());
    }
    measure(form, phases);

    std::vector<CellList> parts = separate(phases, form.displacement, rule_);
    for (CellList& cells : std::span{parts}.first(parts.size() > 1 ? parts.size() : 0)) {
        const PlacedForm part = recognise(cells, form.period);
        if (!part.form) {
            // It swells too much for its own size.
            form.parts.clear();
            break;
        }
        if (part.form->parts.empty()) {
            form.parts.push_back(part);
        }
        for (const auto& [inner, offset] : part.form->parts) {
            form.parts.push_back({inner, part.position + offset});
        }
    }
    if (!form.parts.empty()) {
        return;
    }

    ApgcodeSearch search = blank_search_;
    for (std::size_t phase = 0; phase < phases.size(); phase += plane_.alternates() ? 2 : 1) {
        search.consider(cells_of(phases[phase]));
    }
    form.apgcode = *search.apgcode(form.period, form.moves(), std::ssize(form.cells));
}

} // namespace tessera
