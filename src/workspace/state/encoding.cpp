#include "workspace/state/encoding.hpp"

#include "formats/pattern_file.hpp"
#include "support/error.hpp"
#include "workspace/state/cell_bytes.hpp"

#include <nlohmann/json.hpp>

using Json = nlohmann::json;

template <class Value>
struct nlohmann::adl_serializer<std::optional<Value>> {
    static void to_json(Json& node, const std::optional<Value>& value) {
        node = value ? Json(*value) : Json();
    }
    static void from_json(const Json& node, std::optional<Value>& value) {
        value = node.is_null() ? std::nullopt : std::optional{node.get<Value>()};
    }
};

namespace tessera {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Point, x, y)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Rect, x, y, width, height)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Description, name, author, comments)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Moment, entry, steps)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Edition, pattern, edit)

} // namespace tessera

namespace tessera::state {
namespace {

/// The number that stands for each is its place here.
constexpr std::array saved_modes{PasteMode::add, PasteMode::replace, PasteMode::toggle,
                                 PasteMode::erase};
constexpr std::array saved_turns{Turn::clockwise, Turn::anticlockwise, Turn::left_right,
                                 Turn::up_down};
constexpr std::array saved_alterations{action::Alter::Kind::invert,
                                       action::Alter::Kind::clear_outside,
                                       action::Alter::Kind::advance_outside};
constexpr std::array saved_arrivals{Arrival::browsed, Arrival::command_line, Arrival::opened};

Json number_in(const auto& values, auto value) {
    return std::ranges::find(values, value) - values.begin();
}

auto value_in(const auto& values, const Json& number) {
    return values.at(number.get<std::size_t>());
}

std::string as_cbor(const Json& node) {
    std::string bytes;
    Json::to_cbor(node, bytes);
    return bytes;
}

template <class Read>
auto from_cbor(std::string_view bytes, Read read) try {
    return read(Json::from_cbor(bytes));
} catch (const Json::exception& error) {
    throw InputError{"it is malformed ({})", error.what()};
} catch (const std::out_of_range&) {
    throw InputError{"it has a number that stands for nothing"};
}

// Cells go as strings, which CBOR copies whole and does not check for UTF-8.
Cells cells_in(const Json& node) {
    return read_cells(node.at("cells").get_ref<const std::string&>());
}

/// A rule and a grid go as an empty pattern, which has all that is needed to make the rule again.
Json heading_of(const Rule& rule, const Grid& grid) {
    return write_pattern({.rule = rule, .grid = grid});
}

Pattern heading_in(const Json& node) {
    return read_pattern(node.at("heading").get<std::string>(), "its heading", with_marks).pattern;
}

Json encoded(const action::Fill& fill) {
    return {{"kind", "fill"},
            {"density", fill.soup.density},
            {"seed", fill.soup.seed},
            {"region", fill.region}};
}

action::Fill fill_in(const Json& node) {
    return {{node.at("density"), node.at("seed")}, node.at("region")};
}

Json encoded(const action::Start& start) {
    const Pattern& pattern = start.pattern;
    return {{"kind", "start"},
            {"heading", heading_of(pattern.rule, pattern.grid)},
            {"cells", write_cells(pattern.cells)},
            {"generation", pattern.generation},
            {"description", pattern.description},
            {"fill", start.fill ? encoded(*start.fill) : Json()},
            {"continues", start.continues}};
}

action::Start start_in(const Json& node) {
    action::Start start{.pattern = heading_in(node), .continues = node.at("continues")};
    start.pattern.cells = cells_in(node);
    start.pattern.generation = node.at("generation");
    start.pattern.description = node.at("description");
    if (const Json& fill = node.at("fill"); !fill.is_null()) {
        start.fill = fill_in(fill);
    }
    return start;
}

Json encoded(const action::Paste& paste) {
    return {{"kind", "paste"},
            {"cells", write_cells(paste.cells)},
            {"mode", number_in(saved_modes, paste.mode)},
            {"box", paste.box}};
}

Json encoded(const action::Move& move) {
    Json reworks = Json::array();
    for (const Rework& rework : move.reworks) {
        if (const auto* offset = std::get_if<Point>(&rework)) {
            reworks.push_back(*offset);
        } else if (const auto* turn = std::get_if<Turn>(&rework)) {
            reworks.push_back(number_in(saved_turns, *turn));
        } else {
            reworks.push_back(std::holds_alternative<rework::Advance>(rework) ? "advance"
                                                                              : "discard");
        }
    }
    return {{"kind", "move"},
            {"cells", write_cells(move.source.cells)},
            {"box", move.source.box},
            {"lifts", move.lifts},
            {"mode", number_in(saved_modes, move.mode)},
            {"reworks", reworks}};
}

action::Move move_in(const Json& node) {
    action::Move move{
        {cells_in(node), node.at("box")}, node.at("lifts"), value_in(saved_modes, node.at("mode"))};
    for (const Json& rework : node.at("reworks")) {
        if (rework.is_object()) {
            move.reworks.emplace_back(rework.get<Point>());
        } else if (rework.is_number()) {
            move.reworks.emplace_back(value_in(saved_turns, rework));
        } else {
            move.reworks.push_back(rework == "advance" ? Rework{rework::Advance{}}
                                                       : Rework{rework::Discard{}});
        }
    }
    return move;
}

Json encoded(const action::Alter& alter) {
    return {{"kind", "alter"},
            {"how", number_in(saved_alterations, alter.kind)},
            {"region", alter.region}};
}

Json encoded(const action::SetRule& change) {
    return {{"kind", "rule"}, {"heading", heading_of(change.rule, {})}};
}

Json encoded(const action::SetGrid& change) {
    return {{"kind", "grid"}, {"heading", heading_of({}, change.grid)}, {"crop", change.crop}};
}

Json encoded(const action::Describe& describe) {
    return {{"kind", "describe"}, {"description", describe.description}};
}

Json encoded(const action::Steps& steps) {
    return {{"kind", "steps"}, {"count", steps.count}};
}

Json encoded_action(const Action& action) {
    return std::visit([](const auto& kind) { return encoded(kind); }, action);
}

Action action_in(const Json& node) {
    const std::string kind = node.at("kind");
    if (kind == "start") {
        return start_in(node);
    }
    if (kind == "fill") {
        return fill_in(node);
    }
    if (kind == "paste") {
        return action::Paste{cells_in(node), value_in(saved_modes, node.at("mode")),
                             node.at("box")};
    }
    if (kind == "move") {
        return move_in(node);
    }
    if (kind == "alter") {
        return action::Alter{value_in(saved_alterations, node.at("how")), node.at("region")};
    }
    if (kind == "rule") {
        return action::SetRule{heading_in(node).rule};
    }
    if (kind == "grid") {
        return action::SetGrid{heading_in(node).grid, node.at("crop")};
    }
    if (kind == "describe") {
        return action::Describe{node.at("description")};
    }
    return action::Steps{node.at("count")};
}

Json encoded_document(const Document& document) {
    Json node{{"id", document.id},
              {"arrival", number_in(saved_arrivals, document.arrival)},
              {"name", document.name},
              {"edition", document.edition},
              {"worked_on", document.worked_on}};
    if (const auto& link = document.link) {
        node["file"] = {
            {"path", link->path.string()}, {"edition", link->edition}, {"written", link->written}};
    }
    if (const auto& pose = document.pose) {
        node["view"] = {{"cell", pose->centre.cell},
                        {"x", pose->centre.fraction.x},
                        {"y", pose->centre.fraction.y},
                        {"zoom", pose->zoom}};
    }
    return node;
}

Document document_in(const Json& node) {
    Document document{.id = node.at("id"),
                      .arrival = value_in(saved_arrivals, node.at("arrival")),
                      .name = node.at("name"),
                      .edition = node.at("edition"),
                      .worked_on = node.at("worked_on")};
    if (const auto file = node.find("file"); file != node.end()) {
        document.link = {file->at("path").get<std::string>(), file->at("edition"),
                         file->at("written").get<std::optional<std::int64_t>>()};
    }
    if (const auto view = node.find("view"); view != node.end()) {
        document.pose = {
            {view->at("cell"), {view->at("x").get<double>(), view->at("y").get<double>()}},
            view->at("zoom")};
    }
    return document;
}

} // namespace

std::string write_list(const DocumentList& list) {
    const auto all_of = [](const std::vector<Document>& documents) {
        Json all = Json::array();
        std::ranges::transform(documents, std::back_inserter(all), encoded_document);
        return all;
    };
    return as_cbor({{"open", all_of(list.open)},
                    {"closed", all_of(list.closed)},
                    {"shown", list.shown},
                    {"last_id", list.last_id},
                    {"recent_files", list.recent_files}});
}

DocumentList read_list(std::string_view bytes) {
    return from_cbor(bytes, [](const Json& node) {
        DocumentList list{.shown = node.at("shown"), .last_id = node.at("last_id")};
        node.at("recent_files").get_to(list.recent_files);
        std::ranges::transform(node.at("open"), std::back_inserter(list.open), document_in);
        std::ranges::transform(node.at("closed"), std::back_inserter(list.closed), document_in);
        return list;
    });
}

std::string write_action(const Action& action) {
    return as_cbor(encoded_action(action));
}

SharedAction read_action(std::string_view bytes) {
    return std::make_shared<Action>(from_cbor(bytes, action_in));
}

std::string write_history(const WorldRecord& record, const PieceWriter& write_piece) {
    constexpr std::size_t most_inline_bytes = std::size_t{256} << 10U;
    // Actions are listed once each, and referred to by their place. The first stands for none.
    Json actions = Json::array({nullptr});
    std::unordered_map<const Action*, std::size_t> places{{nullptr, 0}};
    const auto place_of = [&](const SharedAction& action) {
        const auto [known, is_new] = places.try_emplace(action.get(), actions.size());
        if (is_new) {
            actions.push_back(bytes_of(*action) > most_inline_bytes ? Json(write_piece(action))
                                                                    : encoded_action(*action));
        }
        return known->second;
    };
    const Timeline::Record& timeline = record.timeline;
    Json entries = Json::array();
    for (const Timeline::Entry& entry : timeline.entries) {
        entries.push_back(
            Json::array({place_of(entry.action), entry.steps, entry.generation, entry.origin,
                         entry.joined, entry.edition.pattern, entry.edition.edit}));
    }
    Json node{{"floor", timeline.floor},
              {"floor_world", place_of(timeline.floor_world)},
              {"now", timeline.now},
              {"present", place_of(record.present)},
              {"goal", timeline.goal},
              {"undone_after", timeline.undone_after},
              {"last_edit", timeline.last_edit},
              {"worked_on", timeline.worked_on}};
    node["entries"] = std::move(entries);
    node["actions"] = std::move(actions);
    return as_cbor(node);
}

WorldRecord read_history(std::string_view bytes, const PieceReader& read_piece) {
    return from_cbor(bytes, [&](const Json& node) {
        std::vector<SharedAction> actions;
        for (const Json& action : node.at("actions")) {
            if (action.is_object()) {
                actions.push_back(std::make_shared<Action>(action_in(action)));
            } else {
                actions.push_back(action.is_null() ? nullptr : read_piece(action));
            }
        }
        WorldRecord record{.timeline = {.floor = node.at("floor"),
                                        .floor_world = value_in(actions, node.at("floor_world")),
                                        .now = node.at("now"),
                                        .goal = node.at("goal").get<std::optional<Moment>>(),
                                        .undone_after = node.at("undone_after"),
                                        .last_edit = node.at("last_edit"),
                                        .worked_on = node.at("worked_on")},
                           .present = value_in(actions, node.at("present"))};
        for (const Json& entry : node.at("entries")) {
            record.timeline.entries.push_back({.action = value_in(actions, entry.at(0)),
                                               .steps = entry.at(1),
                                               .generation = entry.at(2),
                                               .origin = entry.at(3),
                                               .joined = entry.at(4),
                                               .edition = {entry.at(5), entry.at(6)}});
        }
        const Timeline checked{record.timeline, 0};
        if (record.present && !std::holds_alternative<action::Start>(*record.present)) {
            throw InputError{"its present is no world"};
        }
        return record;
    });
}

} // namespace tessera::state
