#include "ui/widgets/file_picker.hpp"

#include "platform/files.hpp"
#include "platform/folders.hpp"
#include "platform/page.hpp"
#include "support/error.hpp"
#include "support/scanner.hpp"
#include "ui/shell/frame.hpp"
#include "ui/widgets/menus.hpp"
#include "ui/widgets/panes.hpp"
#include "ui/widgets/widget_map.hpp"
#include "ui/widgets/widgets.hpp"

#include <fmt/ranges.h>

#include <algorithm>

namespace tessera::ui {
namespace {

namespace fs = std::filesystem;

/// What the user means by a typed name, which may be a whole path or start with "~/".
fs::path path_typed(const std::string& name, const fs::path& folder) {
    const bool from_home = name == "~" || name.starts_with("~/");
    return (from_home ? fs::path{platform::home_folder().string() + name.substr(1)} : folder / name)
        .lexically_normal();
}

/// The end of `words`, if the whole is wider than `width`.
std::string tail_within(std::string_view words, float width) {
    if (text_size(words).x <= width) {
        return std::string{words};
    }
    const auto inside_letter = [&] { return (words.front() & 0xC0) == 0x80; };
    while (!words.empty() && (inside_letter() || text_size(words).x > width - px(16))) {
        words.remove_prefix(1);
    }
    return "…" + std::string{words};
}

bool lists_file(const FilePicker::Request& request, const fs::path& file) {
    if (request.purpose == FilePicker::Purpose::open && !request.extensions.empty()) {
        return std::ranges::count(request.extensions, to_lower(file.extension().string())) > 0;
    }
    return request.purpose != FilePicker::Purpose::folder;
}

} // namespace

void FilePicker::ask(Request request) {
    request_ = std::move(request);
    name_ = platform::as_file_name(request_.name);
    if (request_.purpose == Purpose::save && !request_.extensions.empty()) {
        name_ += request_.extensions.front();
    }
    open_ = true;
    to_replace_.reset();
    if constexpr (platform::in_browser) {
        open_ = request_.purpose == Purpose::save;
        remembered_folder_ = platform::ask_page("downloadFolder").get();
        if (!open_ && !request_.problem.empty()) {
            // The browser's own dialog has no place for it.
            platform::ask_page("notify", request_.problem);
        } else if (!open_) {
            browsing_.follow(platform::ask_page(
                request_.purpose == Purpose::open ? "chooseFile" : "chooseFolder",
                fmt::format("{}", fmt::join(request_.extensions, ","))));
        }
    }
    std::error_code ignored;
    enter(fs::is_directory(remembered_folder_, ignored) ? fs::path{remembered_folder_}
                                                        : fs::current_path(ignored));
    error_ += request_.problem;
}

void FilePicker::enter(const fs::path& folder) {
    folder_ = folder.has_filename() ? folder : folder.parent_path();
    entries_.clear();
    std::error_code error;
    for (fs::directory_iterator next{folder_, error}; !error && next != fs::directory_iterator{};
         next.increment(error)) {
        std::error_code ignored;
        Entry entry{next->path().filename().string(), next->is_directory(ignored)};
        if (!entry.name.starts_with('.') && (entry.folder || lists_file(request_, next->path()))) {
            entries_.push_back(std::move(entry));
        }
    }
    std::ranges::sort(entries_, {}, [](const Entry& entry) {
        return std::pair{!entry.folder, to_lower(entry.name)};
    });
    if (!folder_.has_relative_path()) {
        std::vector<Entry> other_drives;
        for (const fs::path& drive : platform::drives()) {
            if (drive.root_name() != folder_.root_name()) {
                other_drives.push_back({drive.string(), true});
            }
        }
        entries_.insert(entries_.begin(), other_drives.begin(), other_drives.end());
    }
    error_ = error ? fmt::format("This folder cannot be read: {}", error.message()) : "";
    focus_name_ = true;
    row_to_show_ = 0;
}

void FilePicker::draw() {
    if (request_.title.empty()) {
        return;
    }
    if (const std::string file = browsing_.take().value_or(""); !file.empty()) {
        open_ = true;
        answer(file);
        redraw_after(0);
    } else if (browsing_.active()) {
        redraw_after(0.1);
    }
    const Dialog dialog{request_.title.c_str(), open_, px(platform::in_browser ? 560 : 620)};
    if (!dialog) {
        return;
    }
    if (to_replace_) {
        draw_replace_question();
        return;
    }
    if (!platform::in_browser) {
        if (input().key && input().key->arrow().y != 0) {
            step_through_entries(input().key->arrow().y > 0);
        }
        draw_location();
        draw_entries();
    }
    draw_name();
    error_text(error_);
    draw_buttons();
}

void FilePicker::step_through_entries(bool down) {
    if (entries_.empty()) {
        return;
    }
    const auto last = std::ssize(entries_) - 1;
    const auto present = std::ranges::find(entries_, name_, &Entry::name) - entries_.begin();
    const auto next = down ? present + 1 : present - 1;
    row_to_show_ = down && present > last ? 0 : std::clamp<std::ptrdiff_t>(next, 0, last);
    // A field that is being typed into would put its own text back.
    stop_typing();
    name_ = entries_[*row_to_show_].name;
    error_.clear();
    focus_name_ = true;
}

void FilePicker::draw_location() {
    if (icon_button(icons::up, "Parent folder", {.enabled = folder_.has_relative_path()})) {
        enter(folder_.parent_path());
    }
    ImGui::SameLine(0, px(2));
    if (icon_button(icons::home, "Home folder")) {
        enter(platform::home_folder());
    }
    ImGui::SameLine();
    const bool may_add = request_.purpose != Purpose::open;
    label(tail_within(folder_.string(), ImGui::GetContentRegionAvail().x - px(may_add ? 130 : 0)),
          colour.muted);
    expose_value("folder", folder_.string());
    if (may_add) {
        ImGui::SameLine(ImGui::GetWindowWidth() - px(20 + 124));
        draw_new_folder();
    }
}

void FilePicker::draw_new_folder() {
    const bool clicked =
        button("New folder", {.icon = icons::plus, .width = px(124), .quiet = true});
    if (clicked) {
        new_folder_ = "";
        focus_new_folder_ = true;
    }
    const Popover popover{"new folder", clicked, px(260)};
    if (!popover) {
        return;
    }
    bool staying = true;
    start_typing(focus_new_folder_, staying);
    const TextEdit edit = text_field("Folder name", new_folder_, "The folder's name");
    prefer_focus();
    if ((button("Make it", {.width = fill, .enabled = !new_folder_.empty(), .primary = true}) ||
         edit.entered) &&
        !new_folder_.empty()) {
        const fs::path made = path_typed(new_folder_, folder_);
        std::error_code error;
        fs::create_directories(made, error);
        if (error) {
            error_ = fmt::format("{} cannot be made: {}", made.string(), error.message());
        } else {
            enter(made);
        }
        staying = false;
    }
    if (!staying) {
        ImGui::CloseCurrentPopup();
    }
}

void FilePicker::draw_entries() {
    ImGui::PushStyleColor(ImGuiCol_ChildBg, colour.backdrop);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(6), px(6)});
    compat::begin_padded_child(
        "entries", {0, std::clamp(ImGui::GetIO().DisplaySize.y - px(250), px(90), px(290))});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});

    if (const auto row = std::exchange(row_to_show_, std::nullopt)) {
        const float top = static_cast<float>(*row) * ImGui::GetFrameHeight();
        const float least = top + ImGui::GetFrameHeight() + px(12) - ImGui::GetWindowHeight();
        ImGui::SetScrollY(std::min(std::max(ImGui::GetScrollY(), least), top));
    }
    std::optional<Entry> clicked;
    bool twice = false;
    ImGuiListClipper rows;
    for (rows.Begin(static_cast<int>(entries_.size())); rows.Step();) {
        for (int row = rows.DisplayStart; row < rows.DisplayEnd; ++row) {
            const Entry& entry = entries_[static_cast<std::size_t>(row)];
            if (list_row(entry.name, entry.name == name_,
                         entry.folder ? icons::folder : icons::file)) {
                clicked = entry;
                twice = entry.name == name_;
            }
        }
    }
    if (entries_.empty()) {
        ImGui::SetCursorPos({px(14), px(12)});
        note(lists_file(request_, {}) ? "This folder is empty." : "Nothing to choose in here.");
    }
    ImGui::PopStyleVar(2);
    ImGui::EndChild();
    ImGui::PopStyleColor();

    if (clicked && clicked->folder) {
        enter(folder_ / clicked->name);
    } else if (twice) {
        accept();
    } else if (clicked) {
        name_ = clicked->name;
        focus_name_ = true;
    }
}

