#include "ui/life/bars/description_dialog.hpp"

#include "support/scanner.hpp"
#include "ui/widgets/menus.hpp"
#include "ui/widgets/panes.hpp"

#include <fmt/ranges.h>

namespace tessera::ui {
namespace {

std::string as_one_text(const std::vector<std::string>& lines) {
    return fmt::to_string(fmt::join(lines, "\n"));
}

} // namespace

void DescriptionDialog::open() {
    draft_ = original_ = *workspace_.status().description;
    comments_ = as_one_text(draft_.comments);
    open_ = focus_name_ = true;
}

void DescriptionDialog::draw() {
    const bool was_open = open_;
    if (const Dialog dialog{"Name and comments", open_, px(520)}) {
        start_typing(focus_name_, open_);
        // A field that saw Escape would put its old text back.
        if (open_) {
            draw_fields();
        }
    }
    if (was_open && !open_) {
        apply();
    }
}

void DescriptionDialog::draw_fields() {
    const TextEdit name = text_field("Name", draft_.name, "Name");
    note_typing(name);
    const TextEdit author = text_field("Author", draft_.author, "Author");
    note("Comments");
    // Measuring the lines of a whole article would slow every frame.
    constexpr std::size_t longest_wrapped = 50'000;
    text_area("Comments", comments_, px(200), comments_.size() < longest_wrapped);
    open_ = !button("Done", {.width = fill, .primary = true}) && !name.entered && !author.entered;
}

void DescriptionDialog::apply() {
    // Splitting drops an empty last line, so comments that were left alone are not split again.
    if (comments_ != as_one_text(original_.comments)) {
        draft_.comments.clear();
        for (Scanner lines{comments_}; !lines.done(); lines.take("\n")) {
            draft_.comments.emplace_back(lines.take_while([](char c) { return c != '\n'; }));
        }
    }
    if (draft_ != original_) {
        workspace_.perform(action::Describe{draft_});
    }
}

} // namespace tessera::ui
