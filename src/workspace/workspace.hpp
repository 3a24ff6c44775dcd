#pragma once

#include "formats/pattern_file.hpp"
#include "rules/files/rule_file.hpp"
#include "workspace/editor.hpp"
#include "workspace/state/autosave.hpp"

#include <filesystem>

namespace tessera {

/// All that the Life tab shows and changes: the documents, and the world, editor and camera of the
/// one on show. It belongs to the window's thread, and never waits for the simulation's. Whatever
/// goes wrong becomes a notice, and changes nothing.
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
    /// Moves the camera on by a frame, in a view of this size with `scale` pixels to a design unit.
    /// True while it has further to go.
    bool move_camera(glm::dvec2 pixels, double scale, double seconds);
    /// Asks for pictures of what the camera sees.
    void look();
    /// Nobody is looking, so no pictures are needed.
    void look_away() { simulation_.watch(std::nullopt); }
    /// Call every few seconds.
    void keep();
    /// The same, but it leaves nothing out, and waits until all is on the disk.
    void keep_all();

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
    /// Goes back to where the pattern was started, and brings that into view if it is not.
    void reset();
    /// Makes the present the start of the pattern, and gives it another generation if there is one.
    void start_here(std::optional<Generation> generation = {});
    void describe(Description description);

    /// Each of these starts again in the same document, under the same rule and grid.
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
    /// Back to the edges that there were before. The look goes back whenever that grid is left.
    void leave_classic();
    [[nodiscard]] EngineChoice engine_choice() const { return engine_choice_; }
    void choose_engine(EngineChoice choice);

    [[nodiscard]] const DocumentList& documents() const { return list_; }
    [[nodiscard]] const Document& document() const { return *list_.current(); }
    /// Shows a pattern as a document that gives way to the next, unless it is worked on. It runs if
    /// the last one did.
    void start(action::Start start);
    /// Each of these pauses, and shows another document.
    void new_document();
    void open(const std::filesystem::path& file, Arrival arrival = Arrival::opened);
    void open_text(std::string text);
    /// The patterns of a zip that was opened, while the user has yet to choose one.
    [[nodiscard]] std::vector<std::filesystem::path>& patterns_on_offer() {
        return patterns_on_offer_;
    }
    /// An open document, or a closed one.
    void show(DocumentId id);
    void show_neighbour(int steps);
    void close(DocumentId id);
    /// Saves the document on show, whose file that then is.
    void save(const std::filesystem::path& file);

    /// Gives the selection, or else the whole pattern, as RLE to `deliver`.
    void copy(std::function<void(std::string)> deliver);
    /// The same for the selection, which is cleared only if it could be copied.
    void cut(std::function<void(std::string)> deliver);
    /// Lets the user place the pattern that the text holds. An empty world takes its rule.
    void paste(std::string_view text);

    /// Glides to the selection, or else the pattern without the spaceships that have left it, or
    /// else the grid.
    void fit();
    /// The same, but if the view is still as that left it, to the whole pattern.
    void fit_or_widen();
    /// Moves the cells by so many pixels, which ends following.
    void pan(glm::dvec2 pixels);
    /// Keeps the place under `pixel` still. Going too close to see the pattern ends following.
    void zoom(glm::dvec2 pixel, double factor);

private:
    /// Replaces the world with what `make` returns on the simulation's thread.
    void start_with(std::function<action::Start(World&)> make);
    /// Has `change` done to the documents on the simulation's thread, and takes in the result.
    void change_documents(std::function<void(World&)> change);
    /// The same for a change that leaves the document on show, without waiting for a long replay.
    void leave_document(std::function<void(World&)> change, bool pausing = true);
    /// Installs rule files, if there are any. A world that is empty, or that runs an earlier
    /// version of the rule, takes it.
    bool install(const std::vector<RuleFileText>& files);
    void take_list(DocumentList list);
    void take_status();
    /// Tells the documents how the one on show is being looked at.
    void note_pose();
    void look_at_document();
    /// Brings a world that is new into view.
    void frame(const Grid& grid, const Rect& pattern);
    /// Gives the cells the classic look on the classic grid, and the earlier one elsewhere.
    void dress_for_grid();
    void glide_to_fit(const Rect& cells);
    void keep_fitted();
    void follow_pattern();
    /// Frames the world if the commands so far lead to another pattern.
    void frame_if_replaced();
    [[nodiscard]] Settings present_settings() const;

    Notices& notices_;
    Settings settings_;
    DocumentStore worlds_;
    /// Only the simulation's thread uses it, once that has started. `list_` is a copy of its list.
    Documents documents_;
    DocumentList list_;
    std::vector<std::filesystem::path> patterns_on_offer_;
    EngineChoice engine_choice_ = EngineChoice::automatic;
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
    /// Where the camera went to show only the main body.
    std::optional<Camera::Pose> body_pose_;

    Grid grid_before_classic_;
};

} // namespace tessera
