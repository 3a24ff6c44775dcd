#pragma once

#include "workspace/importer.hpp"
#include "workspace/lessons/lessons.hpp"
#include "workspace/navigator.hpp"
#include "workspace/state/autosave.hpp"

namespace tessera {

/// All that the Life tab shows and changes: the documents, and the world of the one on show,
/// with its editor, navigator and importer. It belongs to the window's thread, and never waits for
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
    /// Call every few seconds.
    void autosave();
    /// The same, but it leaves nothing out, and waits until all is on the disk.
    void save_all();

    /// Its rule, its pace and whether it is running show a change as soon as that has been asked
    /// for.
    [[nodiscard]] const Status& status() const { return status_; }
    /// Some commands or imports are still waiting or under way.
    [[nodiscard]] bool busy() const {
        return status_.commands_done < simulation_.commands_posted() || importer_.busy();
    }
    /// For models. A panel calls them or the workspace, and never this.
    [[nodiscard]] Simulation& simulation() { return simulation_; }
    [[nodiscard]] Editor& editor() { return editor_; }
    [[nodiscard]] Navigator& navigator() { return navigator_; }
    [[nodiscard]] Importer& importer() { return importer_; }
    [[nodiscard]] Lessons& lessons() { return lessons_; }
    [[nodiscard]] Camera& camera() { return navigator_.camera(); }
    [[nodiscard]] Settings& settings() { return settings_; }
    [[nodiscard]] Notices& notices() { return notices_; }

    void set_running(bool running);
    /// For the document on show once the commands so far are done. It is brought within its limits.
    void set_pace(Pace pace);
    /// The user's choice, which new documents take too if it can be watched.
    void set_speed(double steps_a_second);
    void set_step(Generation step);
    /// How far "step many" goes: the document's step, if it has one.
    [[nodiscard]] Generation leap() const {
        return status_.pace.step > 1 ? status_.pace.step : settings_.leap;
    }
    void step(Generation count) { simulation_.step(count); }
    void step_back() { simulation_.step_back(); }
    /// A notice tells of edits that are replayed on the way.
    void go_to(Generation generation);
    /// Such as "300", or "+30" and "-30" from the present. Throws InputError for other text.
    void go_to(std::string_view typed);
    void rewind(Generation generation) { simulation_.rewind(generation); }
    void undo();
    void redo();
    /// Goes back to where the pattern was started, and brings that into view if it is not. If that
    /// takes back a rule, a notice offers to keep it.
    void reset();
    /// Makes the present the start of the pattern, and gives it another generation if there is one.
    void start_here(std::optional<Generation> generation = {});
    void perform(Action action) { simulation_.perform(std::move(action)); }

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
    /// Back to the earlier edges and rule. The look goes back whenever that grid is left.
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
    void open(Opening opening, Simulation::Playing playing = Simulation::Playing::stops);
    /// An open document, or a closed one.
    void show(DocumentId id);
    void show_neighbour(int steps);
    void close(DocumentId id);
    /// Changes what is kept with the document on show, such as its views. That is no part of undo.
    void amend_document(std::function<void(Document&)> change);
    /// Pauses, and has `edit` done on the simulation's thread. It may show another document.
    void edit_documents(std::function<void(Documents&, World&)> edit);
    /// For any thread but the window's and the simulation's: it waits for the latter.
    [[nodiscard]] std::shared_ptr<const WorldRecord> record_of(DocumentId id);
    /// Saves the document on show, whose file that then is.
    void save(const std::filesystem::path& file);
    /// Gives `use` a link to the document as it is seen, or nothing if that is too large for one.
    void make_link(std::function<void(const std::optional<std::string>&)> use);

private:
    /// Has the world or its grid replaced. If that succeeds, the selection ends.
    void reshape(Simulation::Command change, bool framing = true);
    /// Has `change` done to the documents on the simulation's thread, and takes in the result.
    void change_documents(Simulation::Command change);
    /// The same for a change that shows another document, without waiting for a long replay.
    void switch_document(Simulation::Command change, Simulation::Playing playing);
    /// The same, and it pauses and retracts the problems of the document on show.
    void leave_document(Simulation::Command change);
    void take_list(DocumentList list);
    void take_status();
    void take_up_document_pace();
    /// Tells the documents how the one on show is being looked at.
    void note_pose();
    /// Gives the cells the classic look on the classic grid, and the earlier one elsewhere.
    void dress_for_grid();

    Notices& notices_;
    Settings settings_;
    /// It has the colours of pictures that the simulation may still be making.
    Lessons lessons_{*this};
    DocumentStore worlds_;
    /// Only the simulation's thread uses it, once that has started. `list_` is a copy of its list.
    Documents documents_;
    DocumentList list_;
    EngineChoice engine_choice_ = EngineChoice::automatic;
    Simulation simulation_;
    Status status_;
    /// Until this command is done, the rule, pace and running of status_ are ahead of the world's.
    std::uint64_t promised_until_ = 0;
    Editor editor_{simulation_, status_, notices_};
    Navigator navigator_{simulation_, status_, editor_, settings_};
    Importer importer_{*this};
    Autosave autosave_;
};

} // namespace tessera
