#include "cli/command_line.hpp"

#include "support/error.hpp"

#include <CLI/CLI.hpp>

namespace tessera::cli {
namespace {

void declare(CLI::App& app, const Option& option) {
    const auto read = [&option](const std::string& text) {
        try {
            option.read(text);
        } catch (const InputError& error) {
            throw InputError{"{}: {}", option.names.substr(0, option.names.find(',')),
                             error.what()};
        }
    };
    if (option.value.empty()) {
        app.add_flag_callback(option.names, [read] { read(""); }, option.help);
    } else if (option.many) {
        const auto read_each = [read](const std::vector<std::string>& texts) {
            std::ranges::for_each(texts, read);
        };
        app.add_option_function<std::vector<std::string>>(option.names, read_each, option.help)
            ->type_name(option.value)
            ->allow_extra_args(!option.names.starts_with('-'));
    } else {
        app.add_option_function<std::string>(option.names, read, option.help)
            ->type_name(option.value)
            ->required(option.required);
    }
}

void declare(CLI::App& app, const Command& command) {
    for (const Option& option : command.options) {
        declare(app, option);
    }
    for (const Command& subcommand : command.subcommands) {
        declare(*app.add_subcommand(subcommand.name, subcommand.help), subcommand);
    }
    if (!command.subcommands.empty()) {
        app.require_subcommand(command.action ? 0 : 1, 1);
    }
}

void run_chosen(const CLI::App& app, const Command& command) {
    for (const Command& subcommand : command.subcommands) {
        if (!app.got_subcommand(subcommand.name)) {
            continue;
        }
        if (!app.parse_order().empty()) {
            throw InputError{"{} must come after \"{}\"", app.parse_order().front()->get_name(),
                             subcommand.name};
        }
        run_chosen(*app.get_subcommand(subcommand.name), subcommand);
        return;
    }
    command.action();
}

} // namespace

void execute(const Command& program, const std::vector<std::string>& arguments) {
    CLI::App app{program.help, program.name};
    app.allow_windows_style_options(false); // There, too, a path may start with a slash.
    app.set_version_flag("--version", "Tessera " TESSERA_VERSION);
    declare(app, program);
    try {
        app.parse(
            std::vector(arguments.rbegin(), arguments.rend())); // CLI11 takes them last first.
    } catch (const CLI::Success& request) {
        app.exit(request);
        return;
    } catch (const CLI::ParseError& error) {
        throw InputError{"{}; --help lists the options", error.what()};
    }
    run_chosen(app, program);
}

} // namespace tessera::cli
