// The one file that includes CLI11.
#include "cli/program.hpp"

#include "base/version.hpp"
#include "cli/command.hpp"
#include "engine/cpu.hpp"
#include "text/printable.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>
#include <span>

#include "base/words.hpp"
#include "text/languages.hpp"

namespace outflank::cli {

namespace {

// INPUT may be any text, and CLI11 reads meanings into some: a board string starts with dashes like
// an option, and PGN with a bracket like a list. So all but options' and commands' names reach it
// behind a mark that no argument can hold.
constexpr char value_mark = '\0';

bool is_name(std::string_view text) {
    constexpr std::size_t longest = 32;
    if (text.starts_with('-')) text.remove_prefix(text.starts_with("--") ? 2 : 1);
    // A word may end in a number, as --setup2 does, but "--f5" is a pass and a move.
    if (text.size() > 4 && text.back() >= '1' && text.back() <= '9') text.remove_suffix(1);
    return !text.empty() && text.size() <= longest && text.front() != '-' &&
           text.find_first_not_of("abcdefghijklmnopqrstuvwxyz-") == std::string_view::npos;
}

// Last first, as CLI11 wants them.
std::vector<std::string> marked_arguments(int argc, const char* const* argv) {
    std::vector<std::string> marked;
    bool options_ended = false;
    for (const std::string argument : std::span{argv, argv + argc}.subspan(1)) {
        const std::string name = argument.substr(0, argument.find('='));
        if (!options_ended && argument == "--") {
            options_ended = true;
        } else if (!options_ended && is_name(argument)) {
            marked.push_back(argument);
        } else if (!options_ended && name.starts_with("--") && is_name(name)) {
            marked.insert(marked.end(), {name, value_mark + argument.substr(name.size() + 1)});
        } else {
            marked.push_back(value_mark + argument);
        }
    }
    std::ranges::reverse(marked);
    return marked;
}

std::string_view unmarked(std::string_view argument) {
    return argument.substr(argument.starts_with(value_mark) ? 1 : 0);
}

// CLI11 speaks only English, and starts its complaints with the parameter's name.
std::string subject_of(const CLI::ParseError& error) {
    const std::string complaint = error.what();
    return complaint.substr(0, complaint.find_first_of(": "));
}

struct BadInput : std::runtime_error {
    using runtime_error::runtime_error;
};

void store(const Parameter& parameter, std::string_view value) {
    const auto stored = parameter.store(value);
    if (stored) return;
    if (parameter.is_input) throw BadInput{parameter.name + ": " + stored.error().message};
    throw CLI::ValidationError{parameter.name + " '" + excerpt(value) + "'",
                               stored.error().message};
}

CLI::Option* add_parameter(CLI::App& app, const Parameter& parameter) {
    if (parameter.is_option() && !is_name(parameter.name)) {
        throw std::logic_error{"the option " + parameter.name + " would be read as a value"};
    }
    if (parameter.is_flag()) {
        return app.add_flag_callback(
            parameter.name, [parameter] { store(parameter, ""); }, parameter.help);
    }
    const CLI::callback_t store_all = [parameter](const CLI::results_t& values) {
        for (const std::string& value : values) store(parameter, unmarked(value));
        return true;
    };
    CLI::Option* option = app.add_option(parameter.name, store_all, parameter.help);
    option->required(parameter.is_required);
    option->option_text(parameter.is_option() ? parameter.value_name : " ");
    if (!parameter.is_repeated) return option->take_last();
    if (!parameter.is_option()) option->expected(1, -1)->allow_extra_args();
    return option->take_all();
}

class CommandLine {
public:
    explicit CommandLine(const Program& program)
        : root_{tr(program.description), std::string{program.name}} {
        add_common_options(common_parameters_, common_);
        root_.allow_extras()->require_subcommand(0, 1);
        root_.get_formatter()->label("SUBCOMMAND", tr("COMMAND"));
        for (const std::string_view label :
             {phrase("Usage"), phrase("OPTIONS"), phrase("Positionals"), phrase("REQUIRED")}) {
            root_.get_formatter()->label(std::string{label}, tr(label));
        }
        root_.option_defaults()->group(tr("Options"));
        root_.set_help_flag("-h,--help", tr("Show this help"));
        root_.set_version_flag("--version", version_line(),
                               tr("Show the version and the CPU level"));
        // Those that hold others come first.
        for (const bool nested : {false, true}) {
            for (const CommandEntry& entry : commands()) {
                if (nested == (entry.name.find(' ') != std::string_view::npos)) add(entry);
            }
        }
        add_common_parameters(root_);
    }

