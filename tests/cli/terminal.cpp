#include "cli/terminal.hpp"

#include "locations.hpp"
#include "support/files.hpp"

#include <fmt/format.h>
#include <sys/wait.h>

#include <fstream>

Outcome Terminal::run(const std::string& command, std::string_view input) const {
    write(".in", input);
    write(".command", command);
    const std::filesystem::path program{program_under_test()};
    const int status = std::system(
        fmt::format("cd '{}' && unset DISPLAY WAYLAND_DISPLAY && PATH='{}':$PATH "
                    "XDG_STATE_HOME=$PWD/.state timeout -k 5 600 bash .command <.in >.out 2>.err",
                    folder_.path().string(), program.parent_path().string())
            .c_str());
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), read(".out"),
            read(".err")};
}

void Terminal::write(const std::string& name, std::string_view contents) const {
    std::ofstream{folder_ / name, std::ios::binary} << contents;
}

std::string Terminal::read(const std::string& name) const {
    return tessera::read_file(folder_ / name, std::size_t{1} << 30U);
}

bool Terminal::has(const std::string& name) const {
    return std::filesystem::exists(folder_ / name);
}
