#include "rules/files/rule_file.hpp"
#include "rules/files/sections.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <limits>
#include <unordered_set>
#include <utility>

namespace tessera::rule_files {
namespace {

using SetId = TransitionList::SetId;
using Transition = TransitionList::Transition;

/// Turns of the ring of neighbours, and perhaps their left-right mirror images.
struct TableSymmetry {
    std::string_view name;
    std::size_t turns = 1;
    bool reflects = false;
};

struct TableNeighbourhood {
    std::string_view name;
    /// The centre, and then the ring.
    std::vector<std::size_t> cells;
    /// Besides `none` and `permute`.
    std::vector<TableSymmetry> symmetries;
};

const std::vector<TableNeighbourhood>& table_neighbourhoods() {
    static const std::vector<TableNeighbourhood> all{
        {"vonNeumann",
         {4, 1, 5, 7, 3},
         {{"rotate4", 4}, {"rotate4reflect", 4, true}, {"reflect_horizontal", 1, true}}},
        {"Moore",
         {4, 1, 2, 5, 8, 7, 6, 3, 0},
         {{"rotate4", 4},
          {"rotate8", 8},
          {"rotate4reflect", 4, true},
          {"rotate8reflect", 8, true},
          {"reflect_horizontal", 1, true}}},
        {"hexagonal",
         {4, 1, 5, 8, 7, 3, 0},
         {{"rotate2", 2}, {"rotate3", 3}, {"rotate6", 6}, {"rotate6reflect", 6, true}}},
        {"oneDimensional", {4, 3, 5}, {{"reflect", 2}}},
    };
    return all;
}

template <class Named>
const Named& choice_of(const std::vector<Named>& choices, std::string_view name,
                       std::string_view what, const Line& line) {
    std::vector<std::string_view> names;
    for (const Named& choice : choices) {
        if (to_lower(choice.name) == to_lower(name)) {
            return choice;
        }
        names.push_back(choice.name);
    }
    throw LineError{line, "the {} {} is not one of {}", what, quoted_excerpt(name),
                    fmt::join(names, ", ")};
}

/// The key of a line such as `symmetries:none` in lower case, and its value. The key is empty for
/// any other line, though that may have a colon in a remark.
std::pair<std::string, std::string_view> descriptor_in(std::string_view text) {
    Scanner scanner{text};
    const std::string_view key =
        scanner.take_while([](char c) { return is_letter(c) || c == '_'; });
    scanner.skip_spaces();
    return {scanner.take(":") ? to_lower(key) : "", trimmed(scanner.rest())};
}

class TableReader {
public:
    explicit TableReader(Respellings& respellings) : respellings_{respellings} {}

    TransitionList read(const Section& section) {
        // As in Golly, the last n_states counts, wherever it is.
        for (const Line& line : section.lines) {
            if (const auto [key, value] = descriptor_in(line.without_comment());
                key == "n_states") {
                list_.states = state_count_in(value, line);
            }
        }
        for (const Line& line : section.lines) {
            line_ = line;
            read_line(line.without_comment());
        }
        line_ = section.heading;
        require_descriptors();
        add_images();
        return std::move(list_);
    }

private:
    struct Variable {
        /// In the order that they were written.
        std::vector<State> states;
        SetId set = 0;
    };
    /// A state, which is also the number of its set, or a variable.
    struct Term {
        const Variable* variable = nullptr;
        SetId set = 0;
    };

    void read_line(std::string_view text) {
        const auto [key, value] = descriptor_in(text);
        if (Scanner scanner{text}; scanner.take("var") && is_space(scanner.peek())) {
            require_descriptors();
            read_variable(text, scanner.rest());
        } else if (!key.empty()) {
            const std::string spelt = read_descriptor(key, value);
            if (spelt != text) {
                respellings_[line_.number] = spelt;
            }
        } else {
            require_descriptors();
            read_transition(text);
        }
    }

