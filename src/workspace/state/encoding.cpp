#include "workspace/state/encoding.hpp"

#include "formats/pattern_file.hpp"
#include "support/saved_fields.hpp"
#include "workspace/state/cell_bytes.hpp"

namespace tessera::saved {

/// The number that stands for each is its place here.
constexpr std::array paste_modes{PasteMode::add, PasteMode::replace, PasteMode::toggle,
                                 PasteMode::erase};
constexpr std::array saved_turns{Turn::clockwise,
                                 Turn::anticlockwise,
                                 Turn::left_right,
                                 Turn::up_down,
                                 Turn::hexagonal_clockwise,
                                 Turn::hexagonal_anticlockwise,
                                 Turn::hexagonal_left_right,
                                 Turn::hexagonal_up_down,
                                 Turn::triangular_clockwise,
                                 Turn::triangular_anticlockwise,
                                 Turn::triangular_left_right,
                                 Turn::triangular_up_down,
                                 Turn::block_clockwise,
                                 Turn::block_anticlockwise,
                                 Turn::block_left_right,
                                 Turn::block_up_down,
                                 Turn::directed_clockwise,
                                 Turn::directed_anticlockwise,
                                 Turn::directed_left_right,
                                 Turn::directed_up_down};

TESSERA_SAVED_FIELDS(Point, x, y)
TESSERA_SAVED_FIELDS(Rect, x, y, width, height)
TESSERA_SAVED_FIELDS(Description, name, author, comments)
TESSERA_SAVED_FIELDS(Moment, entry, steps)
TESSERA_SAVED_FIELDS(Edition, pattern, edit)
TESSERA_SAVED_FIELDS(rework::Advance, lead)
TESSERA_SAVED_FIELDS(rework::Rewind, count, lead)
TESSERA_SAVED_FIELDS(action::Describe, description)
TESSERA_SAVED_FIELDS(action::Steps, count)

/// A rule and a grid go as an empty pattern, which has all that is needed to make the rule again.
inline void heading(const Fields& field, auto&& rule, auto&& grid) {
    auto both = std::tie(rule, grid);
    field.converted(
        "heading", both, [&](auto) { return write_pattern({.rule = rule, .grid = grid}); },
        [](std::string_view text) {
            const Pattern empty = read_pattern(text, "its heading", with_marks).pattern;
            return std::tuple{empty.rule, empty.grid};
        });
}

inline void fields(const Fields& field, action::Fill& fill) {
    field("density", fill.soup.density);
    field("seed", fill.soup.seed);
    field("region", fill.region);
}

inline void fields(const Fields& field, action::Start& start) {
    heading(field, start.pattern.rule, start.pattern.grid);
    field.converted("cells", start.pattern.cells, state::write_cells, state::read_cells);
    field("generation", start.pattern.generation);
    field("description", start.pattern.description);
    field("fill", start.fill);
    field("continues", start.continues);
}

inline void fields(const Fields& field, action::Paste& paste) {
    field.converted("cells", paste.cells, state::write_cells, state::read_cells);
    field("mode", paste.mode, paste_modes);
    field("box", paste.box);
}

inline Out written(const Rework& rework) {
    if (const auto* turn = std::get_if<Turn>(&rework)) {
        return std::ranges::find(saved_turns, *turn) - saved_turns.begin();
    }
    if (const auto* offset = std::get_if<Point>(&rework)) {
        return *offset;
    }
    if (const auto* advance = std::get_if<rework::Advance>(&rework)) {
        return advance->lead == 0 ? Out("advance") : Out(*advance);
    }
    if (const auto* rewind = std::get_if<rework::Rewind>(&rework)) {
        return *rewind;
    }
    return "discard";
}

inline Rework rework_in(const In& in) {
    if (in.is_string()) {
        return in == "advance" ? Rework{rework::Advance{}} : rework::Discard{};
    }
    if (in.contains("count")) {
        return in.get<rework::Rewind>();
    }
    if (in.contains("lead")) {
        return in.get<rework::Advance>();
    }
    const bool is_turn = in.is_number_unsigned() && in.get<std::size_t>() < saved_turns.size();
    return is_turn ? Rework{saved_turns.at(in)} : in.get<Point>();
}

inline void fields(const Fields& field, action::Move& move) {
    field.converted("cells", move.source.cells, state::write_cells, state::read_cells);
    field("box", move.source.box);
    field("lifts", move.lifts);
    field("mode", move.mode, paste_modes);
    field.list("reworks", move.reworks, written, rework_in);
}

inline void fields(const Fields& field, action::Alter& alter) {
    using enum action::Alter::Kind;
    field("how", alter.kind, std::array{invert, clear_outside, advance_outside});
    field("region", alter.region);
    field.optional("lead", alter.lead);
}

inline void fields(const Fields& field, action::SetRule& change) {
    heading(field, change.rule, Grid{});
}

inline void fields(const Fields& field, action::SetGrid& change) {
    heading(field, Rule{}, change.grid);
    field("crop", change.crop);
}

inline void fields(const Fields& field, Action& action) {
    static const std::map<std::string_view, Action> kinds{
        {"start", action::Start{}},  {"fill", action::Fill{}},         {"paste", action::Paste{}},
        {"move", action::Move{}},    {"alter", action::Alter{}},       {"rule", action::SetRule{}},
        {"grid", action::SetGrid{}}, {"describe", action::Describe{}}, {"steps", action::Steps{}}};
    const auto name_of_kind = [](const Action& some) {
        return std::ranges::find(kinds, some.index(),
                                 [](const auto& kind) { return kind.second.index(); })
            ->first;
    };
    field.converted("kind", action, name_of_kind, [](std::string_view name) {
        return kinds.contains(name) ? kinds.at(name) : throw InputError{"it has an unknown action"};
    });
    std::visit([&](auto& kind) { fields(field, kind); }, action);
}

inline void fields(const Fields& field, FileLink& link) {
    field.converted(
        "path", link.path, [](const auto& path) { return path.string(); }, std::identity{});
    field("edition", link.edition);
    field("written", link.written);
}

inline void fields(const Fields& field, Camera::Pose& pose) {
    field("cell", pose.centre.cell);
    field("x", pose.centre.fraction.x);
    field("y", pose.centre.fraction.y);
    field("zoom", pose.zoom);
}

inline void fields(const Fields& field, Pace& pace) {
    field("speed", pace.speed, 1.0, unlimited_speed);
    field("step", pace.step, Generation{1}, Pace::largest_step);
}

TESSERA_SAVED_FIELDS(NamedView, name, pose)

inline void fields(const Fields& field, Document& document) {
    field("id", document.id);
    field("arrival", document.arrival,
          std::array{Arrival::browsed, Arrival::command_line, Arrival::opened});
    field("name", document.name);
    field("edition", document.edition);
    field("worked_on", document.worked_on);
    field.optional("file", document.link);
    field.optional("view", document.pose);
    field.optional("pace", document.pace);
    field.optional("views", document.views);
}

TESSERA_SAVED_FIELDS(DocumentList, open, closed, shown, last_id, recent_files)

/// A history lists its actions once each, and refers to them by their place. 0 stands for none.
struct History {
    WorldRecord record;
    std::function<std::size_t(const SharedAction&)> place_of;
    std::function<SharedAction(std::size_t)> action_at;
};

inline void present(const Fields& field, History& history) {
    SharedAction& world = history.record.present;
    field.converted<std::size_t>("present", world, history.place_of, history.action_at);
    if (field.reading() && world && !std::holds_alternative<action::Start>(*world)) {
        throw InputError{"its present is no world"};
    }
}

inline void fields(const Fields& field, History& history) {
    Timeline::Record& timeline = history.record.timeline;
    field("floor", timeline.floor);
    field("now", timeline.now);
    field("goal", timeline.goal);
    field("undone_after", timeline.undone_after);
    field("last_edit", timeline.last_edit);
    field("worked_on", timeline.worked_on);
    // The present can be replayed if its file is lost, but nothing else can.
    const auto needed_at = [&](std::size_t place) {
        const SharedAction action = history.action_at(place);
        return action || place == 0 ? action : throw InputError{"a file of it is missing"};
    };
    field.converted<std::size_t>("floor_world", timeline.floor_world, history.place_of, needed_at);
    present(field, history);
    const auto row_of = [&](const Timeline::Entry& entry) {
        return Out{history.place_of(entry.action),
                   entry.steps,
                   entry.generation,
                   entry.origin,
                   entry.joined,
                   entry.edition.pattern,
                   entry.edition.edit};
    };
    field.list("entries", timeline.entries, row_of, [&](const In& row) {
        return Timeline::Entry{
            needed_at(row.at(0)),  row.at(1), lone_gesture, row.at(2), row.at(3), row.at(4),
            {row.at(5), row.at(6)}};
    });
}

} // namespace tessera::saved

