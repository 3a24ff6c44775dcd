// One document is put through all that can happen to it, beside a model that has nothing but plain
// cells and the reference engine. `workspace_tests [long]` does so for ten minutes.

#include "automaton/phases.hpp"
#include "catch.hpp"
#include "engines/automatic_engine.hpp"
#include "formats/pattern_file.hpp"
#include "sketch.hpp"
#include "support/random.hpp"
#include "support/stopwatch.hpp"
#include "temporary_folder.hpp"
#include "workspace/state/document_store.hpp"
#include "workspace/state/encoding.hpp"
#include "world/playback.hpp"

using namespace tessera;

namespace {

/// The world so many generations on. Empty if that takes more than `most_steps` without a repeat.
std::optional<Pattern> evolved(const Pattern& start, Generation count,
                               Generation most_steps = max_generation) {
    // A multiple of the number of phases of every rule here.
    constexpr Generation stride = 6;
    const std::unique_ptr<Engine> engine = make_reference_engine();
    engine->load(start);
    Cells earlier = start.cells;
    Generation left = count;
    for (Generation since = stride, wait = stride; left >= stride; since += stride) {
        if (engine->generation() - start.generation > most_steps) {
            return std::nullopt;
        }
        engine->step(stride);
        left -= stride;
        if (Cells now = engine->read(everywhere); now == earlier) {
            left %= since;
        } else if (since == wait) {
            earlier = std::move(now);
            wait += std::exchange(since, 0);
        }
    }
    engine->step(left);
    return Pattern{engine->read(everywhere), start.rule, start.grid, start.generation + count};
}

Cells pasted(Cells world, const Clipping& clipping, PasteMode mode) {
    for_each_point(clipping.box, [&](Point point) {
        const State state = clipping.cells.at(point);
        const bool kills =
            mode == PasteMode::erase || (mode == PasteMode::toggle && world.at(point) != 0);
        if (state != 0 || mode == PasteMode::replace) {
            world.set(point, kills ? 0 : state);
        }
    });
    return world;
}

Cells outside(Cells cells, const Rect& box) {
    return pasted(std::move(cells), {.box = box}, PasteMode::replace);
}

class ModelledDocument {
public:
    explicit ModelledDocument(std::uint64_t seed) : random_{seed} {
        policy_.budget = random_.pick(std::array{12U << 10U, 24U << 10U, 64U << 10U, 256U << 20U});
        // Checkpoints come after every change or after none, and so do not depend on the clock.
        policy_.least_seconds_between = random_.one_in(4) ? 1e9 : 0;
        policy_.work_per_cost = 0;
        options_.without_opengl = !random_.one_in(8);
        options_.watched = random_.one_in(2);
        model_ = some_start();
        world_.emplace(engine_maker(options_), action::Start{model_}, policy_);
        note_edit();
    }

    void work(int deeds) {
        using Self = ModelledDocument;
        std::vector<std::pair<const char*, void (Self::*)()>> choices{
            {"start", &Self::start},
            {"paste", &Self::paste},
            {"refuse", &Self::paste_too_much},
            {"rule", &Self::change_rule_or_grid},
            {"renumber", &Self::renumber},
            {"outside", &Self::advance_outside},
            {"float", &Self::float_several},
            {"travel", &Self::travel},
            {"run", &Self::run},
            {"jump", &Self::jump},
            {"engine", &Self::change_engine},
            {"reopen", &Self::reopen}};
        // Some faults need a long while without one kind of deed, so each seed has only some kinds.
        random_.shuffle(choices);
        choices.resize(random_.between(4, 12));
        std::string done;
        for (int deed = 0; deed < deeds; ++deed) {
            const auto& [name, function] = random_.pick(choices);
            INFO((done += std::string{name} + ' '));
            (this->*function)();
            require_equal();
            // The program may be killed just after any save.
            REQUIRE_NOTHROW(
                state::read_history(state::write_history(world_->to_record(0), {}), {}));
        }
        INFO(done + "reopen");
        reopen();
        require_equal();
    }

private:
    void require_equal() { REQUIRE(write_pattern(world_->pattern()) == write_pattern(model_)); }

    void note_edit() {
        require_equal();
        edits_[world_->timeline().edition().edit] = model_;
    }

    /// Whatever the budget, the last edit can be undone.
    void edit(const Action& action, Pattern result) {
        world_->perform(action);
        if (random_.one_in(4) && !has_jumped_) {
            world_->undo();
            require_equal();
            world_->redo();
        }
        model_ = std::move(result);
        note_edit();
    }

    Pattern with(Cells cells) const {
        return {std::move(cells), model_.rule, model_.grid, model_.generation};
    }

