#include "analysis/census/census.hpp"
#include "analysis/search/search_file.hpp"
#include "analysis/without_marks.hpp"
#include "cli/census/census_command.hpp"
#include "cli/progress_line.hpp"
#include "formats/pattern_file.hpp"
#include "platform/signals.hpp"
#include "support/counts.hpp"
#include "support/error.hpp"
#include "support/files.hpp"

#include <fmt/ranges.h>

#include <cmath>
#include <cstdio>

namespace tessera::cli {
namespace {

std::string search_in_words(const SearchRecord& record) {
    const SoupTally& tally = record.tally;
    std::string words = fmt::format(
        "{} object{} from {} soup{} ({}), {} soups a second\n", with_commas(tally.objects()),
        tally.objects() == 1 ? "" : "s", with_commas(tally.soups()), tally.soups() == 1 ? "" : "s",
        record.series.in_words(), with_commas(std::llround(record.soups_per_second())));
    for (const auto& [apgcode, found] : tally.ranking()) {
        words +=
            object_line(found.count, apgcode, record.series.rule,
                        found.soups.empty() ? "" : fmt::format("  (soup {})", found.soups.front()));
    }
    if (const auto& [count, soups] = tally.unresolved; count > 0) {
        const auto shown = std::span{soups}.first(std::min<std::size_t>(soups.size(), 20));
        words += fmt::format("{} unresolved: soup {}{}\n", with_commas(count),
                             fmt::join(shown, ", "), std::ssize(shown) < count ? " ..." : "");
    }
    return tally.explosive() ? words + "The rule is explosive: most soups do not settle.\n" : words;
}

SoupSeries series_of(const CensusOptions& options) {
    if (!options.seed) {
        throw InputError{"a search needs --seed TEXT, which decides its soups; any text will do"};
    }
    if (options.world.grid.value_or(Grid{}) != Grid{}) {
        throw InputError{"--rule: soups run on the infinite plane; remove the grid's suffix"};
    }
    if (options.max_generations) {
        throw InputError{"--max-generations is for a FILE; all soups have the same limits, so that "
                         "searches can be merged"};
    }
    return {without_marks(options.world.rule.value_or(Rule{})), *options.seed,
            options.symmetry.value_or(symmetries().front())};
}

/// What an earlier run of this search left in the file, or else an empty record.
SearchRecord resumed_record(const SoupSeries& series, SoupRange wanted,
                            const std::optional<std::filesystem::path>& path) {
    if (std::error_code ignored;
        !path || !is_regular_file(*path, ignored) || is_empty(*path, ignored)) {
        return {series};
    }
    constexpr std::string_view advice = "it was left as it is, so give -o another file";
    SearchRecord record;
    try {
        record = load_search(*path);
    } catch (const InputError& error) {
        throw InputError{"{}; {}", error.what(), advice};
    }
    if (record.series != series) {
        throw InputError{"{} holds a different search ({}); {}", path->string(),
                         record.series.in_words(), advice};
    }
    const std::vector<SoupRange>& done = record.tally.ranges;
    if (!done.empty() && (done.front().first < wanted.first || done.back().end() > wanted.end())) {
        throw InputError{"{} holds soups {} to {}, which is more than was asked for; {}",
                         path->string(), done.front().first, done.back().end() - 1, advice};
    }
    print_notice(fmt::format("resuming {}: {} of {} soups are done", path->string(),
                             with_commas(record.tally.soups()), with_commas(wanted.count)));
    return record;
}

/// Says so if an earlier release has left soups unresolved that may count now.
void note_uncounted_growth(const SearchRecord& record) {
    if (const auto& [count, soups] = record.tally.unresolved; !record.counts_growth) {
        print_notice(fmt::format(
            "an earlier release left soups unresolved, with any guns and puffers in them; {}",
            count == std::ssize(soups) ? "resume this search with -o to count them again"
                                       : "too many to list, so they cannot be counted again, and "
                                         "the yl counts fall short"));
    }
}

/// Saves as it goes. A save that fails is tried again, as the disk may have room by then.
void search_and_save(SearchRecord& record, SoupRange wanted, const CensusOptions& options) {
    ProgressLine progress;
    Stopwatch since_save;
    // The first saves come soon, to show at once whether they work.
    constexpr double longest_pause = 5;
    double pause = 0.25;
    // A pipe or a device would get every save, one after the other.
    std::error_code ignored;
    const bool saves = options.output && !is_other(status(*options.output, ignored));
    search_soups(record, wanted, {options.threads.value_or(0), !options.keep_going}, [&] {
        progress.show(fmt::format("{} of {} soups, {} kinds of object",
                                  with_commas(record.tally.soups()), with_commas(wanted.count),
                                  with_commas(std::ssize(record.tally.finds))));
        if (saves && since_save.seconds() > pause) {
            try {
                write_file(*options.output, to_json(record));
            } catch (const Failure& error) {
                print_notice(error.what());
            }
            since_save = {};
            pause = std::min(2 * pause, longest_pause);
        }
        return platform::Interruption::requested();
    });
}

} // namespace

void run_search(const CensusOptions& options) {
    const SoupSeries series = series_of(options);
    require_census_rule(series.rule);
    if (!options.soups) {
        throw InputError{"say how many soups to search, such as --soups 100000"};
    }
    const SoupRange wanted{options.first.value_or(0), *options.soups};
    if (wanted.end() > max_soup_number) {
        throw InputError{"soups are numbered below 2^53; lower --first or --soups"};
    }
    SearchRecord record = resumed_record(series, wanted, options.output);
    // A seed that cannot be saved must be refused before the work, not after it.
    static_cast<void>(to_json(record));

    const platform::Interruption interruption;
    search_and_save(record, wanted, options);
    note_uncounted_growth(record);
    deliver(to_json(record), search_in_words(record), options);
    const SoupTally& tally = record.tally;
    if (tally.soups() == wanted.count) {
        return;
    }
    if (!platform::Interruption::requested()) {
        print_notice(fmt::format("{} is explosive: {} of the first {} soups did not settle, so the "
                                 "search stopped there; --keep-going would search on",
                                 to_string(series.rule), tally.unresolved.count, tally.soups()));
        return;
    }
    throw Failure{"interrupted after {} of {} soups; {}", with_commas(tally.soups()),
                  with_commas(wanted.count),
                  options.output ? "the same command goes on from there"
                                 : "with -o FILE a search can be resumed"};
}

void show_soup(const CensusOptions& options) {
    if (options.soups || options.first || options.output || options.json) {
        throw InputError{"--show prints one soup as RLE; it takes --seed, --rule and --symmetry"};
    }
    const Pattern soup = series_of(options).pattern(*options.shown_soup);
    std::fputs(write_pattern(soup, Format::rle).c_str(), stdout);
}

void merge_searches(const CensusOptions& options) {
    if (options.files.empty()) {
        throw InputError{"--merge needs the files to add up"};
    }
    if (options.world.describes_world() || options.max_generations) {
        throw InputError{"--merge takes only files, -o and --json; the files name their rule"};
    }
    SearchRecord sum = load_search(options.files.front());
    for (const std::filesystem::path& file : std::span{options.files}.subspan(1)) {
        const SearchRecord part = load_search(file);
        try {
            sum.add(part);
        } catch (const InputError& error) {
            throw InputError{"{}: {}", file.string(), error.what()};
        }
    }
    if (const std::vector<SoupRange>& ranges = sum.tally.ranges; ranges.size() > 1) {
        print_notice(fmt::format("no part has soups {} to {}{}", ranges[0].end(),
                                 ranges[1].first - 1, ranges.size() > 2 ? ", among others" : ""));
    }
    note_uncounted_growth(sum);
    deliver(to_json(sum), search_in_words(sum), options);
}

} // namespace tessera::cli
