#include "workspace/building/table_editor.hpp"

#include "automaton/table/rule_table.hpp"
#include "formats/rule_search.hpp"
#include "support/scanner.hpp"

namespace tessera {
namespace {

constexpr std::string_view first_table = R"(@RULE MyRule

@TABLE
n_states:3
neighborhood:vonNeumann
symmetries:permute

# Each of these stands for any state.
var a={0,1,2}
var b=a
var c=a
var d=a

# A cell, its four neighbours, and what it becomes.
# The first line that matches counts. With none, it stays.
0, 1,0,0,0, 1
1, a,b,c,d, 2
2, a,b,c,d, 0

@NAMES
1 spark
2 ash
)";

const std::string& text_of(const Rule& rule) {
    static const std::string none;
    return rule.table ? rule.table->text() : none;
}

bool another_is_installed(const RuleTable& table) try {
    const Rule installed = find_rule(table.name()).rule;
    return installed.table && installed.table->text() != table.text();
} catch (const InputError&) {
    return false;
}

/// From an error of read_rule_file about a text that has no source.
TableEditor::Fault fault_in(std::string_view message) {
    Scanner scanner{message};
    const std::int64_t line = scanner.take(":") ? scanner.take_unsigned().value_or(0) : 0;
    scanner.take(": ");
    return {static_cast<int>(line), std::string{scanner.rest()}};
}

} // namespace

const std::string& TableEditor::running_text() const {
    return text_of(followed_);
}

void TableEditor::begin_new() {
    text = first_table;
}

void TableEditor::update() {
    follow_rule();
    read_text();
    if (const std::optional<bool> differs = comparing_.take(workspace_.notices())) {
        differs_ = *differs;
        if (std::exchange(telling_, false) && differs_) {
            workspace_.notices().inform(
                fmt::format("This document runs its own table for {}, which differs from the "
                            "installed one of that name.",
                            followed_.table->name()));
        }
    }
    if (applying_ && !reading_.active()) {
        applying_ = false;
        if (rule_) {
            // The rule has the text as Golly spells it.
            text = text_of(*rule_);
            workspace_.set_rule(*rule_);
            follow_rule();
        }
    }
}

void TableEditor::follow_rule() {
    const Rule& rule = workspace_.status().rule;
    const bool is_new = !workspace_.busy() && met_.insert(workspace_.document().id).second;
    if (rule.table == followed_.table && !is_new) {
        return;
    }
    if (!changed()) {
        text = text_of(rule);
    }
    followed_ = rule;
    differs_ = false;
    telling_ = is_new;
    comparing_.start([table = rule.table](const ProgressListener&) {
        return table && another_is_installed(*table);
    });
}

void TableEditor::read_text() {
    try {
        if (std::optional<Rule> rule = reading_.take()) {
            rule_ = std::move(rule);
            fault_.reset();
        }
    } catch (const Error& error) {
        fault_ = fault_in(error.what());
    }
    if (!changed()) {
        reading_.cancel();
        read_.clear();
        rule_.reset();
        fault_.reset();
    } else if (!reading_.active() && text != read_) {
        read_ = text;
        rule_.reset();
        reading_.start(
            [file = RuleFileText{text}](const ProgressListener&) { return read_rule_file(file); });
    }
}

void TableEditor::install() {
    workspace_.importer().read([this, file = RuleFileText{text, "the table"}] {
        install_rule(file);
        return [this, name = std::string{file.name()}] {
            differs_ = false;
            workspace_.notices().inform(fmt::format("Installed the rule {}.", name));
        };
    });
}

} // namespace tessera