    /// Gives the line as Golly spells it.
    std::string read_descriptor(std::string_view key, std::string_view value) {
        if (key == "n_states") {
            for (int state = 0; state < list_.states; ++state) {
                id_of(state_set({state}));
            }
            return fmt::format("n_states:{}", list_.states);
        }
        if (key == "neighborhood" || key == "neighbourhood") {
            const auto* const named =
                &choice_of(table_neighbourhoods(), value, "neighborhood", line_);
            if (named != neighbourhood_ && !list_.transitions.empty()) {
                throw LineError{line_, "the neighborhood cannot change after the first transition"};
            }
            symmetry_ = named == neighbourhood_ ? symmetry_ : std::nullopt;
            neighbourhood_ = named;
            list_.cells = named->cells;
            return fmt::format("neighborhood:{}", named->name);
        }
        if (key != "symmetries") {
            throw LineError{line_,
                            "{} does not belong here; a table starts with n_states, neighborhood "
                            "and symmetries",
                            quoted_excerpt(key)};
        }
        if (neighbourhood_ == nullptr) {
            throw LineError{line_, "the neighborhood must come before the symmetries"};
        }
        std::vector<TableSymmetry> choices = neighbourhood_->symmetries;
        choices.insert(choices.end(), {{"none"}, {"permute"}});
        symmetry_ = choice_of(choices, value, "symmetry", line_);
        return fmt::format("symmetries:{}", symmetry_->name);
    }

    void require_descriptors() const {
        if (list_.sets.empty() || !symmetry_) {
            throw LineError{line_,
                            "the table must start with n_states, neighborhood and symmetries"};
        }
    }

    SetId id_of(const StateSet& set) {
        const auto [found, is_new] = ids_.try_emplace(set, list_.sets.size());
        if (is_new && list_.sets.size() == std::numeric_limits<SetId>::max()) {
            throw LineError{line_, "the table is past the size limit of {} different variables",
                            list_.sets.size()};
        }
        if (is_new) {
            list_.sets.push_back(set);
        }
        return found->second;
    }

    [[nodiscard]] Term term_of(std::string_view word) const {
        if (const auto found = variables_.find(word); found != variables_.end()) {
            return {&found->second, found->second.set};
        }
        const std::optional<std::int64_t> state = number_in(word);
        if (!state) {
            throw LineError{line_, "{} is neither a state nor a variable that is defined above",
                            quoted_excerpt(word)};
        }
        if (*state >= list_.states) {
            throw LineError{line_, "there is no state {}; n_states is {}, so the highest is {}",
                            word, list_.states, list_.states - 1};
        }
        return {nullptr, static_cast<SetId>(*state)};
    }

    void read_variable(std::string_view whole, std::string_view text) {
        const std::vector<std::string_view> words = words_of(text, "={,}");
        if (words.size() < 2) {
            throw LineError{line_, "a variable needs a name and states, as in var a={{0,1}}"};
        }
        Variable variable;
        StateSet set;
        for (const std::string_view word : std::span{words}.subspan(1)) {
            const Term term = term_of(word);
            if ((list_.sets[term.set] & ~set).none()) {
                continue;
            }
            for (const State state : term.variable != nullptr
                                         ? term.variable->states
                                         : std::vector{static_cast<State>(term.set)}) {
                if (!set[state]) {
                    variable.states.push_back(state);
                    set.set(state);
                }
            }
        }
        variable.set = id_of(set);
        // Golly parts the name from its states only by a space or an equals sign, and knows no
        // tabs.
        if (whole.find('\t') != std::string_view::npos || words_of(text, "=").front() != words[0]) {
            respellings_[line_.number] =
                fmt::format("var {}={{{}}}", words[0], fmt::join(std::span{words}.subspan(1), ","));
        }
        variables_[words.front()] = std::move(variable);
    }

