#include "workspace/guide/guide.hpp"

#include <algorithm>

namespace tessera {
namespace {

/// The generation at which the cells were last changed by hand, or else started.
Generation last_edited(const Timeline& timeline) {
    const Timeline::Record record = timeline.to_record();
    std::size_t index = record.now.entry - record.floor.entry;
    while (index > 0 && !record.entries[index].action) {
        --index;
    }
    return record.entries[index].generation;
}

} // namespace

void Guide::start(Course course) {
    if (Settings& settings = workspace_.settings(); !std::exchange(course_, course)) {
        workspace_.lessons().with_own_settings([&] {
            settings.follow = false;
            before_ = settings;
        });
        before_.running = workspace_.status().running;
        settings.novice = false;
        settings.section.clear();
        earlier_document_ = workspace_.document().id;
        document_ = 0;
        workspace_.open({world_of_page(), Arrival::browsed});
    }
    const auto unsolved = std::ranges::find_if(
        challenges(), [&](const Challenge& challenge) { return !solved(challenge); });
    const auto first = static_cast<std::size_t>(unsolved - challenges().begin());
    turn_to(course == Course::tour ? 0 : first % challenges().size());
}

const Scene& Guide::scene() const {
    return course_ == Course::tour ? tour_steps()[page_].scene : challenges()[page_].scene;
}

action::Start Guide::world_of_page(const Rule& rule) const {
    action::Start start{{scene().given(), rule}};
    if (const Coordinate side = scene().soup_side; side > 0) {
        start.pattern.grid = Grid::torus(side, side);
        start.fill = {Soup{.density = 0.3, .seed = 1}, start.pattern.grid.area()};
    }
    start.pattern.description.name = course_ == Course::tour ? "Tour" : "Challenge";
    return start;
}

void Guide::turn_to(std::size_t page) {
    page_ = page;
    loading_ = true;
    done_ = false;
    check_.cancel();
    verdict_.reset();
    workspace_.set_running(false);
    workspace_.perform(world_of_page());
    workspace_.set_pace({scene().speed});
    workspace_.set_running(scene().runs);

    Editor& editor = workspace_.editor();
    editor.pen = {};
    editor.paste_mode = PasteMode::add;
    editor.use(Tool::brush);
    if (scene().holds_glider) {
        editor.stamp(Scene{.cells = "bo$2bo$3o!"}.given());
    }
}

void Guide::update() {
    if (!course_ || (loading_ && workspace_.busy())) {
        return;
    }
    document_ = document_ != 0 ? document_ : workspace_.document().id;
    if (workspace_.document().id != document_ || !workspace_.settings().section.empty()) {
        finish();
    } else if (std::exchange(loading_, false)) {
        Settings& settings = workspace_.settings();
        settings.neighbour_counts = scene().counts || settings.projector;
        settings.forecasts = scene().marks || settings.projector;
        settings.plain_colours = scene().plain;
        constexpr double largest_cell = 64;
        workspace_.navigator().frame(Rect::centred(scene().in_view, scene().in_view), largest_cell);
    } else if (course_ == Course::tour) {
        const TourStep& step = tour_steps()[page_];
        done_ = done_ || step.done == nullptr || step.done(workspace_);
    } else {
        take_verdict();
    }
}

void Guide::finish() {
    if (!std::exchange(course_, std::nullopt)) {
        return;
    }
    page_ = 0;
    check_.cancel();
    Settings& settings = workspace_.settings();
    // The projector may have been switched since.
    set_projector(before_, settings.projector);
    settings.before_projector.neighbour_counts = before_.before_projector.neighbour_counts;
    settings.before_projector.forecasts = before_.before_projector.forecasts;
    workspace_.lessons().with_own_settings([&] {
        settings.neighbour_counts = before_.neighbour_counts;
        settings.forecasts = before_.forecasts;
    });
    settings.plain_colours = false;
    settings.section = settings.section.empty() ? before_.section : settings.section;
    workspace_.editor().use(Tool::brush);
}

void Guide::leave() {
    finish();
    if (document_ != 0) {
        workspace_.show(earlier_document_);
        workspace_.close(document_);
        workspace_.set_running(before_.running);
    }
}

void Guide::change_rule(const Rule& rule) {
    if (course_ == Course::tour) {
        workspace_.set_rule(rule);
        return;
    }
    workspace_.set_running(false);
    workspace_.set_rule(rule);
    workspace_.perform(world_of_page(rule));
}

void Guide::check() {
    const Challenge& challenge = challenges()[page_];
    workspace_.set_running(false);
    if (scene().has_rule_switches) {
        workspace_.perform(world_of_page(workspace_.status().rule));
    }
    const auto attempt = [](World& world) {
        world.rewind(last_edited(world.timeline()));
        return std::pair{world.pattern(), world.timeline().edition()};
    };
    verdict_.reset();
    check_.start(workspace_.simulation().ask(attempt).share(),
                 [&challenge](const std::pair<Pattern, Edition>& made, const ProgressListener&) {
                     return std::pair{challenge.judge(made.first), made.second};
                 });
}

void Guide::take_verdict() {
    if (const auto result = check_.take(workspace_.notices())) {
        std::tie(verdict_, judged_) = *result;
        const Challenge& challenge = challenges()[page_];
        if (verdict_->solved && !solved(challenge)) {
            workspace_.settings().solved_challenges += fmt::format("{};", challenge.key);
        }
        done_ |= verdict_->solved;
        // A wrong answer stays as it was drawn, to be put right.
        workspace_.set_running(verdict_->solved);
    } else if (!workspace_.busy() && workspace_.status().edition != judged_) {
        verdict_.reset();
    }
}

bool Guide::solved(const Challenge& challenge) const {
    return (';' + workspace_.settings().solved_challenges)
               .find(fmt::format(";{};", challenge.key)) != std::string::npos;
}

void set_projector(Settings& settings, bool on) {
    if (std::exchange(settings.projector, on) == on) {
        return;
    }
    // Classic 50x50 keeps its own colours, and this look waits behind them.
    CellStyle& style = settings.on_classic_grid ? settings.style_before_classic : settings.style;
    TeachingLook look{
        {.palette = find_palette("Paper"), .ages = false, .trails = false}, true, true, true};
    if (on) {
        settings.before_projector = {style, settings.neighbour_counts, settings.forecasts,
                                     settings.explains};
    } else {
        look = settings.before_projector;
    }
    style = look.style;
    settings.style.ages = look.style.ages;
    settings.neighbour_counts = look.neighbour_counts;
    settings.forecasts = look.forecasts;
    settings.explains = look.explains;
}

void set_projector(Workspace& workspace, bool on) {
    Settings& settings = workspace.settings();
    if (settings.projector == on) {
        return;
    }
    workspace.lessons().with_own_settings([&] { set_projector(settings, on); });
    // Large text leaves the cells less room.
    constexpr double roomy_pixels = 1000;
    settings.panel_open =
        !on || (settings.panel_open && workspace.camera().size().x >= roomy_pixels);
    // The guide keeps its plain scenes framed itself.
    if (settings.plain_colours || workspace.status().population == 0) {
        return;
    }
    const Rect& cells = workspace.status().statistics.bounds;
    Rect labelled = cells;
    for (const LessonLabel& label : workspace.lessons().labels()) {
        if (const Point cell = place_of(label).cell; workspace.lessons().shows(label)) {
            labelled = labelled.united({cell.x, cell.y, 1, 1});
        }
    }
    labelled == cells ? workspace.navigator().fit() : workspace.navigator().glide_to_fit(labelled);
}

} // namespace tessera
