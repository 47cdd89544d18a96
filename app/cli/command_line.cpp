// The only file that includes CLI11, which is slow to compile.
#include "app/cli/command_line.h"

#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "core/base/text.h"
#include "core/base/version.h"
#include "core/formats/registry.h"
#include "core/formats/text/cell_values.h"
#include "core/formats/text/tree_syntax.h"
#include "core/scheduling/algorithms.h"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <iostream>

namespace forerun::cli {
namespace {

enum ExitStatus : std::uint8_t { BadInput = 2, OwnFault = 3 };

template <class Described>
std::string choicesOf(std::string heading, std::span<const Described> choices) {
    for (const Described& choice : choices) {
        heading += fmt::format("\n  {}: {}", choice.name, choice.description);
    }
    return heading;
}

// CLI11 would go by the locale's decimal mark, and would let "-1" wrap around.
template <class Store>
CLI::Option* addNumber(CLI::App& command, const std::string& flag, const std::string& help,
                       double least, double most, bool whole, Store store) {
    const auto read = [=](const std::string& text) {
        const auto value = parseNumber(text);
        if (!value || *value < least || *value > most || (whole && *value != std::floor(*value))) {
            throw InputError(
                {}, fmt::format("{} is {}", flag, inQuotes(text)),
                fmt::format("give a {}number from {} to {}", whole ? "whole " : "", least, most));
        }
        store(*value);
    };
    return command.add_option_function<std::string>(flag, read, help)->type_name(whole ? "N" : "X");
}

// ROLE=HEADING[:UNIT]. A heading may hold ':' itself.
ColumnHint columnHintOf(const std::string& text) {
    const std::size_t equals = text.find('=');
    if (equals == std::string::npos) {
        throw InputError({}, fmt::format("--column is {}", inQuotes(text)),
                         "write ROLE=HEADING or ROLE=HEADING:UNIT, as in time=Elapsed:ms");
    }
    const std::size_t colon = text.rfind(':');
    if (colon == std::string::npos || colon < equals || !cellUnit(text.substr(colon + 1))) {
        return {text.substr(0, equals), text.substr(equals + 1)};
    }
    return {text.substr(0, equals), text.substr(equals + 1, colon - equals - 1),
            text.substr(colon + 1)};
}

void addTableHints(CLI::App& command, TableHints& hints) {
    const auto add = [&](const char* flag, const std::string& help, const char* form,
                         const std::function<void(const std::string&)>& store) {
        return command.add_option_function<std::string>(flag, store, help)
            ->type_name(form)
            ->group("Tables");
    };
    add("--header", "The headings of a table that has none", "A,B,C",
        [&hints](const std::string& text) { hints.header = split(text, ','); });
    add("--column", "What a column holds, such as time, kind, peak_memory or parameter",
        "ROLE=HEADING[:UNIT]",
        [&hints](const std::string& text) { hints.columns.push_back(columnHintOf(text)); })
        ->trigger_on_parse();
    add("--decimal", "The decimal mark, where a number such as 1,234 leaves it open", "MARK",
        [&hints](const std::string& text) {
            hints.decimal = text == "comma" ? DecimalMark::Comma : DecimalMark::Point;
        })
        ->check(CLI::IsMember({"point", "comma"}));
    add("--dates", "The order in a date such as 01/02/2024", "ORDER",
        [&hints](const std::string& text) {
            hints.dates = text == "day-first" ? DateOrder::DayFirst : DateOrder::MonthFirst;
        })
        ->check(CLI::IsMember({"day-first", "month-first"}));
}

class CommandLine {
public:
    CommandLine() : app_("Forerun predicts and plans scientific workflows.", "forerun") {
        app_.set_version_flag("--version", fmt::format("forerun {}", version()));
        app_.add_flag("--json", invocation_.json, "Print one JSON object, in seconds and bytes");
        app_.require_subcommand(0, 1);
        app_.footer("Example:\n  forerun plan workflow.yaml --pool pool.yaml --gantt plan.svg\n\n"
                    "`forerun COMMAND --help` describes a command.");
        addInspect();
        addImport();
        addExport();
        addPlan();
        addCompare();
        addTrial();
        addFit();
        addPredict();
        addBenchmark();
    }