    [[nodiscard]] std::vector<std::string_view> entries_of(std::string_view text) {
        const std::size_t needed = list_.cells.size() + 1;
        std::vector<std::string_view> words = words_of(text, ",");
        const bool has_commas = text.find(',') != std::string_view::npos;
        const bool in_digits = list_.states <= 10 && !has_commas &&
                               words.front().size() >= needed &&
                               !variables_.contains(words.front());
        if (in_digits) {
            words.clear();
            for (std::size_t digit = 0; digit < needed; ++digit) {
                words.push_back(text.substr(digit, 1));
            }
        }
        if (words.size() < needed) {
            throw LineError{line_,
                            "a transition has {} entries in the {} neighborhood, and this has {}",
                            needed, neighbourhood_->name, words.size()};
        }
        // Golly ignores the rest, and people put remarks there.
        words.resize(needed);
        if (!has_commas && (!in_digits || !variables_.empty())) {
            respellings_[line_.number] = fmt::format("{}", fmt::join(words, ","));
        }
        return words;
    }

    void read_transition(std::string_view text) {
        const std::vector<std::string_view> words = entries_of(text);
        std::vector<Term> terms;
        // By name, which is the order in which Golly goes through their states.
        std::map<std::string_view, const Variable*> bound;
        for (const std::string_view word : words) {
            const Term& term = terms.emplace_back(term_of(word));
            if (term.variable != nullptr && std::ranges::count(words, word) > 1) {
                bound[word] = term.variable;
            }
        }
        if (terms.back().set >= list_.states && !bound.contains(words.back())) {
            throw LineError{line_, "the result {} has no one value; use it among the inputs too",
                            quoted_excerpt(words.back())};
        }
        std::size_t count = 1;
        for (const auto& [name, variable] : bound) {
            count *= variable->states.size();
            require_room(list_.transitions.size() + count);
        }
        require_room(list_.transitions.size() + count);
        for (std::size_t combination = 0; combination < count; ++combination) {
            std::size_t rest = combination;
            for (const auto& [name, variable] : bound) {
                for (Term& term : terms) {
                    term.set = term.variable == variable
                                   ? variable->states[rest % variable->states.size()]
                                   : term.set;
                }
                rest /= variable->states.size();
            }
            Transition& transition = list_.transitions.emplace_back(
                Transition{.output = static_cast<State>(terms.back().set), .line = line_.number});
            std::transform(terms.begin(), terms.end() - 1, transition.inputs.begin(),
                           [](const Term& term) { return term.set; });
        }
    }

    void require_room(std::size_t transitions) const {
        if (transitions > limits::transitions) {
            throw LineError{line_,
                            "with its symmetries and repeated variables spelt out, the table is "
                            "past the size limit of {} transitions",
                            limits::transitions};
        }
    }

    /// Follows each transition with its images, and leaves out those that can never be first.
    void add_images() {
        list_.permutes = symmetry_->name == "permute";
        const std::size_t ring = list_.cells.size() - 1;
        std::unordered_set<std::u16string> seen;
        for (const Transition& written : std::exchange(list_.transitions, {})) {
            line_.number = written.line;
            for (std::size_t image = 0; image < symmetry_->turns * (symmetry_->reflects ? 2 : 1);
                 ++image) {
                const std::size_t turn = image % symmetry_->turns * (ring / symmetry_->turns);
                Transition turned = written;
                for (std::size_t place = 0; place < ring; ++place) {
                    const std::size_t from =
                        image < symmetry_->turns ? place + turn : 2 * ring - place - turn;
                    turned.inputs[1 + place] = written.inputs[1 + from % ring];
                }
                if (seen.emplace(turned.inputs.begin(), turned.inputs.end()).second) {
                    list_.transitions.push_back(turned);
                }
            }
            require_room(list_.transitions.size());
        }
    }

    Respellings& respellings_;
    Line line_;
    TransitionList list_;
    const TableNeighbourhood* neighbourhood_ = nullptr;
    std::optional<TableSymmetry> symmetry_;
    std::unordered_map<StateSet, SetId> ids_;
    std::unordered_map<std::string_view, Variable> variables_;
};

} // namespace

TransitionList read_table(const Section& section, Respellings& respellings) {
    return TableReader{respellings}.read(section);
}

} // namespace tessera::rule_files
