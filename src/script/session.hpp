#pragma once

#include "script/cell_array.hpp"
#include "script/permissions.hpp"
#include "script/universe.hpp"
#include "support/random.hpp"
#include "support/stopwatch.hpp"

#include <exception>
#include <random>

namespace tessera::script {

/// In the window, a document.
struct Layer {
    /// Clones share it.
    std::shared_ptr<Universe> universe;
    std::string name = "untitled";
    /// What it was opened from or saved to.
    std::filesystem::path file;
    /// As it was left, while another layer is the current one.
    View view;
    /// The host's name for it; 0 if the script made it.
    std::uint64_t id = 0;
    /// Fills the universe, when the script first turns to it.
    std::function<void(Universe&)> load;
};

/// Where a script is, and how it is to run.
struct Surroundings {
    /// Relative paths start here, as in Golly.
    std::filesystem::path folder;
    /// More places for libraries.
    std::vector<std::filesystem::path> script_folders;
    EngineOptions engine;
    bool trusted = false;
};

/// Thrown through a script that has called `exit`, or that the user has stopped.
class Ended : public std::exception {
public:
    /// Scripts and their libraries look for these words.
    const char* what() const noexcept override { return "GOLLY: ABORT SCRIPT"; }
};

/// All that the functions of one run of a script work on. It knows no language.
class Session {
public:
    Session(Host& host, Surroundings surroundings, std::vector<Layer> layers, std::size_t current);

    /// What the script has set, and only the script reads.
    std::map<std::string, std::int64_t, std::less<>> options;
    std::map<std::string, Colour, std::less<>> colours;
    std::map<std::string, std::filesystem::path, std::less<>> folders;
    /// Without this, a stop waits a moment for it to come back.
    bool heeds_stops = true;
    /// The cells are drawn after every change.
    bool updates_itself = false;

    [[nodiscard]] Host& host() { return host_; }
    [[nodiscard]] Permissions& permissions() { return permissions_; }
    [[nodiscard]] const Surroundings& surroundings() const { return surroundings_; }
    [[nodiscard]] std::filesystem::path resolved(const std::string& path) const;
    /// Where `require` looks, in order.
    [[nodiscard]] std::vector<std::filesystem::path> library_folders() const;

    [[nodiscard]] std::vector<Layer>& layers() { return layers_; }
    [[nodiscard]] std::size_t most_layers() const { return most_layers_; }
    [[nodiscard]] std::size_t current() const { return current_; }
    [[nodiscard]] Layer& layer() { return layers_[current_]; }
    [[nodiscard]] Universe& universe() { return *layer().universe; }
    /// The cells of an array alone, under the current rule and grid, until the next call.
    [[nodiscard]] Universe& scratch(const Integers& array = {});
    /// An engine with the pattern, until the next call.
    [[nodiscard]] Engine& side_engine(const Pattern& pattern);
    [[nodiscard]] Random& random() { return random_; }
    /// Has `change` done to the layers, and turns to the one whose place it gives.
    void rearrange(const std::function<std::size_t(std::vector<Layer>&)>& change);
    [[nodiscard]] View view() { return host_.display().view; }
    void set_view(const View& view);
    /// Shows all of `cells`, or the origin if there are none.
    void fit(const Rect& cells);

    /// Throws Ended if the user stops it.
    void step(Universe& universe, Generation count);
    /// Has the cells drawn as soon as that would not slow the script down.
    void update();
    /// Call this before waiting.
    void finish_update();
    /// Empty if the user cancels.
    [[nodiscard]] std::optional<std::string> ask(const Question& question);

    /// Call this before each function. Throws Ended if the script is to end.
    void check_in();
    [[noreturn]] void end();
    /// Lets a script that has caught its end go on, to tidy up. `message` is what it caught.
    void resume(const std::string& message);
    /// An error that it caught so.
    [[nodiscard]] const std::string& caught_error() const { return caught_error_; }
    [[nodiscard]] bool stop_wanted() { return host_.stops() > stops_survived_; }
    /// For a script that calls no function. A gentle stop is one error, which it may catch; a firm
    /// one must be raised until it has ended.
    enum class Stop { none, gentle, firm };
    [[nodiscard]] Stop stop_due();

private:
    void enter_layer();

    Host& host_;
    Surroundings surroundings_;
    Permissions permissions_;
    std::vector<Layer> layers_;
    std::size_t most_layers_;
    std::size_t current_;
    Universe scratch_;
    std::unique_ptr<Engine> side_engine_;
    Random random_{std::random_device{}()};

    const bool watched_;
    bool update_due_ = false;
    /// The revision and the selection that the host has; empty after a change of layer.
    std::optional<std::pair<std::uint64_t, Rect>> drawn_;
    Stopwatch since_drawn_;
    double seconds_to_draw_ = 0;

    bool ending_ = false;
    int stops_survived_ = 0;
    std::optional<Stopwatch> since_stop_;
    std::string caught_error_;
};

} // namespace tessera::script
