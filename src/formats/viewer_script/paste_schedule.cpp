#include "formats/viewer_script/paste_schedule.hpp"

#include "automaton/marking.hpp"
#include "support/counts.hpp"
#include "support/error.hpp"

#include <algorithm>
#include <array>

namespace tessera {
namespace {

/// The sixteen modes, over the bits of states from 0 to `highest`.
int combined_bits(std::size_t mode, int source, int under, int highest) {
    const int not_source = highest - source;
    const int not_under = highest - under;
    const std::array results{0,
                             source & under,
                             source & not_under,
                             source,
                             not_source & under,
                             under,
                             source ^ under,
                             source | under,
                             highest - (source | under),
                             highest - (source ^ under),
                             not_under,
                             source | not_under,
                             not_source,
                             not_source | under,
                             highest - (source & under),
                             1};
    return std::clamp(results.at(mode), 0, highest);
}

/// What LifeViewer makes of one cell pasted on another, which differs between families of rules.
int combined_state(std::size_t mode, int source, int under, const Rule& rule) {
    const int highest = rule.states - 1;
    source = std::min(source, highest);
    const bool copies = mode == ScriptedPaste::copy_mode;
    if (states_by_parity(rule.marking)) {
        if (copies) {
            return source != 0 ? source : under;
        }
        const int alive = combined_bits(mode, source & 1, under & 1, 1);
        return alive != (under & 1) ? alive : under;
    }
    if (rule.marking == Marking::investigator && mode == ScriptedPaste::or_mode) {
        return source != 0 ? source : under;
    }
    if (highest == 1 || !rule.follows_transition()) {
        return combined_bits(mode, source, under, highest);
    }
    // It counts the states of a Generations rule backwards.
    const auto reversed = [&](int state) { return state == 0 ? 0 : rule.states - state; };
    return source == under
               ? under
               : reversed(combined_bits(mode, reversed(source), reversed(under), highest));
}

} // namespace

std::optional<ScriptedPaste> ScriptedPaste::after(Generation generation) const {
    if (first > generation) {
        return *this;
    }
    const Generation repeats = every > 0 ? (generation - first) / every + 1 : 0;
    const auto longest = static_cast<double>(std::max(std::abs(delta.x), std::abs(delta.y)));
    if (every == 0 || repeats > (last - first) / every ||
        longest * static_cast<double>(repeats) > static_cast<double>(max_coordinate)) {
        return std::nullopt;
    }
    ScriptedPaste rest = *this;
    rest.first += repeats * every;
    rest.offset = offset + delta * repeats;
    return rest;
}

void ScriptedPaste::apply(Cells& cells, const Rule& rule, const Grid& grid) const {
    const Rect box = snippet->box.translated(offset).intersected(grid.area());
    const auto paste_cell = [&](Point cell, State source) {
        const State under = cells.at(cell);
        if (const int state = combined_state(mode, source, under, rule); state != under) {
            cells.set(cell, static_cast<State>(state));
        }
    };
    if (mode == or_mode) {
        snippet->cells.for_each_cell([&](Point cell, State state) {
            if (box.contains(cell + offset)) {
                paste_cell(cell + offset, state);
            }
        });
    } else {
        for_each_point(box,
                       [&](Point cell) { paste_cell(cell, snippet->cells.at(cell - offset)); });
    }
}

PasteSchedule::PasteSchedule(std::vector<ScriptedPaste> pastes) : pastes_{std::move(pastes)} {
    for (std::size_t index = 0; index < pastes_.size(); ++index) {
        if (pastes_[index].every > 0) {
            repeating_.push_back(index);
        } else {
            single_.emplace(pastes_[index].first, index);
        }
    }
}

std::optional<Generation> PasteSchedule::next_after(Generation generation) const {
    const auto single = single_.upper_bound(generation);
    std::optional<Generation> next =
        single != single_.end() ? std::optional{single->first} : std::nullopt;
    for (const std::size_t index : repeating_) {
        if (const std::optional<ScriptedPaste> rest = pastes_[index].after(generation)) {
            next = std::min(next.value_or(rest->first), rest->first);
        }
    }
    return next;
}

void PasteSchedule::require_few_repeats(Generation now, Generation count) const {
    const Generation goal = now + std::min(count, max_generation - now);
    for (const std::size_t index : repeating_) {
        const std::optional<ScriptedPaste> rest = pastes_[index].after(now);
        if (rest && (std::min(goal, rest->last) - rest->first) / rest->every >= most_repeats) {
            throw InputError{"the script's PASTET EVERY {} repeats without bound: more than {} "
                             "times on the way to generation {}; go less far, or give it a last "
                             "generation, as in PASTET EVERY {} 0 {}",
                             rest->every,
                             with_commas(most_repeats),
                             with_commas(goal),
                             rest->every,
                             rest->every * 100};
        }
    }
}

void PasteSchedule::step(Engine& engine, Generation count, const Interrupt& interrupt) const {
    require_few_repeats(engine.generation(), count);
    for (std::optional<Generation> next; (next = next_after(engine.generation()));) {
        const Generation stretch = *next - engine.generation();
        if (stretch > count) {
            break;
        }
        engine.step(stretch, interrupt);
        if (engine.generation() < *next) {
            return;
        }
        paste_due(engine);
        count -= stretch;
        if (count == 0 || (interrupt && interrupt())) {
            return;
        }
    }
    engine.step(count, interrupt);
}

bool PasteSchedule::paste_due(Engine& engine) const {
    const Generation now = engine.generation();
    std::vector<std::size_t> places = repeating_;
    for (auto [next, end] = single_.equal_range(now); next != end; ++next) {
        places.push_back(next->second);
    }
    std::ranges::sort(places);
    bool any = false;
    for (const std::size_t place : places) {
        const std::optional<ScriptedPaste> paste = pastes_[place].after(now - 1);
        if (!paste || paste->first != now) {
            continue;
        }
        const Rect box =
            paste->snippet->box.translated(paste->offset).intersected(engine.grid().area());
        const Cells before = engine.read(box);
        Cells after = before;
        paste->apply(after, engine.rule(), engine.grid());
        if (after != before) {
            engine.reserve(box);
            engine.erase(before);
            engine.write(after);
        }
        any = true;
    }
    return any;
}

} // namespace tessera
