#pragma once

#include "analysis/apgcode.hpp"
#include "analysis/census/form.hpp"
#include "engines/cpu/sparse/sparse_plane.hpp"

#include <unordered_map>

namespace tessera {

/// Finds out what small patterns do when left alone, and remembers the recent answers. An answer
/// never depends on what was asked before, so neither does a census.
class FormCache {
public:
    explicit FormCache(const Rule& rule);

    [[nodiscard]] const Rule& rule() const { return rule_; }

    /// Takes the cells of an even generation, and moves them to the origin. The form is null unless
    /// they come back within `max_period`.
    [[nodiscard]] PlacedForm recognise(CellList& cells, Generation max_period);

private:
    struct Answer {
        std::shared_ptr<const Form> form;
        /// Without a form: how long it was watched.
        Generation watched = 0;
    };
    struct Hash {
        std::size_t operator()(const CellList& cells) const;
    };
    using Answers = std::unordered_map<CellList, Answer, Hash>;

    Answer look_up(const CellList& cells, Generation max_period);
    std::optional<Form> find_cycle(const CellList& cells, Generation max_period);
    void describe(Form& form);

    Rule rule_;
    ApgcodeSearch blank_search_;
    SparsePlane plane_;
    /// When the recent answers have grown too large they become the older ones, so that only those
    /// that were not needed for a long time are forgotten.
    Answers recent_;
    Answers older_;
    std::size_t recent_bytes_ = 0;
};

} // namespace tessera
