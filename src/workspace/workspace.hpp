#pragma once

#include "formats/pattern_file.hpp"
#include "workspace/autosave.hpp"
#include "workspace/editor.hpp"
#include "workspace/launch.hpp"

#include <filesystem>

namespace tessera {

/// All that the Life tab shows and changes. It belongs to the window's thread, and never waits for
/// the simulation's. Whatever goes wrong becomes a notice, and changes nothing.
class Workspace {
public:
    /// Restores the last launch's work. Throws an Error if what `launch` asks for cannot be had.
    Workspace(SimulationHost host, Notices& notices, StateStore& store, Launch launch);
    /// Saves the work.
    ~Workspace();
    Workspace(const Workspace&) = delete;
    Workspace& operator=(const Workspace&) = delete;

    /// Takes in what the simulation has done since the last call.
    void update();
    /// Moves the camera on by a frame, and asks for pictures of what it sees through a view of this
    /// size, with `scale` pixels to a design unit. True while the camera has further to go.
    bool look(glm::dvec2 pixels, double scale, double seconds);
    /// Nobody is looking, so no pictures are needed.
    void look_away() { simulation_.watch(std::nullopt); }
    /// Call every few seconds.
    void keep() { autosave_.consider(status_, present_settings()); }

    /// Its rule, and whether it is running, show a change as soon as that has been asked for.
    [[nodiscard]] const Status& status() const { return status_; }
    /// Some commands are still waiting or under way.
    [[nodiscard]] bool busy() const {
        return status_.commands_done < simulation_.commands_posted();
    }
    [[nodiscard]] Simulation& simulation() { return simulation_; }
    [[nodiscard]] Editor& editor() { return editor_; }
    [[nodiscard]] Camera& camera() { return camera_; }
    [[nodiscard]] Settings& settings() { return settings_; }
    [[nodiscard]] Notices& notices() { return notices_; }

    void set_running(bool running);
    void set_speed(double generations_per_second);
    void undo();
    void redo();
    /// Goes back to where the pattern was started.
    void reset() { simulation_.rewind(std::numeric_limits<Generation>::min()); }

    /// Replaces the world and brings it into view. It goes on running if it was.
    void start(action::Start start);
    /// Each of these starts again under the same rule and grid.
    void clear();
    void fill_at_random();
    /// Changes with one gesture, such as those of one drag of a slider, are undone together.
    void set_rule(const Rule& rule, Gesture gesture = lone_gesture);
    /// For cells that come from another rule: an empty world takes it. False if the rules differ.
    bool adopt_rule(const Rule& rule);
    /// Keeps the pattern. Unless `crop` is set, a grid that is too small for it is refused.
    void set_grid(const Grid& grid, bool crop = false, Gesture gesture = lone_gesture);
    /// Conway's rule on 50x50 cells with dead edges, yellow on grey.
    void go_classic();
    [[nodiscard]] EngineChoice engine_choice() const { return engine_options_.choice; }
    void choose_engine(EngineChoice choice);

    /// Each of these pauses, and replaces the world.
    void open(const std::filesystem::path& file);
    void open_text(std::string text);
    void save(const std::filesystem::path& file);

    /// Gives the selection, or else the whole pattern, as RLE to `deliver`.
    void copy(std::function<void(std::string)> deliver);
    /// The same for the selection, which is cleared only if it could be copied.
    void cut(std::function<void(std::string)> deliver);
    /// Lets the user place the pattern that the text holds. An empty world takes its rule.
    void paste(std::string_view text);

    /// Glides to the selection, or else the pattern, or else the grid.
    void fit();
    /// Moves the cells by so many pixels, which ends following.
    void pan(glm::dvec2 pixels);
    /// Keeps the place under `pixel` still. Going too close to see the pattern ends following.
    void zoom(glm::dvec2 pixel, double factor);

private:
    /// Replaces the world with what `make` returns on the simulation's thread.
    void start_with(std::function<action::Start(World&)> make);
    void open_with(std::function<LoadedPattern()> read);
    /// Brings a world that is new into view.
    void frame(const Grid& grid, const Rect& pattern);
    void keep_fitted();
    void follow_pattern();
    /// Frames the world if the commands so far lead to another pattern.
    void frame_if_replaced();
    [[nodiscard]] Settings present_settings() const;

    Notices& notices_;
    Settings settings_;
    EngineOptions engine_options_;
    bool restored_ = false;
    Simulation simulation_;
    Status status_;
    /// Until this command is done, the rule and the running of status_ are ahead of the world's.
    std::uint64_t promised_until_ = 0;
    Editor editor_{simulation_, status_, notices_};
    Autosave autosave_;

    Camera camera_;
    double scale_ = 1;
    /// Cells that stay fitted to the view, whatever its size, until the camera is moved.
    struct AutoFit {
        Rect cells;
        /// Empty until the size of the view is known.
        std::optional<Camera::Pose> pose;
    };
    std::optional<AutoFit> auto_fit_;
};

} // namespace tessera
