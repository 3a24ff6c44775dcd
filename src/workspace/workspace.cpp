#include "workspace/workspace.hpp"

#include "analysis/census/main_body.hpp"
#include "automaton/marking.hpp"
#include "formats/rule_search.hpp"
#include "formats/zip/archives.hpp"
#include "rules/rule_text.hpp"
#include "support/counts.hpp"
#include "world/excerpt.hpp"

#include <glm/common.hpp>

namespace tessera {
namespace {

/// The whole of a grid, or as much of it as a view shows where it is unbounded.
Rect region_to_fill(const Grid& grid, const Rect& visible) {
    const auto side = [](Coordinate bound, Coordinate seen) {
        return bound > 0 ? bound : std::clamp<Coordinate>(seen / 4 * 3, 32, 2048);
    };
    return Rect::centred(side(grid.width, visible.width), side(grid.height, visible.height));
}

std::string clipboard_text(const Pattern& pattern) {
    return write_pattern(pattern, format_for_size(pattern.cells));
}

/// The cells of a region as text, with the rule but no position.
std::string excerpt(World& world, const Rect& region) {
    const Cells cells = world.selected(region);
    const Rect bounds = cells.bounds();
    const bool fits_from_origin = everywhere.contains(Rect{0, 0, bounds.width, bounds.height});
    return clipboard_text(
        {fits_from_origin ? cells.translated(-bounds.origin()) : cells, world.engine().rule()});
}

struct Extent {
    Grid grid;
    Rect pattern;
};

Extent extent_of(World& world) {
    return {world.engine().grid(), world.engine().statistics().bounds};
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
    look_at_document();
    if (restored) {
        settings_.on_classic_grid = status_.grid == Grid::classic();
    }
    dress_for_grid();
    set_speed(settings_.speed);
    simulation_.resume();
    if (!launch.paused && (!restored || settings_.running)) {
        set_running(true);
    }
    if (launch.to_open) {
        open(*launch.to_open);
    }
}

Workspace::~Workspace() {
    simulation_.suspend(Simulation::Run::stops);
    keep_all();
}

void Workspace::update() {
    take_status();
    simulation_.deliver_answers();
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
        fresh.running = status_.running;
    }
    if (fresh.world == status_.world && fresh.branches != status_.branches) {
        notices_.inform("The edits that came later are set aside. Undo leads back to them.");
    }
    status_ = std::move(fresh);
    dress_for_grid();
}

void Workspace::keep() {
    note_pose();
    autosave_.consider(status_, present_settings());
}

void Workspace::keep_all() {
    note_pose();
    autosave_.finish(present_settings());
}

bool Workspace::move_camera(glm::dvec2 pixels, double scale, double seconds) {
    scale_ = scale;
    camera_.set_view(pixels, lattice_of(status_.rule));
    camera_.set_subject(status_.whole());
    keep_fitted();
    if (settings_.follow && !editor_.dragging()) {
        follow_pattern();
    }
    return camera_.advance(seconds);
}

void Workspace::look() {

    const Rect whole = status_.whole();
    constexpr Coordinate least_for_minimap = 200;
    const bool large = std::max(whole.width, whole.height) >= least_for_minimap;
    simulation_.watch(
        Watch{camera_.viewport(scale_),
              settings_.minimap && large && !camera_.visible_cells().contains(whole)});
}

void Workspace::set_running(bool running) {
    running ? simulation_.run() : simulation_.pause();
    status_.running = running;
    promised_until_ = simulation_.commands_posted();
}

void Workspace::set_speed(double generations_per_second) {
    settings_.speed = generations_per_second;
    simulation_.set_speed(generations_per_second);
}

void Workspace::undo() {
    editor_.expect_undo();
    simulation_.undo();
    frame_if_replaced();
}

void Workspace::redo() {
    simulation_.redo();
    frame_if_replaced();
}

void Workspace::reset() {
    simulation_.rewind(std::numeric_limits<Generation>::min());
    simulation_.ask(extent_of, [this](const Extent& extent) {
        // A view of some detail of the start is one that the user will want to keep.
        const Rect& cells = extent.pattern;
        const bool in_sight = !camera_.visible_cells().intersected(cells).empty() &&
                              camera_.goal().zoom * 6 > camera_.fitting(cells, 6 * scale_).zoom;
        if (!in_sight) {
            frame(extent.grid, cells);
        }
    });
}

void Workspace::start_here(std::optional<Generation> generation) {
    simulation_.post([generation](World& world) {
        world.start_here(generation.value_or(world.engine().generation()));
    });
}

void Workspace::describe(Description description) {
    simulation_.perform(action::Describe{std::move(description)});
}

void Workspace::clear() {
    set_running(false);
    start_with(blank_like);
}

void Workspace::fill_at_random() {
    start_with([soup = settings_.soup, symmetry = settings_.symmetry,
                visible = camera_.visible_cells()](World& world) {
        action::Start start = blank_like(world);
        const Rect region = region_to_fill(start.pattern.grid, visible);
        if (symmetry == symmetries().front()) {
            start.fill = {soup, region};
        } else {
            start.pattern.cells = symmetric_soup(soup, region, symmetry);
        }
        return start;
    });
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
    simulation_.ask(
        [=](World& world) {
            world.perform(action::SetGrid{grid, crop}, gesture);
            return extent_of(world);
        },
        [this](const Extent& extent) {
            editor_.select({});
            if (extent.grid.bounded()) {
                frame(extent.grid, extent.pattern);
            }
        });
}

void Workspace::go_classic() {
    const Gesture gesture = simulation_.new_gesture();
    if (const Rect& cells = status_.statistics.bounds;
        std::max(cells.width, cells.height) > Grid::classic().width) {
        notices_.inform("Only the middle of the pattern fits in 50x50. Undo brings the rest back.");
    }
    grid_before_classic_ = status_.grid != Grid::classic() ? status_.grid : Grid{};
    set_grid(Grid::classic(), true, gesture);
    set_rule(Rule{}, gesture);
}

void Workspace::leave_classic() {
    const bool fits = grid_before_classic_.area().contains(Grid::classic().area());
    set_grid(fits ? grid_before_classic_ : Grid{});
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

void Workspace::start(action::Start start) {
    leave_document(
        [this, start = std::move(start)](World& world) mutable {
            documents_.open(world, {std::move(start), Arrival::browsed});
        },
        false);
}

void Workspace::new_document() {
    leave_document(
        [this](World& world) { documents_.open(world, {blank_like(world), Arrival::browsed}); });
}

bool Workspace::install(const std::vector<RuleFileText>& files) {
    for (const RuleFileText& file : files) {
        const Rule rule = install_rule(file);
        if (to_string(rule) == to_string(status_.rule)) {
            set_rule(rule);
        }
        notices_.inform(
            fmt::format("Installed the rule {}.{}", file.name(),
                        adopt_rule(rule) ? "" : " It is among the presets on the Rule page."));
    }
    return !files.empty();
}

void Workspace::open(const std::filesystem::path& file, Arrival arrival) {
    notices_.attempt([&] {
        if (std::vector<std::filesystem::path> inside = patterns_in_zip(file); inside.size() > 1) {
            patterns_on_offer_ = std::move(inside);
        } else if (!install(rule_files_at(file))) {
            leave_document([this, file, arrival](World& world) {
                documents_.open(world, Opening::of_file(file, arrival, notices_));
            });
        }
    });
}

void Workspace::open_text(std::string text) {
    if (is_rule_file(text)) {
        paste(text);
        return;
    }
    leave_document([this, text = std::move(text)](World& world) {
        LoadedPattern loaded = read_pattern(text, "the clipboard", with_marks);
        std::ranges::for_each(loaded.notices, [&](const auto& note) { notices_.inform(note); });
        documents_.open(world, {{std::move(loaded.pattern)}});
    });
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

void Workspace::save(const std::filesystem::path& file) {
    change_documents([this, file](World& world) {
        documents_.save(world, file);
        const Generation generation = world.engine().generation();
        notices_.inform(fmt::format(
            "Saved {}{}", file.filename().string(),
            generation > 0 ? " at generation " + with_commas(std::to_string(generation)) : ""));
    });
}

void Workspace::copy(std::function<void(std::string)> deliver) {
    simulation_.ask(
        [selection = editor_.selection()](World& world) {
            return selection.empty() ? clipboard_text(world.pattern()) : excerpt(world, selection);
        },
        std::move(deliver));
}

void Workspace::cut(std::function<void(std::string)> deliver) {
    simulation_.ask(
        [selection = editor_.selection()](World& world) {
            std::string text = excerpt(world, selection);
            world.remove_selected(selection);
            return text;
        },
        std::move(deliver));
}

void Workspace::paste(std::string_view text) {
    notices_.attempt([&] {
        if (install(pasted_rule_files(text))) {
            return;
        }
        LoadedPattern loaded =
            read_pattern(text, "the clipboard", {.keep_marks = true, .assumed_rule = status_.rule});
        Pattern& pattern = loaded.pattern;
        if (pattern.cells.empty()) {
            throw InputError{"the pattern on the clipboard has no live cells"};
        }
        std::ranges::for_each(loaded.notices, [&](const auto& note) { notices_.inform(note); });
        // Plain cells suit a world that has marks over their rule.
        const bool suits =
            pattern.rule == Rule{status_.rule.transition} && status_.rule.marking != Marking::none;
        if (loaded.names_rule && !suits && !adopt_rule(pattern.rule)) {
            notices_.inform(fmt::format("This pattern is meant for the rule {}. Ctrl+Shift+V "
                                        "opens it on its own, under that rule.",
                                        to_string(pattern.rule)));
        }
        if (pattern.rule.marking != Marking::none) {
            pattern.cells = converted(pattern.cells, pattern.rule.marking, status_.rule.marking);
        }
        editor_.paste({pattern.cells, pattern.cells.bounds()});
    });
}

void Workspace::fit() {
    if (!editor_.selection().empty()) {
        glide_to_fit(editor_.selection());
        return;
    }
    simulation_.ask(
        [](World& world) {
            Engine& engine = world.engine();
            return std::pair{main_body(engine, *side_engine({.rule = engine.rule()})),
                             engine.statistics().bounds};
        },
        [this](const std::pair<Rect, Rect>& found) {
            const auto& [body, all] = found;
            glide_to_fit(body);
            const bool hides_some =
                camera_.fitting(all, camera_.goal().zoom).zoom < 0.8 * camera_.goal().zoom;
            body_pose_ = hides_some ? std::optional{camera_.goal()} : std::nullopt;
        });
}

void Workspace::fit_or_widen() {
    if (editor_.selection().empty() && std::exchange(body_pose_, std::nullopt) == camera_.goal()) {
        glide_to_fit(status_.statistics.bounds);
    } else {
        fit();
    }
}

void Workspace::glide_to_fit(const Rect& cells) {
    constexpr double closest = 32;
    const Rect home = status_.grid.bounded() ? status_.grid.area() : Rect::centred(64, 40);
    camera_.glide_to(camera_.fitting(cells.empty() ? home : cells, closest * scale_));
}

void Workspace::pan(glm::dvec2 pixels) {
    settings_.follow = false;
    camera_.pan(pixels);
}

void Workspace::zoom(glm::dvec2 pixel, double factor) {
    camera_.zoom_about(pixel, factor);
    const double zoom = camera_.goal().zoom;
    settings_.follow &= camera_.fitting(status_.statistics.bounds, zoom).zoom == zoom;
}

void Workspace::start_with(std::function<action::Start(World&)> make) {
    simulation_.ask(
        [make = std::move(make)](World& world) {
            world.perform(make(world));
            return extent_of(world);
        },
        [this](const Extent& extent) {
            editor_.select({});
            frame(extent.grid, extent.pattern);
        });
}

void Workspace::change_documents(std::function<void(World&)> change) {
    simulation_.ask(
        [this, change = std::move(change)](World& world) {
            notices_.attempt([&] { change(world); });
            return documents_.list(world);
        },
        [this](DocumentList list) { take_list(std::move(list)); });
}

void Workspace::leave_document(std::function<void(World&)> change, bool pausing) {
    notices_.retract_problems();
    editor_.select({});
    note_pose();
    simulation_.suspend(pausing ? Simulation::Run::stops : Simulation::Run::goes_on);
    status_.running = status_.running && !pausing;
    promised_until_ = simulation_.commands_posted();
    change_documents(std::move(change));
    simulation_.resume();
}

void Workspace::take_list(DocumentList list) {
    take_status();
    if (std::exchange(list_, std::move(list)).shown != list_.shown) {
        look_at_document();
    }
}

void Workspace::note_pose() {
    const bool placed = !auto_fit_ || auto_fit_->pose;
    simulation_.post_quietly(
        [this, id = list_.shown, pose = placed ? std::optional{camera_.goal()} : std::nullopt](
            World&) { documents_.note_pose(id, pose); });
}

void Workspace::look_at_document() {
    if (const std::optional<Camera::Pose>& pose = document().pose) {
        auto_fit_.reset();
        camera_.glide_to(*pose);
        camera_.arrive();
    } else {
        frame(status_.grid, status_.statistics.bounds);
    }
}

void Workspace::frame(const Grid& grid, const Rect& pattern) {
    // In a larger grid than this, a small pattern would be hard to make out.
    constexpr Coordinate largest_shown_whole = 400;
    const bool small = std::max(grid.width, grid.height) <= largest_shown_whole;
    auto_fit_ = {grid.bounded() && (small || pattern.empty()) ? grid.area() : pattern};
}

void Workspace::keep_fitted() {
    if (!auto_fit_ || auto_fit_->pose.value_or(camera_.goal()) != camera_.goal()) {
        auto_fit_.reset();
        return;
    }
    constexpr double closest = 14;
    auto_fit_->pose = camera_.fitting(auto_fit_->cells, closest * scale_);
    camera_.glide_to(*auto_fit_->pose);
    camera_.arrive();
}

void Workspace::frame_if_replaced() {
    simulation_.ask(
        [](World& world) { return std::pair{world.timeline().origin(), extent_of(world)}; },
        [this, before = status_.origin](const std::pair<Moment, Extent>& after) {
            if (after.first != before && !after.second.pattern.empty()) {
                frame(after.second.grid, after.second.pattern);
            }
        });
}

void Workspace::follow_pattern() {
    const Rect& cells = status_.statistics.bounds;
    if (cells.empty()) {
        return;
    }
    // The box of a spaceship pulses, so the camera moves only when its middle is well off centre.
    const Camera::Pose goal = camera_.goal();
    const Camera::Pose fitted = camera_.fitting(cells, goal.zoom);
    const glm::dvec2 slack = 0.04 * camera_.size() / fitted.zoom;
    camera_.glide_to(
        {fitted.centre + glm::clamp(goal.centre - fitted.centre, -slack, slack), fitted.zoom});
}

Settings Workspace::present_settings() const {
    Settings present = settings_;

    present.running = status_.running;
    return present;
}

} // namespace tessera