    Rule some_rule() {
        return parse_rule(random_.pick(std::array{"B3/S23", "B36/S23", "B2/S/3", "B03/S23",
                                                  "B0123478/S01234678", "B013/S2", "B3/S23|B36/S23",
                                                  "B2-a/S12"}))
            .rule;
    }
    Grid some_grid() {
        return parse_rule(std::string{"Life"} +
                          random_.pick(std::array{"", ":T20,18", ":T32,32", ":P19,21", ":K18*,18",
                                                  ":T18+3,20", ":S18"}))
            .grid.value_or(Grid{});
    }
    /// It lies inside every grid.
    Rect some_box() {
        const Coordinate side = random_.between(1, 6);
        return {random_.between(-8, 2), random_.between(-8, 2), side,
                random_.one_in(2) ? side : random_.between(1, 6)};
    }
    Clipping some_cells() {
        const Rect box = some_box();
        return {soup_cells({0.5, random_.next()}, box), box};
    }
    Pattern some_start() {
        if (random_.one_in(2)) {
            const Cells pulsar =
                read_pattern("xp3_co9nas0san9oczgoldlo0oldlogz1047210127401", "pulsar")
                    .pattern.cells;
            return {pulsar.translated(Point{-7, -7} - pulsar.bounds().origin()),
                    {},
                    Grid::torus(20, 20)};
        }
        return {some_cells().cells, some_rule(), some_grid(), random_.between(0, 3)};
    }

    void start() {
        model_ = some_start();
        world_->perform(action::Start{model_});
        note_edit();
    }

    void paste() {
        const Clipping clipping = some_cells();
        const auto mode = static_cast<PasteMode>(random_.below(4));
        edit(action::Paste{clipping.cells, mode, clipping.box},
             with(pasted(model_.cells, clipping, mode)));
    }

    void paste_too_much() {
        Cells cells = soup_cells({0.5, 1}, {0, 0, 768, 768});
        cells.set({}, 9);
        const std::optional<Moment> target = world_->timeline().undo_target();
        REQUIRE_THROWS_AS(world_->perform(action::Paste{cells}), InputError);
        REQUIRE(world_->timeline().undo_target() == target);
    }

    void change_rule_or_grid() {
        Pattern next = model_;
        if (const Grid grid = some_grid();
            random_.one_in(2) && grid.area().contains(next.cells.bounds())) {
            next.grid = grid;
            edit(action::SetGrid{grid}, next);
        } else {
            next.rule = some_rule();
            next.cells = next.cells.below_state(next.rule.states);
            edit(action::SetRule{next.rule}, next);
        }
    }

    /// It is refused, or else the cells go on as they would have.
    void renumber() {
        Pattern renumbered = model_;
        renumbered.generation = random_.between(0, 99);
        try {
            world_->start_here(renumbered.generation);
        } catch (const InputError&) {
            REQUIRE((model_.generation - renumbered.generation) % 2 != 0);
            REQUIRE(Phases{model_.rule}.size() > 1);
            return;
        }
        REQUIRE(evolved(renumbered, 2)->cells == evolved(model_, 2)->cells);
        model_ = renumbered;
        note_edit();
    }

    void advance_outside() {
        // Another edit comes first, so that these do not continue an earlier series.
        paste();
        const Rect box = some_box();
        const Cells inside = model_.cells.cropped(box);
        Pattern rest = model_;
        for (int times = random_.between(1, 4); times > 0; --times) {
            rest.cells = outside(rest.cells, box);
            rest = *evolved(rest, 1);
            rest.cells.overlay(inside);
            world_->perform(action::Alter{action::Alter::Kind::advance_outside, box});
            model_.cells = rest.cells;
            note_edit();
            // What has been born in the box stays there from now on.
            if (rest.cells.cropped(box) != inside) {
                break;
            }
        }
    }

    void float_several() {
        for (int times = random_.between(1, 8); times > 0; --times) {
            float_cells();
        }
    }

    /// Pastes cells or picks them up, and reworks them while they float.
    void float_cells() {
        Clipping held = some_cells();
        Cells beneath = model_.cells;
        PasteMode mode = PasteMode::add;
        world_->put_down();
        if (random_.one_in(2)) {
            held.cells = beneath.cropped(held.box);
            beneath = outside(beneath, held.box);
        } else {
            mode = static_cast<PasteMode>(random_.below(4));
            world_->perform(action::Move{held, false, mode});
            model_.cells = pasted(beneath, held, mode);
            note_edit();
        }
        Generation generation = model_.generation;
        for (int times = random_.between(1, 5); times > 0; --times) {
            const Rect box = held.box;
            world_->rework(box, reworked(held, generation));
            model_.cells = pasted(beneath, held, mode);
            note_edit();
            if (random_.one_in(8)) {
                change_engine();
            }
        }
    }

