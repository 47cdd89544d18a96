#include "app/cli/command_line.h"

#include "app/cli/arguments/arguments.h"
#include "app/cli/output.h"
#include "app/cli/terminal.h"
#include "core/base/text.h"
#include "core/base/version.h"
#include "core/formats/registry.h"
#include "core/formats/text/cell_values.h"
#include "core/formats/text/tree_syntax.h"
#include "core/planning/selection/grid_choice.h"
#include "core/scheduling/algorithms/algorithms.h"

#include <fmt/format.h>

#include <algorithm>
#include <iostream>

namespace forerun::cli {
namespace {

enum ExitStatus : std::uint8_t { AnswerIsNo = 1, BadInput = 2, OwnFault = 3 };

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

void addSearch(CLI::App& command, Effort& effort) {
    CLI::Option* budget =
        command
            .add_option_function<std::string>(
                "--budget", [&](const std::string& text) { effort.seconds = budgetOf(text); },
                "Let best search for this long, as in 30s")
            ->type_name("TIME")
            ->group("Planning");
    addNumber(command, "--effort", "Or for so many times its usual steps (default: 1)", 0, 1e6,
              false, [&](double value) { effort.share = value; })
        ->excludes(budget)
        ->group("Planning");
    addNumber(command, "--threads", "On so many cores (default: all)", 1, 1024, true,
              [&](double value) { effort.threads = static_cast<unsigned>(value); })
        ->group("Planning");
}

class CommandLine : public CommandSet {
public:
    CommandLine() {
        app_.set_version_flag("--version", fmt::format("forerun {}", version()));
        app_.add_flag("--json", invocation_.json, "Print one JSON object, in seconds and bytes");
        app_.require_subcommand(0, 1);
        app_.footer("Example:\n  forerun plan workflow.yaml --pool pool.yaml --gantt plan.svg\n\n"
                    "`forerun COMMAND --help` describes a command.");
        addInspect();
        addImport();
        addExport();
        addPlan();
        addDeadline();
        addCompare();
        addRunCommands(*this, runOptions_);
        addSharingCommands(*this, sharingOptions_);
        addModelCommands(*this, modelOptions_);
        addFftwCommands(*this, fftwOptions_);
        addPerformabilityCommands(*this, performabilityOptions_);
        addOwnCommands(*this, app_);
    }

    int run(int argc, char** argv) {
        try {
            app_.parse(takeTrialCommand({argv, argv + argc}, modelOptions_), argv);
        } catch (const CLI::Success& request) {
            return app_.exit(request);
        } catch (const CLI::ParseError& error) {
            throw usageError(error);
        }
        if (!chosen_) {
            std::cerr << app_.help();
            return BadInput;
        }
        Answer answer;
        try {
            answer = chosen_();
        } catch (const InputError& error) {
            std::cerr << error.what() << '\n';
            invocation_.printWarnings(); // One of them may tell the cause.
            return dynamic_cast<const NoGrid*>(&error) != nullptr ? AnswerIsNo : BadInput;
        }
        invocation_.printWarnings();
        if (invocation_.json) {
            answer.text = toJson(answer.json.set("warnings", warningsTree(invocation_.warnings)));
        }
        if (!(std::cout << answer.text << std::flush)) {
            throw InputError({}, "cannot write to standard output", "check where it leads");
        }
        return answer.status;
    }

private:
    void addInspect() {
        CLI::App& command = addCommand("inspect", "Show what a file holds",
                                       "forerun inspect montage.json", inspect_, runInspect);
        command.add_option("file", inspect_.file, "A workflow, pool, model, records or project")
            ->required()
            ->type_name("FILE");
        addChoice(command, inspect_.choice);
        addTableHints(command, inspect_.hints);
        CLI::Option* gantt =
            command.add_option("--gantt", inspect_.ganttFile, "Draw the run that records tell of")
                ->type_name("OUT.svg");
        command.add_option("--records", inspect_.records, "Which of a project's records to draw")
            ->type_name("NAME")
            ->needs(gantt);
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
        command
            .add_option("--to", export_.format,
                        choicesOf("The format", writers()) +
                            "\n  sbatch: The plan as Slurm job scripts")
            ->required()
            ->type_name("FORMAT");
        command
            .add_option("-o,--output", export_.output,
                        "The file to write (default: standard output)")
            ->type_name("FILE");
        command.add_option("--pool", export_.poolFile, "For sbatch, the pool to plan on")
            ->type_name("FILE");
        addChoice(command, export_.choice);
        command.add_option("--model", export_.model, "Which model of a project")->type_name("NAME");
    }

    void addPlan() {
        CLI::App& command = addCommand(
            "plan", "Plan a workflow on a pool",
            "forerun plan workflow.yaml --pool pool.yaml --gantt plan.svg", plan_, runPlan);
        addPlanning(command, plan_);
        command.add_option("--gantt", plan_.ganttFile, "Write the Gantt chart as SVG")
            ->type_name("FILE");
        command.add_option("--csv", plan_.csvFile, "Write the tasks, waits and transfers as CSV")
            ->type_name("FILE");
        command.add_option("--report", plan_.reportFile, "Write a page to send to someone")
            ->type_name("OUT.html");
        command.add_flag("--tasks", plan_.allTasks, "List every task, however many there are");
        command.add_flag("--algorithms", plan_.comparesAlgorithms,
                         "Set every algorithm against the lower bound");
        addNumber(command, "--speed-up",
                  "Which step matters: the gain if each kind ran so many times as fast", 1.01, 1e6,
                  false, [&](double value) { plan_.speedUp = value; });
        command.add_option("--by", plan_.deadline, "Give the chance of finishing by then")
            ->type_name("TIME");
        addSampling(command, plan_.sampling, "Replay the plan this often for the finish range");
    }

