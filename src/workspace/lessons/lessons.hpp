#pragma once

#include "formats/viewer_script/lesson.hpp"
#include "workspace/document.hpp"
#include "workspace/settings.hpp"

#include <functional>
#include <list>
#include <memory>
#include <set>

namespace tessera {

class Workspace;

/// Shows the document as its comments ask, and keeps its view and its labels in them. While a
/// document with a look of its own is on show, that look takes the place of the user's settings.
class Lessons {
public:
    explicit Lessons(Workspace& workspace) : workspace_{workspace} {}

    /// Call whenever the workspace has taken a new status.
    void update();
    /// For a document that has just been opened: takes up its pace and its camera. Gives whether it
    /// wants to run, if it has a view at all.
    [[nodiscard]] std::optional<bool> begin();
    /// Has the user's own settings in place while `use` runs.
    void with_own_settings(const std::function<void()>& use);

    /// The view as it is now.
    [[nodiscard]] LessonView present_view() const;
    /// Writes that into the comments, as an edit that can be undone.
    void keep_view();

    [[nodiscard]] const std::vector<LessonLabel>& labels() const { return lesson_.labels; }
    /// Whether a label belongs to this generation, and its subject is not too far off to make out.
    [[nodiscard]] bool shows(const LessonLabel& label) const;
    void add_label(Point cell, std::string text);
    void move_label(std::size_t index, Point offset);
    /// Empty text removes it.
    void reword_label(std::size_t index, std::string text);

    /// What the card of comments says. Empty while there is no card.
    [[nodiscard]] std::string_view card_text() const;
    /// The card is there from the start for all but a pattern that is only being browsed.
    void toggle_card();

private:
    /// The part of the settings that a lesson has its own of.
    struct Look {
        CellStyle style;
        bool follow = false;
        bool neighbour_counts = false;
        bool forecasts = false;
    };
    /// A theme in a lesson's colours. Pictures refer to it, so it is never dropped.
    struct OwnPalette {
        const Palette* theme = nullptr;
        std::map<std::string, std::uint32_t> colours;
        Palette palette;
        std::map<int, std::uint32_t> states;
    };

    void take_in(Description description);
    void describe(Description description);
    void swap_look(Look& other);
    void wear(const LessonLook& look);
    [[nodiscard]] const Palette* palette_for(const LessonLook& look);
    void place_camera();

    Workspace& workspace_;
    /// The world and the description that were last seen in the status.
    std::uint64_t world_ = 0;
    std::shared_ptr<const Description> seen_;
    /// Ahead of that while an edit is on its way.
    Description description_;
    Lesson lesson_;
    std::string prose_;

    std::optional<LessonLook> worn_;
    /// The user's own, while a lesson's is worn.
    Look set_aside_;
    std::list<OwnPalette> palettes_;
    /// The camera waits until the size of the view is known.
    bool camera_due_ = false;
    std::set<DocumentId> toggled_cards_;
};

/// The middle of a label's cell.
[[nodiscard]] Place place_of(const LessonLabel& label);

} // namespace tessera
