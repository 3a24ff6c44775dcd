#include "workspace/lessons/lessons.hpp"

#include "workspace/workspace.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace tessera {
namespace {

/// The colours of a theme, by LifeViewer's names for them.
constexpr auto palette_elements = std::to_array<std::pair<std::string_view, Colour Palette::*>>({
    {"BACKGROUND", &Palette::background},
    {"ALIVE", &Palette::newborn},
    {"ALIVERAMP", &Palette::old},
    {"DEAD", &Palette::trail},
    {"GRID", &Palette::grid_lines},
    {"DYING", &Palette::dying_first},
    {"DYINGRAMP", &Palette::dying_last},
});

std::map<std::string, std::uint32_t> colours_of(const Palette& palette, const Rule& rule) {
    std::map<std::string, std::uint32_t> colours;
    for (const auto& [name, member] : palette_elements) {
        const auto [red, green, blue] = palette.*member;
        if (!name.starts_with("DYING") || (rule.states > 2 && rule.follows_transition())) {
            colours.emplace(name, static_cast<std::uint32_t>(red << 16U | green << 8U | blue));
        }
    }
    // Trails fade to the background.
    colours["DEADRAMP"] = colours["BACKGROUND"];
    if (palette.by_state != nullptr) {
        for (const auto& [state, rgb] : *palette.by_state) {
            colours.emplace(std::to_string(state), rgb);
        }
    }
    return colours;
}

/// The colours that are not given are made to suit those that are.
Palette recoloured(Palette palette, const std::map<std::string, std::uint32_t>& colours) {
    const auto given = [&](const char* name, const char* state) {
        const auto found = colours.contains(name) ? colours.find(name) : colours.find(state);
        return found != colours.end() ? std::optional{Colour::hex(found->second)} : std::nullopt;
    };
    if (const std::optional<Colour> ground = given("BACKGROUND", "0")) {
        const bool light = ground->red + 2 * ground->green + ground->blue > 512;
        palette = light ? *find_palette("Paper") : palettes().front();
        palette.background = *ground;
        palette.grid_lines = mix(*ground, palette.old, 0.15);
        palette.outside = mix(*ground, Colour::hex(0x808080), 0.25);
        palette.trail = palette.dying_last = mix(*ground, palette.old, 0.25);
    }
    if (const std::optional<Colour> alive = given("ALIVE", "1")) {
        palette.newborn = palette.old = *alive;
        palette.trail = mix(palette.background, *alive, 0.25);
    }
    for (const auto& [name, member] : palette_elements) {
        if (const auto found = colours.find(std::string{name}); found != colours.end()) {
            palette.*member = Colour::hex(found->second);
        }
    }
    return palette;
}

} // namespace

Place place_of(const LessonLabel& label) {
    return Place{} + glm::dvec2{label.x + 0.5, label.y + 0.5};
}

void Lessons::update() {
    const Status& status = workspace_.status();
    const bool other_world = std::exchange(world_, status.world) != status.world;
    if (std::exchange(seen_, status.description) != status.description || other_world) {
        take_in(*status.description);
    }
    auto look = lesson_.view ? std::optional{lesson_.view->look} : std::nullopt;
    // A projector's colours and explanations outrank a lesson's.
    if (look && workspace_.settings().projector) {
        look->theme.clear();
        look->colours.clear();
        look->grid_lines = look->neighbour_counts = look->forecasts = true;
    }
    if (other_world || look != worn_) {
        if (std::exchange(worn_, look)) {
            swap_look(set_aside_);
        }
        if (look) {
            wear(*look);
        }
    }
    camera_due_ &= !other_world;
    if (camera_due_ && workspace_.navigator().settled_pose()) {
        camera_due_ = false;
        place_camera();
    }
}

std::optional<bool> Lessons::begin() {
    if (!lesson_.view) {
        return std::nullopt;
    }
    const LessonView& view = *lesson_.view;
    if (view.speed || view.step) {
        workspace_.set_pace({view.speed.value_or(frames_per_second), view.step.value_or(1)});
    }
    camera_due_ = view.x || view.y || view.zoom;
    return view.runs;
}

void Lessons::place_camera() {
    const LessonView view = lesson_.view.value_or(LessonView{});
    const Rect& cells = workspace_.status().statistics.bounds;
    const glm::dvec2 middle = centre_of(cells) - Place{};
    const double zoom =
        view.zoom ? *view.zoom * workspace_.navigator().scale() : workspace_.camera().goal().zoom;
    workspace_.navigator().return_to(
        Camera::Pose{Place{} + glm::dvec2{view.x.value_or(middle.x), view.y.value_or(middle.y)},
                     std::clamp(zoom, Camera::min_zoom, Camera::max_zoom)});
}

void Lessons::take_in(Description description) {
    description_ = std::move(description);
    lesson_ = lesson_in(description_);
    prose_ = prose_in(description_);
}