    int run(int argc, char** argv) {
        try {
            app_.parse(takeTrialCommand({argv, argv + argc}), argv);
        } catch (const CLI::Success& request) {
            return app_.exit(request);
        } catch (const CLI::ParseError& error) {
            throw usageError(error);
        }
        if (!chosen_) {
            std::cerr << app_.help();
            return BadInput;
        }
        Answer answer = chosen_();
        for (const Diagnostic& diagnostic : invocation_.warnings) {
            std::cerr << diagnostic.text() << '\n';
        }
        if (invocation_.json) {
            answer.text = toJson(answer.json.set("warnings", warningsTree(invocation_.warnings)));
        }
        if (!(std::cout << answer.text << std::flush)) {
            throw InputError({}, "cannot write to standard output", "check where it leads");
        }
        return answer.status;
    }

private:
    template <class Options>
    CLI::App& addCommand(const std::string& name, const std::string& purpose,
                         const std::string& example, const Options& options,
                         Answer (*command)(const Options&, Invocation&)) {
        CLI::App& added = *app_.add_subcommand(name, purpose);
        added.footer("Example:\n  " + example);
        added.add_flag("--json", invocation_.json, "Print one JSON object, in seconds and bytes");
        added.callback([this, &options, command] {
            chosen_ = [this, &options, command] { return command(options, invocation_); };
        });
        return added;
    }

    static void addChoice(CLI::App& command, Choice& choice) {
        command
            .add_option("--set", choice.settings, "Give a parameter another value; a list is a,b,c")
            ->type_name("NAME=VALUE")
            ->allow_extra_args(false);
        command.add_option("--workflow", choice.workflow, "Which workflow of a project")
            ->type_name("NAME");
        command.add_option("--pool-name", choice.pool, "Which pool of a project")
            ->type_name("NAME");
    }

    void addInspect() {
        CLI::App& command = addCommand("inspect", "Show what a file holds",
                                       "forerun inspect montage.json", inspect_, runInspect);
        command.add_option("file", inspect_.file, "A workflow, pool, model, records or project")
            ->required()
            ->type_name("FILE");
        addChoice(command, inspect_.choice);
        addTableHints(command, inspect_.hints);
    }

    void addImport() {
        CLI::App& command = addCommand("import", "Create a project from files, or add them to one",
                                       "forerun import workflow.yaml pool.yaml -o study.forerun",
                                       import_, runImport);
        command.add_option("files", import_.files, "Workflows, pools, models, records or projects")
            ->required()
            ->type_name("FILE");
        command.add_option("-o,--output", import_.project, "The project")
            ->required()
            ->type_name("PROJECT");
        addList(command, "--match", import_.matches,
                "Which kind of task a kind of records describes; empty for none", "RECORDS=TASKS");
        addTableHints(command, import_.hints);
    }

    void addExport() {
        CLI::App& command =
            addCommand("export", "Write a workflow, pool or model in another format",
                       "forerun export montage.json --to yaml -o montage.yaml", export_, runExport);
        command.add_option("file", export_.file, "A workflow, pool, model or project")
            ->required()
            ->type_name("FILE");
        command.add_option("--to", export_.format, choicesOf("The format", writers()))
            ->required()
            ->type_name("FORMAT");
        command
            .add_option("-o,--output", export_.output,
                        "The file to write (default: standard output)")
            ->type_name("FILE");
        addChoice(command, export_.choice);
        command.add_option("--model", export_.model, "Which model of a project")->type_name("NAME");
    }

    void addPlan() {
        CLI::App& command = addCommand(
            "plan", "Plan a workflow on a pool",
            "forerun plan workflow.yaml --pool pool.yaml --gantt plan.svg", plan_, runPlan);
        command.add_option("file", plan_.file, "A workflow or a project")
            ->required()
            ->type_name("FILE");
        command
            .add_option("--pool", plan_.poolFile,
                        "A pool or a project (default: the project's own pool, or this computer)")
            ->type_name("FILE");
        command
            .add_option("--algorithm", plan_.algorithm,
                        choicesOf("The scheduler (default: best)", algorithms()))
            ->type_name("NAME");
        addChoice(command, plan_.choice);
        command.add_option("--gantt", plan_.ganttFile, "Write the Gantt chart as SVG")
            ->type_name("FILE");
        command.add_option("--csv", plan_.csvFile, "Write the tasks, waits and transfers as CSV")
            ->type_name("FILE");
        command.add_flag("--tasks", plan_.allTasks, "List every task, however many there are");

        Sampling& sampling = plan_.sampling;
        addNumber(command, "--samples", "Replay the plan this often for the finish range", 1, 1e8,
                  true, [&](double value) { sampling.samples = static_cast<std::size_t>(value); });
        addNumber(command, "--seed", "Seed of those replays (default: 1)", 0, 1e15, true,
                  [&](double value) { sampling.seed = static_cast<std::uint64_t>(value); });
        addNumber(command, "--spread", "The spread to assume where it is unknown (default: 0.25)",
                  0, largestSpread, false, [&](double value) { sampling.assumedSpread = value; });
    }

