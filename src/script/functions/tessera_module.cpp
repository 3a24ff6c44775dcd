// Tessera's own functions: identify, census, soups and pictures.

#include "analysis/census/census.hpp"
#include "analysis/profile/profile.hpp"
#include "analysis/search/soup_search.hpp"
#include "analysis/without_marks.hpp"
#include "render/recording.hpp"
#include "script/function.hpp"
#include "support/files.hpp"
#include "world/excerpt.hpp"

namespace tessera::script {
namespace {

/// The cells of an array under the current rule, or else the current layer.
Pattern subject(Session& session, const std::optional<Integers>& array) {
    Universe& universe = array ? session.scratch(*array) : session.universe();
    return after_pastes(
        universe.pattern(), universe.pastes(),
        [&](const std::string& notice) { session.host().complain(notice); },
        [&] { return session.stop_wanted(); });
}

ProgressListener until_stopped(Session& session) {
    return [&session](double /*fraction*/) { return !session.stop_wanted(); };
}

/// The result of work that the user may have stopped.
template <class Value>
Value finished(Session& session, std::optional<Value> value) {
    if (!value) {
        session.end();
    }
    return *std::move(value);
}

Record identify_pattern(Session& session, const std::optional<Integers>& array,
                        std::optional<Integer> generations) {
    const Generation limit = in_range(generations.value_or(default_identify_generations), 0,
                                      max_identify_generations, "the number of generations");
    Engine& engine = session.side_engine(without_marks(subject(session, array)));
    const Profile profile = finished(
        session, profile_of(engine, generations ? ProfileLimits{limit, limit} : ProfileLimits{},
                            until_stopped(session)));
    const Identity& identity = profile.identity;
    Record facts{{"kind", std::string{name_of(identity.kind)}},
                 {"generations", identity.generations}};
    if (const std::optional<Cycle>& cycle = identity.cycle) {
        facts.insert(facts.end(), {{"period", cycle->period},
                                   {"dx", cycle->displacement.x},
                                   {"dy", cycle->displacement.y},
                                   {"heat", cycle->heat},
                                   {"min_population", cycle->min_population},
                                   {"max_population", cycle->max_population}});
        if (cycle->apgcode) {
            facts.emplace_back("apgcode", *cycle->apgcode);
        }
        if (identity.kind == PatternKind::spaceship) {
            facts.emplace_back("speed", cycle->speed());
        }
    }
    if (profile.name) {
        facts.emplace_back("name", std::string{*profile.name});
    }
    if (profile.behaviour) {
        facts.emplace_back("behaviour", std::string{name_of(profile.behaviour->kind)});
    }
    return facts;
}

/// The counts by apgcode; or nothing, and why.
std::tuple<std::optional<Record>, std::optional<std::string>>
census_of(Session& session, const std::optional<Integers>& array,
          std::optional<Integer> generations) {
    const Census census = take_census(subject(session, array),
                                      in_range(generations.value_or(default_census_generations), 0,
                                               max_census_generations, "the number of generations"),
                                      until_stopped(session));
    if (census.ending != SettleResult::settled) {
        session.check_in();
        return {std::nullopt, why_unsettled(census)};
    }
    Record counts;
    for (const CensusEntry& entry : census.entries) {
        counts.emplace_back(entry.apgcode, Integer{std::ssize(entry.objects)});
    }
    return {counts, std::nullopt};
}

SoupSeries series_of(Session& session, const std::string& seed,
                     const std::optional<std::string>& symmetry) {
    return {without_marks(session.universe().rule()), seed,
            parse_symmetry(symmetry.value_or("C1"))};
}

Integers numbered_soup(Session& session, const std::string& seed, Integer number,
                       const std::optional<std::string>& symmetry) {
    const Pattern pattern = series_of(session, seed, symmetry)
                                .pattern(in_range(number, 0, max_soup_number, "the number"));
    return array_of(pattern.cells, pattern.rule);
}

/// The counts by apgcode, the first soup that has each, and how many did not settle.
std::tuple<Record, Record, Integer> search(Session& session, const std::string& seed, Integer count,
                                           const std::optional<std::string>& symmetry) {
    SearchRecord found{series_of(session, seed, symmetry)};
    require_census_rule(found.series.rule);
    search_soups(found, {0, in_range(count, 0, max_soup_number, "the number of soups")},
                 {.stop_if_explosive = false}, [&] { return session.stop_wanted(); });
    if (found.tally.soups() < count) {
        session.end();
    }
    Record counts;
    Record soups;
    for (const auto& [apgcode, occurrences] : found.tally.finds) {
        counts.emplace_back(apgcode, occurrences.count);
        soups.emplace_back(apgcode, occurrences.soups.front());
    }
    return {counts, soups, found.tally.unresolved.count};
}

void picture(Session& session, const std::string& name, std::optional<Integer> generations,
             std::optional<Integer> scale) {
    constexpr int usual_side = 640;
    constexpr Generation most_frames = 1000;
    const std::filesystem::path file = session.resolved(name);
    session.permissions().require_write(file);
    const Generation last =
        in_range(generations.value_or(0), 0, max_generation, "the number of generations");
    const ImageFormat format = image_format_of(file);
    const Recording recording{format,
                              {format == ImageFormat::png ? last : 0, last,
                               std::max<Generation>(1, ceil_div(last, most_frames)),
                               std::bind_front(&PasteSchedule::step, session.universe().pastes())}};
    Engine& engine = session.side_engine(session.universe().pattern());
    const Rect selection = session.universe().setup.selection;
    const Rect region =
        !selection.empty()
            ? selection
            : finished(session, region_of_run(engine, recording.schedule, until_stopped(session)));
    const Framing framing =
        scale ? Framing::scaled(
                    region, engine.rule(),
                    static_cast<int>(in_range(*scale, 1, Framing::max_scale, "the scale")))
              : Framing::fitted(region, engine.rule(), usual_side);
    write_file(file, finished(session, record(engine, framing, recording, until_stopped(session))));
}

} // namespace

const Functions& tessera_functions() {
    static const Functions all{{"identify", identify_pattern},
                               {"census", census_of},
                               {"soup", numbered_soup},
                               {"search", search},
                               {"picture", picture}};
    return all;
}

} // namespace tessera::script
