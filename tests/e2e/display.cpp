#include "e2e/display.hpp"

#include "e2e/process.hpp"
#include "temporary_folder.hpp"

#include <csignal>
#include <fstream>
#include <thread>

namespace {

class PrivateDisplay {
public:
    PrivateDisplay() {
        // The server prints the number that it has chosen, once it is ready.
        std::string number;
        while (!(std::ifstream{folder_ / "number"} >> number)) {
            if (!server_.running()) {
                throw std::runtime_error{"Xvfb does not start; scripts/test installs it"};
            }
            std::this_thread::sleep_for(std::chrono::milliseconds{10});
        }
        setenv("DISPLAY", (':' + number).c_str(), 1);
        unsetenv("WAYLAND_DISPLAY");
    }
    ~PrivateDisplay() {
        server_.signal(SIGTERM);
        server_.wait();
    }
    PrivateDisplay(const PrivateDisplay&) = delete;
    PrivateDisplay& operator=(const PrivateDisplay&) = delete;

private:
    TemporaryFolder folder_;
    Process server_{
        {"sh", "-c",
         "exec Xvfb -displayfd 1 -noreset -nolisten tcp -screen 0 1920x1080x24 2>/dev/null"},
        folder_ / "number"};
};

} // namespace

void use_private_display() {
    static const PrivateDisplay display;
}
