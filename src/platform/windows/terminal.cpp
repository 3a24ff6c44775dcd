#include "platform/terminal.hpp"

#include "platform/windows/wide_text.hpp"

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <cstdio>
#include <cstdlib>

namespace tessera::platform {
namespace {

bool leads_nowhere(DWORD stream) {
    return GetFileType(GetStdHandle(stream)) == FILE_TYPE_UNKNOWN;
}

/// tessera.exe starts without a console, even when it is started from one.
void join_parent_console() {
    const bool no_output = leads_nowhere(STD_OUTPUT_HANDLE);
    const bool no_errors = leads_nowhere(STD_ERROR_HANDLE);
    if (AttachConsole(ATTACH_PARENT_PROCESS) == FALSE) {
        return;
    }
    if (no_output) {
        std::freopen("CONOUT$", "w", stdout);
    }
    if (no_errors) {
        std::freopen("CONOUT$", "w", stderr);
    }
}

} // namespace

void prepare_standard_streams() {
    join_parent_console();
    for (std::FILE* stream : {stdin, stdout, stderr}) {
        _setmode(_fileno(stream), _O_BINARY);
    }
    // The code page belongs to the console, which outlives the program.
    static const UINT code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] { SetConsoleOutputCP(code_page); });
    if (DWORD mode = 0; GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode) != FALSE) {
        SetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
}

bool standard_error_is_terminal() {
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode) != FALSE;
}

void show_last_error(const char* message) {
    if (leads_nowhere(STD_ERROR_HANDLE)) {
        MessageBoxW(nullptr, widened(message).c_str(), L"Tessera", MB_ICONERROR);
    } else {
        std::fprintf(stderr, "tessera: %s\n", message);
    }
}

} // namespace tessera::platform
