#include "cli/command_line.hpp"
#include "cli/commands.hpp"
#include "platform/environment.hpp"
#include "platform/terminal.hpp"
#include "support/error.hpp"

#include <cstdio>
#include <new>

namespace {

constexpr int exit_failure = 1;
constexpr int exit_bad_input = 2;

int complain(const char* message, int status) {
    tessera::platform::show_last_error(message);
    return status;
}

tessera::cli::Command program() {
    using namespace tessera::cli;
    Command root = view_command();
    root.subcommands = {run_command(),      verify_command(),   bench_command(),
                        identify_command(), census_command(),   render_command(),
                        script_command(),   twenty48_command(), slide_command()};
    return root;
}

} // namespace

int main(int argc, char** argv) {
    tessera::platform::prepare_standard_streams();
    try {
        tessera::cli::execute(program(), tessera::platform::arguments(argc, argv));
    } catch (const tessera::InputError& error) {
        return complain(error.what(), exit_bad_input);
    } catch (const std::bad_alloc&) {
        return complain("out of memory", exit_failure);
    } catch (const std::exception& error) {
        return complain(error.what(), exit_failure);
    }
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
        return complain("standard output cannot be written", exit_failure);
    }
    return 0;
}
