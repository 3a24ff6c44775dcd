#pragma once

#include "support/notices.hpp"
#include "world/picture_exchange.hpp"
#include "world/playback.hpp"
#include "world/reporter.hpp"

#include <atomic>
#include <condition_variable>
#include <deque>
#include <future>
#include <thread>

namespace tessera {

/// What the simulation needs from whoever shows it. Each is called on the simulation's thread.
struct SimulationHost {
    /// Make an OpenGL context current, and let it go again.
    std::function<void()> attach = [] {};
    std::function<void()> detach = [] {};
    /// There is something new to show.
    std::function<void()> wake = [] {};
};

/// What the window wants pictures of.
struct Watch {
    Viewport viewport;
    bool minimap = false;

    bool operator==(const Watch&) const = default;
};

/// Runs a World on a thread of its own, so that neither a long step nor a shader compiler ever
/// holds up a frame. Commands are carried out in order; their errors become notices.
class Simulation {
public:
    using Command = std::function<void(World&)>;

    /// Waits until `make_world` has run on the new thread, and throws whatever it threw.
    Simulation(SimulationHost host, Notices& notices, const std::function<World()>& make_world);
    /// Carries out the commands that are still waiting, except for long replays.
    ~Simulation();
    Simulation(const Simulation&) = delete;
    Simulation& operator=(const Simulation&) = delete;

    void post(Command command);
    /// For housekeeping that changes nothing: it does not count as a command, and wakes nobody.
    /// Any thread may call it.
    void post_quietly(Command command);
    void perform(Action action, Gesture gesture = lone_gesture);
    [[nodiscard]] Gesture new_gesture() { return ++last_gesture_; }

    /// Runs `question(world)` in its turn. A Job can follow its value or its error, or start on it.
    template <class Question>
    [[nodiscard]] auto ask(Question question) {
        using Answer = std::invoke_result_t<Question&, World&>;
        const auto task = std::make_shared<std::packaged_task<Answer(World&)>>(std::move(question));
        std::future<Answer> answer = task->get_future();
        post([task](World& world) { (*task)(world); });
        return answer;
    }
    /// The same, but only when the cells next change, so that the answer comes with their picture.
    /// It does not count as a command.
    template <class Question>
    [[nodiscard]] auto ask_after_change(Question question) {
        using Answer = std::invoke_result_t<Question&, World&>;
        const auto task = std::make_shared<std::packaged_task<Answer(World&)>>(std::move(question));
        std::future<Answer> answer = task->get_future();
        post_quietly([this, task](World&) {
            awaiting_change_.emplace_back([task](World& world) { (*task)(world); });
        });
        return answer;
    }
    /// For a command that nobody waits for: if it succeeds, deliver_answers passes its result on.
    template <class Question, class Answer>
    void ask(Question question, Answer answer) {
        post([this, question = std::move(question),
              answer = std::move(answer)](World& world) mutable {
            answered_.emplace_back(
                [answer, result = question(world)]() mutable { answer(std::move(result)); });
        });
    }
    void deliver_answers();

    void run(Playback::Direction direction = Playback::Direction::forwards);
    /// Stops a whole number of strides on. Also cuts short a "step N" or a long replay.
    void pause();
    enum class Playing { stops, goes_on };
    /// Ends a "step N" and cuts short a long replay. The world remembers where that was going, and
    /// `resume` takes it there.
    void suspend(Playing playing);
    void resume();
    void step(Generation count);
    /// Goes back on the timeline or steps on, whichever leads there.
    void go_to(Generation generation);
    /// `pace` is asked in its turn, on the simulation's thread.
    void set_pace(std::function<Pace()> pace);

    /// Each of these pauses.
    void undo();
    void redo();
    void step_back();
    /// Takes the place of an earlier rewind that has not finished, as dragging a scrubber needs.
    void rewind(Generation generation);

    /// Pictures and the status show this pattern instead of the world, until it is given nothing.
    void preview(std::optional<Pattern> pattern);
    /// Without a watch there are no pictures, and the host is woken only for answers.
    void watch(const std::optional<Watch>& watch);
    [[nodiscard]] Status status();
    /// Null before the first. Valid until the next call.
    [[nodiscard]] const OverviewTexture* picture() { return pictures_.newest(); }
    /// Status::commands_done reaches this once all that has been asked for is done.
    [[nodiscard]] std::uint64_t commands_posted() const { return posted_; }

private:
    struct Rewind {
        std::uint64_t number = 0;
        std::shared_ptr<std::atomic<bool>> superseded = std::make_shared<std::atomic<bool>>();
    };

    struct Waiting {
        Command command;
        bool quiet = false;
    };

    void enqueue(Waiting waiting);
    /// Pauses, and has `move` go along the timeline.
    void travel(std::function<void(World&, const Interrupt&)> move);
    /// True once the replay that is under way has been asked to stop, and has had a fair chance.
    [[nodiscard]] Interrupt replay_interrupt();
    void step_now(World& world, Generation count);
    void step_for_a_moment(World& world);
    /// Finishes the stride of a run if that is quick, and otherwise goes back to where it began.
    void stop_run(World& world);
    void serve(World& world);
    void advance(World& world, const std::optional<Watch>& watch);
    void publish(World& world, const std::optional<Watch>& watch);
    void capture(World& world, const Viewport& viewport);

    SimulationHost host_;
    Notices& notices_;
    Stopwatch clock_;
    PictureExchange pictures_;

    // The window's thread only.
    std::uint64_t posted_ = 0;
    Gesture last_gesture_ = lone_gesture;
    Rewind last_rewind_;

    // The simulation's thread only.
    Playback playback_;
    Reporter reporter_;
    std::optional<World> preview_;
    std::uint64_t done_ = 0;
    std::vector<std::function<void()>> answered_;
    std::vector<Command> awaiting_change_;
    std::uint64_t published_revision_ = 0;
    /// The revision and viewport of the last picture.
    std::pair<std::uint64_t, Viewport> pictured_;
    /// The world's epoch and generation in that picture, and the picture's own epoch.
    std::uint64_t pictured_epoch_ = 0;
    Generation pictured_generation_ = 0;
    std::uint64_t picture_epoch_ = 0;

    // Both. Commands are numbered from 1.
    std::atomic<std::uint64_t> last_pause_ = 0;
    std::mutex mutex_;
    std::condition_variable disturbed_;
    std::deque<Waiting> commands_;
    std::vector<std::function<void()>> answers_;
    std::optional<Watch> watch_;
    Status status_;
    bool quitting_ = false;

    std::thread thread_;
};

} // namespace tessera
