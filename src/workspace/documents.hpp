#pragma once

#include "workspace/launch.hpp"
#include "workspace/settings.hpp"
#include "workspace/state/document_store.hpp"

namespace tessera {

/// A pattern that is to become a document.
struct Opening {
    action::Start start;
    Arrival arrival = Arrival::opened;
    std::optional<FileLink> link;
    /// Where to go once it is open.
    std::optional<Generation> generation;
    bool runs = false;

    /// Reads a file. What the reader has to say goes to `notices`.
    [[nodiscard]] static Opening of_file(const std::filesystem::path& file, Arrival arrival,
                                         Notices& notices);
};

/// The open and the closed documents. Only the one on show has a World, which is passed to each
/// call, and replaced by some; the others wait in the store. It belongs to the simulation's thread.
/// A call that throws leaves the same document on show.
class Documents {
public:
    static constexpr std::size_t most_closed = 20;
    static constexpr std::size_t most_recent_files = 8;
    /// A larger world is kept as its history alone, and has to be replayed.
    static constexpr std::size_t most_copied_bytes = std::size_t{320} << 20U;

    Documents(DocumentStore& store, Notices& notices) : store_{store}, notices_{notices} {}

    /// The world that the window opens with: the one that was asked for, else the last launch's,
    /// else a welcome. Throws an Error if what was asked for cannot be had. It takes the start
    /// out of `launch`.
    [[nodiscard]] World first_world(Launch& launch, const Settings& settings);
    /// That world is the last launch's.
    [[nodiscard]] bool restored() const { return restored_; }

    void open(World& world, Opening opening);
    /// Opens a document that displaces no other, and keeps its tab until it is closed.
    void open_beside(World& world, action::Start start);
    /// Those that are listed come first, in that order.
    void put_in_order(const std::vector<DocumentId>& ids);
    /// Throws Failure if that document's world is damaged or gone.
    [[nodiscard]] std::shared_ptr<const WorldRecord> record_of(World& world, DocumentId id);
    /// Shows a document, and opens it again if it was closed.
    void show(World& world, DocumentId id);
    /// Shows the one that is so many tabs further on, going round at the ends.
    void show_neighbour(World& world, int steps);
    /// Closing the last one leaves an empty one.
    void close(World& world, DocumentId id);
    void save(World& world, const std::filesystem::path& file);
    void choose_engine(World& world, EngineChoice choice);
    /// The one on show.
    [[nodiscard]] Document& shown() { return *list_.current(); }
    void note_pose(DocumentId id, const std::optional<Camera::Pose>& pose);

    /// Gives the store a copy of the world, unless it has one.
    void store_copy(World& world);
    [[nodiscard]] const DocumentList& list(const World& world);
    [[nodiscard]] EngineChoice engine_choice() const { return engine_.choice; }

private:
    /// On the chosen engine, or else on the automatic one.
    template <class Source>
    [[nodiscard]] World world_from(const Source& source);
    /// Empty if it is damaged, and it is then no longer listed.
    [[nodiscard]] std::optional<World> stored_world(DocumentId id);
    /// Lists a new document and makes it the one on show. One that has not been worked on, and
    /// arrived as `displaces` or more fleetingly, gives way.
    void add(Arrival arrival, std::optional<FileLink> link, Arrival displaces);
    void move_to_closed(DocumentId id);
    void note_recent(const std::filesystem::path& file);

    DocumentStore& store_;
    Notices& notices_;
    EngineOptions engine_;
    DocumentList list_;
    bool restored_ = false;
    /// The revision and the goal of the world that the store has.
    std::pair<std::uint64_t, std::optional<Moment>> kept_;
};

/// An empty world under the same rule and grid.
[[nodiscard]] action::Start blank_like(World& world);

} // namespace tessera