namespace tessera::state {

using saved::Syntax;

namespace {

/// Reads each action of a history when it is first wanted.
auto action_reader(const saved::Fields& field, const LargeActionReader& read_large) {
    return
        [&, known = std::map<std::size_t, SharedAction>{{0, nullptr}}](std::size_t place) mutable {
            if (!known.contains(place)) {
                const saved::In& listed = field.at("actions").at(place);
                known[place] = listed.is_number() ? read_large(listed)
                                                  : std::make_shared<Action>(listed.get<Action>());
            }
            return known[place];
        };
}

} // namespace

std::string write_list(const DocumentList& list) {
    return encode(Syntax::cbor, list);
}

DocumentList read_list(std::string_view bytes) {
    return saved::read<DocumentList>(Syntax::cbor, bytes);
}

std::string write_action(const Action& action) {
    return encode(Syntax::cbor, action);
}

SharedAction read_action(std::string_view bytes) {
    return std::make_shared<Action>(saved::read<Action>(Syntax::cbor, bytes));
}

std::string write_history(const WorldRecord& record, const LargeActionWriter& write_large) {
    constexpr std::size_t most_inline_bytes = std::size_t{256} << 10U;
    saved::Out actions = saved::Out::array({nullptr});
    std::unordered_map<const Action*, std::size_t> places{{nullptr, 0}};
    saved::Out history =
        saved::History{record, [&](const SharedAction& action) {
                           const auto [known, is_new] =
                               places.try_emplace(action.get(), actions.size());
                           if (is_new) {
                               actions.push_back(bytes_of(*action) > most_inline_bytes
                                                     ? saved::Out(write_large(action))
                                                     : saved::Out(*action));
                           }
                           return known->second;
                       }};
    history["actions"] = std::move(actions);
    return encode(Syntax::cbor, history);
}

WorldRecord read_history(std::string_view bytes, const LargeActionReader& read_large) {
    const saved::In in = decode(Syntax::cbor, bytes);
    const saved::Fields field{in};
    saved::History history{.action_at = action_reader(field, read_large)};
    fields(field, history);
    const Timeline checked{history.record.timeline, 0};
    return std::move(history.record);
}

WorldRecord read_present(std::string_view bytes, const LargeActionReader& read_large) {
    const saved::In in = decode(Syntax::cbor, bytes);
    const saved::Fields field{in};
    saved::History history{.action_at = action_reader(field, read_large)};
    present(field, history);
    const SharedAction& world = history.record.present;
    if (!world) {
        throw InputError{"neither its history nor its present cells are whole"};
    }
    // No file holds this edition, so the document counts as changed.
    std::uint64_t edit = 0;
    field.optional("last_edit", edit);
    const Timeline::Entry entry{.action = world,
                                .generation = std::get<action::Start>(*world).pattern.generation,
                                .edition = {edit + 1, edit + 1}};
    return {{.floor_world = world, .entries = {entry}, .last_edit = edit + 1, .worked_on = true},
            world};
}

} // namespace tessera::state
