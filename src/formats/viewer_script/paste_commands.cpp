#include "formats/viewer_script/paste_commands.hpp"

#include "automaton/lattice.hpp"
#include "automaton/marking.hpp"
#include "automaton/reference_engine.hpp"
#include "formats/runs.hpp"
#include "formats/text/lines.hpp"

namespace tessera::formats {
namespace {

using Snippet = ScriptedPaste::Snippet;

constexpr std::array<std::string_view, 16> paste_mode_names{
    "ZERO", "AND",  "0010", "COPY", "DIFF", "Y",    "XOR",  "OR",
    "NOR",  "XNOR", "NOTY", "1011", "NOTX", "1101", "NAND", "ONE"};

constexpr auto named_transforms = std::to_array<std::pair<std::string_view, Orientation>>({
    {"IDENTITY", {{1, 0}, {0, 1}}},
    {"FLIP", {{-1, 0}, {0, -1}}},
    {"FLIPX", {{-1, 0}, {0, 1}}},
    {"FLIPY", {{1, 0}, {0, -1}}},
    {"SWAPXY", {{0, 1}, {1, 0}}},
    {"SWAPXYFLIP", {{0, -1}, {-1, 0}}},
    {"RCW", {{0, 1}, {-1, 0}}},
    {"RCCW", {{0, -1}, {1, 0}}},
});

Snippet transformed(const Snippet& snippet, const Orientation& turn, Point offset) {
    const auto image = [&](Point cell) {
        const Point moved = turn(cell) + offset;
        return Rect{moved.x, moved.y, 1, 1};
    };
    const Rect& box = snippet.box;
    Snippet result{{}, image(box.origin()).united(image({box.right() - 1, box.bottom() - 1}))};
    snippet.cells.for_each_cell(
        [&](Point cell, State state) { result.cells.set(image(cell).origin(), state); });
    return result;
}

/// Follows the commands one by one. Those that it cannot follow throw InputError.
class PasteReader {
public:
    PasteReader(Rule rule, Marking written) : rule_{std::move(rule)}, written_{written} {}

    void read(const ViewerScript::Command& command) {
        command_ = &command;
        next_word_ = 0;
        const std::size_t before = pastes_.size();
        if (command.name == "RLE") {
            const std::string_view name = take_word();
            const Snippet snippet = decoded(take_cells());
            const Point offset = take_offset();
            named_.emplace(
                name, transformed(snippet, named_transforms.at(take_transform()).second, offset));
        } else if (command.name == "RECIPE") {
            const std::string_view name = take_word();
            recipes_.emplace(name, take_gaps());
        } else if (command.name == "PASTE") {
            read_paste();
        } else if (command.name == "PASTET") {
            read_times();
        } else if (command.name == "PASTEDELTA") {
            constexpr Coordinate longest = 4096;
            next_.delta = {take_integer(-longest, longest), take_integer(-longest, longest)};
        } else {
            next_.mode = take_mode();
            take_word();
        }
        // A word that was mistyped may have been a place or a time.
        if (!peek().empty()) {
            pastes_.resize(before);
            throw InputError{"{} does not belong there", quoted_excerpt(peek())};
        }
    }

    [[nodiscard]] std::vector<ScriptedPaste> take() { return std::move(pastes_); }

private:
    static constexpr std::size_t most_pastes = 200'000;
    /// What reading a script may cost, in cells decoded, evolved and pasted.
    static constexpr double most_cells = 1 << 26;

    [[nodiscard]] std::string_view peek() const { return command_->word(next_word_); }
    [[nodiscard]] bool at_number() const { return command_->number(next_word_).has_value(); }
    std::string_view take_word() { return command_->word(next_word_++); }

    std::int64_t take_integer(std::int64_t low, std::int64_t high) {
        const std::optional<std::int64_t> value = command_->integer(next_word_++);
        if (!value || *value < low || *value > high) {
            throw InputError{"it needs a whole number from {} to {}", low, high};
        }
        return *value;
    }

    Point take_offset() {
        const auto coordinate = [&] {
            return at_number() ? take_integer(-max_coordinate, max_coordinate) : 0;
        };
        return {coordinate(), coordinate()};
    }

    /// A place in named_transforms.
    std::size_t take_transform() {
        for (std::size_t index = 0; index < named_transforms.size(); ++index) {
            if (peek() == named_transforms.at(index).first) {
                take_word();
                return index;
            }
        }
        return 0;
    }

    std::size_t take_mode() {
        for (std::size_t mode = 0; mode < paste_mode_names.size(); ++mode) {
            if (peek() == paste_mode_names.at(mode) || peek() == fmt::format("{:04b}", mode) ||
                peek() == std::to_string(mode) || (peek() == "X" && mode == 3)) {
                return mode;
            }
        }
        throw InputError{"that is no mode; the usual ones are OR, XOR, AND and COPY"};
    }

