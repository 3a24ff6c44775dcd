// Messages, questions, events, time, and how a script ends.

#include "platform/system_name.hpp"
#include "script/function.hpp"

#include <algorithm>
#include <chrono>
#include <thread>

namespace tessera::script {
namespace {

using Label = const std::optional<std::string>&;

void show(Session& session, const std::string& text) {
    session.host().show(text);
}

void show_error(Session& session, const std::string& text) {
    session.host().complain(text);
}

void settitle(Session& session, const std::string& text) {
    Display display = session.host().display();
    display.title = text;
    session.host().set_display(display);
}

std::string getstring(Session& session, const std::string& prompt, Label initial, Label title) {
    std::optional<std::string> answer = session.ask(
        {.title = title.value_or(""), .message = prompt, .suggestion = initial.value_or("")});
    if (!answer) {
        session.end();
    }
    return *std::move(answer);
}

/// Closing the dialog chooses the last.
std::string choose(Session& session, const std::string& title, const std::string& message,
                   const std::vector<std::string>& choices) {
    return session
        .ask({.kind = Question::Kind::choice,
              .title = title,
              .message = message,
              .choices = choices})
        .value_or(choices.back());
}

void tell(Session& session, const std::string& title, const std::string& message, bool may_stop) {
    std::vector<std::string> choices{"OK", "Stop the script"};
    choices.resize(may_stop ? 2 : 1);
    if (choose(session, title, message, choices) != "OK") {
        session.end();
    }
}

void note(Session& session, const std::string& message, std::optional<bool> may_stop) {
    tell(session, "", message, may_stop.value_or(true));
}

void warning(Session& session, const std::string& message, std::optional<bool> may_stop) {
    tell(session, "Warning", message, may_stop.value_or(true));
}

std::string query(Session& session, const std::string& question, const std::string& message,
                  Label yes, Label no, Label cancel) {
    std::vector choices{yes.value_or("Yes"), no.value_or("No"), cancel.value_or("Cancel")};
    choices.resize(choices.back().empty() ? 2 : 3);
    return choose(session, question, message, choices);
}

std::string savechanges(Session& session, const std::string& question, const std::string& message) {
    const std::string answer = choose(session, question, message, {"Save", "Don't save", "Cancel"});
    if (answer == "Cancel") {
        return "cancel";
    }
    return answer == "Save" ? "yes" : "no";
}

std::string getevent(Session& session, std::optional<bool> wanted) {
    return session.host().next_event(wanted.value_or(true));
}

std::string getxy(Session& session) {
    const std::optional<Point> cell = session.host().display().pointer;
    return cell ? fmt::format("{} {}", cell->x, cell->y) : "";
}

std::string system_name(Session& /*session*/) {
    return std::string{platform::system_name};
}

double millisecs(Session& /*session*/) {
    static const Stopwatch since_first;
    return 1000 * since_first.seconds();
}

void pause_for(Session& session, Integer milliseconds) {
    session.finish_update();
    const Stopwatch slept;
    const auto left = [&] { return static_cast<double>(milliseconds) / 1000 - slept.seconds(); };
    while (left() > 0 && !session.stop_wanted()) {
        std::this_thread::sleep_for(std::chrono::duration<double>{std::min(left(), 0.02)});
    }
    session.check_in();
}

/// Without arguments, a script asks whether there is sound.
Integer sound(Session& /*session*/, Label command) {
    if (command) {
        throw Failure{"Tessera leaves out sound"};
    }
    return 0;
}

void check(Session& session, bool wanted) {
    session.heeds_stops = wanted;
}

void go_on(Session& session, const std::string& message) {
    session.resume(message);
}

void end_script(Session& session, Label message) {
    if (message && !message->empty()) {
        session.host().complain(*message);
    }
    session.end();
}

} // namespace

Functions user_functions() {
    return {{"show", show},
            {"error", show_error},
            {"settitle", settitle},
            {"getstring", getstring},
            {"note", note},
            {"warn", warning},
            {"query", query},
            {"savechanges", savechanges},
            {"getevent", getevent},
            {"getxy", getxy},
            {"os", system_name},
            {"millisecs", millisecs},
            {"sleep", pause_for},
            {"sound", sound},
            {"check", check, Function::Ending::allows},
            {"continue", go_on, Function::Ending::allows},
            {"exit", end_script, Function::Ending::allows}};
}

} // namespace tessera::script
