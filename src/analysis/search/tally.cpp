#include "analysis/search/tally.hpp"

#include "support/error.hpp"

#include <utility>

namespace tessera {
namespace {

void note(Occurrences& occurrences, SoupNumber number, std::size_t most) {
    ++occurrences.count;
    std::vector<SoupNumber>& soups = occurrences.soups;
    if (soups.size() < most && (soups.empty() || soups.back() != number)) {
        soups.push_back(number);
    }
}

void combine(Occurrences& sum, const Occurrences& other, std::size_t most) {
    sum.count += other.count;
    const auto added = sum.soups.insert(sum.soups.end(), other.soups.begin(), other.soups.end());
    std::ranges::inplace_merge(sum.soups, added);
    sum.soups.resize(std::min(sum.soups.size(), most));
}

void append(std::vector<SoupRange>& ranges, SoupRange range) {
    if (!ranges.empty() && range.first < ranges.back().end()) {
        throw InputError{"the parts overlap: soups {} to {} would be counted twice", range.first,
                         std::min(range.end(), ranges.back().end()) - 1};
    }
    if (!ranges.empty() && range.first == ranges.back().end()) {
        ranges.back().count += range.count;
    } else {
        ranges.push_back(range);
    }
}

} // namespace

std::int64_t SoupTally::soups() const {
    std::int64_t count = 0;
    for (const SoupRange& range : ranges) {
        count += range.count;
    }
    return count;
}

std::int64_t SoupTally::objects() const {
    std::int64_t count = 0;
    for (const auto& [apgcode, occurrences] : finds) {
        count += occurrences.count;
    }
    return count;
}

bool SoupTally::explosive() const {
    // If three soups in ten fail, the failures get this far ahead in one search of 5000.
    constexpr std::int64_t telling_lead = 10;
    return unresolved.count - (soups() - unresolved.count) >= telling_lead;
}

std::vector<SoupRange> SoupTally::missing_from(SoupRange wanted) const {
    std::vector<SoupRange> gaps;
    SoupNumber next = wanted.first;
    const auto skip = [&](SoupRange counted) {
        if (const SoupNumber end = std::min(counted.first, wanted.end()); next < end) {
            gaps.push_back({next, end - next});
        }
        next = std::max(next, counted.end());
    };
    std::ranges::for_each(ranges, skip);
    skip({wanted.end(), 0});
    return gaps;
}

std::vector<std::pair<std::string, Occurrences>> SoupTally::ranking() const {
    std::vector<std::pair<std::string, Occurrences>> ranked{finds.begin(), finds.end()};
    std::ranges::stable_sort(ranked, std::greater{},
                             [](const auto& find) { return find.second.count; });
    return ranked;
}

void SoupTally::add(SoupNumber number, const Ash& ash) {
    append(ranges, {number, 1});
    if (ash.ending != SettleResult::settled) {
        note(unresolved, number, max_listed_unresolved);
    }
    for (const PlacedForm& object : ash.objects) {
        note(finds[object.form->apgcode], number, max_samples);
    }
}

void SoupTally::add(const SoupTally& other) {
    std::vector<SoupRange> all;
    std::ranges::merge(ranges, other.ranges, std::back_inserter(all));
    std::vector<SoupRange> joined;
    for (const SoupRange range : all) {
        append(joined, range);
    }
    ranges = std::move(joined);
    for (const auto& [apgcode, occurrences] : other.finds) {
        combine(finds[apgcode], occurrences, max_samples);
    }
    combine(unresolved, other.unresolved, max_listed_unresolved);
}

bool SoupTally::forget_unresolved() {
    if (unresolved.count != std::ssize(unresolved.soups)) {
        return false;
    }
    SoupTally forgotten;
    for (const SoupNumber number : std::exchange(unresolved, {}).soups) {
        append(forgotten.ranges, {number, 1});
    }
    for (const SoupRange range : std::exchange(ranges, {})) {
        std::ranges::copy(forgotten.missing_from(range), std::back_inserter(ranges));
    }
    return true;
}

} // namespace tessera
