#include "ui/life/scripts/script_dialogs.hpp"

#include "ui/shell/frame.hpp"
#include "ui/widgets/menus.hpp"
#include "ui/widgets/panes.hpp"

namespace tessera::ui {
namespace {

using QuestionKind = script::Question::Kind;

bool asks_for_path(const script::Question& question) {
    return question.kind >= QuestionKind::file_to_open;
}

void draw_source(const std::string& source) {
    const FontScope font{Font::small};
    ImGui::PushStyleColor(ImGuiCol_ChildBg, colour.backdrop);
    ImGui::BeginChild("source", {0, std::min(px(280), ImGui::GetIO().DisplaySize.y / 2)}, true,
                      ImGuiWindowFlags_HorizontalScrollbar);
    ImGui::SetCursorPos({px(10), px(8)});
    ImGui::TextUnformatted(source.data(), source.data() + source.size());
    ImGui::EndChild();
    ImGui::PopStyleColor();
}

} // namespace

void ScriptDialogs::draw() {
    draw_offer();
    if (!question_ && model_.question() && !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup)) {
        begin_question(*model_.question());
    }
    if (question_ && !asks_for_path(*question_)) {
        draw_question();
    } else if (question_ && !life_.picker.asking()) {
        model_.answer(typed_.empty() ? std::nullopt : std::optional{typed_});
        question_.reset();
    }
}

void ScriptDialogs::draw_offer() {
    std::optional<ScriptText>& offer = life_.workspace.importer().script_on_offer;
    bool open = offer.has_value();
    if (const Dialog dialog{"Run this script?", open, px(640)}; dialog && offer) {
        text(
            fmt::format("{} is a program. It can read your files, and write in its own folder, the "
                        "current one and Tessera's. For anything more it must ask.",
                        offer->file.empty() ? "What you pasted" : offer->file.filename().string()));
        draw_source(offer->text);
        const float width = share_of_line(2);
        open &= !button("Don't run it", {.shortcut = "Esc", .width = width});
        ImGui::SameLine();
        if (button("Run it", {.icon = icons::play, .width = width, .primary = true})) {
            life_.workspace.notices().attempt([&] { model_.run(*offer); });
            open = false;
        }
    }
    if (!open) {
        offer.reset();
    }
}

void ScriptDialogs::begin_question(const script::Question& question) {
    question_ = question;
    ++questions_;
    open_ = focus_field_ = true;
    typed_ = asks_for_path(question) ? "" : question.suggestion;
    redraw_after(0);
    if (!asks_for_path(question)) {
        return;
    }
    constexpr std::array purposes{FilePicker::Purpose::open, FilePicker::Purpose::save,
                                  FilePicker::Purpose::folder};
    const std::filesystem::path suggestion = question.suggestion;
    life_.workspace.settings().folder = suggestion.parent_path().string();
    life_.picker.ask(
        {.title = "Choose for the script",
         .purpose = purposes.at(static_cast<std::size_t>(question.kind) -
                                static_cast<std::size_t>(QuestionKind::file_to_open)),
         .name = suggestion.filename().string(),
         .chosen = [this](const std::filesystem::path& path) { typed_ = path.string(); }});
}

void ScriptDialogs::draw_question() {
    const script::Question& question = *question_;
    // A script must not be able to pass its own question off as Tessera's.
    const bool is_ours = question.kind == QuestionKind::permission;
    std::optional<std::string> answer;
    if (const Dialog dialog{is_ours ? "Trust this script?" : "From the script", open_, px(460)}) {
        if (!question.title.empty()) {
            text(question.title, Font::bold);
        }
        text(question.message);
        if (is_ours) {
            note("A trusted script can do all that you can, until it ends.");
        }
        bool entered = input().key && input().key->key == GLFW_KEY_ENTER && !control_touched() &&
                       !ImGui::IsWindowAppearing();
        ImGui::PushID(questions_);
        if (question.kind == QuestionKind::text) {
            start_typing(focus_field_, open_);
            const TextEdit edit = text_field("Answer", typed_);
            note_typing(edit);
            entered =
                button("OK", {.shortcut = "Enter", .width = fill, .primary = true}) || edit.entered;
            answer = entered ? std::optional{typed_} : std::nullopt;
        }
        const float width = share_of_line(std::max(static_cast<int>(question.choices.size()), 1));
        for (const std::string& label : question.choices) {
            const bool usual = &label == question.choices.data();
            if (!usual) {
                ImGui::SameLine();
            }
            if (button(label, {.width = width, .primary = usual}) || (usual && entered)) {
                answer = label;
            }
        }
        ImGui::PopID();
        open_ &= !answer && model_.question();
    }
    if (!open_) {
        model_.answer(std::move(answer));
        question_.reset();
    }
}

} // namespace tessera::ui