    /// A name, or RLE that may be broken into several words.
    std::string take_cells() {
        std::string text{take_word()};
        if (text == "RANDCELLS") {
            throw InputError{"RANDCELLS is not supported"};
        }
        const bool is_name = named_.contains(text.substr(0, text.find('[')));
        while (!is_name && !text.ends_with('!') && !peek().empty() && !at_number() &&
               peek().find_first_of("bo.$!") != std::string_view::npos) {
            text += take_word();
        }
        return text;
    }

    std::vector<Generation> take_gaps() {
        std::vector<Generation> gaps;
        while (!peek().empty() && gaps.size() <= most_pastes) {
            if (const auto recipe = recipes_.find(peek()); recipe != recipes_.end()) {
                gaps.insert(gaps.end(), recipe->second.begin(), recipe->second.end());
                take_word();
            } else {
                gaps.push_back(take_integer(0, max_generation));
            }
        }
        return gaps;
    }

    void read_times() {
        ScriptedPaste timed{.mode = next_.mode, .delta = next_.delta};
        std::vector<Generation> gaps;
        if (peek() == "EVERY") {
            take_word();
            timed.every = take_integer(1, max_generation);
            timed.first = at_number() ? take_integer(0, max_generation) : 0;
            timed.last = at_number() ? take_integer(timed.first, max_generation) : max_generation;
        } else {
            timed.first = take_integer(0, max_generation);
            gaps = take_gaps();
        }
        next_ = timed;
        gaps_ = std::move(gaps);
    }

    void read_paste() {
        const std::string source = take_cells();
        next_.offset = take_offset();
        const std::size_t transform = take_transform();
        std::shared_ptr<const Snippet>& known = snippets_[{source, transform}];
        if (!known) {
            known = std::make_shared<Snippet>(snippet_of(source, transform));
        }
        next_.snippet = known;
        ScriptedPaste paste = next_;
        add(paste);
        for (const Generation gap : gaps_) {
            paste.first += std::min(gap, max_generation - paste.first);
            if (gap > 0) {
                add(paste);
            }
        }
        // XT and YT are followed by pairs: how far the next copy is, and how much later.
        if (const std::string_view axis = peek(); axis == "XT" || axis == "YT") {
            take_word();
            while (at_number()) {
                Coordinate& place = axis == "XT" ? next_.offset.x : next_.offset.y;
                place += take_integer(-max_coordinate - place, max_coordinate - place);
                next_.first += take_integer(-next_.first, max_generation - next_.first);
                add({next_.snippet, next_.offset, next_.mode, next_.first});
            }
        }
    }

    void add(const ScriptedPaste& paste) {
        if (pastes_.size() == most_pastes) {
            throw InputError{"a script may have {} pastes at most", most_pastes};
        }
        if (paste.first == 0) {
            spend(paste.snippet->box);
        }
        pastes_.push_back(paste);
    }

    void spend(const Rect& cells) {
        if (spent_ + cells.rough_area() > most_cells) {
            throw InputError{"the script is past the size limit of {} cells", most_cells};
        }
        spent_ += cells.rough_area();
    }

    /// `name[n]` is the snippet after n generations.
    Snippet snippet_of(std::string_view source, std::size_t transform) {
        const std::string name{source.substr(0, source.find('['))};
        const Snippet plain = named_.contains(name) ? named_.at(name) : decoded(name);
        spend(plain.box);
        Snippet snippet = transformed(plain, named_transforms.at(transform).second, {});
        Scanner suffix{source.substr(name.size())};
        if (!suffix.take("[")) {
            return snippet;
        }
        const std::optional<Generation> count = suffix.take_unsigned();
        if (!count || suffix.rest() != "]") {
            throw InputError{"write the generations to evolve it by as in glider[4]"};
        }
        const std::unique_ptr<Engine> engine = make_reference_engine();
        engine->load({snippet.cells, rule_});
        for (; engine->generation() < *count; engine->step(1)) {
            spend(engine->statistics().bounds.united({0, 0, 8, 8}));
        }
        return *count == 0 ? snippet
                           : Snippet{engine->read(everywhere), engine->statistics().bounds};
    }

    Snippet decoded(std::string text) {
        const auto cells_of = [](std::string_view runs) {
            CellCollector collector;
            RunReader reader{collector, RunReader::Dialect::rle};
            reader.read(runs);
            reader.finish();
            return collector.take();
        };
        try {
            const Cells cells = cells_of(text);
            std::ranges::replace_if(text, [](char c) { return c == 'b' || c == '.'; }, 'o');
            const Rect box = cells_of(text).bounds().united({0, 0, 1, 1});
            spend(box);
            return {written_ == rule_.marking ? cells : converted(cells, written_, rule_.marking),
                    box};
        } catch (const TextError&) {
            throw InputError{"its cells are neither RLE nor a name that RLE has defined"};
        }
    }