void Lessons::describe(Description description) {
    if (description != description_) {
        workspace_.perform(action::Describe{description});
        take_in(std::move(description));
    }
}

void Lessons::swap_look(Look& other) {
    Settings& settings = workspace_.settings();
    std::swap(settings.style, other.style);
    std::swap(settings.follow, other.follow);
    std::swap(settings.neighbour_counts, other.neighbour_counts);
    std::swap(settings.forecasts, other.forecasts);
}

void Lessons::with_own_settings(const std::function<void()>& use) {
    if (worn_) {
        swap_look(set_aside_);
    }
    use();
    if (worn_) {
        swap_look(set_aside_);
    }
}

void Lessons::wear(const LessonLook& look) {
    CellStyle style = workspace_.settings().style;
    const bool has_colours = !look.theme.empty() || !look.colours.empty();
    style.palette = palette_for(look);
    style.ages = look.ages && (has_colours || style.ages);
    style.trails = look.trails && (has_colours || style.trails);
    style.grid_lines = look.grid_lines;
    set_aside_ = {style, look.follow, look.neighbour_counts, look.forecasts};
    swap_look(set_aside_);
}

const Palette* Lessons::palette_for(const LessonLook& look) {
    const Palette* named = find_palette(look.theme);
    const Palette* theme = named != nullptr ? named : workspace_.settings().style.palette;
    if (look.colours.empty()) {
        return theme;
    }
    for (const Palette& palette : palettes()) {
        if (colours_of(palette, workspace_.status().rule) == look.colours) {
            return &palette;
        }
    }
    for (const OwnPalette& own : palettes_) {
        if (own.theme == theme && own.colours == look.colours) {
            return &own.palette;
        }
    }
    OwnPalette& own =
        palettes_.emplace_back(OwnPalette{theme, look.colours, recoloured(*theme, look.colours)});
    for (const auto& [name, rgb] : look.colours) {
        if (int state = 0;
            std::from_chars(name.data(), name.data() + name.size(), state).ec == std::errc{}) {
            own.states[state] = rgb;
        }
    }
    own.palette.by_state = own.states.empty() ? nullptr : &own.states;
    return &own.palette;
}

LessonView Lessons::present_view() const {
    const Settings& settings = workspace_.settings();
    const Status& status = workspace_.status();
    LessonView view{.speed = status.pace.speed,
                    .step = status.pace.step,
                    .runs = status.running,
                    .look = {.colours = colours_of(*settings.style.palette, status.rule),
                             .grid_lines = settings.style.grid_lines,
                             .ages = settings.style.ages,
                             .trails = settings.style.trails,
                             .follow = settings.follow,
                             .neighbour_counts = settings.neighbour_counts,
                             .forecasts = settings.forecasts}};
    if (const std::optional<Camera::Pose> pose = workspace_.navigator().settled_pose()) {
        const glm::dvec2 centre = pose->centre - Place{};
        view.x = centre.x;
        view.y = centre.y;
        view.zoom = pose->zoom / workspace_.navigator().scale();
    }
    return view;
}

void Lessons::keep_view() {
    Description description = description_;
    set_view(description, present_view());
    describe(std::move(description));
}

bool Lessons::shows(const LessonLabel& label) const {
    const Generation now = workspace_.status().generation;
    return now >= label.first && now <= label.last &&
           workspace_.camera().pose().zoom * 8 >= label.zoom * workspace_.navigator().scale();
}

void Lessons::add_label(Point cell, std::string text) {
    // LifeViewer refuses a label that is made for a closer view.
    const double zoom =
        std::min(workspace_.camera().goal().zoom / workspace_.navigator().scale(), 64.0);
    Description description = description_;
    set_label(description, labels().size(),
              {static_cast<double>(cell.x), static_cast<double>(cell.y), zoom, std::move(text)});
    describe(std::move(description));
}

void Lessons::move_label(std::size_t index, Point offset) {
    if (index < labels().size() && offset != Point{}) {
        LessonLabel label = labels()[index];
        label.x += static_cast<double>(offset.x);
        label.y += static_cast<double>(offset.y);
        Description description = description_;
        set_label(description, index, label);
        describe(std::move(description));
    }
}

void Lessons::reword_label(std::size_t index, std::string text) {
    if (index < labels().size() && text != labels()[index].text) {
        LessonLabel label = labels()[index];
        label.text = std::move(text);
        Description description = description_;
        set_label(description, index, label);
        describe(std::move(description));
    }
}

std::string_view Lessons::card_text() const {
    const Document& document = workspace_.document();
    const bool browsed = document.arrival == Arrival::browsed;
    return browsed == toggled_cards_.contains(document.id) ? prose_ : std::string_view{};
}

void Lessons::toggle_card() {
    if (prose_.empty()) {
        workspace_.notices().inform("This pattern has no comments. F2 adds some.");
    } else if (const DocumentId id = workspace_.document().id; toggled_cards_.erase(id) == 0) {
        toggled_cards_.insert(id);
    }
}

} // namespace tessera
