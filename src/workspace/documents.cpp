#include "workspace/documents.hpp"

#include "formats/pattern_file.hpp"
#include "formats/viewer_script/script_frame.hpp"
#include "formats/zip/archives.hpp"
#include "library/library.hpp"

namespace tessera {
namespace {

/// Always in motion, and never growing.
Pattern opening_scene() {
    return std::ranges::find(
               pattern_library(), "Fairground",
               [](const LibraryEntry& entry) { return entry.pattern.description.name; })
        ->pattern;
}

/// Whether Tessera writes files of that name with all that it reads from them.
bool is_rewritable(const std::filesystem::path& file) try {
    const Format format = format_of(file);
    return !split_at_zip(file) &&
           (format == Format::rle || format == Format::macrocell || format == Format::plaintext);
} catch (const InputError&) {
    return false;
}

} // namespace

action::Start blank_like(World& world) {
    return {{.rule = world.engine().rule(), .grid = world.engine().grid()}};
}

Opening Opening::of_file(const std::filesystem::path& file, Arrival arrival, Notices& notices) {
    LoadedPattern loaded = load_pattern(file, with_marks);
    std::ranges::for_each(loaded.notices, [&](const auto& note) { notices.inform(note); });
    if (std::string& name = loaded.pattern.description.name; name.empty()) {
        name = file.stem().string();
    }
    const bool read_whole = loaded.notices.empty() && !had_pastes(loaded.pattern.description);
    return {{std::move(loaded.pattern)},
            arrival,
            FileLink::to(file, {}, read_whole && is_rewritable(file))};
}

template <class Source>
World Documents::world_from(const Source& source) try {
    return World{engine_maker(engine_), source};
} catch (const Error& error) {
    if (engine_.choice == EngineChoice::automatic) {
        throw;
    }
    EngineOptions automatic = engine_;
    automatic.choice = EngineChoice::automatic;
    World world{engine_maker(automatic), source};
    notices_.inform(fmt::format("The engine for this pattern is chosen automatically, since {} "
                                "cannot run it: {}",
                                name_of(engine_.choice), error.what()));
    return world;
}

World Documents::first_world(Launch& launch, const Settings& settings) {
    engine_ = launch.engine;
    engine_.watched = true;
    engine_.warn = [&notices = notices_](const std::string& text) { notices.complain(text); };
    engine_.choice = launch.names_engine ? launch.engine.choice : settings.engine;
    list_ = store_.restore(settings.pose);
    if (launch.start) {
        const action::Start start = *std::exchange(launch.start, std::nullopt);
        World world = launch.names_engine ? World{engine_maker(engine_), start} : world_from(start);
        std::optional<FileLink> link;
        if (!launch.file.empty()) {
            link =
                FileLink::to(launch.file, {}, launch.file_read_whole && is_rewritable(launch.file));
        }
        add(Arrival::command_line, std::move(link), Arrival::command_line);
        return world;
    }
    // An engine that was asked for and cannot start at all is an error. Made here, it also keeps
    // what it shares with the next one from being made twice.
    const auto named = launch.names_engine ? make_engine(engine_, {}) : nullptr;
    if (list_.current() == list_.open.end() && !list_.open.empty()) {
        list_.shown = list_.open.back().id;
    }
    std::optional<World> world;
    notices_.attempt(
        [&] { world = list_.open.empty() ? std::nullopt : stored_world(list_.shown); });
    restored_ = world.has_value();
    if (!restored_) {
        world = world_from(action::Start{opening_scene()});
        add(Arrival::browsed, std::nullopt, Arrival::browsed);
    }
    return std::move(*world);
}

std::optional<World> Documents::stored_world(DocumentId id) {
    if (const std::shared_ptr<const WorldRecord> record = store_.get(id)) {
        return world_from(*record);
    }
    const auto is_it = [id](const Document& some) { return some.id == id; };
    std::erase_if(list_.open, is_it);
    std::erase_if(list_.closed, is_it);
    return std::nullopt;
}

void Documents::open(World& world, Opening opening) {
    World next = world_from(opening.start);
    store_copy(world);
    const bool was_blank = !world.timeline().undo_target() && !world.timeline().redo_target() &&
                           world.engine().statistics().population == 0;
    const DocumentId earlier = list_.shown;
    add(opening.arrival, std::move(opening.link),
        opening.arrival == Arrival::command_line ? Arrival::command_line : Arrival::browsed);
    if (was_blank && !list_.closed.empty() && list_.closed.front().id == earlier) {
        list_.closed.erase(list_.closed.begin());
        store_.forget(earlier);
    }
    world = std::move(next);
}

void Documents::open_beside(World& world, action::Start start) {
    shown().arrival = Arrival::opened;
    open(world, {std::move(start)});
}

void Documents::put_in_order(const std::vector<DocumentId>& ids) {
    std::ranges::stable_sort(list_.open, {}, [&](const Document& document) {
        return std::ranges::find(ids, document.id) - ids.begin();
    });
}

std::shared_ptr<const WorldRecord> Documents::record_of(World& world, DocumentId id) {
    if (id == list_.shown) {
        return std::make_shared<WorldRecord>(world.to_record(most_copied_bytes));
    }
    std::shared_ptr<const WorldRecord> record = store_.get(id);
    return record ? record : throw Failure{"that document cannot be read"};
}

void Documents::add(Arrival arrival, std::optional<FileLink> link, Arrival displaces) {
    // A file that is open and unchanged is read again in its own tab.
    auto earlier = std::ranges::find_if(list_.open, [&](const Document& some) {
        return link && some.file() == link->path && !some.worked_on;
    });
    if (const auto current = list_.current(); earlier == list_.open.end() &&
                                              current != list_.open.end() && !current->worked_on &&
                                              current->arrival <= displaces) {
        earlier = current;
    }
    if (link) {
        note_recent(link->path);
    }
    const DocumentId displaced = earlier != list_.open.end() ? earlier->id : 0;
    list_.shown = ++list_.last_id;
    list_.open.insert(earlier, {.id = list_.shown, .arrival = arrival, .link = std::move(link)});
    move_to_closed(displaced);
}

void Documents::show(World& world, DocumentId id) {
    if (id == list_.shown || list_.find(id) == nullptr) {
        return;
    }
    std::optional<World> next = stored_world(id);
    if (!next) {
        return;
    }
    store_copy(world);
    if (const auto closed = std::ranges::find(list_.closed, id, &Document::id);
        closed != list_.closed.end()) {
        list_.open.push_back(*closed);
        list_.open.back().arrival = Arrival::opened;
        list_.closed.erase(closed);
    }
    list_.shown = id;
    world = std::move(*next);
    kept_ = {world.revision(), world.timeline().goal()};
}

void Documents::show_neighbour(World& world, int steps) {
    const Coordinate place =
        floor_mod(list_.current() - list_.open.begin() + steps, std::ssize(list_.open));
    show(world, list_.open[static_cast<std::size_t>(place)].id);
}

void Documents::close(World& world, DocumentId id) {
    if (id == list_.shown) {
        notices_.attempt(
            [&] { show_neighbour(world, list_.current() + 1 == list_.open.end() ? -1 : 1); });
    }
    if (id == list_.shown) {
        open(world, {blank_like(world), Arrival::browsed});
    }
    move_to_closed(id);
}

void Documents::move_to_closed(DocumentId id) {
    const auto open = std::ranges::find(list_.open, id, &Document::id);
    if (open == list_.open.end()) {
        return;
    }
    std::vector<Document>& closed = list_.closed;
    closed.insert(closed.begin(), *open);
    list_.open.erase(open);
    if (closed.size() > most_closed) {
        // Browsing must not push out work. Of those that are worth the least, the oldest goes.
        const auto least =
            std::ranges::min_element(closed.rbegin(), closed.rend(), {}, [](const Document& some) {
                return std::pair{some.changed(), some.worked_on};
            });
        store_.forget(least->id);
        closed.erase(std::next(least).base());
    }
}

void Documents::save(World& world, const std::filesystem::path& file) {
    const Pattern pattern = world.pattern();
    save_pattern(pattern, file);
    std::ranges::for_each(notices_on_saving(pattern, format_of(file)),
                          [&](const auto& note) { notices_.inform(note); });
    Document& document = *list_.current();
    document.link = FileLink::to(file, world.timeline().edition(), true);
    document.arrival = Arrival::opened;
    note_recent(document.link->path);
}

void Documents::choose_engine(World& world, EngineChoice choice) {
    EngineOptions chosen = engine_;
    chosen.choice = choice;
    world.change_engine(engine_maker(chosen));
    engine_ = chosen;
}

void Documents::note_pose(DocumentId id, const std::optional<Camera::Pose>& pose) {
    if (Document* document = list_.find(id); document != nullptr && pose) {
        document->pose = pose;
    }
}

void Documents::note_recent(const std::filesystem::path& file) {
    std::vector<std::string>& recent = list_.recent_files;
    std::erase(recent, file.string());
    recent.insert(recent.begin(), file.string());
    recent.resize(std::min(recent.size(), most_recent_files));
}

void Documents::store_copy(World& world) {
    const DocumentId id = list(world).shown;
    if (const std::pair state{world.revision(), world.timeline().goal()}; state != kept_) {
        store_.put(id, world.to_record(most_copied_bytes));
        kept_ = state;
    }
}

const DocumentList& Documents::list(const World& world) {
    Document& document = *list_.current();
    document.name = world.description().name;
    document.edition = world.timeline().edition();
    document.worked_on = world.timeline().worked_on();
    return list_;
}

} // namespace tessera
