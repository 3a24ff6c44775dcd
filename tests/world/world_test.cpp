#include "catch.hpp"
#include "sketch.hpp"
#include "support/error.hpp"
#include "support/random.hpp"
#include "world/playback.hpp"

using namespace tessera;

namespace {

World reference_world(Pattern start, const HistoryPolicy& policy = {}) {
    return World{[](const Rule&) { return ChosenEngine{make_reference_engine()}; },
                 action::Start{std::move(start)}, policy};
}

/// Takes a checkpoint after every change.
constexpr HistoryPolicy eager{.least_seconds_between = 0, .work_per_cost = 0};
constexpr HistoryPolicy never{.least_seconds_between = 1e9};

Action random_edit(Random& random) {
    constexpr std::array rules{"B3/S23",  "B36/S23",  "B2/S/C3",        "B0123478/S01234678",
                               "B2/S34H", "B2-a/S12", "R2,C2,S5-9,B7-8"};
    constexpr std::array grids{":T17,13", ":P20,20", ":K16*,12", ":T9,24", ":S14"};
    const auto box = [&] {
        return Rect{random.between(-8, 4), random.between(-8, 4), random.between(1, 7),
                    random.between(1, 7)};
    };
    const Rule rule = parse_rule(random.pick(rules)).rule;
    const Grid grid = *parse_rule(std::string{"B3/S23"} + random.pick(grids)).grid;
    const Soup soup{0.5, random.next()};
    const Rect region = box();
    switch (random.below(13)) {
    case 0:
        return action::SetRule{rule};
    case 1:
        return action::SetGrid{grid, random.one_in(2)};
    case 2:
        return action::Start{{.rule = rule, .grid = grid, .generation = random.between(0, 9)},
                             action::Fill{soup, grid.area()}};
    case 3:
        return action::Fill{random.one_in(2) ? soup : Soup{0}, region};
    case 4:
        return action::Alter{static_cast<action::Alter::Kind>(random.below(3)), region};
    case 5:
        return action::Move{.source = {.box = region},
                            .reworks = {box().origin(), Turn::clockwise, rework::Advance{}}};
    default:
        return action::Paste{soup_cells(soup, region), static_cast<PasteMode>(random.below(4)),
                             region};
    }
}

/// Changes a world at random, and writes down every state that it passes through.
class Diary {
public:
    Diary(std::uint64_t seed, const HistoryPolicy& policy)
        : random_{seed}, world_{reference_world({.grid = Grid::torus(16, 16)}, policy)},
          forgets_{policy.budget < HistoryPolicy{}.budget} {
        pages_.push_back({present(), true, true, true});
    }

    void edit() {
        const Action action = random_edit(random_);
        try {
            world_.perform(action);
            write({present(), true, std::holds_alternative<action::Start>(action), true});
        } catch (const InputError&) {
            REQUIRE(present() == pages_[now_].world);
        }
    }

    /// The generations in between come from an engine of the diary's own.
    void run() {
        // Steps that are on record are retraced; the test for that is elsewhere.
        if (now_ + 1 < pages_.size()) {
            return;
        }
        const int count = random_.between(1, 9);
        const auto twin = make_reference_engine();
        twin->load(present());
        world_.step(count);
        for (int done = 1; done <= count; ++done) {
            twin->step(1);
            write({snapshot(*twin), done == count});
        }
        REQUIRE(present() == pages_[now_].world);
    }

    void undo() {
        if (!world_.timeline().undo_target()) {
            return;
        }
        world_.undo();
        const bool at_last_edit = !edits_ahead();
        // What is forgotten may end in the middle of a change.
        const bool at_floor = !world_.timeline().undo_target() && forgets_;
        do {
            --now_;
        } while (!pages_[now_].ends_change && !(at_floor && present() == pages_[now_].world));
        undone_after_ = at_last_edit ? now_ : undone_after_;
        REQUIRE(present() == pages_[now_].world);
    }

    void redo() {
        REQUIRE(world_.timeline().redo_target().has_value() == (now_ + 1 < pages_.size()));
        world_.redo();
        for (bool arrived = false; !arrived && now_ + 1 < pages_.size();) {
            arrived = pages_[++now_].ends_change;
        }
        REQUIRE(present() == pages_[now_].world);
    }

    void rewind() {
        const auto [first, last] = world_.timeline().span();
        const Generation wanted = random_.between(static_cast<int>(first), static_cast<int>(last));
        world_.rewind(wanted);
        while (!pages_[now_].starts_pattern) {
            --now_;
        }
        while (now_ + 1 < pages_.size() && !pages_[now_ + 1].starts_pattern &&
               pages_[now_ + 1].world.generation <= wanted) {
            ++now_;
        }
        REQUIRE(world_.engine().generation() == wanted);
        REQUIRE(present() == pages_[now_].world);
    }

