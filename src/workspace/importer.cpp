#include "workspace/importer.hpp"

#include "analysis/without_marks.hpp"
#include "automaton/parity.hpp"
#include "automaton/phases.hpp"
#include "formats/file_names.hpp"
#include "formats/pasted_text.hpp"
#include "formats/rule_search.hpp"
#include "formats/viewer_script/script_frame.hpp"
#include "formats/zip/archives.hpp"
#include "script/function.hpp"
#include "workspace/workspace.hpp"

namespace tessera {
namespace {

/// Whether text asks for Golly's functions, other than in a pattern's comments.
bool is_script(std::string_view text) {
    const std::size_t call = text.find("golly()");
    if (call == std::string_view::npos) {
        return false;
    }
    const char line_start = text[text.rfind('\n', call) + 1];
    return line_start != '#' && line_start != '!';
}

Importer::Use install_rules(Workspace& workspace, const std::vector<RuleFileText>& files) {
    std::vector<std::pair<std::string, Rule>> installed;
    for (const RuleFileText& file : files) {
        if (!workspace.notices().attempt(
                [&] { installed.emplace_back(file.name(), install_rule(file)); })) {
            break;
        }
    }
    return [&workspace, installed = std::move(installed)] {
        for (const auto& [name, rule] : installed) {
            if (to_string(rule) == to_string(workspace.status().rule)) {
                workspace.set_rule(rule);
            }
            workspace.notices().inform(fmt::format(
                "Installed the rule {}.{}", name,
                workspace.adopt_rule(rule) ? "" : " It is among the presets on the Rule page."));
        }
    };
}

Importer::Use open_document(Workspace& workspace, Opening opening) {
    return [&workspace, opening = std::move(opening)]() mutable {
        workspace.open(std::move(opening));
    };
}

Importer::Use take_up_paste(Workspace& workspace, LoadedPattern loaded, const Rule& present) {
    Pattern& pattern = loaded.pattern;
    if (!pastes_to_come(pattern.description, pattern.rule).pastes().empty()) {
        if (pattern.cells.empty()) {
            return open_document(workspace, {{std::move(pattern)}});
        }
        workspace.notices().inform("These are only the first cells: the pattern's script pastes "
                                   "more as it runs. Ctrl+Shift+V opens it on its own.");
    }
    if (pattern.cells.empty()) {
        throw InputError{"the pattern on the clipboard has no live cells"};
    }
    // Plain cells suit a world that has marks over their rule.
    const bool suits = !loaded.names_rule ||
                       (present.marking != Marking::none && pattern.rule == without_marks(present));
    return [&workspace, suits, pattern = std::move(pattern)]() mutable {
        if (!suits && !workspace.adopt_rule(pattern.rule)) {
            workspace.notices().inform(
                fmt::format("This pattern is meant for the rule {}. Ctrl+Shift+V opens it on its "
                            "own, under that rule.",
                            to_string(pattern.rule)));
        }
        if (phases_differ_by_shift(workspace.status().rule)) {
            const Coordinate shift = (pattern.generation + workspace.status().generation) % 2;
            pattern.cells = pattern.cells.translated({shift, shift});
        } else if (const Phases phases{workspace.status().rule};
                   phases.index_at(pattern.generation) !=
                   phases.index_at(workspace.status().generation)) {
            workspace.notices().inform(fmt::format(
                "These cells are from generation {}, when this rule takes another kind of step. "
                "Step the world before you place them, or they will evolve differently.",
                pattern.generation));
        }
        if (const Marking marking = pattern.rule.marking; marking != Marking::none) {
            pattern.cells = converted(pattern.cells, marking, workspace.status().rule.marking);
        }
        workspace.editor().paste({pattern.cells, pattern.cells.bounds()});
    };
}

} // namespace

void Importer::open(const std::filesystem::path& file, Arrival arrival) {
    workspace_.notices().retract_problems();
    read([this, file, arrival]() -> Use {
        const std::vector<std::filesystem::path> inside = openable_in_zip(file);
        if (inside.size() > 1) {
            return [this, inside] { patterns_on_offer = inside; };
        }
        if (const auto& only = inside.empty() ? file : inside.front();
            formats::has_script_extension(only)) {
            return [this, offer = ScriptText{absolute(only), script::read_source(only)}] {
                script_on_offer = offer;
            };
        }
        const std::vector<RuleFileText> rules = rule_files_at(file);
        return rules.empty() ? open_document(workspace_,
                                             Opening::of_file(file, arrival, workspace_.notices()))
                             : install_rules(workspace_, rules);
    });
}

void Importer::open_text(std::string text) {
    if (is_script(text)) {
        script_on_offer = {.text = std::move(text)};
        return;
    }
    workspace_.notices().retract_problems();
    read([this, text = workspace_.editor().with_table(std::move(text))] {
        auto [rules, loaded] = read_pasted(text, with_marks);
        std::ranges::for_each(loaded.notices,
                              std::bind_front(&Notices::inform, &workspace_.notices()));
        return rules.empty() ? open_document(workspace_, {{std::move(loaded.pattern)}})
                             : install_rules(workspace_, rules);
    });
}

void Importer::open_link(Link link, Arrival arrival) {
    workspace_.notices().retract_problems();
    read([this, link = std::move(link), arrival]() -> Use {
        LoadedPattern loaded = world_of(link);
        std::ranges::for_each(loaded.notices,
                              std::bind_front(&Notices::inform, &workspace_.notices()));
        const bool runs = !link.pattern.empty();
        return open_document(workspace_, {.start = {std::move(loaded.pattern)},
                                          .arrival = arrival,
                                          .generation = link.generation,
                                          .runs = runs});
    });
}

void Importer::paste(std::string text) {
    if (is_script(text)) {
        script_on_offer = {.text = std::move(text)};
        return;
    }
    read([this, text = workspace_.editor().with_table(std::move(text)),
          present = workspace_.status().rule] {
        auto [rules, loaded] = read_pasted(text, {.keep_marks = true, .assumed_rule = present});
        std::ranges::for_each(loaded.notices,
                              std::bind_front(&Notices::inform, &workspace_.notices()));
        return rules.empty() ? take_up_paste(workspace_, std::move(loaded), present)
                             : install_rules(workspace_, rules);
    });
}

void Importer::stamp(std::function<Pattern()> load, std::string name) {
    read([this, load = std::move(load), name = std::move(name)]() -> Use {
        Pattern pattern = load();
        if (pattern.cells.empty()) {
            throw InputError{"{} has no live cells to stamp", name};
        }
        return [this, name, pattern = std::move(pattern)] {
            if (!workspace_.adopt_rule(pattern.rule) &&
                without_marks(workspace_.status().rule) != pattern.rule) {
                workspace_.notices().inform(fmt::format(
                    "{} is meant for the rule {}. Click its picture to open it under that rule.",
                    name, to_string(pattern.rule)));
            }
            workspace_.editor().stamp(pattern.cells);
        };
    });
}

void Importer::read(std::function<Use()> reading) {
    waiting_.push_back(std::move(reading));
    if (!busy()) {
        update();
    }
}

void Importer::update() {
    if (const std::optional<Use> use = job_.take(workspace_.notices())) {
        workspace_.notices().attempt(*use);
    }
    if (!busy() && !waiting_.empty()) {
        job_.start(
            [reading = std::move(waiting_.front())](const ProgressListener&) { return reading(); });
        waiting_.pop_front();
        since_start_ = {};
    }
}

} // namespace tessera
