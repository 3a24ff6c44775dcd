#include "world/reporter.hpp"

#include "engines/automatic_engine.hpp"

namespace tessera {

const Status& Reporter::report(World& world, const Playback& playback, bool with_minimap) {
    const Timeline& timeline = world.timeline();
    // Only an edit is shown before its stride is finished.
    const bool held = playback.within_stride(world) &&
                      status_.subject() == Subject{world.serial(), timeline.edition().edit};
    if (status_.revision != world.revision() && !held) {
        const bool same_past =
            status_.world == world.serial() &&
            (status_.origin == timeline.origin() || status_.branches != timeline.branches());
        describe(world);
        log_population(same_past);
    }
    const std::optional<Floating>& floating = world.floating();
    status_.floating =
        floating
            ? std::optional{FloatingBox{floating->clipping().box, floating->action().source.box}}
            : std::nullopt;
    status_.pace = playback.pace();
    status_.running = playback.running();
    status_.steps_left = playback.steps_left();
    status_.rate = playback.rate();
    if (!with_minimap) {
        status_.minimap = nullptr;
    } else if (!status_.minimap || minimap_revision_ != status_.revision) {
        draw_minimap(world.engine(), status_.active());
    }
    return status_;
}

void Reporter::describe(World& world) {
    Engine& engine = world.engine();
    status_.revision = world.revision();
    status_.rule = engine.rule();
    status_.grid = engine.grid();
    status_.generation = engine.generation();
    status_.statistics = engine.statistics();
    status_.population = status_.statistics.population;
    status_.engine = engine.name();
    const AutomaticEngine* automatic = world.automatic();
    status_.engine_reason = automatic != nullptr ? automatic->reason() : "It was chosen by name.";
    status_.skips_periods = automatic != nullptr && automatic->skips_periods();
    if (*status_.description != world.description()) {
        status_.description = std::make_shared<Description>(world.description());
    }
    status_.comparison = world.comparison();

    const Timeline& timeline = world.timeline();
    status_.can_undo = timeline.undo_target().has_value();
    status_.can_redo = timeline.redo_target().has_value();
    status_.world = world.serial();
    status_.origin = timeline.origin();
    status_.edition = timeline.edition();
    status_.worked_on = timeline.worked_on();
    status_.branches = timeline.branches();
    status_.span = timeline.span();
    status_.history_bytes = timeline.bytes();
    status_.checkpoints_fit = world.checkpoints_fit();
}

void Reporter::log_population(bool same_pattern) {
    auto log =
        std::make_shared<PopulationLog>(same_pattern ? *status_.populations : PopulationLog{});
    log->record({status_.generation, status_.population});
    status_.populations = std::move(log);
}

void Reporter::draw_minimap(Engine& engine, bool running) {
    constexpr double least_interval = 0.3;
    constexpr double time_per_cost = 30;
    if (status_.minimap && running &&
        minimap_age_.seconds() < std::max(least_interval, time_per_cost * minimap_cost_)) {
        return;
    }
    constexpr Coordinate most_squares = 192;
    const Rect whole = status_.whole();
    int level = 0;
    while (std::max(whole.width, whole.height) >> level > most_squares) {
        ++level;
    }
    const Viewport viewport = Viewport::covering(whole.empty() ? Rect{0, 0, 1, 1} : whole, level);
    const Stopwatch clock;
    status_.minimap = std::make_shared<Minimap>(Minimap{
        viewport, engine.overview(viewport),
        engine.rule().states > 2 ? engine.overview(viewport.for_states()) : std::vector<State>{}});
    minimap_cost_ = clock.seconds();
    minimap_age_ = {};
    minimap_revision_ = status_.revision;
}

} // namespace tessera