    void live(int days) {
        constexpr std::array deeds{&Diary::edit, &Diary::edit, &Diary::edit, &Diary::run,
                                   &Diary::run,  &Diary::undo, &Diary::redo, &Diary::rewind};
        for (int day = 0; day < days; ++day) {
            (this->*random_.pick(deeds))();
            undone_after_ = std::max(undone_after_, now_);
        }
    }

    [[nodiscard]] const Timeline& timeline() const { return world_.timeline(); }
    [[nodiscard]] bool at_first_page() const { return now_ == 0; }

private:
    struct Page {
        Pattern world;
        /// Undo and redo stop here.
        bool ends_change = false;
        bool starts_pattern = false;
        bool edited = false;
    };

    Pattern present() { return snapshot(world_.engine()); }

    [[nodiscard]] bool edits_ahead() const {
        return std::ranges::any_of(std::span{pages_}.first(undone_after_ + 1).subspan(now_ + 1),
                                   &Page::edited);
    }

    void write(Page page) {
        // Edits that were not undone stay, and the way to the present follows them as one change.
        const bool branches = edits_ahead();
        const std::size_t last = branches ? undone_after_ : now_;
        // A change in the middle of a run cuts that run short.
        pages_[last].ends_change |= last + 1 < pages_.size();
        pages_.resize(last + 1);
        if (branches) {
            std::size_t first = now_;
            while (!pages_[first].starts_pattern) {
                --first;
            }
            for (; first <= now_; ++first) {
                pages_.push_back(pages_[first]);
                pages_.back().ends_change = first == now_;
            }
        }
        undone_after_ = now_ = pages_.size();
        pages_.push_back(std::move(page));
    }

    Random random_;
    World world_;
    bool forgets_;
    std::vector<Page> pages_;
    std::size_t now_ = 0;
    std::size_t undone_after_ = 0;
};

} // namespace

TEST_CASE("Every undo, redo and rewind gives the state that was recorded") {
    const auto seed = GENERATE(range(0, 20));
    CAPTURE(seed);
    Diary diary{static_cast<std::uint64_t>(seed), seed % 2 == 0 ? eager : never};
    diary.live(250);
    while (diary.timeline().undo_target()) {
        diary.undo();
    }
    CHECK(diary.at_first_page());
}

TEST_CASE("History stays within its budget by forgetting the oldest, and the rest stays exact") {
    const auto seed = GENERATE(range(0, 6));
    CAPTURE(seed);
    HistoryPolicy tight = eager;
    tight.budget = 60'000;
    Diary diary{static_cast<std::uint64_t>(seed), tight};
    diary.live(600);
    CHECK(diary.timeline().bytes() <= tight.budget * 5 / 4);
    while (diary.timeline().undo_target()) {
        diary.undo();
    }
    CHECK_FALSE(diary.at_first_page());
}

TEST_CASE("A stroke that is painted while the world runs is undone as one") {
    World world = reference_world({sketch("ooo")});
    world.step(1, 100);
    const Pattern before = world.pattern();
    for (Coordinate x = 10; x < 13; ++x) {
        world.perform(action::Paste{sketch("o", {x, 10})}, 1);
        world.step(1, 100);
    }
    world.undo();
    world.undo();
    CHECK(world.pattern() == before);
}

TEST_CASE("Stepping over recorded generations keeps the later ones, up to the next edit") {
    World world = reference_world({sketch(glider_sketch)});
    world.step(10);
    world.perform(action::Paste{sketch("oo/oo", {-9, -9})});
    world.step(10);
    world.rewind(2);
    world.step(8);
    CHECK(world.timeline().span().last == 20);
    world.step(1);
    CHECK(world.timeline().span().last == 11);
    CHECK(world.engine().statistics().population == 5);
}

TEST_CASE("An edit that a run from the start goes past is set aside, and Undo finds it") {
    World world = reference_world({sketch(glider_sketch)}, GENERATE(eager, never));
    world.step(120);
    world.perform(action::Paste{sketch("oo/oo", {-9, -9})});
    const Pattern edited = world.pattern();
    world.rewind(0);
    world.step(150);
    CHECK(world.engine().statistics().population == 5);
    CHECK(world.timeline().span().first == 0);
    CHECK(world.timeline().branches() == 1);
    world.undo();
    world.undo();
    CHECK(world.pattern() == edited);
}

TEST_CASE("Running, going back and editing sets nothing aside") {
    World world = reference_world({sketch(glider_sketch)});
    world.step(20);
    world.rewind(0);
    world.perform(action::Paste{sketch("o", {9, 9})});
    CHECK(world.timeline().branches() == 0);
    world.undo();
    CHECK_FALSE(world.timeline().undo_target());
}

