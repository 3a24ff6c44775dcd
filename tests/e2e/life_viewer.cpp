#include "e2e/life_viewer.hpp"

#include "formats/pattern_file.hpp"
#include "support/files.hpp"

#include <algorithm>

void LifeViewer::settle() {
    wait_until("the world to settle",
               [&] { return value("busy") == "no" && value("origin") == "still"; });
}

Pixel LifeViewer::at(tessera::Point cell) {
    settle();
    return find("origin").at(static_cast<double>(cell.x) + 0.5, static_cast<double>(cell.y) + 0.5);
}

void LifeViewer::stroke(const std::vector<tessera::Point>& cells, int button) {
    std::vector<Pixel> path(cells.size());
    std::ranges::transform(cells, path.begin(), [&](tessera::Point cell) { return at(cell); });
    drag(path, button);
    settle();
}

tessera::Generation LifeViewer::generation() {
    std::string digits = value("Generation");
    std::erase(digits, ',');
    return std::stoll(digits);
}

void LifeViewer::answer(const std::string& keys, const std::string& text) {
    enter(keys, "Answer", text);
}

void LifeViewer::command(const std::string& words) {
    enter("ctrl+k", "Command", words);
}

void LifeViewer::enter(const std::string& keys, const std::string& field, const std::string& text) {
    settle();
    press(keys);
    wait_until("a field to type into", [&] { return shows("typing", "yes"); });
    type(field, text);
    press("Return");
    wait_until("the field to go", [&] { return !shows(field); });
    settle();
}

void LifeViewer::pick(const std::string& name) {
    fill("File name", name);
    press("Return");
}

void LifeViewer::open(const std::string& contents) {
    const std::string name = std::to_string(++files_);
    tessera::write_file(file(name), contents);
    press("ctrl+o");
    pick(name);
    settle();
}

tessera::Pattern LifeViewer::saved() {
    const std::string name = std::to_string(++files_);
    press("ctrl+shift+s");
    pick(name);
    expect_part("notice", "Saved " + name + ".rle");
    return tessera::load_pattern(file(name + ".rle")).pattern;
}

tessera::Pattern LifeViewer::copied() {
    press("ctrl+c");
    settle();
    return tessera::read_pattern(clipboard(), "the clipboard").pattern;
}
