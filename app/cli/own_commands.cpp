// The commands in which Forerun tells of itself. Two are made from the arguments as they are
// declared.
#include "app/cli/arguments/arguments.h"
#include "app/cli/output.h"
#include "core/base/version.h"
#include "core/doctor/tools.h"

namespace forerun::cli {
namespace {

Answer runDoctor(const CLI::App& /*app*/, Invocation& /*invocation*/) {
    Table table({"Tool", "", "Enables"});
    Tree tools = Tree::list();
    std::string remedies;
    for (const OptionalTool& tool : optionalTools()) {
        table.add({tool.name, tool.isFound() ? "found" : "missing", tool.enables});
        remedies += tool.isFound() ? "" : fmt::format("  {}: {}\n", tool.name, tool.remedy);
        tools.children.push_back(
            Tree::map()
                .set("name", Tree::text(tool.name))
                .set("found", Tree::truth(tool.isFound()))
                .set("enables", Tree::text(tool.enables))
                .set("remedy", tool.isFound() ? Tree() : Tree::text(tool.remedy)));
    }
    Answer answer{table.text() +
                  (remedies.empty()
                       ? "\nEvery feature can be used.\n"
                       : "\nAll else works without them. With Debian's names for the packages:\n" +
                             remedies)};
    answer.json.set("version", Tree::text(std::string(version()))).set("tools", std::move(tools));
    return answer;
}

Answer textAnswer(const std::string& text) {
    return {text, Tree::map().set("text", Tree::text(text))};
}

using Visit = std::function<void(const CLI::App& command, const std::string& words)>;

void forEachCommand(const CLI::App& command, const std::string& words, const Visit& visit) {
    visit(command, words);
    for (const CLI::App* inner : command.get_subcommands({})) {
        forEachCommand(*inner, words + ' ' + inner->get_name(), visit);
    }
}

// Where no word of ours fits, bash offers files.
Answer runCompletion(const CLI::App& app, Invocation& /*invocation*/) {
    std::string cases;
    forEachCommand(app, "forerun", [&](const CLI::App& command, const std::string& words) {
        std::vector<std::string> flags;
        std::vector<std::string> commands;
        for (const CLI::Option* option : command.get_options()) {
            std::ranges::transform(option->get_lnames(), std::back_inserter(flags),
                                   [](const std::string& name) { return "--" + name; });
        }
        std::ranges::transform(command.get_subcommands({}), std::back_inserter(commands),
                               &CLI::App::get_name);
        cases.insert(0, fmt::format("    '{} '*) flags='{}' commands='{}' ;;\n", words,
                                    join(flags, " "), join(commands, " ")));
    });
    return textAnswer(R"sh(# Completion of forerun for bash, and for zsh after bashcompinit.
_forerun() {
    local flags commands word=${COMP_WORDS[COMP_CWORD]}
    case "forerun ${COMP_WORDS[*]:1:COMP_CWORD-1} " in
)sh" + cases + R"sh(    esac
    [[ $word == -* ]] && commands=$flags
    # shellcheck disable=SC2207
    COMPREPLY=($(compgen -W "$commands" -- "$word"))
}
complete -o default -F _forerun forerun
)sh");
}

std::string roffText(std::string_view text) {
    std::string roff = "\\&";
    for (const char c : text) {
        roff += c == '\\' ? "\\e" : c == '-' ? "\\-" : c == '\n' ? "\n.br\n\\&" : std::string(1, c);
    }
    return roff + '\n';
}

Answer runManPage(const CLI::App& app, Invocation& /*invocation*/) {
    std::string page = fmt::format(R"(.TH FORERUN 1 "" "Forerun {}"
.nh
.ad l
.SH NAME
forerun \- predict, plan, run and watch scientific workflows
.SH SYNOPSIS
.B forerun
.I COMMAND
.RI [ OPTION ]...
.SH COMMANDS
)",
                                   version());
    forEachCommand(app, "forerun", [&](const CLI::App& command, const std::string& words) {
        if (&command == &app) {
            return;
        }
        page += fmt::format(".SS {}\n{}.PP\n{}", words, roffText(command.get_description() + '.'),
                            roffText(command.get_footer()));
        for (const CLI::Option* option : command.get_options()) {
            if (option != command.get_help_ptr() && option->get_name() != "--json") {
                page += ".TP\n.B " +
                        roffText(option->get_name(false, true) +
                                 (option->nonpositional() && option->get_type_size() > 0
                                      ? ' ' + option->get_type_name()
                                      : "")) +
                        roffText(option->get_description());
            }
        }
    });
    return textAnswer(page + R"(.SH OPTIONS
With \-\-json, every command prints one JSON object, in seconds and bytes.
.SH EXIT STATUS
0 if it is done, 1 if the answer is no, 2 for bad input or usage, and 3 for a fault in Forerun.
.SH FILES
The manual starts at share/forerun/README.md, beside the examples.
.SH SEE ALSO
.BR forerun\-workbench (1)
)");
}

} // namespace

void addOwnCommands(CommandSet& commands, const CLI::App& app) {
    commands.addCommand("doctor",
                        "Say which optional tools are here, and what the others would enable",
                        "forerun doctor", app, runDoctor);
    commands.addCommand("completion", "Print the completion for bash",
                        "source <(forerun completion)", app, runCompletion);
    commands.addCommand("man", "Print the manual page", "forerun man | man -l -", app, runManPage);
}

} // namespace forerun::cli
