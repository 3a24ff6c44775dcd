#pragma once

#include "platform/environment.hpp"
#include "script/function.hpp"
#include "script/lua/interpreter.hpp"
#include "temporary_folder.hpp"

namespace tessera::script {

/// Runs scripts in a folder of their own, and notes what they say. Printing "stop" asks for that.
class Rehearsal final : public Host {
public:
    explicit Rehearsal(EngineChoice engine = EngineChoice::automatic)
        : engine_{.choice = engine, .without_opengl = true} {
        platform::set_environment_variable("XDG_DATA_HOME", data.path().string());
    }

    TemporaryFolder folder;
    TemporaryFolder data;
    std::vector<Question> questions;
    /// To every question.
    std::optional<std::string> answer;
    /// As the last script left it.
    std::shared_ptr<Universe> universe;

    /// Gives what it prints, followed by its error.
    std::string run(const std::string& text) {
        printed_.clear();
        stops_ = 0;
        Session session{*this,
                        {.folder = folder.path(), .engine = engine_},
                        {{std::make_shared<Universe>(engine_)}},
                        0};
        try {
            LuaInterpreter{LuaInterpreter::Loops::can_be_stopped}.run(
                session, {"test.lua", "local g, tessera = golly(), require 'tessera' " + text});
        } catch (const Failure& error) {
            printed_ += error.what();
        }
        universe = session.layer().universe;
        return printed_;
    }

    int stops() override { return stops_; }
    void print(std::string_view text) override {
        stops_ += text == "stop\n" ? 1 : 0;
        printed_ += text;
    }
    void show(const std::string& /*text*/) override {}
    void complain(const std::string& text) override { printed_ += "! " + text + '\n'; }
    std::optional<std::string> ask(const Question& question) override {
        questions.push_back(question);
        return answer;
    }

private:
    EngineOptions engine_;
    std::string printed_;
    int stops_ = 0;
};

} // namespace tessera::script
