#pragma once

#include "ui/life/section.hpp"
#include "workspace/scripts/script_model.hpp"

namespace tessera::ui {

/// What a script asks the user, and the question whether to run one that has arrived.
class ScriptDialogs {
public:
    ScriptDialogs(LifeContext life, ScriptModel& model) : life_{life}, model_{model} {}

    void draw();

private:
    void draw_offer();
    void begin_question(const script::Question& question);
    void draw_question();

    LifeContext life_;
    ScriptModel& model_;
    /// The one that is being asked.
    std::optional<script::Question> question_;
    int questions_ = 0;
    bool open_ = false;
    bool focus_field_ = false;
    std::string typed_;
};

} // namespace tessera::ui
