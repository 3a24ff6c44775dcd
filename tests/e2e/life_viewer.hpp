#pragma once

#include "automaton/pattern.hpp"
#include "e2e/viewer.hpp"

/// A Viewer that knows its way around the Life tab.
class LifeViewer : public Viewer {
public:
    /// By default it starts paused, on an empty plane.
    explicit LifeViewer(const std::vector<std::string>& arguments = {"--edges", "grow", "--paused"},
                        std::vector<std::string> environment = {})
        : Viewer{arguments, std::move(environment)} {}

    /// Waits until the simulation has done all that it was asked, and the camera is at rest.
    void settle();
    /// Where the middle of a cell is.
    [[nodiscard]] Pixel at(tessera::Point cell);
    /// Drags the present tool through cells.
    void stroke(const std::vector<tessera::Point>& cells, int button = 1);
    [[nodiscard]] tessera::Generation generation();

    /// Presses the keys of a command that asks for a line of text, and answers it.
    void answer(const std::string& keys, const std::string& text);
    /// Finds a command in the palette, and does it.
    void command(const std::string& words);

    /// Types a name into the file picker that is open, and presses Enter.
    void pick(const std::string& name);
    /// Opens a new file with these contents through the file picker.
    void open(const std::string& contents);
    /// Saves to a new file through the file picker, and reads that back.
    [[nodiscard]] tessera::Pattern saved();
    /// Reads the whole world from the clipboard, which is quicker. Nothing may be selected.
    [[nodiscard]] tessera::Pattern copied();

private:
    void enter(const std::string& keys, const std::string& field, const std::string& text);

    int files_ = 0;
};
