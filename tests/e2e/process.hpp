#pragma once

#include <sys/types.h>

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

/// A child process. It is killed if it is still running when this goes.
class Process {
public:
    /// `words` are the program and its arguments. Its output and errors both go to `log`.
    Process(std::vector<std::string> words, const std::filesystem::path& log);
    ~Process();
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    [[nodiscard]] pid_t id() const { return id_; }
    [[nodiscard]] bool running();
    void signal(int number);
    /// Waits for the end. Returns the exit status, or 128 plus the signal that ended it.
    int wait();

private:
    void reap(int options);

    pid_t id_ = 0;
    std::optional<int> status_;
};