void FilePicker::draw_name() {
    start_typing(focus_name_, open_);
    const TextEdit edit =
        text_field("File name", name_,
                   platform::in_browser ? "The file's name"
                                        : "A name or a whole path; ↑ and ↓ go through the list",
                   fill, FocusKind::text_with_list);
    note_typing(edit);
    if (edit.changed) {
        error_.clear();
    }
    if (edit.entered) {
        accept();
    }
}

void FilePicker::draw_buttons() {
    if (request_.purpose == Purpose::save && request_.extensions.size() > 1) {
        for (const std::string& extension : request_.extensions) {
            if (button(extension, {.selected = name_.ends_with(extension), .quiet = true})) {
                name_ = fs::path{name_}.replace_extension(extension).string();
            }
            ImGui::SameLine(0, px(2));
        }
    }
    if (phone_window()) {
        ImGui::NewLine();
    }
    constexpr std::array verbs{"Open", "Save", "Choose"};
    ImGui::SetCursorPosX(ImGui::GetWindowWidth() - px(20 + 100 + 8 + 100));
    open_ &= !button("Cancel", {.width = px(100)});
    ImGui::SameLine();
    if (button(verbs.at(static_cast<std::size_t>(request_.purpose)),
               {.width = px(100),
                .enabled = !name_.empty() || request_.purpose == Purpose::folder,
                .primary = true,
                .name = "Accept"})) {
        accept();
    }
}

