#include "catch.hpp"
#include "formats/pattern_file.hpp"
#include "locations.hpp"
#include "sketch.hpp"
#include "support/files.hpp"
#include "support/random.hpp"
#include "workspace/desk.hpp"
#include "workspace/state/encoding.hpp"

using namespace tessera;
namespace fs = std::filesystem;

TEST_CASE("What was built comes back with its start and its history", "[threads]") {
    const TemporaryFolder folder;
    {
        Desk desk{folder.path(), action::Start{{sketch(".oo/oo.")}}};
        desk->editor().press({1, 2});
        desk->simulation().step(300);
        while (desk.world().generation < 300) {
        }
    }
    Desk desk{folder.path()};
    CHECK(desk.world().generation == 300);
    desk->reset();
    CHECK(desk.world().cells == sketch(".oo/oo./.o."));
    desk->undo();
    CHECK(desk.world().cells == sketch(".oo/oo."));
}

TEST_CASE("Quitting during a replay saves where it was going", "[threads]") {
    const TemporaryFolder folder;
    Pattern wanted;
    {
        Desk desk{folder.path(), action::Start{{sketch(glider_sketch)}}};
        desk->simulation().step(40);
        while ((wanted = desk.world()).generation < 40) {
        }
        desk->editor().press({-9, -9});
        // As a quit cuts short a replay that takes long.
        desk->simulation().post([](World& world) { world.undo([] { return true; }); });
        REQUIRE(desk.world().generation == 0);
    }
    Desk desk{folder.path()};
    CHECK(desk.world() == wanted);
    desk->redo();
    CHECK(desk.world().cells.at({-9, -9}) == 1);
}

TEST_CASE("An engine that cannot run the saved rule does not get it called damaged", "[threads]") {
    const TemporaryFolder folder;
    const Pattern world{sketch(glider_sketch), parse_rule("R11,C2,S5-9,B7-8").rule};
    CHECK(Desk{folder.path(), action::Start{world}}.world() == world);
    Desk desk{folder.path(), {}, GENERATE(EngineChoice::compute, EngineChoice::hashlife)};
    CHECK(desk.world() == world);
    CHECK_THAT(desk.notices(), mentions("chosen automatically") && !mentions("damaged"));
}

TEST_CASE("A large pattern is written once, however often its document is", "[threads]") {
    const TemporaryFolder folder;
    Cells cells = soup_cells({0.5, 1}, {0, 0, 2048, 2048});
    cells.overlay(sketch("oo/oo", {50'000, 50'000}));
    Pattern last;
    {
        Desk desk{folder.path(), action::Start{{cells}}, EngineChoice::cpu};
        desk->save_all();
        const auto written = fs::last_write_time(folder / "document-1-1.state");
        for (int step = 0; step < 2; ++step) {
            desk->simulation().step(1);
            last = desk.world();
            desk->save_all();
        }
        CHECK(fs::last_write_time(folder / "document-1-1.state") == written);
        CHECK_FALSE(fs::exists(folder / "document-1-2.state"));
        CHECK(desk.notices().empty());
    }
    Desk desk{folder.path(), {}, EngineChoice::cpu};
    CHECK(desk.world() == last);
    desk->reset();
    CHECK(desk.world().cells == cells);
}

TEST_CASE("Damage to one file costs no other document", "[threads]") {
    const TemporaryFolder folder;
    {
        Desk desk{folder.path(), action::Start{}};
        desk->editor().press({1, 1});
        desk->new_document();
        desk->editor().press({2, 2});
    }
    const std::string damaged = GENERATE("documents", "document-2");
    write_file(folder / (damaged + ".state"), seal_state("rubbish"));
    Desk desk{folder.path()};
    CHECK_THAT(desk.notices(), mentions(damaged + ".damaged"));
    desk->show(1);
    CHECK(desk.world().cells == sketch("o", {1, 1}));
}

TEST_CASE("Whichever large part of a document is lost, its present cells open", "[threads]") {
    const TemporaryFolder folder;
    Pattern last;
    {
        Desk desk{folder.path(), action::Start{{soup_cells({0.5, 1}, {0, 0, 2048, 2048})}},
                  EngineChoice::cpu};
        desk->simulation().step(1);
        last = desk.world();
    }
    const bool start_is_lost = GENERATE(true, false);
    REQUIRE(fs::remove(folder / (start_is_lost ? "document-1-1.state" : "document-1-2.state")));
    for (const bool first : {true, false}) {
        Desk desk{folder.path(), {}, EngineChoice::cpu};
        CHECK(desk.world() == last);
        CHECK(desk->status().can_undo == !start_is_lost);
        CHECK(desk->document().changed() == start_is_lost);
        CHECK(desk.notices().empty() == !(first && start_is_lost));
    }
}