    void addCompare() {
        CLI::App& command =
            addCommand("compare", "Plan a workflow on several pools, side by side",
                       "forerun compare workflow.yaml --pool lab.yaml --pool slurm.conf", compare_,
                       runCompare);
        command.add_option("file", compare_.file, "A workflow or a project")
            ->required()
            ->type_name("FILE");
        command
            .add_option("--pool", compare_.poolFiles,
                        "A pool or a project, besides the project's pools and this computer")
            ->type_name("FILE")
            ->allow_extra_args(false);
        command
            .add_option("--algorithm", compare_.algorithm,
                        choicesOf("The scheduler (default: best)", algorithms()))
            ->type_name("NAME");
        addChoice(command, compare_.choice);
        command.remove_option(command.get_option("--pool-name"));
    }

    // Returns how many words are left for CLI11, which would take one such as "[a,b]" for a list.
    int takeTrialCommand(const std::vector<std::string>& words) {
        const auto dashes = std::ranges::find(words, "--");
        const auto name = std::find_if(words.begin() + 1, dashes, [](const std::string& word) {
            return !word.starts_with('-');
        });
        if (dashes == words.end() || *name != "trial") {
            return static_cast<int>(words.size());
        }
        trial_.trial.command.assign(dashes + 1, words.end());
        return static_cast<int>(dashes - words.begin());
    }

    void addTrial() {
        CLI::App& command = addCommand(
            "trial", "Measure the command after -- over a grid of parameters",
            "forerun trial --scan n=1,2,4 -o runs.csv -- ./simulate --size {n}", trial_, runTrial);
        Trial& trial = trial_.trial;
        const auto addList = [&](const char* flag, std::vector<std::string>& list,
                                 const char* help) {
            return command.add_option(flag, list, help)->allow_extra_args(false);
        };
        addList("--scan", trial_.scans, "The values of {NAME}; several scans form a grid")
            ->type_name("NAME=A,B,C");
        command.add_option("-o,--output", trial_.output, "The CSV to write, or to continue")
            ->required()
            ->type_name("FILE");
        addNumber(command, "--repeats", "Runs at each point (default: 3)", 1, mostTrialRuns, true,
                  [&](double value) { trial.repeats = static_cast<int>(value); });
        addNumber(command, "--warmup", "Unrecorded runs before each point's first (default: 0)", 0,
                  mostTrialRuns, true,
                  [&](double value) { trial.warmups = static_cast<int>(value); });
        command.add_option("--time-limit", trial_.timeLimit, "Stop a run after this, as in 10min")
            ->type_name("TIME");
        addNumber(command, "--seed", "Seed of the random order (default: 1)", 0, 1e15, true,
                  [&](double value) { trial.seed = static_cast<std::uint64_t>(value); });
        command.add_option("--kind", trial.kind, "The task kind (default: the program's name)")
            ->type_name("NAME");
        command.add_option("--machine", trial.machine, "This computer (default: its host name)")
            ->type_name("NAME");
        addList("--input", trial.inputs, "A file or folder whose size is input_bytes")
            ->type_name("PATH");
        addList("--output-file", trial.outputs, "A file or folder whose size is output_bytes")
            ->type_name("PATH");
    }

    static void addList(CLI::App& command, const std::string& flag,
                        std::vector<std::string>& values, const std::string& help,
                        const std::string& form) {
        command.add_option(flag, values, help)->type_name(form)->allow_extra_args(false);
    }

    static void addRecordChoice(CLI::App& command, RecordChoice& choice) {
        command
            .add_option("files", choice.files,
                        "Records or measurements, with any workflow or pool, or a project")
            ->required()
            ->type_name("FILE");
        command
            .add_option("--parameters", choice.parameters,
                        "What the laws depend on (default: what the records give)")
            ->type_name("A,B")
            ->delimiter(',')
            ->allow_extra_args(false);
        command
            .add_option("--by", choice.by, "Group the records by this column (default: their kind)")
            ->type_name("COLUMN");
        addList(command, "--kind", choice.kinds, "Only this group", "NAME");
        addList(command, "--exclude", choice.excluded,
                "Leave out the record on this line, or this job's", "LINE|NAME");
        addTableHints(command, choice.hints);
    }

