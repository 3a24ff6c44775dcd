#pragma once

// Finds the rule that a string stands for, among rule files too. docs/rule-files.md has the order.

#include "rules/files/rule_file.hpp"
#include "rules/rule_text.hpp"

#include <filesystem>
#include <functional>

namespace tessera {

/// Somewhere that may hold rule files.
struct RulePlace {
    /// For the user, such as a folder's path.
    std::string label;
    /// The bytes of a file, by its name in any letter case.
    std::function<std::optional<std::string>(const std::string& file)> read;
};

[[nodiscard]] RulePlace rule_folder(const std::filesystem::path& folder);
[[nodiscard]] RulePlace folder_of(const std::filesystem::path& file);

/// What comes with a pattern, and is searched first.
struct NearbyRules {
    std::vector<RuleFileText> embedded;
    std::vector<RulePlace> beside;
    /// No folder is searched at all.
    bool alone = false;
};

/// Like parse_rule. It also takes the name of a rule file, and the error for a name that is
/// not found lists the places that were searched.
[[nodiscard]] RuleText find_rule(std::string_view text, const NearbyRules& nearby = {});
/// For what a user types, which may also be the path of a rule file, or of a zip with one.
[[nodiscard]] RuleText find_typed_rule(std::string_view text, const NearbyRules& nearby = {});

/// Adds a folder to every later search of this process. Throws InputError if it is none.
void add_rule_folder(const std::filesystem::path& folder);

/// Where installed rules go.
[[nodiscard]] std::filesystem::path user_rule_folder();
/// The names of the rules there and in the added folders, sorted.
[[nodiscard]] std::vector<std::string> installed_rule_names();

/// The rule files in a `.rule` file, or a bare `.table` or `.tree`; none for any other name.
[[nodiscard]] std::vector<RuleFileText> rule_files_at(const std::filesystem::path& path);

/// Checks a rule file and copies it to the user's folder. Another of its name there is kept under
/// a name that ends in `.old`.
Rule install_rule(const RuleFileText& file);

} // namespace tessera
