#include "automaton/rule_text.hpp"
#include "ui/life/sections.hpp"
#include "ui/widgets.hpp"

namespace tessera::ui {
namespace {

class RuleSection final : public Section {
public:
    explicit RuleSection(Workspace& workspace) : workspace_{workspace} {}

    std::string_view name() const override { return "Rule"; }

    void draw() override {
        const TextEdit edit = text_field("Rule text", typed_, "B3/S23");
        if (edit.entered) {
            try {
                workspace_.set_rule(parse_rule(typed_).rule);
                error_.clear();
            } catch (const InputError& error) {
                error_ = error.what();
            }
        }
        if (!edit.active && error_.empty()) {
            typed_ = to_string(workspace_.status().rule);
        }
        error_text(error_);
    }

private:
    Workspace& workspace_;
    std::string typed_;
    std::string error_;
};

} // namespace

std::unique_ptr<Section> make_rule_section(LifeContext context) {
    return std::make_unique<RuleSection>(context.workspace);
}

} // namespace tessera::ui
