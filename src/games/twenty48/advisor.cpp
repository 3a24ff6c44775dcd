#include "games/twenty48/advisor.hpp"

#include "games/twenty48/appraisal.hpp"
#include "games/twenty48/expectimax.hpp"
#include "games/twenty48/packed_model.hpp"
#include "games/twenty48/plain_model.hpp"

#include <functional>

namespace tessera::games::twenty48 {
namespace {

constexpr unsigned max_depth = 10;

constexpr std::array spawn_tables{spawn_table(Rules::standard), spawn_table(Rules::cascade)};

std::vector<Candidate> legal_slides(const Board& board, Rules rules) {
    std::vector<Candidate> candidates;
    for (const Direction direction : directions) {
        if (const auto slid = slide(board, direction, rules)) {
            candidates.push_back({direction, *slid});
        }
    }
    return candidates;
}

/// Gives every candidate a new outlook, or, if the budget runs out, none of them.
template <class Model>
bool look_ahead(Expectimax<Model>& search, unsigned depth, std::vector<Candidate>& candidates) {
    std::vector<Candidate> deeper = candidates;
    for (Candidate& candidate : deeper) {
        const auto outlook = search.outlook(Model::encode(candidate.slide.board), depth);
        if (!outlook) {
            return false;
        }
        candidate.outlook = *outlook;
    }
    candidates = std::move(deeper);
    return true;
}

} // namespace

template <class Model>
Advice Advisor::deepen(const Model& model, const Board& board, Rules rules, const Budget& budget) {
    table_.resize(std::size_t{1} << Expectimax<Model>::table_bits);
    Meter meter{budget};
    Advice advice{.candidates = legal_slides(board, rules)};
    meter.add(directions.size());
    for (unsigned depth = 0; depth <= max_depth; ++depth) {
        searches_ = searches_ % Transposition::max_search + 1;
        Expectimax<Model> search{{.model = model,
                                  .odds = spawn_tables[static_cast<std::size_t>(rules)],
                                  .cost_of_losing = cost_of_losing(top_rank(board)),
                                  .table = table_,
                                  .id = searches_,
                                  .meter = meter}};
        const auto work_before = static_cast<double>(meter.work());
        if (!look_ahead(search, depth, advice.candidates)) {
            break;
        }
        ++advice.depth;
        // An unfinished search is wasted, so begin one only if it is likely to end. Each level
        // multiplies the work by less than the one before, as more paths meet or grow negligible.
        const double growth = 1 + 0.35 * static_cast<double>(meter.work()) / work_before;
        if (advice.candidates.size() < 2 || meter.spent() * growth > 1) {
            break;
        }
    }
    std::ranges::stable_sort(advice.candidates, std::greater{}, &Candidate::outlook);
    for (Candidate& candidate : advice.candidates) {
        const float shortfall = advice.candidates.front().outlook - candidate.outlook;
        candidate.merit = 1 / (1 + shortfall / noticeable_loss(top_rank(board)));
    }
    advice.evaluations = meter.work();
    return advice;
}

Advice Advisor::advise(const Board& board, Rules rules, const Budget& budget) {
    return PackedModel::fits(board) ? deepen(PackedModel::of(rules), board, rules, budget)
                                    : deepen(PlainModel{rules}, board, rules, budget);
}

} // namespace tessera::games::twenty48
