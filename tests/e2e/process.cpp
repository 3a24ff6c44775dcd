#include "e2e/process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <stdexcept>

Process::Process(std::vector<std::string> words, const std::filesystem::path& log) {
    std::vector<char*> pointers(words.size() + 1);
    for (std::size_t index = 0; index < words.size(); ++index) {
        pointers[index] = words[index].data();
    }
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, log.c_str(),
                                     O_WRONLY | O_CREAT | O_TRUNC, 0600);
    posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
    const int error = posix_spawnp(&id_, pointers[0], &actions, nullptr, pointers.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) {
        throw std::runtime_error{"cannot start " + words[0] + "; scripts/test installs it"};
    }
}

Process::~Process() {
    signal(SIGKILL);
    wait();
}

bool Process::running() {
    reap(WNOHANG);
    return !status_;
}

void Process::signal(int number) {
    if (running()) {
        kill(id_, number);
    }
}

int Process::wait() {
    reap(0);
    return status_.value_or(-1);
}

void Process::reap(int options) {
    int status = 0;
    if (!status_ && waitpid(id_, &status, options) == id_) {
        status_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    }
}
