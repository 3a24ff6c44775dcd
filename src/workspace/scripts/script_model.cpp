#include "workspace/scripts/script_model.hpp"

#include "formats/file_names.hpp"
#include "script/function.hpp"
#include "support/scanner.hpp"

#include <algorithm>
#include <future>
#include <sstream>

#include <fmt/ranges.h>

namespace tessera {
namespace {

std::string cursor_of(Tool tool) {
    if (tool == Tool::select || tool == Tool::pan) {
        return tool == Tool::select ? "Select" : "Move";
    }
    return "Draw";
}

Tool tool_of(const std::string& cursor) {
    if (cursor == "Select") {
        return Tool::select;
    }
    return cursor == "Draw" || cursor == "Pick" ? Tool::brush : Tool::pan;
}

} // namespace

ScriptModel::ScriptModel(Workspace& workspace, StateStore& store, Desktop desktop)
    : workspace_{workspace}, store_{store}, desktop_{std::move(desktop)} {
    store_.load("recent-scripts", [this](std::string_view text) {
        std::istringstream lines{std::string{text}};
        for (std::string line; std::getline(lines, line);) {
            recent_.push_back(line);
        }
    });
}

ScriptModel::~ScriptModel() {
    if (host_) {
        host_->stop();
        host_->stop();
        finish([this] { return job_.wait(); });
    }
}

void ScriptModel::run_file(const std::filesystem::path& file) {
    run({std::filesystem::absolute(file).lexically_normal(), script::read_source(file)});
}

void ScriptModel::run(const ScriptText& script) {
    constexpr std::size_t most_recent = 6;
    if (script.file.empty()) {
        request({{"pasted script", script.text}, script::temporary_folder()});
        return;
    }
    request({{script.file.filename().string(), script.text}, script.file.parent_path()});
    std::erase(recent_, script.file.string());
    recent_.insert(recent_.begin(), script.file.string());
    recent_.resize(std::min(recent_.size(), most_recent));
    store_.save("recent-scripts", fmt::format("{}", fmt::join(recent_, "\n")));
}

void ScriptModel::run_line(const std::string& line) {
    std::error_code ignored;
    request({{"console", line, true}, std::filesystem::current_path(ignored)});
    write(fmt::format("> {}\n", line));
}

void ScriptModel::request(Request request) {
    if (running()) {
        throw InputError{"{} is still running; Esc stops it", title_};
    }
    workspace_.notices().retract_problems();
    workspace_.set_running(false);
    title_ = request.source.name;
    shown_.clear();
    since_start_ = {};
    waiting_ = std::move(request);
}

void ScriptModel::stop() {
    waiting_.reset();
    question_.reset();
    if (host_) {
        host_->stop();
    }
}

void ScriptModel::answer(std::optional<std::string> text) {
    if (std::exchange(question_, std::nullopt)) {
        host_->answer(std::move(text), desktop_.clipboard());
    }
}

void ScriptModel::send(std::string event) {
    if (listening()) {
        host_->send(std::move(event));
    }
}

void ScriptModel::update(std::optional<Point> pointer) {
    if (waiting_ && !workspace_.busy()) {
        begin(*std::exchange(waiting_, std::nullopt));
    }
    if (host_) {
        take_news(pointer);
        finish([this] { return job_.take(); });
    }
}

void ScriptModel::begin(const Request& request) {
    selection_before_ = workspace_.editor().selection();
    cursor_ = cursor_of(workspace_.editor().tool());
    display_before_ = present_display();
    host_ = std::make_unique<WindowHost>(desktop_.wake, display_before_, desktop_.clipboard());
    const EngineOptions engine{.without_opengl = true};
    DocumentList list = workspace_.documents();
    list.current()->pose = workspace_.camera().goal();
    list.current()->pace = workspace_.status().pace;
    std::vector<script::Layer> layers;
    layers.reserve(list.open.size());
    for (const Document& document : list.open) {
        layers.push_back(layer_of(
            document, engine, [this](DocumentId id) { return workspace_.record_of(id); },
            [&host = *host_] { return host.stops() > 0; }));
    }
    const auto current = static_cast<std::size_t>(list.current() - list.open.begin());
    layers[current].universe->setup.selection = selection_before_;
    job_.start([this, &host = *host_, request, engine, list, current,
                layers](const ProgressListener&) mutable {
        script::Session session{
            host, {.folder = request.folder, .engine = engine}, std::move(layers), current};
        using Lua = script::LuaInterpreter;
        request.source.typed ? typed_lua_.run(session, request.source, Lua::Run::one_of_many)
                             : Lua{Lua::Loops::can_be_stopped}.run(session, request.source);
        ScriptOutcome outcome = outcome_of(session, list.open);
        outcome.pace = *list.current()->pace;
        desktop_.wake();
        return outcome;
    });
}

script::Display ScriptModel::present_display() const {
    const Camera& camera = workspace_.camera();
    const Settings& settings = workspace_.settings();
    return {.view = view_of(camera.goal()),
            .size = {static_cast<Coordinate>(camera.size().x),
                     static_cast<Coordinate>(camera.size().y)},
            .cursor = cursor_,
            .drawing_state = std::max<State>(workspace_.editor().pen.state, 1),
            .grid_lines = settings.style.grid_lines,
            .follow = settings.follow};
}

void ScriptModel::apply(const script::Display& wanted) {
    if (wanted.view != view_of(workspace_.camera().goal())) {
        workspace_.navigator().return_to(pose_of(wanted.view));
    }
    cursor_ = wanted.cursor;
    workspace_.editor().pen.state = wanted.drawing_state;
    workspace_.settings().style.grid_lines = wanted.grid_lines;
    workspace_.settings().follow = wanted.follow;
    title_ = wanted.title.empty() ? title_ : wanted.title;
}

void ScriptModel::take_news(std::optional<Point> pointer) {
    script::Display present = present_display();
    present.pointer = pointer;
    WindowHost::News news = host_->take_news(present);
    write(news.printed);
    shown_ = news.shown.value_or(shown_);
    if (news.complaint) {
        workspace_.notices().inform(*news.complaint);
        shown_.clear();
    }
    if (news.clipboard) {
        desktop_.set_clipboard(*news.clipboard);
    }
    if (news.display) {
        apply(*news.display);
    }
    if (news.drawn) {
        workspace_.simulation().preview(std::move(news.drawn->first));
        workspace_.editor().select(news.drawn->second);
    }
    if (news.question) {
        question_ = std::move(news.question);
    }
}

void ScriptModel::finish(const std::function<std::optional<ScriptOutcome>()>& take) {
    std::optional<ScriptOutcome> outcome;
    std::string error;
    try {
        outcome = take();
    } catch (const script::Ended&) {
        shown_.clear();
    } catch (const std::exception& problem) {
        error = problem.what();
    }
    if (job_.active()) {
        return;
    }
    take_news(std::nullopt);
    const Rect selection = outcome ? outcome->selection : selection_before_;
    if (outcome) {
        workspace_.edit_documents(
            [&notices = workspace_.notices(), result = *std::move(outcome),
             gesture = workspace_.simulation().new_gesture()](Documents& documents, World& world) {
                if (take_outcome(documents, world, result, gesture)) {
                    notices.inform("The pattern was edited while the script ran, so the script's "
                                   "result is a document of its own.");
                }
            });
    } else {
        apply(display_before_);
    }
    workspace_.simulation().preview(std::nullopt);
    if (cursor_ != display_before_.cursor) {
        workspace_.editor().use(tool_of(cursor_));
    }
    workspace_.editor().select(selection);
    if (!error.empty()) {
        write(error + '\n');
        workspace_.notices().complain(error);
    } else if (host_->stops() == 0 && !trimmed(shown_).empty()) {
        workspace_.notices().inform(shown_);
    }
    question_.reset();
    host_.reset();
}

void ScriptModel::write(std::string_view text) {
    console_open |= !text.empty();
    console_ += text;
    keep_last_lines(console_);
}

std::vector<std::filesystem::path> ScriptModel::known_scripts() const {
    namespace fs = std::filesystem;
    std::vector<fs::path> files{recent_.begin(), recent_.end()};
    std::error_code error;
    for (fs::directory_iterator entry{script::user_script_folder(), error};
         entry != fs::directory_iterator{}; entry.increment(error)) {
        if (formats::has_script_extension(entry->path()) &&
            std::ranges::count(files, entry->path()) == 0) {
            files.push_back(entry->path());
        }
    }
    std::sort(files.begin() + std::ssize(recent_), files.end());
    return files;
}

} // namespace tessera
