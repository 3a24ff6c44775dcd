#include "workspace/workspace.hpp"

#include "rules/rule_text.hpp"

#include <glm/common.hpp>

namespace tessera {
namespace {

Settings restored_settings(StateStore& store) {
    Settings settings;
    store.load(piece::settings, [&](std::string_view text) { settings = read_settings(text); });
    return settings;
}

void look_classic(CellStyle& style) {
    style.palette = find_palette("Classic");
    style.grid_lines = true;
    style.trails = false;
}

/// The whole of a grid, or as much of it as a view shows where it is unbounded.
Rect region_to_fill(const Grid& grid, const Rect& visible) {
    const auto side = [](Coordinate bound, Coordinate seen) {
        return bound > 0 ? bound : std::clamp<Coordinate>(seen / 4 * 3, 32, 2048);
    };
    return Rect::centred(side(grid.width, visible.width), side(grid.height, visible.height));
}

action::Start blank_like(World& world) {
    return {{.rule = world.engine().rule(), .grid = world.engine().grid()}};
}

std::string clipboard_text(const Pattern& pattern) {
    return write_pattern(pattern, format_for_size(pattern.cells));
}

/// The cells of a region as text, with the rule but no position.
std::string excerpt(World& world, const Rect& region) {
    const Cells cells = world.engine().read(region);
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
    : notices_{notices}, settings_{restored_settings(store)}, engine_options_{launch.engine},
      simulation_{std::move(host), notices,
                  [&] {
                      FirstWorld first = first_world(std::move(launch.start), launch.engine, store);
                      restored_ = first.restored;
                      return std::move(first.world);
                  }},
      status_{simulation_.status()}, autosave_{simulation_, store, notices} {
    if (restored_) {
        camera_.glide_to(settings_.pose);
        camera_.arrive();
    } else {
        frame(status_.grid, status_.statistics.bounds);
    }
    if (!restored_ && status_.grid == Grid::classic()) {
        look_classic(settings_.style);
    }
    set_speed(settings_.speed);
    set_running(!launch.paused && (!restored_ || settings_.running));
}

Workspace::~Workspace() {
    const Settings last = present_settings();
    simulation_.pause();
    autosave_.finish(last);
}

void Workspace::update() {
    Status fresh = simulation_.status();
    if (fresh.commands_done < promised_until_) {
        fresh.rule = status_.rule;
        fresh.running = status_.running;
    }
    status_ = std::move(fresh);
    simulation_.deliver_answers();
}

bool Workspace::look(glm::dvec2 pixels, double scale, double seconds) {
    scale_ = scale;
    camera_.set_view(pixels, status_.rule.hexagonal());
    camera_.set_subject(status_.whole());
    keep_fitted();
    if (settings_.follow && !editor_.dragging()) {
        follow_pattern();
    }
    const bool moving = camera_.advance(seconds);

    const Rect whole = status_.whole();
    constexpr Coordinate least_for_minimap = 200;
    const bool large = std::max(whole.width, whole.height) >= least_for_minimap;
    simulation_.watch(Watch{camera_.viewport(scale), settings_.minimap && large &&
                                                         !camera_.visible_cells().contains(whole)});
    return moving;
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
    simulation_.undo();
    frame_if_replaced();
}

void Workspace::redo() {
    simulation_.redo();
    frame_if_replaced();
}

void Workspace::start(action::Start start) {
    start_with([start = std::move(start)](World&) mutable { return std::move(start); });
}

void Workspace::clear() {
    set_running(false);
    editor_.select({});
    simulation_.post([](World& world) { world.perform(blank_like(world)); });
}

void Workspace::fill_at_random() {
    start_with([soup = settings_.soup, visible = camera_.visible_cells()](World& world) {
        action::Start start = blank_like(world);
        start.fill = {soup, region_to_fill(start.pattern.grid, visible)};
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
    set_grid(Grid::classic(), true, gesture);
    set_rule(Rule{}, gesture);
    look_classic(settings_.style);
}

void Workspace::choose_engine(EngineChoice choice) {
    simulation_.ask(
        [choice, memory = engine_options_.memory](World& world) {
            world.change_engine(engine_maker({choice, memory, true}));
            return choice;
        },
        [this](EngineChoice chosen) { engine_options_.choice = chosen; });
}

void Workspace::open(const std::filesystem::path& file) {
    open_with([file] {
        LoadedPattern loaded = load_pattern(file);
        if (std::string& name = loaded.pattern.description.name; name.empty()) {
            name = file.stem().string();
        }
        return loaded;
    });
}

void Workspace::open_text(std::string text) {
    open_with([text = std::move(text)] { return read_pattern(text, "the clipboard"); });
}

void Workspace::save(const std::filesystem::path& file) {
    simulation_.post([&notices = notices_, file](World& world) {
        save_pattern(world.pattern(), file);
        notices.inform(fmt::format("Saved {}", file.filename().string()));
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
            world.perform(action::Fill{{.density = 0}, selection});
            return text;
        },
        std::move(deliver));
}

void Workspace::paste(std::string_view text) {
    notices_.attempt([&] {
        const LoadedPattern loaded = read_pattern(text, "the clipboard");
        const Pattern& pattern = loaded.pattern;
        if (pattern.cells.empty()) {
            throw InputError{"the pattern on the clipboard has no live cells"};
        }
        std::ranges::for_each(loaded.notices, [&](const auto& note) { notices_.inform(note); });
        if (loaded.names_rule && !adopt_rule(pattern.rule)) {
            notices_.inform(fmt::format("This pattern is meant for the rule {}. Ctrl+Shift+V "
                                        "opens it on its own, under that rule.",
                                        to_string(pattern.rule)));
        }
        editor_.paste({pattern.cells, pattern.cells.bounds()});
    });
}

void Workspace::fit() {
    constexpr double closest = 32;
    const Rect home = status_.grid.bounded() ? status_.grid.area() : Rect::centred(64, 40);
    for (const Rect& cells : {editor_.selection(), status_.statistics.bounds, home}) {
        if (!cells.empty()) {
            camera_.glide_to(camera_.fitting(cells, closest * scale_));
            return;
        }
    }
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

void Workspace::open_with(std::function<LoadedPattern()> read) {
    set_running(false);
    start_with([read = std::move(read), &notices = notices_](World&) {
        LoadedPattern loaded = read();
        std::ranges::for_each(loaded.notices, [&](const auto& note) { notices.inform(note); });
        return action::Start{std::move(loaded.pattern)};
    });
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
    present.pose = camera_.goal();
    present.running = status_.running;
    return present;
}

} // namespace tessera