TEST_CASE("A document whose history contradicts itself opens with its present cells", "[threads]") {
    const TemporaryFolder folder;
    World world{engine_maker({EngineChoice::reference}), action::Start{{sketch(glider_sketch)}}};
    world.step(5);
    WorldRecord record = world.to_record(1'000'000);
    record.timeline.now.entry = 99;
    write_file(folder / "document-1.state", seal_state(state::write_history(record, {})));
    Desk desk{folder.path()};
    CHECK(desk.world() == world.pattern());
    CHECK_THAT(desk.notices(),
               mentions("contradicts itself") && mentions("damaged-document-1.state"));
    CHECK(fs::exists(folder / "damaged-document-1.state"));
}

TEST_CASE("A document that fails its checksum opens with its present cells", "[threads]") {
    const TemporaryFolder folder;
    World world{engine_maker({EngineChoice::reference}), action::Start{{sketch(glider_sketch)}}};
    world.perform(action::Describe{{.name = "earlier"}});
    world.perform(action::Describe{{.name = "later"}});
    world.step(5);
    std::string file = seal_state(state::write_history(world.to_record(1'000'000), {}));
    file.at(file.find("earlier")) = 'E';
    write_file(folder / "document-1.state", file);
    for (const bool first : {true, false}) {
        Desk desk{folder.path()};
        CHECK(desk.world() == world.pattern());
        CHECK((desk.notices().find("so check them") != std::string::npos) == first);
        CHECK(read_file(folder / "document-1.damaged", 10'000) == file);
    }
}

// The files in state-1 and state-2 were written by the program. Never change them.
TEST_CASE("State in format 1 becomes a document, once, and its file is kept", "[threads]") {
    const TemporaryFolder folder;
    fs::copy(test_data("workspace/state-1"), folder.path());
    const std::string original = read_file(folder / "life.state", 10'000);
    if (GENERATE(false, true)) {
        Desk desk{folder.path(), action::Start{}};
        desk->close(desk->document().id);
    }
    for (int launch = 0; launch < 2; ++launch) {
        Desk desk{folder.path()};
        const Pattern world = desk.world();
        CHECK(desk.titles() == std::vector<std::string>{"Fixture"});
        CHECK(desk.notices().empty());
        CHECK(world.cells == sketch("12/.1", {-1, -1}));
        CHECK(to_string(world.rule, world.grid) == "B2/S/3:T40,30");
        CHECK(world.generation == 17);
        CHECK(world.description == Description{"Fixture", "Zoë", {"100% ##kept"}});
        CHECK(desk->settings().style.palette->name == "Ember");
        CHECK(desk->settings().speed == 60);
        CHECK(desk->camera().pose() ==
              read_settings(unseal_state(read_file(
                                test_data("workspace/state-1/life-settings.state"), 10'000)))
                  .pose);
    }
    CHECK(read_file(folder / "life.format-1", 10'000) == original);
}

TEST_CASE("State in format 2 opens, and its history replays", "[threads]") {
    const TemporaryFolder folder;
    fs::copy(test_data("workspace/state-2"), folder.path());
    const Pattern expected = load_pattern(folder / "world.rle").pattern;
    Desk desk{folder.path()};
    CHECK(desk.world() == expected);
    for (int change = 0; change < 6 && desk.world().description.name.empty(); ++change) {
        desk->undo();
    }
    CHECK(desk.world().description.name == "Zo's");
    CHECK(desk.world().grid.topology == Topology::torus);
    CHECK(to_string(desk.world().rule) == "B36/S23");
    while (desk->status().can_redo) {
        desk->redo();
        desk.world();
    }
    CHECK(desk.world() == expected);
    CHECK(desk.notices().empty());
}

namespace {

/// Works on several documents at random, with quits and kills, and notes all that must be there.
class Builder {
public:
    explicit Builder(std::uint64_t seed) : random_{seed} { launch(action::Start{}); }

    void work(int deeds) {
        constexpr std::array choices{&Builder::edit,   &Builder::edit,  &Builder::edit,
                                     &Builder::edit,   &Builder::run,   &Builder::run,
                                     &Builder::rewind, &Builder::undo,  &Builder::open,
                                     &Builder::show,   &Builder::close, &Builder::restart};
        for (int deed = 0; deed < deeds; ++deed) {
            (this->*random_.pick(choices))();
            const Pattern world = desk_->world();
            notes().present = world;
        }
    }

    /// Goes through the whole history of each document that was worked on.
    void check_all() {
        for (const auto& [id, wanted] : notes_) {
            if (wanted.edits.empty()) {
                continue;
            }
            (*desk_)->show(id);
            REQUIRE(desk_->world() == wanted.present);
            while (status().can_redo) {
                (*desk_)->redo();
            }
            std::vector<Pattern> found{desk_->world()};
            while (status().can_undo) {
                (*desk_)->undo();
                found.push_back(desk_->world());
            }
            for (const Pattern& edit : wanted.edits) {
                REQUIRE(std::ranges::find(found, edit) != found.end());
            }
        }
    }

private:
    struct Notes {
        Pattern present;
        /// The world after each edit that was not undone.
        std::vector<Pattern> edits;
    };

    Notes& notes() { return notes_[(*desk_)->document().id]; }
    const Status& status() {
        desk_->world();
        return (*desk_)->status();
    }
    Point somewhere() { return {random_.between(-6, 6), random_.between(-6, 6)}; }
    action::Start some_pattern() { return {{soup_cells({0.4, random_.next()}, {-4, -4, 8, 8})}}; }

    void make_edit() {
        Editor& editor = (*desk_)->editor();
        const Rect box = spanning(somewhere(), somewhere());
        switch (random_.below(7)) {
        case 0:
            editor.select(box);
            editor.move_by(somewhere());
            editor.turn(Turn::anticlockwise);
            editor.advance();
            break;
        case 1:
            editor.select(box);
            editor.alter_selection(static_cast<action::Alter::Kind>(random_.below(3)));
            break;
        case 2:
            (*desk_)->set_rule(parse_rule(random_.one_in(2) ? "B36/S23" : "B2/S1/C3").rule);
            break;
        case 3:
            (*desk_)->perform(action::Describe{{std::to_string(random_.next())}});
            break;
        case 4:
            editor.paste({sketch(glider_sketch), {0, 0, 3, 3}});
            editor.press(somewhere());
            editor.move_by(somewhere());
            break;
        default:
            editor.use(Tool::brush);
            editor.press(somewhere(), random_.one_in(4));
            editor.release();
        }
    }

    void edit() {
        make_edit();
        notes().edits.push_back(desk_->world());
    }

    /// Undoing is choosing to lose an edit, so that one is not noted.
    void undo() {
        const Pattern before = desk_->world();
        make_edit();
        (*desk_)->undo();
        REQUIRE(desk_->world() == before);
    }

    void run() {
        (*desk_)->simulation().step(random_.between(1, 4));
        while (status().active()) {
        }
    }

    void rewind() { (*desk_)->simulation().rewind(random_.between(0, 6)); }

    void open() { random_.one_in(2) ? (*desk_)->new_document() : (*desk_)->start(some_pattern()); }

    void show() {
        const DocumentList list = (*desk_)->documents();
        const auto& some = list.closed.empty() || random_.one_in(2) ? list.open : list.closed;
        const DocumentId id = random_.pick(some).id;
        (*desk_)->show(id);
        REQUIRE(desk_->world() == notes_.at(id).present);
    }

    void close() { (*desk_)->close(random_.pick((*desk_)->documents().open).id); }

    /// What a kill leaves is the folder as it is, and not what the program writes on its way out.
    void restart() {
        const DocumentId shown = (*desk_)->document().id;
        if (random_.one_in(2)) {
            (*desk_)->save_all();
            const fs::path killed = home_ / std::to_string(random_.next());
            fs::copy(state_, killed);
            state_ = killed;
        }
        const bool with_pattern = random_.one_in(3);
        launch(with_pattern ? std::optional{some_pattern()} : std::nullopt);
        REQUIRE((with_pattern || desk_->world() == notes_.at(shown).present));
    }

    void launch(std::optional<action::Start> start) {
        desk_.reset();
        desk_.emplace(state_, std::move(start));
        const Pattern world = desk_->world();
        notes_.try_emplace((*desk_)->document().id, Notes{world});
        REQUIRE(desk_->notices().empty());
    }

    Random random_;
    TemporaryFolder home_;
    fs::path state_ = home_ / "state";
    std::optional<Desk> desk_;
    std::map<DocumentId, Notes> notes_;
};

} // namespace

TEST_CASE("No mix of edits, undo, opening, closing, quitting and kills loses an edit",
          "[threads]") {
    const auto seed = GENERATE(range(0, 8));
    CAPTURE(seed);
    Builder builder{static_cast<std::uint64_t>(seed)};
    builder.work(150);
    builder.check_all();
}
