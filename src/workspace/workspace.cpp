#include "workspace/workspace.hpp"

#include "formats/viewer_script/script_frame.hpp"
#include "support/counts.hpp"
#include "support/scanner.hpp"
#include "workspace/guide/taken_back.hpp"

namespace tessera {
namespace {

/// The whole of a grid, or as much of it as a view shows where it is unbounded.
Rect region_to_fill(const Grid& grid, const Rect& visible) {
    const auto side = [](Coordinate bound, Coordinate seen) {
        return bound > 0 ? bound : std::clamp<Coordinate>(seen / 4 * 3, 32, 2048);
    };
    return Rect::centred(side(grid.width, visible.width), side(grid.height, visible.height));
}

/// The same rule, grid and colours, with no cells.
action::Start emptied(World& world) {
    action::Start blank = blank_like(world);
    blank.pattern.description = colours_alone(world.description());
    return blank;
}

bool suits_view(const Rect& cells, const Rect& visible) {
    return visible.contains(cells) &&
           (cells.width >= visible.width / 2 || cells.height >= visible.height / 2);
}

} // namespace

Workspace::Workspace(SimulationHost host, Notices& notices, StateStore& store, Launch launch)
    : notices_{notices}, settings_{Autosave::restored_settings(store)}, worlds_{store},
      documents_{worlds_, notices},
      simulation_{std::move(host), notices,
                  [&] {
                      World world = documents_.first_world(launch, settings_);
                      list_ = documents_.list(world);
                      engine_choice_ = documents_.engine_choice();
                      return world;
                  }},
      status_{simulation_.status()}, autosave_{simulation_, documents_, worlds_, store, notices} {
    const bool restored = documents_.restored();
    navigator_.return_to(document().pose);
    if (restored) {
        settings_.on_classic_grid = status_.grid == Grid::classic();
    }
    dress_for_grid();
    set_pace(document().pace.value_or(Pace{settings_.speed}));
    simulation_.resume();
    lessons_.update();
    const bool runs = restored ? settings_.running : lessons_.begin().value_or(true);
    if (runs && !launch.paused) {
        set_running(true);
    }
    if (launch.to_open) {
        importer_.open(*launch.to_open);
    }
}

Workspace::~Workspace() {
    simulation_.suspend(Simulation::Playing::stops);
    save_all();
}

void Workspace::update() {
    take_status();
    simulation_.deliver_answers();
    importer_.update();
    Document& shown = *list_.current();
    shown.name = status_.description->name;
    shown.edition = status_.edition;
    shown.worked_on = status_.worked_on;
    if (!busy()) {
        editor_.update();
    }
}

void Workspace::take_status() {
    Status fresh = simulation_.status();
    if (fresh.commands_done < promised_until_) {
        fresh.rule = status_.rule;
        fresh.pace = status_.pace;
        fresh.running = status_.running;
    }
    if (fresh.world == status_.world && fresh.branches != status_.branches) {
        notices_.inform("The edits that came later are set aside. Undo leads back to them.");
    }
    status_ = std::move(fresh);
    lessons_.with_own_settings([this] { dress_for_grid(); });
    lessons_.update();
}

void Workspace::autosave() {
    note_pose();
    settings_.running = status_.running;
    lessons_.with_own_settings([this] { autosave_.consider(status_, settings_); });
}

void Workspace::save_all() {
    note_pose();
    settings_.running = status_.running;
    lessons_.with_own_settings([this] { autosave_.finish(settings_); });
}

void Workspace::set_running(bool running) {
    running ? simulation_.run() : simulation_.pause();
    status_.running = running;
    promised_until_ = simulation_.commands_posted();
}

void Workspace::set_pace(Pace pace) {
    pace = {std::max(1.0, pace.speed), std::clamp<Generation>(pace.step, 1, Pace::largest_step)};
    simulation_.set_pace([this, pace] { return documents_.shown().pace.emplace(pace); });
    status_.pace = pace;
    promised_until_ = simulation_.commands_posted();
}

void Workspace::set_speed(double steps_a_second) {
    set_pace({steps_a_second, status_.pace.step});
    if (status_.pace.step == 1 && !status_.pace.by_frame()) {
        settings_.speed = steps_a_second;
    }
}

void Workspace::set_step(Generation step) {
    set_pace({std::min(status_.pace.speed, frames_per_second), step});
}

void Workspace::take_up_document_pace() {
    simulation_.set_pace([this, usual = Pace{settings_.speed}] {
        std::optional<Pace>& pace = documents_.shown().pace;
        return pace ? *pace : pace.emplace(usual);
    });
}

void Workspace::go_to(std::string_view typed) {
    Scanner scanner{trimmed(typed)};
    const Generation now = status_.generation;
    if (scanner.take("+")) {
        go_to(now + parse_count(scanner.rest(), 0, max_generation - now));
    } else if (scanner.take("-")) {
        go_to(now - parse_count(scanner.rest(), 0, now));
    } else {
        go_to(parse_count(typed, 0, max_generation));
    }
}

void Workspace::undo() {
    editor_.expect_undo();
    simulation_.undo();
    navigator_.frame_if_replaced();
}

void Workspace::redo() {
    simulation_.redo();
    navigator_.frame_if_replaced();
}

void Workspace::go_to(Generation generation) {
    mind_later_edits(*this, [&] { simulation_.go_to(generation); });
}

void Workspace::reset() {
    mind_the_rule(*this, [&] { simulation_.rewind(std::numeric_limits<Generation>::min()); });
    navigator_.frame_if_out_of_sight();
}

void Workspace::start_here(std::optional<Generation> generation) {
    simulation_.post([generation](World& world) {
        world.start_here(generation.value_or(world.engine().generation()));
    });
}

void Workspace::clear() {
    set_running(false);
    reshape([](World& world) { world.perform(emptied(world)); });
}

void Workspace::fill_at_random() {
    const Rect visible = camera().visible_cells();
    const auto fill = [soup = settings_.soup, symmetry = settings_.symmetry,
                       visible](World& world) {
        action::Start start = emptied(world);
        const Rect region = region_to_fill(start.pattern.grid, visible);
        if (symmetry == symmetries().front()) {
            start.fill = {soup, region};
        } else {
            start.pattern.cells = symmetric_soup(soup, region, symmetry);
        }
        world.perform(std::move(start));
    };
    // Framing a soup that is cut to the view would zoom out a little, and so enlarge the next.
    reshape(fill,
            status_.grid.bounded() || !suits_view(region_to_fill(status_.grid, visible), visible));
}

void Workspace::set_rule(const Rule& rule, Gesture gesture) {
    simulation_.perform(action::SetRule{rule}, gesture);
    status_.rule = rule;
    promised_until_ = simulation_.commands_posted();
}

bool Workspace::adopt_rule(const Rule& rule) {
    if (rule != status_.rule && status_.statistics.population == 0) {
        set_rule(rule);
    }
    return rule == status_.rule;
}

void Workspace::set_grid(const Grid& grid, bool crop, Gesture gesture) {
    reshape([=](World& world) { world.perform(action::SetGrid{grid, crop}, gesture); },
            grid.bounded());
}

void Workspace::go_classic() {
    const Gesture gesture = simulation_.new_gesture();
    if (const Rect& cells = status_.statistics.bounds;
        std::max(cells.width, cells.height) > Grid::classic().width) {
        notices_.inform("Only the middle of the pattern fits in 50x50. Undo brings the rest back.");
    }
    set_grid(Grid::classic(), true, gesture);
    set_rule(Rule{}, gesture);
}

void Workspace::leave_classic() {
    reshape([gesture = simulation_.new_gesture()](World& world) {
        const auto [rule, grid] = before_classic(world.timeline());
        const bool fits = grid.area().contains(Grid::classic().area());
        world.perform(action::SetGrid{fits ? grid : Grid{}}, gesture);
        // A rule that was chosen on the classic grid stays.
        if (world.engine().rule() == Rule{} && rule != Rule{}) {
            world.perform(action::SetRule{rule}, gesture);
        }
    });
}

void Workspace::dress_for_grid() {
    const bool classic = status_.grid == Grid::classic();
    if (std::exchange(settings_.on_classic_grid, classic) == classic) {
        return;
    }
    CellStyle& style = settings_.style;
    const Palette* const yellow_on_grey = find_palette("Classic");
    if (classic) {
        settings_.style_before_classic = style;
        style = {.palette = yellow_on_grey, .ages = style.ages, .trails = false};
    } else if (style.palette == yellow_on_grey) {
        settings_.style_before_classic.ages = style.ages;
        style = settings_.style_before_classic;
    }
}

void Workspace::choose_engine(EngineChoice choice) {
    simulation_.ask(
        [this, choice](World& world) {
            documents_.choose_engine(world, choice);
            return choice;
        },
        [this](EngineChoice chosen) { settings_.engine = engine_choice_ = chosen; });
}

void Workspace::open(Opening opening, Simulation::Playing playing) {
    const auto begin = [this, generation = opening.generation, runs = opening.runs](DocumentId id) {
        if (id != list_.shown) {
            return;
        }
        const std::optional<bool> lesson_runs = lessons_.begin();
        if (generation) {
            go_to(*generation);
        } else if (lesson_runs || runs) {
            set_running(lesson_runs.value_or(true));
        }
        if (generation && !lesson_runs) {
            navigator_.frame_if_out_of_sight();
        }
    };
    const auto opened = std::make_shared<DocumentId>();
    switch_document(
        [this, opened, opening = std::move(opening)](World& world) mutable {
            documents_.open(world, std::move(opening));
            *opened = documents_.list(world).shown;
        },
        playing);
    simulation_.ask([opened](World&) { return *opened; }, begin);
}

void Workspace::start(action::Start start) {
    notices_.retract_problems();
    open({std::move(start), Arrival::browsed}, Simulation::Playing::goes_on);
}

void Workspace::new_document() {
    leave_document(
        [this](World& world) { documents_.open(world, {blank_like(world), Arrival::browsed}); });
}

void Workspace::show(DocumentId id) {
    leave_document([this, id](World& world) { documents_.show(world, id); });
}

void Workspace::show_neighbour(int steps) {
    leave_document([this, steps](World& world) { documents_.show_neighbour(world, steps); });
}

void Workspace::close(DocumentId id) {
    const auto close = [this, id](World& world) { documents_.close(world, id); };
    id == list_.shown ? leave_document(close) : change_documents(close);
}

void Workspace::amend_document(std::function<void(Document&)> change) {
    change_documents([this, change = std::move(change)](World&) { change(documents_.shown()); });
}

void Workspace::edit_documents(std::function<void(Documents&, World&)> edit) {
    switch_document([this, edit = std::move(edit)](World& world) { edit(documents_, world); },
                    Simulation::Playing::stops);
}

std::shared_ptr<const WorldRecord> Workspace::record_of(DocumentId id) {
    const auto task =
        std::make_shared<std::packaged_task<std::shared_ptr<const WorldRecord>(World&)>>(
            [this, id](World& world) { return documents_.record_of(world, id); });
    auto record = task->get_future();
    simulation_.post_quietly([task](World& world) { (*task)(world); });
    return record.get();
}

void Workspace::save(const std::filesystem::path& file) {
    change_documents([this, file](World& world) {
        documents_.save(world, file);
        const Generation generation = world.engine().generation();
        notices_.inform(fmt::format(
            "Saved {}{}", file.filename().string(),
            generation > 0 ? " at generation " + with_commas(std::to_string(generation)) : ""));
    });
}

void Workspace::make_link(std::function<void(const std::optional<std::string>&)> use) {
    const auto copy = [](World& world) {
        const bool may_fit = world.pattern_bytes() <= Documents::most_copied_bytes;
        return may_fit ? std::optional{world.pattern()} : std::nullopt;
    };
    simulation_.ask(copy, [this, use = std::move(use),
                           view = lessons_.present_view()](std::optional<Pattern> pattern) {
        if (pattern) {
            set_view(pattern->description, view);
        }
        importer_.read([use, pattern = std::move(pattern)]() -> Importer::Use {
            return std::bind_front(use, pattern ? link_to(*pattern) : std::nullopt);
        });
    });
}

void Workspace::reshape(Simulation::Command change, bool framing) {
    simulation_.ask(
        [change = std::move(change)](World& world) {
            change(world);
            return Extent::of(world);
        },
        [this, framing](const Extent& extent) {
            editor_.select({});
            if (framing) {
                navigator_.frame(extent);
            }
        });
}

void Workspace::change_documents(Simulation::Command change) {
    simulation_.ask(
        [this, change = std::move(change)](World& world) {
            notices_.attempt([&] { change(world); });
            return documents_.list(world);
        },
        [this](DocumentList list) { take_list(std::move(list)); });
}

void Workspace::leave_document(Simulation::Command change) {
    notices_.retract_problems();
    switch_document(std::move(change), Simulation::Playing::stops);
}

void Workspace::switch_document(Simulation::Command change, Simulation::Playing playing) {
    editor_.select({});
    note_pose();
    simulation_.suspend(playing);
    status_.running = status_.running && playing == Simulation::Playing::goes_on;
    promised_until_ = simulation_.commands_posted();
    change_documents(std::move(change));
    take_up_document_pace();
    simulation_.resume();
}

void Workspace::take_list(DocumentList list) {
    take_status();
    if (std::exchange(list_, std::move(list)).shown != list_.shown) {
        navigator_.return_to(document().pose);
    }
}

void Workspace::note_pose() {
    simulation_.post_quietly([this, id = list_.shown, pose = navigator_.settled_pose()](World&) {
        documents_.note_pose(id, pose);
    });
}

} // namespace tessera