TEST_CASE("Moving many cells adds almost nothing to the history") {
    const Rect box{0, 0, 512, 512};
    const Cells soup = soup_cells({0.5, 1}, box);
    World world{engine_maker({EngineChoice::cpu}), action::Start{{soup}}, never};
    const std::size_t before = world.timeline().bytes();
    for (Coordinate move = 0; move < 5; ++move) {
        world.rework(box.translated({move, 0}), Point{1, 0});
        world.put_down();
    }
    CHECK(world.timeline().bytes() - before < soup.bytes() / 8);
    world.undo();
    CHECK(world.pattern().cells == soup.translated({4, 0}));
}

TEST_CASE("History keeps its budget in a world that is too large for checkpoints") {
    constexpr HistoryPolicy tight{.budget = 100'000, .least_seconds_between = 1e9};
    World world{engine_maker({EngineChoice::cpu}), action::Start{}, tight};
    Cells before;
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        before = world.pattern().cells;
        world.perform(action::Paste{soup_cells({0.5, seed}, {0, 0, 512, 512}), PasteMode::toggle});
        CHECK(world.timeline().bytes() <= tight.budget + world.pattern().cells.bytes() + 1000);
    }
    world.undo();
    CHECK(world.pattern().cells == before);
}

TEST_CASE("A paste that is refused costs no history, however large it is") {
    World world = reference_world({.grid = Grid::torus(50, 50)}, {.budget = 20'000});
    world.perform(action::Paste{sketch("ooo")});
    CHECK_THROWS_WITH(world.perform(action::Paste{soup_cells({0.5, 1}, {0, 0, 512, 512})}),
                      mentions("too wide"));
    world.undo();
    CHECK(world.pattern().cells.empty());
}

TEST_CASE("Cells that float can be moved and undone while older history is forgotten") {
    HistoryPolicy tight = eager;
    tight.budget = 8'000;
    World world{engine_maker({EngineChoice::cpu}), action::Start{}, tight};
    for (Coordinate paste = 0; paste < 20; ++paste) {
        const Pattern before = world.pattern();
        world.perform(action::Move{{sketch("oo/oo", {1, 3 * paste}), {1, 3 * paste, 2, 2}}, false});
        world.rework({}, Point{1, 0});
        World reopened{engine_maker({EngineChoice::cpu}), world.to_record(0), tight};
        reopened.resume();
        REQUIRE(reopened.pattern() == world.pattern());
        reopened.undo();
        REQUIRE(reopened.pattern() == before);
    }
}

TEST_CASE("Under B0, cells that are advanced alone go through the rule's phases") {
    World world = reference_world({sketch("o"), parse_rule("B03/S23").rule}, never);
    const bool selected = GENERATE(true, false);
    for (const int population : {9, 5, 13, 4}) {
        selected
            ? world.rework({0, 0, 1, 1}, rework::Advance{})
            : world.perform(action::Alter{action::Alter::Kind::advance_outside, {50, 50, 1, 1}});
        CHECK(world.pattern().cells.population() == population);
    }
    world.undo();
    world.redo();
    CHECK(world.pattern().cells.population() == 4);
}

TEST_CASE("A world is not renumbered into another phase of its rule") {
    World world = reference_world({sketch("o"), parse_rule("B03/S23").rule});
    CHECK_THROWS_WITH(world.start_here(7), mentions("multiple of 2"));
    world.start_here(8);
    CHECK(world.engine().generation() == 8);
    // A background that stays alive has only one phase.
    world.perform(action::SetRule{parse_rule("B0123478/S01234678").rule});
    world.start_here(7);
    CHECK(world.engine().generation() == 7);
}

TEST_CASE("A soup with a block far away is small enough to copy") {
    Cells cells = soup_cells({0.5, 1}, {0, 0, 2048, 2048});
    cells.overlay(sketch("oo/oo", {50'000, 50'000}));
    World world{engine_maker({GENERATE(EngineChoice::cpu, EngineChoice::automatic)}),
                action::Start{{cells}}, eager};
    world.step(1);
    CHECK(world.checkpoints_fit());
    CHECK(world.pattern_bytes() >= world.pattern().cells.bytes());
    CHECK(world.to_record(std::size_t{8} << 20U).present != nullptr);
}

TEST_CASE("A description goes with the last of its cells, and Undo brings both back") {
    const Pattern start{.cells = sketch("oo/oo"), .description = {"Block", "Ada", {"Still"}}};
    World world = reference_world(start);
    world.perform(action::Paste{sketch("o"), PasteMode::erase});
    CHECK(world.description() == start.description);
    const Pattern before = world.pattern();
    world.perform(GENERATE(as<Action>(), action::Fill{{0}, {0, 0, 2, 2}},
                           action::Fill{{1}, {-1, -1, 4, 4}},
                           action::Paste{sketch("oo/oo"), PasteMode::erase},
                           action::Paste{sketch("o"), PasteMode::replace, {0, 0, 2, 2}},
                           action::Alter{action::Alter::Kind::clear_outside, {9, 9, 1, 1}}));
    CHECK(world.description() == Description{});
    world.undo();
    CHECK(world.pattern() == before);
}

TEST_CASE("A name that is given before the cells stays, unlike that of a pattern that died") {
    World world = reference_world({.cells = sketch("o"), .description = {"Spark"}});
    world.step(1);
    world.perform(action::Paste{sketch("o")});
    CHECK(world.description().name.empty());
    world.step(1);
    world.perform(action::Describe{{"Mine"}});
    world.perform(action::Paste{sketch("o")});
    CHECK(world.description().name == "Mine");
}

TEST_CASE("A world whose present was not copied, or not reached, is replayed to it") {
    const EngineMaker make = engine_maker({EngineChoice::reference});
    World world = reference_world({sketch(glider_sketch)}, never);
    world.step(1000);
    const Pattern wanted = world.pattern();
    if (GENERATE(false, true)) {
        world.perform(action::Paste{sketch("o")});
        world.undo([] { return true; });
        REQUIRE(world.engine().generation() == 0);
    }
    World again{make, world.to_record(GENERATE(0, 1'000'000))};
    again.resume();
    CHECK(again.pattern() == wanted);
}

TEST_CASE("A replay can be stopped, at an exact generation") {
    World world = reference_world({sketch(glider_sketch)}, never);
    world.step(1000);
    int batches = 0;
    world.rewind(999, [&] { return ++batches > 3; });
    const Generation reached = world.engine().generation();
    CHECK(reached < 999);
    const auto twin = world_of(sketch(glider_sketch));
    twin->step(reached);
    CHECK(world.pattern().cells == twin->read(everywhere));
}

TEST_CASE("A grid that is too small is refused unless cropping is asked for") {
    World world = reference_world({sketch("ooooooo", {100, 100})});
    const Pattern before = world.pattern();
    CHECK_THROWS_WITH(world.perform(action::SetGrid{Grid::torus(5, 5)}), mentions("too wide"));
    CHECK(world.pattern() == before);
    CHECK_FALSE(world.timeline().undo_target());
    world.perform(action::SetGrid{Grid::torus(5, 5), true});
    CHECK(world.pattern().cells == sketch("ooooo", {-2, 0}));
}

TEST_CASE("Each paste mode meets the old cells in its own way") {
    const auto [mode, expected] =
        GENERATE(table<PasteMode, const char*>({{PasteMode::add, "ooo"},
                                                {PasteMode::replace, "o.o"},
                                                {PasteMode::toggle, ".oo"},
                                                {PasteMode::erase, ".o."}}));
    World world = reference_world({sketch("oo.")});
    world.perform(action::Paste{sketch("o.o"), mode, {0, 0, 3, 1}});
    CHECK(world.pattern().cells == sketch(expected));
}

TEST_CASE("The classic world is compared with the reference at every generation") {
    World world = reference_world({.cells = sketch(glider_sketch), .grid = Grid::classic()});
    world.step(7);
    CHECK(world.comparison()->count == 8);
    CHECK_FALSE(world.comparison()->mismatch);

    world.engine().write(sketch("oo/oo", {-20, -20}));
    world.step(3);
    CHECK(world.comparison()->mismatch == 8);
    world.perform(action::SetGrid{Grid::torus(50, 50)});
    CHECK_FALSE(world.comparison());
}

TEST_CASE("The speed does not depend on how often the world is advanced") {
    const int turns_a_second = GENERATE(30, 60, 1000);
    World world = reference_world({});
    Playback playback;
    playback.set_pace({20});
    playback.run(0);
    for (int turn = 0; turn <= 5 * turns_a_second; ++turn) {
        playback.advance(world, 1.0 * turn / turns_a_second);
    }
    CHECK(world.engine().generation() == Approx(100).margin(1));
    CHECK(playback.rate() == Approx(20).margin(2));
}

TEST_CASE("A speed of so many a frame makes just that many in each") {
    World world{engine_maker({EngineChoice::hashlife}), action::Start{{sketch(glider_sketch)}},
                never};
    Playback playback;
    playback.set_pace({1024 * frames_per_second});
    playback.run(0);
    for (int turn = 0; turn < 100; ++turn) {
        playback.advance(world, 0.02);
    }
    CHECK(world.engine().generation() == 1024);
    CHECK(playback.next_due() == Approx(0.02 + 1 / frames_per_second));
}

TEST_CASE("Step N makes exactly N steps, which are undone as one") {
    World world = reference_world({sketch("ooo")});
    Playback playback;
    for (playback.step(777); playback.steps_left() > 0;) {
        playback.advance(world, 0);
    }
    CHECK(world.engine().generation() == 777);
    world.undo();
    CHECK(world.engine().generation() == 0);
}
