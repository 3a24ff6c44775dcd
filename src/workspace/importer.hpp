#pragma once

#include "formats/links/link.hpp"
#include "support/job.hpp"
#include "support/stopwatch.hpp"
#include "workspace/document.hpp"

#include <deque>

namespace tessera {

class Workspace;

struct ScriptText {
    /// Empty if it was pasted.
    std::filesystem::path file;
    std::string text;
};

/// Brings files and pasted text into a workspace. They are read by a job, one after the other.
/// Rule files are installed, and a world that is empty or runs an earlier version takes the rule.
class Importer {
public:
    /// What to do, on the window's thread, with what has been read.
    using Use = std::function<void()>;

    explicit Importer(Workspace& workspace) : workspace_{workspace} {}

    /// The patterns and scripts of a zip that was opened, while the user has yet to choose one.
    std::vector<std::filesystem::path> patterns_on_offer;
    /// A script that was opened, dropped or pasted. It runs only if the user, who is shown it,
    /// agrees.
    std::optional<ScriptText> script_on_offer;

    /// Each of these shows the pattern as a document.
    void open(const std::filesystem::path& file, Arrival arrival = Arrival::opened);
    void open_text(std::string text);
    /// It runs, unless the link names a generation.
    void open_link(Link link, Arrival arrival = Arrival::opened);
    /// Each of these lets the user place the pattern. An empty world takes its rule.
    void paste(std::string text);
    void stamp(std::function<Pattern()> load, std::string name);
    /// Runs `reading` in its turn, on another thread. An error becomes a notice.
    void read(std::function<Use()> reading);

    void update();
    [[nodiscard]] bool busy() const { return job_.active(); }
    /// How long it has been busy with one reading.
    [[nodiscard]] double seconds() const { return since_start_.seconds(); }

private:
    Workspace& workspace_;
    std::deque<std::function<Use()>> waiting_;
    Stopwatch since_start_;
    Job<Use> job_;
};

} // namespace tessera
