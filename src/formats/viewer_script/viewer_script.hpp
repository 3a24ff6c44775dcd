#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tessera {

/// LifeViewer's `[[ ]]` commands among a pattern's comments. It can change some of them, and leave
/// all else as it was written.
class ViewerScript {
public:
    struct Command {
        /// Empty for words that follow no command.
        std::string_view name;
        /// A quoted string is one of these, with its quotes.
        std::vector<std::string_view> words;
        /// All of it.
        std::string_view text;
        /// It comes before any waypoint, and so holds when the pattern opens.
        bool initial = true;

        /// Each of these is empty if there is no such word.
        [[nodiscard]] std::string_view word(std::size_t index) const;
        [[nodiscard]] std::optional<double> number(std::size_t index) const;
        [[nodiscard]] std::optional<std::int64_t> integer(std::size_t index) const;
    };

    explicit ViewerScript(std::span<const std::string> comments);
    ViewerScript(const ViewerScript&) = delete;
    ViewerScript& operator=(const ViewerScript&) = delete;
    ~ViewerScript() = default;

    /// Whether the comments may hold a script, which is far quicker to tell than what it says.
    [[nodiscard]] static bool is_in(std::span<const std::string> comments);
    /// A number as a script has it.
    [[nodiscard]] static std::string spelling(double number);

    [[nodiscard]] const std::vector<Command>& commands() const { return commands_; }
    /// Each script, with its brackets.
    [[nodiscard]] const std::vector<std::string_view>& blocks() const { return blocks_; }

    /// `part` is one of the views above. No two parts that are replaced may overlap.
    void replace(std::string_view part, std::string with);
    /// With those replacements, and without the lines that they have emptied.
    [[nodiscard]] std::vector<std::string> comments() const;

private:
    void add_word(std::string_view word);

    std::string text_;
    std::vector<Command> commands_;
    std::vector<std::string_view> blocks_;
    std::vector<std::string_view> recipes_;
    std::vector<std::pair<std::string_view, std::string>> replacements_;
};

} // namespace tessera