    void addDeadline() {
        CLI::App& command =
            addCommand("deadline", "Find the cheapest nodes that meet a deadline",
                       "forerun deadline workflow.yaml --pool pool.yaml --by 2h --confidence 0.95",
                       deadline_, runDeadline);
        addPlanning(command, deadline_);
        for (const char* flag : {"--cost-limit", "--cheapest"}) { // It has its own idea of cost.
            command.remove_option(command.get_option(flag));
        }
        command
            .add_option("--by", deadline_.deadline,
                        "As in 2h, 09:00 or 2030-03-01T09:00 (default: the workflow's deadline)")
            ->type_name("TIME");
        command
            .add_option("--confidence", deadline_.confidence,
                        "The chance of being in time (default: 0.95)")
            ->type_name("P");
        command.add_flag("--curve", deadline_.showsCurve, "List time and cost against nodes");
        command
            .add_option("-o,--output", deadline_.output, "Write those nodes as a pool to run on")
            ->type_name("POOL");
        addSampling(command, deadline_.sampling, "Replay the answer this often to confirm it");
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
        for (const char* flag : {"--pool-name", "--cluster"}) {
            command.remove_option(command.get_option(flag));
        }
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

    InspectOptions inspect_;
    ImportOptions import_;
    ExportOptions export_;
    PlanOptions plan_;
    DeadlineOptions deadline_;
    CompareOptions compare_;
    RunCommandSetOptions runOptions_;
    SharingCommandOptions sharingOptions_;
    ModelCommandOptions modelOptions_;
    FftwOptions fftwOptions_;
    PerformabilityOptions performabilityOptions_;
};

} // namespace

void Invocation::printWarnings() {
    for (; printedWarnings < warnings.size(); ++printedWarnings) {
        std::cerr << warnings[printedWarnings].text() << '\n';
    }
}

void addChoice(CLI::App& command, Choice& choice) {
    addList(command, "--set", choice.settings, "Give a parameter another value; a list is a,b,c",
            "NAME=VALUE");
    command.add_option("--workflow", choice.workflow, "Which workflow of a project")
        ->type_name("NAME");
    command.add_option("--pool-name", choice.pool, "Which pool of a project")->type_name("NAME");
    addList(command, "--cluster", choice.clusterKeys,
            "Change a key of the pool's clusters, as in main:price=0.02 or slurm.host=login",
            "[CLUSTER:]KEY=VALUE");
}

void addPlanning(CLI::App& command, PlanInputs& inputs) {
    command.add_option("file", inputs.file, "A workflow or a project")
        ->required()
        ->type_name("FILE");
    command
        .add_option("--pool", inputs.poolFile,
                    "A pool or a project (default: the project's own pool, or this computer)")
        ->type_name("FILE");
    addChoice(command, inputs.choice);
    command
        .add_option("--algorithm", inputs.algorithm,
                    choicesOf("The scheduler (default: best)", algorithms()))
        ->type_name("NAME")
        ->group("Planning");
    addSearch(command, inputs.effort);
    command
        .add_option("--pin", inputs.pins, "Put a task, or all of a step, on a cluster or a node")
        ->type_name("TASK=CLUSTER[:NODE]")
        ->allow_extra_args(false)
        ->group("Planning");
    command
        .add_option("--percentile", inputs.percentile,
                    "Plan on this percentile of each task's time, or on the mean (the default)")
        ->type_name("P|mean")
        ->group("Planning");
    command
        .add_flag("--contention", inputs.contention, "Let simulated transfers share their links")
        ->group("Planning");
    command.add_flag("--hybrid", inputs.hybrid, "Let unpredictable tasks take any idle node")
        ->group("Planning");
    command
        .add_option("--recovery", inputs.recovery,
                    "After a node fails: redo, restart, or 'checkpoint 30s [every 20min]'")
        ->type_name("HOW")
        ->group("Planning");
    addSharingWishes(command, inputs);
}

void addSampling(CLI::App& command, Sampling& sampling, const std::string& helpOfCount) {
    addNumber(command, "--samples", helpOfCount, 1, 1e8, true,
              [&](double value) { sampling.samples = static_cast<std::size_t>(value); });
    addNumber(command, "--seed", "Seed of those replays (default: 1)", 0, 1e15, true,
              [&](double value) { sampling.seed = static_cast<std::uint64_t>(value); });
    addNumber(command, "--spread", "The spread to assume where it is unknown (default: 0.25)", 0,
              largestSpread, false, [&](double value) { sampling.assumedSpread = value; });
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

int run(int argc, char** argv) {
    try {
        return CommandLine().run(argc, argv);
    } catch (const InputError& error) {
        std::cerr << error.what() << '\n';
        return BadInput;
    } catch (const Interrupted& stop) {
        return stop.exitStatus;
    } catch (const std::bad_alloc&) {
        std::cerr << "forerun: error: out of memory; try a smaller workflow or a larger machine\n";
        return BadInput;
    } catch (const std::exception& error) {
        std::cerr << "forerun: internal error: " << error.what() << "; please report it\n";
        return OwnFault;
    }
}

} // namespace forerun::cli