    static void addQuestion(CLI::App& command, std::vector<std::string>& points,
                            std::string& machine, double& assumedSpread) {
        addList(command, "--at", points, "Predict at these values", "NAME=VALUE,...");
        command
            .add_option("--machine", machine,
                        "Predict for a machine that the records name, or for POOL or POOL:CLUSTER")
            ->type_name("MACHINE");
        addNumber(command, "--spread", "The spread to assume where it is unknown (default: 0.25)",
                  0, largestSpread, false, [&](double value) { assumedSpread = value; });
    }

    void addFit() {
        CLI::App& command =
            addCommand("fit", "Fit scaling laws to records or measurements",
                       "forerun fit sort.csv --at n=1e8 -o sort.model", fit_, runFit);
        addRecordChoice(command, fit_.records);
        command
            .add_option("--metric", fit_.metric,
                        "time, memory, output_size, cpu_time, read, written, wait, or any column")
            ->type_name("NAME");
        addQuestion(command, fit_.points, fit_.machine, fit_.assumedSpread);
        command
            .add_option("-o,--output", fit_.output, "Save the model, or with a folder/ all of them")
            ->type_name("MODEL");
        command.add_option("--csv", fit_.csvFile, "Write the points beside their fitted ranges")
            ->type_name("FILE");
    }

    void addPredict() {
        CLI::App& command =
            addCommand("predict", "Ask a model for time, memory and output size",
                       "forerun predict sort.model --at n=1e8,cores=4", predict_, runPredict);
        command.add_option("file", predict_.file, "A model, records or a project")
            ->required()
            ->type_name("FILE");
        command.add_option("--model", predict_.model, "Which of several models")->type_name("NAME");
        addQuestion(command, predict_.points, predict_.machine, predict_.assumedSpread);
        addTableHints(command, predict_.hints);
    }

    void addBenchmark() {
        CLI::App& command =
            addCommand("benchmark", "Measure this computer's processor, memory and disk",
                       "forerun benchmark -o pool.yaml", benchmark_, runBenchmark);
        command.add_option("-o,--output", benchmark_.poolFile, "The pool to create or add to")
            ->type_name("POOL");
        command.add_option("--name", benchmark_.name, "The cluster (default: the host name)")
            ->type_name("NAME");
        command
            .add_option("--folder", benchmark_.folder, "Where to measure the disk (default: here)")
            ->type_name("DIR");
    }

    InputError usageError(const CLI::ParseError& error) {
        const std::vector<CLI::App*> entered = app_.get_subcommands();
        if (!entered.empty()) {
            std::string problem = error.what();
            problem.replace(0, 1, lowerCase(problem.substr(0, 1)));
            return {
                {}, problem, fmt::format("see `forerun {} --help`", entered.front()->get_name())};
        }
        std::vector<std::string> known;
        for (const CLI::App* command : app_.get_subcommands({})) {
            known.push_back(command->get_name());
        }
        const std::string word = app_.remaining().empty() ? error.what() : app_.remaining().front();
        return {{}, fmt::format("{} is not a command", inQuotes(word)), suggestion(word, known)};
    }

    CLI::App app_;
    Invocation invocation_;
    std::function<Answer()> chosen_;
    InspectOptions inspect_;
    ImportOptions import_;
    ExportOptions export_;
    PlanOptions plan_;
    CompareOptions compare_;
    FitCommandOptions fit_;
    PredictOptions predict_;
    TrialOptions trial_;
    BenchmarkOptions benchmark_;
};

} // namespace

int run(int argc, char** argv) {
    try {
        return CommandLine().run(argc, argv);
    } catch (const InputError& error) {
        std::cerr << error.what() << '\n';
        return BadInput;
    } catch (const std::bad_alloc&) {
        std::cerr << "forerun: error: out of memory; try a smaller workflow or a larger machine\n";
        return BadInput;
    } catch (const std::exception& error) {
        std::cerr << "forerun: internal error: " << error.what() << "; please report it\n";
        return OwnFault;
    }
}

} // namespace forerun::cli
