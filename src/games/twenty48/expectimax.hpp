#pragma once

#include "games/budget.hpp"
#include "games/twenty48/advisor.hpp"
#include "games/twenty48/game.hpp"

#include <limits>
#include <span>
#include <utility>

namespace tessera::games::twenty48 {

/// The chances of what appears after a slide: nothing, or a 2 or a 4 in one given empty cell.
struct SpawnOdds {
    float nothing = 0;
    float two = 0;
    float four = 0;
};

/// Indexed by the number of empty cells.
using SpawnTable = std::array<SpawnOdds, max_size * max_size + 1>;

[[nodiscard]] constexpr SpawnTable spawn_table(Rules rules) {
    SpawnTable table{SpawnOdds{.nothing = 1}};
    for (std::size_t empty = 1; empty < table.size(); ++empty) {
        const float each = 1 / static_cast<float>(empty);
        if (rules == Rules::standard) {
            table[empty] = {.two = each - each / four_odds, .four = each / four_odds};
        } else {
            // Several tiles at once count as one. That is rare where it matters, on a full board.
            const float nothing = table[empty - 1].nothing * (1 - 1.0F / cascade_spawn_odds);
            table[empty] = {.nothing = nothing, .two = each * (1 - nothing)};
        }
    }
    return table;
}

/// One search to a fixed depth, in which the player picks the best slide and chance adds a tile.
/// `Model` is PackedModel or PlainModel.
template <class Model>
class Expectimax {
public:
    using State = typename Model::State;

    static constexpr unsigned table_bits = 16;

    struct Setting {
        const Model& model;
        const SpawnTable& odds;
        float cost_of_losing;
        std::span<Transposition> table;
        /// Differs from that of every earlier search with this table.
        std::uint32_t id;
        Meter& meter;
    };

    explicit Expectimax(const Setting& setting) : setting_{setting} {}

    /// The expected worth of a position just slid into, after `depth` more moves. Nothing if the
    /// budget ran out.
    [[nodiscard]] std::optional<float> outlook(const State& state, unsigned depth) {
        const float result = after_slide(state, depth, 1);
        setting_.meter.add(std::exchange(unmetered_, 0));
        return abandoned_ ? std::nullopt : std::optional{result};
    }

private:
    /// Lines of play less likely than this are appraised as they stand.
    static constexpr float negligible_chance = 1e-4F;
    static constexpr std::uint64_t evaluations_between_checks = 1024;

    float after_slide(const State& state, unsigned depth, float chance) {
        return depth == 0 || chance < negligible_chance ? setting_.model.appraise(state)
                                                        : average_over_spawns(state, depth, chance);
    }

    float average_over_spawns(const State& state, unsigned depth, float chance) {
        const std::uint64_t key = Model::key(state);
        Transposition& known = setting_.table[(key * 0x9E3779B97F4A7C15U) >> (64 - table_bits)];
        if (known.key == key && known.search == setting_.id && known.depth >= depth) {
            return known.outlook;
        }
        if (out_of_budget()) {
            return 0;
        }
        float total = 0;
        const auto add = [&](const State& next, float odds) {
            if (odds > 0) {
                total += odds * best_slide(next, depth, chance * odds);
            }
        };
        const SpawnOdds odds = setting_.odds[Model::count_empty(state)];
        add(state, odds.nothing);
        Model::for_each_spawn(state, [&](const State& two, const State& four) {
            add(two, odds.two);
            add(four, odds.four);
        });
        known = {key, total, setting_.id & Transposition::max_search, depth & 0xFU};
        return total;
    }

    float best_slide(const State& state, unsigned depth, float chance) {
        constexpr float no_move = std::numeric_limits<float>::lowest();
        float best = no_move;
        unmetered_ += directions.size();
        setting_.model.for_each_slide(state, [&](const State& after) {
            best = std::max(best, after_slide(after, depth - 1, chance));
        });
        return best > no_move ? best : setting_.model.appraise(state) - setting_.cost_of_losing;
    }

    bool out_of_budget() {
        if (unmetered_ >= evaluations_between_checks) {
            setting_.meter.add(std::exchange(unmetered_, 0));
            abandoned_ = setting_.meter.exhausted();
        }
        return abandoned_;
    }

    Setting setting_;
    std::uint64_t unmetered_ = 0;
    bool abandoned_ = false;
};

} // namespace tessera::games::twenty48
