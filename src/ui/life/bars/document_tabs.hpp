#pragma once

#include "ui/widgets/box.hpp"
#include "workspace/workspace.hpp"

namespace tessera::ui {

/// A tab for each open document. Those that do not fit are in a list at the end.
void draw_document_tabs(Workspace& workspace, const Box& box);

/// Its title, and a star if it has changed since it was saved.
[[nodiscard]] std::string marked_title(const Document& document);

/// Says how to get it back, if it has work that no file has.
void close_document(Workspace& workspace, const Document& document);

} // namespace tessera::ui