    /// Changes `held`, whose own generation this is, and says how.
    Rework reworked(Clipping& held, Generation& generation) {
        const Rect box = held.box;
        const Point offset{random_.between(-2, 2), random_.between(-2, 2)};
        if (random_.one_in(2) && model_.grid.area().contains(box.translated(offset))) {
            held = {held.cells.translated(offset), box.translated(offset)};
            return offset;
        }
        if (random_.one_in(2)) {
            held.cells = evolved({held.cells, model_.rule, model_.grid, generation++}, 1)->cells;
            held.box = box.united(held.cells.bounds());
            return rework::Advance{};
        }
        const bool turns = box.width == box.height;
        Cells cells;
        held.cells.for_each_cell([&](Point cell, State state) {
            const Point from = cell - box.origin();
            cells.set(box.origin() +
                          Point{box.width - 1 - (turns ? from.y : from.x), turns ? from.x : from.y},
                      state);
        });
        held.cells = cells;
        return turns ? Turn::clockwise : Turn::left_right;
    }

    /// Wherever it leads, the world is what the reference makes of the last edit before there.
    void travel() {
        if (has_jumped_) {
            use_automatic();
        }
        for (int times = random_.between(1, 6); times > 0; --times) {
            if (const auto [first, last] = world_->timeline().span(); random_.one_in(4)) {
                world_->rewind(first + static_cast<Generation>(random_.below(last - first + 1)));
            } else {
                random_.one_in(3) ? world_->redo() : world_->undo();
            }
            const Pattern& edited = edits_.at(world_->timeline().edition().edit);
            model_ = *evolved(edited, world_->engine().generation() - edited.generation);
            require_equal();
        }
    }

    void run() {
        const Generation count = random_.between(1, model_.grid.bounded() ? 1500 : 12);
        const double speed = random_.pick(std::array{2.0, 10.0, 30.0}) * static_cast<double>(count);
        playback_.set_pace({speed});
        playback_.run(0);
        for (int frame = 0; world_->engine().generation() < model_.generation + count; ++frame) {
            playback_.advance(*world_, frame / frames_per_second);
        }
        playback_.pause();
        model_ = *evolved(model_, world_->engine().generation() - model_.generation);
    }

    void jump() {
        const Generation count = 1'000'000'000 + random_.between(0, 5);
        if (const auto far = model_.grid.bounded() ? evolved(model_, count, 600) : std::nullopt) {
            use_automatic();
            world_->step(count);
            model_ = *far;
            has_jumped_ = true;
        }
    }

    /// No other engine gets through a far jump, nor this one at the pace of the last run.
    void use_automatic() {
        if (std::exchange(options_.choice, EngineChoice::automatic) != EngineChoice::automatic) {
            world_->change_engine(engine_maker(options_));
        }
        world_->automatic()->expect_pace(unlimited_speed);
    }

    void change_engine() {
        AutomaticEngine* automatic = world_->automatic();
        if (automatic != nullptr && !random_.one_in(4)) {
            automatic->move_to(random_.pick(std::array{Contender::shader, Contender::cpu,
                                                       Contender::hashlife, Contender::sparse}),
                               "");
        } else {
            options_.choice = random_.pick(
                std::array{EngineChoice::automatic, EngineChoice::automatic, EngineChoice::cpu,
                           EngineChoice::hashlife, EngineChoice::reference});
            world_->change_engine(engine_maker(options_));
        }
    }

    /// Now and then the present is left out, as that of a huge world is.
    void reopen() {
        Notices notices;
        StateStore files{folder_.path(), notices};
        DocumentStore saving{files};
        saving.put(1, world_->to_record(random_.one_in(3) ? 0 : 1U << 30U));
        saving.flush({});
        const std::shared_ptr<const WorldRecord> record = DocumentStore{files}.get(1);
        for (const Notice& notice : notices.take()) {
            FAIL(notice.text);
        }
        options_.choice = EngineChoice::automatic;
        world_.emplace(engine_maker(options_), *record, policy_);
        world_->resume();
    }

    Random random_;
    TemporaryFolder folder_;
    HistoryPolicy policy_;
    EngineOptions options_;
    std::optional<World> world_;
    Playback playback_;
    bool has_jumped_ = false;

    Pattern model_;
    /// The world after each edit, by its number.
    std::map<std::uint64_t, Pattern> edits_;
};

} // namespace

TEST_CASE("Whatever is done to a document, it equals the reference") {
    const auto seed = GENERATE(range(0, 40), 113, 159);
    CAPTURE(seed);
    ModelledDocument{static_cast<std::uint64_t>(seed)}.work(60);
}

TEST_CASE("A document equals the reference for ten minutes", "[.long]") {
    const Stopwatch clock;
    for (std::uint64_t seed = 1000; clock.seconds() < 600; ++seed) {
        CAPTURE(seed);
        ModelledDocument{seed}.work(150);
    }
}
