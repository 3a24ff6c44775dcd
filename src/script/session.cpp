#include "script/session.hpp"

#include "platform/folders.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace tessera::script {

Session::Session(Host& host, Surroundings surroundings, std::vector<Layer> layers,
                 std::size_t current)
    : host_{host}, surroundings_{std::move(surroundings)},
      permissions_{host, surroundings_.folder, surroundings_.trusted}, layers_{std::move(layers)},
      // Golly has ten. Here a script can add nine, however many are open.
      most_layers_{layers_.size() + 9}, current_{current}, scratch_{surroundings_.engine},
      watched_{host.watches()} {
    enter_layer();
    drawn_ = {universe().revision(), universe().setup.selection};
}

std::filesystem::path Session::resolved(const std::string& path) const {
    // The system would stop at a zero byte, and so must whatever checks the path.
    return surroundings_.folder / path.substr(0, path.find('\0'));
}

std::vector<std::filesystem::path> Session::library_folders() const {
    std::vector<std::filesystem::path> places = surroundings_.script_folders;
    places.insert(places.begin(), surroundings_.folder);
    places.push_back(user_script_folder());
    for (const std::filesystem::path& rules : platform::golly_rule_folders()) {
        places.push_back(rules.parent_path() / "Scripts" / "Lua");
    }
    return places;
}

Universe& Session::scratch(const Integers& array) {
    scratch_.load({.rule = universe().rule(), .grid = universe().grid()});
    for_each_listed(array, [this](Point cell, Integer state) { scratch_.set(cell, state); });
    return scratch_;
}

Engine& Session::side_engine(const Pattern& pattern) {
    if (!side_engine_) {
        side_engine_ = make_engine(surroundings_.engine, {});
    }
    side_engine_->load(pattern);
    return *side_engine_;
}

void Session::enter_layer() {
    if (layer().load) {
        layer().load(universe());
        layer().load = {};
    }
    drawn_.reset();
}

void Session::rearrange(const std::function<std::size_t(std::vector<Layer>&)>& change) {
    layer().view = view();
    current_ = change(layers_);
    enter_layer();
    set_view(layer().view);
}

void Session::set_view(const View& view) {
    Display display = host_.display();
    display.view = view;
    host_.set_display(display);
}

void Session::fit(const Rect& cells) {
    const Point pixels = host_.display().size;
    View fitted{cells.origin() + Point{cells.width / 2, cells.height / 2}};
    const auto sticks_out = [&](Coordinate side, Coordinate room) {
        return static_cast<double>(side + 2) * fitted.zoom > static_cast<double>(room);
    };
    while (sticks_out(cells.width, pixels.x) || sticks_out(cells.height, pixels.y)) {
        fitted.zoom /= 2;
    }
    set_view(fitted);
}

void Session::step(Universe& universe, Generation count) {
    const Generation before = universe.generation();
    universe.step(count, [this] { return stop_wanted(); });
    if (universe.generation() - before < count) {
        end();
    }
}

void Session::update() {
    constexpr double frame_seconds = 1.0 / 60;
    update_due_ = watched_;
    if (watched_ && since_drawn_.seconds() > std::max(frame_seconds, 10 * seconds_to_draw_)) {
        finish_update();
    }
}

void Session::finish_update() {
    if (!std::exchange(update_due_, false)) {
        return;
    }
    if (const std::pair present{universe().revision(), universe().setup.selection};
        std::exchange(drawn_, present) != present) {
        const Stopwatch spent;
        host_.draw(universe().described_pattern(), present.second);
        seconds_to_draw_ = spent.seconds();
        since_drawn_ = {};
    }
}

std::optional<std::string> Session::ask(const Question& question) {
    update_due_ = watched_;
    finish_update();
    return host_.ask(question);
}

void Session::check_in() {
    if (ending_ || (heeds_stops && stop_wanted())) {
        end();
    }
    if (update_due_ || updates_itself) {
        update();
    }
}

void Session::end() {
    ending_ = true;
    throw Ended{};
}

void Session::resume(const std::string& message) {
    caught_error_ = message.find(Ended{}.what()) == std::string::npos ? message : "";
    ending_ = false;
    // No script survives a second stop.
    stops_survived_ = std::min(host_.stops(), 1);
    if (!stop_wanted()) {
        since_stop_.reset();
    }
}

Session::Stop Session::stop_due() {
    constexpr double seconds_to_tidy_up = 0.5;
    if (!stop_wanted()) {
        return Stop::none;
    }
    if (since_stop_) {
        return since_stop_->seconds() > seconds_to_tidy_up ? Stop::firm : Stop::none;
    }
    since_stop_.emplace();
    return heeds_stops && !std::exchange(ending_, true) ? Stop::gentle : Stop::none;
}

} // namespace tessera::script