void FilePicker::draw_replace_question() {
    text(fmt::format("There is already a file called \"{}\" in this folder. Replace it?",
                     to_replace_->filename().string()));
    const float width = share_of_line(2);
    const bool kept = button("Choose another name", {.width = width});
    ImGui::SameLine();
    if (button("Replace", {.width = width, .primary = true})) {
        answer(*std::exchange(to_replace_, std::nullopt));
    } else if (kept) {
        to_replace_.reset();
        focus_name_ = true;
    }
}

void FilePicker::accept() {
    fs::path path = path_typed(name_, folder_);
    std::error_code ignored;
    const bool is_folder = fs::is_directory(path, ignored);
    focus_name_ = true;
    if (is_folder && request_.purpose != Purpose::folder) {
        name_.clear();
        enter(path);
    } else if (request_.purpose == Purpose::save) {
        if (!path.has_extension() && !request_.extensions.empty()) {
            path += request_.extensions.front();
        }
        if (!fs::is_directory(path.parent_path(), ignored)) {
            error_ = fmt::format("There is no folder {}", path.parent_path().string());
        } else if (fs::exists(path, ignored) && !platform::in_browser) {
            to_replace_ = path;
        } else {
            answer(path);
        }
    } else if (request_.purpose == Purpose::folder ? is_folder
                                                   : fs::is_regular_file(path, ignored)) {
        answer(path);
    } else {
        error_ =
            fmt::format("There is no {} {}",
                        request_.purpose == Purpose::folder ? "folder" : "file", path.string());
    }
}

void FilePicker::answer(const fs::path& path) {
    try {
        request_.chosen(path);
        remembered_folder_ =
            request_.purpose == Purpose::folder ? path.string() : path.parent_path().string();
        open_ = false;
    } catch (const Error& error) {
        error_ = error.what();
    }
}

} // namespace tessera::ui
