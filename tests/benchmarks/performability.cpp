// The speed of PEPA's solvers, and how well a generated model agrees with rehearsals.
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/models/pepa/exact/state_space.h"
#include "core/models/pepa/fluid/fluid.h"
#include "core/project/failure_study.h"
#include "tests/benchmarks/benchmark.h"
#include "tests/support/builders.h"
#include "tests/support/peer_table.h"
#include "tests/support/pepa_cases.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <sys/resource.h>

namespace forerun::benchmark {
namespace {

template <class Action>
double medianSecondsOf(int rounds, const Action& action) {
    std::vector<double> seconds;
    for (int round = 0; round < rounds; ++round) {
        seconds.push_back(secondsOf(action));
    }
    return rangeOf(seconds).median;
}

// From the text to the populations at the times of the talk's figures.
bool solvesTheTalk() {
    const std::string text = readFile(test::examplePath("failures/jobs-failure.pepa"));
    const auto secondsAt = [&](double scale) {
        return medianSecondsOf(101, [&] {
            fluidOf(test::pepaFrom(text, {{{"jobs", 1000 * scale}, {"hosts", 100 * scale}}}),
                    pepa::evenTimes(1500, 15));
        });
    };
    const double usual = secondsAt(1);
    const double large = secondsAt(1000);
    fmt::print("The failure model: {}, and {} with a thousand times the jobs and nodes.\n\n",
               formatDuration(usual), formatDuration(large));
    return usual < 5e-3 && large < 2 * usual;
}

// Below 100 ms, the plug-in's times are mostly the warming up of Java.
bool derivesQuickly() {
    fmt::print("| Model | States | Plug-in | Ours | Ratio |\n|---|--:|--:|--:|--:|\n");
    bool met = true;
    for (const test::PeerRow& row : test::peerRows("pepa/expected-states.csv")) {
        const double theirs = parseNumber(row.at("plugin_derive_cpu_ms")).value_or(0) / 1000;
        if (theirs >= 0.1) {
            const std::string text = readFile(test::dataPath("pepa/" + row.at("file")));
            const double ours = medianSecondsOf(5, [&] { derive(test::pepaFrom(text)); });
            fmt::print("| {} | {} | {} | {} | {:.1f} |\n", row.at("file"), row.at("plugin_states"),
                       formatDuration(theirs), formatDuration(ours), theirs / ours);
            met = met && theirs >= 5 * ours;
        }
    }
    return met;
}

// Seven machines of ten steps. They share a crane that has no state, so there is no product form.
bool solvesTenMillion() {
    std::string text = "Crane = (lift, 3).Crane;\n";
    std::vector<std::string> machines;
    for (int machine = 0; machine < 7; ++machine) {
        text += fmt::format("M{0} = (start{0}, {1}).(lift, T).", machine, 1 + (0.3 * machine));
        for (int step = 2; step < 9; ++step) {
            text += fmt::format("(work, {}).", 1 + ((machine + step) % 4));
        }
        text += fmt::format("(end{0}, 2).M{0};\n", machine);
        machines.push_back(fmt::format("M{}", machine));
    }
    const test::Scratch folder;
    QProcess solver;
    const double seconds = secondsOf([&] {
        solver.start(
            FORERUN_BIN_DIR "/forerun",
            {"pepa",
             folder.write("m.pepa", text + '(' + join(machines, " <> ") + ") <lift> Crane").c_str(),
             "--steady", "--json"});
        solver.waitForFinished(-1);
    });
    rusage usage{};
    ::getrusage(RUSAGE_CHILDREN, &usage);
    const QJsonObject answer = QJsonDocument::fromJson(solver.readAllStandardOutput()).object();
    const double imbalance = std::abs(
        (answer["throughput"]["start0"].toDouble() / answer["throughput"]["end0"].toDouble()) - 1);
    fmt::print("\n{} states and {} transitions: {}, {}; starts and ends differ by {:.0e}.\n\n",
               answer["states"].toInt(), answer["transitions"].toInt(), formatDuration(seconds),
               formatBytes(1024.0 * usage.ru_maxrss), imbalance);
    return answer["states"].toInt() == 10'000'000 && imbalance < 1e-6 &&
           1024.0 * usage.ru_maxrss < 4e9;
}

bool agreesWithRehearsals() {
    fmt::print("| Jobs on 16 nodes | Recovery | Failures add | Model against rehearsals "
               "|\n|--:|---|--:|--:|\n");
    bool met = true;
    for (const int jobs : {32, 160, 1600}) {
        for (const char* recovery : {"redo", "restart", "checkpoint 1min"}) {
            const std::string workflow = fmt::format(
                "{{planning: {{recovery: {1}}}, tasks: [{{id: a, foreach: {{i: 1..{0}}}, time: "
                "1h}}, {{id: b, foreach: {{i: 1..{0}}}, after: a, time: 2h}},"
                "{{id: c, foreach: {{i: 1..{0}}}, after: b, time: 4h}}]}}",
                jobs, recovery);
            const FailureStudy study = failureStudyOf(
                test::validForecast(
                    test::workloadFrom(workflow),
                    test::poolFrom(
                        "clusters: [{name: c, nodes: 16, failures: {between: 20h, repair: 2h}}]")),
                {});
            const double error =
                (study.modelled->endingOf(study.modelled->with)->mean / study.with.mean) - 1;
            fmt::print("| {} | {} | {:.0f}% | {:+.1f}% |\n", jobs, recovery,
                       100 * ((study.with.mean / study.without.mean) - 1), 100 * error);
            met = met && std::abs(error) <= 0.05;
        }
    }
    return met;
}

} // namespace

bool performability() {
    return std::ranges::all_of(
        std::array{solvesTheTalk(), derivesQuickly(), solvesTenMillion(), agreesWithRehearsals()},
        std::identity());
}

} // namespace forerun::benchmark
