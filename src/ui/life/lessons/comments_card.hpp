#pragma once

#include "ui/life/section.hpp"

namespace tessera::ui {

/// The document's comments, in a strip of their own above the cells.
class CommentsCard {
public:
    explicit CommentsCard(LifeContext life);

    /// Cuts its room from the top of `area`.
    void draw(Box& area);

private:
    LifeContext life_;
    /// The document whose long comments have been given more room.
    DocumentId expanded_ = 0;
};

} // namespace tessera::ui
