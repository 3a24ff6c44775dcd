#pragma once

#include "workspace/workspace.hpp"

namespace tessera::ui {

/// Edits the pattern's name, author and comments. However it is closed, what was typed is kept, as
/// one change that can be undone.
class DescriptionDialog {
public:
    explicit DescriptionDialog(Workspace& workspace) : workspace_{workspace} {}

    void open();
    void draw();

private:
    void draw_fields();
    void apply();

    Workspace& workspace_;
    bool open_ = false;
    bool focus_name_ = false;
    Description original_;
    Description draft_;
    std::string comments_;
};

} // namespace tessera::ui