    Rule rule_;
    Marking written_;
    const ViewerScript::Command* command_ = nullptr;
    std::size_t next_word_ = 0;
    double spent_ = 0;

    std::map<std::string, Snippet> named_;
    std::map<std::string_view, std::vector<Generation>> recipes_;
    std::map<std::pair<std::string, std::size_t>, std::shared_ptr<const Snippet>> snippets_;
    /// What the commands so far say of the next paste.
    ScriptedPaste next_;
    std::vector<Generation> gaps_;
    std::vector<ScriptedPaste> pastes_;
};

/// Unlike a file's RLE, this has the dead cells that fill out its box. It breaks only after a row.
void write_snippet(const Snippet& snippet, bool two_states, std::vector<std::string>& lines) {
    const auto put = [&](Coordinate count, std::string_view letters) {
        lines.back() += count > 1 ? std::to_string(count) : "";
        lines.back() += count > 0 ? letters : "";
    };
    const std::string_view dead = two_states ? "b" : ".";
    const Rect& box = snippet.box;
    Point at = box.origin();
    const auto go_to = [&](Point cell) {
        if (cell.y > at.y) {
            put(cell.y - at.y, "$");
            at.x = box.x;
            if (lines.back().size() > 60) {
                lines.emplace_back();
            }
        }
        put(cell.x - at.x, dead);
    };
    snippet.cells.for_each_run([&](const Run& run) {
        go_to(run.start);
        const int band = (run.state - 1) / 24;
        const std::string prefix(band > 0 ? 1 : 0, static_cast<char>('o' + band));
        put(run.length, two_states ? "o" : prefix + static_cast<char>('A' + (run.state - 1) % 24));
        at = run.start + Point{run.length, 0};
    });
    go_to({box.right(), box.bottom() - 1});
    lines.back() += '!';
}

} // namespace

bool is_paste_command(std::string_view name) {
    return name == "RLE" || name == "RECIPE" || name == "PASTE" || name == "PASTET" ||
           name == "PASTEMODE" || name == "PASTEDELTA";
}

std::vector<ScriptedPaste> read_pastes(const ViewerScript& script, const Rule& rule,
                                       Marking written, std::vector<std::string>& notices) {
    constexpr int most_notices = 3;
    int skipped = 0;
    PasteReader reader{rule, written};
    for (const ViewerScript::Command& command : script.commands()) {
        if (command.name == "PASTET" && command.word(0) == "EVERY" && command.number(1) == 0) {
            throw InputError{"the script's {} repeats without bound in one generation; give EVERY "
                             "an interval of 1 or more",
                             quoted_excerpt(command.text)};
        }
        try {
            if (is_paste_command(command.name)) {
                reader.read(command);
            }
        } catch (const InputError& error) {
            if (++skipped <= most_notices) {
                notices.push_back(fmt::format("the script's {} was skipped: {}",
                                              quoted_excerpt(command.text), error.what()));
            }
        }
    }
    if (skipped > most_notices) {
        notices.push_back(fmt::format("{} of the script's commands were skipped in all", skipped));
    }
    return reader.take();
}

std::vector<std::string> write_pastes(const std::vector<ScriptedPaste>& pastes, const Rule& rule) {
    std::vector<std::string> lines{"[["};
    std::map<const Snippet*, std::size_t> numbers;
    const ScriptedPaste* before = nullptr;
    for (const ScriptedPaste& paste : pastes) {
        const Snippet& snippet = *paste.snippet;
        if (snippet.box.empty()) {
            continue;
        }
        const auto [number, is_new] = numbers.emplace(&snippet, numbers.size() + 1);
        if (is_new) {
            lines.push_back(fmt::format("RLE part{} ", number->second));
            write_snippet(snippet, rule.states == 2, lines);
        }
        std::string& line = lines.emplace_back();
        if (before == nullptr || before->mode != paste.mode) {
            line += fmt::format("PASTEMODE {} ", paste_mode_names.at(paste.mode));
        }
        if (paste.every > 0 && paste.last - paste.first >= paste.every) {
            line += fmt::format("PASTEDELTA {} {} PASTET EVERY {} {}", paste.delta.x, paste.delta.y,
                                paste.every, paste.first);
            line += paste.last < max_generation ? fmt::format(" {}", paste.last) : "";
        } else {
            line += fmt::format("PASTET {}", paste.first);
        }
        const Point corner = snippet.box.origin() + paste.offset;
        line += fmt::format(" PASTE part{} {} {}", number->second, corner.x, corner.y);
        before = &paste;
    }
    lines.emplace_back("]]");
    return lines;
}

} // namespace tessera::formats
