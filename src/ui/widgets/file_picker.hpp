#pragma once

#include "support/job.hpp"

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace tessera::ui {

/// A dialog that asks for a file or a folder. Close any other dialog before asking.
///
/// In a browser, the browser asks for a file to open, and a file to save needs only a name.
class FilePicker {
public:
    enum class Purpose { open, save, folder };

    struct Request {
        std::string title;
        Purpose purpose = Purpose::open;
        /// For saving: the name to suggest, without an extension.
        std::string name;
        /// For saving: the extensions to offer, such as ".rle". A name without any gets the first.
        /// For opening: those of the files to list, in lower case. Empty lists all.
        std::vector<std::string> extensions;
        /// Called with the answer, once the user has agreed to replace a file that exists. If it
        /// throws an Error, the dialog stays open and shows it.
        std::function<void(const std::filesystem::path&)> chosen;
        /// What was wrong with the last answer, if that came out only later.
        std::string problem;
    };

    /// `folder` is where it starts, and is kept up to date. Empty is the working folder.
    explicit FilePicker(std::string& folder) : remembered_folder_{folder} {}

    void ask(Request request);
    void draw();
    /// Whether the user has yet to choose or to cancel.
    [[nodiscard]] bool asking() const { return open_ || browsing_.active(); }

private:
    struct Entry {
        std::string name;
        bool folder = false;
    };

    void enter(const std::filesystem::path& folder);
    void step_through_entries(bool down);
    void draw_location();
    void draw_new_folder();
    void draw_entries();
    void draw_name();
    void draw_buttons();
    void draw_replace_question();
    /// Acts on the name as it stands.
    void accept();
    void answer(const std::filesystem::path& path);

    std::string& remembered_folder_;
    Request request_;
    bool open_ = false;
    std::filesystem::path folder_;
    std::vector<Entry> entries_;
    std::string name_;
    bool focus_name_ = false;
    std::optional<std::ptrdiff_t> row_to_show_;
    std::string new_folder_;
    bool focus_new_folder_ = false;
    std::string error_;
    /// The file that the user is being asked about replacing.
    std::optional<std::filesystem::path> to_replace_;
    /// Gives the path of the file that is chosen in the browser's dialog, or nothing.
    Job<std::string> browsing_;
};

} // namespace tessera::ui