    Status run(std::vector<std::string> arguments) {
        try {
            root_.parse(arguments);
        } catch (const CLI::Success& help_or_version) {
            root_.exit(help_or_version);
            return Status::done;
        } catch (const BadInput& error) {
            return bad_input({error.what()});
        } catch (const CLI::RequiredError& error) {
            return misused(
                stray_argument().value_or(tr("{name} is required", {{"name", subject_of(error)}})));
        } catch (const CLI::ArgumentMismatch& error) {
            return misused(stray_argument().value_or(
                tr("{name} needs a value", {{"name", subject_of(error)}})));
        } catch (const CLI::ParseError& error) {
            return misused(stray_argument().value_or(error.what()));
        }
        if (const auto stray = stray_argument()) return misused(*stray);
        for (const CLI::Option* option : unnamed_commands_options_) {
            if (&chosen() != &root_ && option->count() > 0) {
                return misused(tr("{option} must come after a command that takes it",
                                  {{"option", option->get_name()}}));
            }
        }
        const auto command = commands_.find(&chosen());
        if (command != commands_.end()) return command->second->run(common_);
        root_.exit(CLI::CallForHelp{}, std::cerr);
        return Status::bad_usage;
    }

private:
    std::string version_line() const {
        return root_.get_name() + ' ' + std::string{version()} + " (" +
               std::string{name_of(engine::cpu_in_use())} + ')';
    }

    void add(const CommandEntry& entry) {
        CLI::App& app = entry.name.empty() ? root_ : add_subcommand(entry);
        if (entry.make != nullptr) {
            Parameters parameters;
            (commands_[&app] = entry.make())->describe(parameters);
            for (const Parameter& parameter : parameters.all()) {
                const CLI::Option* option = add_parameter(app, parameter);
                if (&app == &root_) unnamed_commands_options_.push_back(option);
            }
        }
        if (&app != &root_) add_common_parameters(app);
    }

    CLI::App& add_subcommand(const CommandEntry& entry) {
        const std::string name{entry.name};
        const std::size_t space = name.find(' ');
        const bool nested = space != std::string::npos;
        CLI::App* parent = nested ? root_.get_subcommand(name.substr(0, space)) : &root_;
        return *parent->add_subcommand(name.substr(space + 1), tr(entry.summary))
                    ->group(nested ? tr("Commands") : tr(heading(entry.topic)));
    }

    void add_common_parameters(CLI::App& app) const {
        for (const Parameter& parameter : common_parameters_.all()) {
            add_parameter(app, parameter)->group(tr("Options of every command"));
        }
    }

    const CLI::App& chosen() const {
        const CLI::App* app = &root_;
        while (!app->get_subcommands().empty()) app = app->get_subcommands().front();
        return *app;
    }

    std::optional<std::string> stray_argument() const {
        const std::vector<std::string> strays = root_.remaining(true);
        if (strays.empty()) return std::nullopt;
        const std::string stray = excerpt(unmarked(strays.front()));
        if (strays.front().starts_with('-'))
            return tr("unknown option '{name}'", {{"name", stray}});
        const std::vector<const CLI::App*> known = chosen().get_subcommands({});
        if (known.empty()) return tr("unexpected argument '{name}'", {{"name", stray}});
        // Enough for "analyze", "practise" and "puzzle".
        const std::string_view start = unmarked(strays.front()).substr(0, 5);
        const auto alike = std::ranges::find_if(known, [&](const CLI::App* command) {
            return start.size() >= 3 && command->get_name().starts_with(start);
        });
        if (alike == known.end()) return tr("unknown command '{name}'", {{"name", stray}});
        return tr("unknown command '{name}'; did you mean '{command}'?",
                  {{"name", stray}, {"command", (*alike)->get_name()}});
    }

    Status misused(const std::string& cause) const {
        std::string invocation;
        for (const CLI::App* app = &chosen(); app != nullptr; app = app->get_parent()) {
            invocation.insert(0, app->get_name() + ' ');
        }
        return bad_usage({tr("{cause} (see '{command}')",
                             {{"cause", cause}, {"command", invocation + "--help"}})});
    }

    CLI::App root_;
    Common common_;
    Parameters common_parameters_;
    std::map<const CLI::App*, std::unique_ptr<Command>> commands_;
    std::vector<const CLI::Option*> unnamed_commands_options_;
};

// That of the last --lang, or else the locale's. The arguments are marked, and last first.
Result<const Catalogue*> chosen_catalogue(const std::vector<std::string>& arguments) {
    const auto option = std::ranges::find(arguments, "--lang");
    if (option == arguments.end() || option == arguments.begin())
        return catalogue_for(language_of_locale());
    const std::string_view language = unmarked(*std::prev(option));
    return catalogue_for(language).map_error([&](const Error& cause) {
        return Error{"--lang '" + excerpt(language) + "': " + cause.message};
    });
}

Status run(const Program& program, int argc, const char* const* argv) {
    std::vector<std::string> arguments = marked_arguments(argc, argv);
    const auto catalogue = chosen_catalogue(arguments);
    if (!catalogue) return bad_usage(catalogue.error());
    const Speaking speaking{*catalogue};
    if (const auto cpu = engine::requested_cpu(); !cpu) return bad_usage(cpu.error());
    const Status status = CommandLine{program}.run(std::move(arguments));
    const auto flushed = flush_output();
    return flushed ? status : bad_input(flushed.error());
}

}  // namespace

int run_program(const Program& program, int argc, const char* const* argv) {
    set_program_name(program.name);
    try {
        return static_cast<int>(run(program, argc, argv));
    } catch (const std::bad_alloc&) {
        warn(tr("out of memory (a smaller --hash may help)"));
    } catch (const std::exception& failure) {
        warn(failure.what());
    }
    return static_cast<int>(Status::bad_input);
}

}  // namespace outflank::cli
