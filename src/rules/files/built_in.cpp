#include "rules/files/built_in.hpp"

#include "rules/files/turmites.hpp"
#include "rules/rule_names.hpp"
#include "support/embedded.hpp"

namespace tessera {

namespace embedded {
std::span<const EmbeddedFile> rule_files();
} // namespace embedded

std::optional<RuleFileText> built_in_rule_file(std::string_view name) {
    for (const auto& [file, contents] : embedded::rule_files()) {
        if (name_key(file.substr(0, file.rfind('.'))) == name_key(name)) {
            return RuleFileText{std::string{contents}, std::string{file}};
        }
    }
    std::optional<std::string> text = turmite_rule_file(name);
    return text ? std::optional{RuleFileText{*std::move(text), std::string{name}}} : std::nullopt;
}

} // namespace tessera
