// The PACE-style language, its templates against their closed forms, and steering.
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/models/layered/hardware.h"
#include "core/models/layered/layered_model.h"
#include "core/models/layered/steering.h"
#include "tests/support/builders.h"
#include "tests/support/checks.h"
#include "tests/support/files.h"
#include "tests/support/process.h"
#include "tests/support/random_cases.h"
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace forerun::test {
namespace {

std::string stepWith(const std::string& call) {
    return "application a { run s with " + call +
           " }\nsubtask s { time 6s }\nhardware h { nodes 64; network { local 1ms, 1MB/s } }";
}

double secondsWith(const std::string& call, int ranks, const std::string& more = {}) {
    return LayeredModel({stepWith(call) + '\n' + more}, "m")
        .predict({}, {.nodes = ranks})
        .time.value()
        .mean();
}

} // namespace

class LayeredTest : public QObject {
    Q_OBJECT

private slots:
    // The subtask takes 6 s, and a message of 2 kB takes s = 2 ms to send and L = 1 ms more to
    // arrive.
    void templatesMatchTheirClosedForms() {
        constexpr double s = 0.002;
        constexpr double m = s + 0.001;
        for (int ranks = 2; ranks <= 33; ++ranks) {
            const double p = ranks;
            const double rounds = std::ceil(std::log2(p));
            const Trace trace(fmt::format("{} ranks", ranks));
            CHECK_NEAR(secondsWith("sequential", ranks), 6, 1e-12);
            CHECK_NEAR(secondsWith("even", ranks), 6 / p, 1e-12);
            CHECK_NEAR(secondsWith("allreduce(2kB)", ranks), rounds * m, 1e-12);
            CHECK_NEAR(secondsWith("barrier", ranks), rounds * 0.001, 1e-12);
            CHECK_NEAR(secondsWith("allgather(2kB)", ranks), (rounds * 0.001) + ((p - 1) * s),
                       1e-12);
            CHECK_NEAR(secondsWith("alltoall(2kB)", ranks), (p - 1) * m, 1e-12);
            CHECK_NEAR(secondsWith("gather(2kB)", ranks), 0.001 + ((p - 1) * s), 1e-12);
            CHECK_NEAR(secondsWith("scatter(2kB)", ranks), 0.001 + ((p - 1) * s), 1e-12);
            CHECK_NEAR(secondsWith("halo(2kB)", ranks), (6 / p) + (2 * m), 0.001 + 1e-12);
            const double piece = 6 / (5 * p);
            CHECK_NEAR(secondsWith("pipeline(5, 2kB)", ranks),
                       ((p - 1) * (piece + m)) + (5 * piece) + (4 * s), 1e-12);
            CHECK_NEAR(secondsWith("master_workers(3 * (ranks - 1))", ranks),
                       (6 / (p - 1)) + (6 * 0.001), 1e-12);
            QVERIFY(secondsWith("broadcast(2kB)", ranks) <= (rounds * m) + 1e-12 &&
                    secondsWith("broadcast(2kB)", ranks) >= rounds * s);
        }
        for (const int side : {2, 4, 8}) {
            const int ranks = side * side;
            const double rounds = std::log2(ranks);
            CHECK_NEAR(secondsWith("broadcast(2kB)", ranks), rounds * m, 1e-12);
            CHECK_NEAR(secondsWith("reduce(2kB)", ranks), rounds * m, 1e-12);
            CHECK_NEAR(secondsWith("fork_join(0.25, 2kB)", ranks),
                       1.5 + (4.5 / ranks) + (2 * rounds * m), 1e-12);
            CHECK_NEAR(secondsWith("wavefront(5, 0, sqrt(ranks))", ranks),
                       (((2 * side) + 3) * 6.0 / (5 * ranks)) + (2 * (side - 1) * 0.001), 1e-12);
        }
        CHECK_EQUAL(secondsWith("master_workers(9)", 1), 6);
        CHECK_NEAR(secondsWith("halo(2kB)", 2), 3 + (2 * m), 1e-12);
    }

    void theSplitAndTheTraceAddUp() {
        const LayeredModel model(
            {stepWith("pipeline(5, 2kB)") +
             "\napplication thrice { repeat 3 { run s with halo(2kB); use reduce(8) } }"},
            "m");
        for (const auto& [name, application] : model.objects().applications.entries) {
            const auto outcome =
                layered::evaluate(model.objects(), application, {},
                                  layered::settingFor(model.objects(), {.nodes = 5}), 10'000);
            CHECK_NEAR(outcome.split[0] + outcome.split[1] + outcome.split[2], outcome.seconds,
                       1e-9);
            CHECK_NEAR(outcome.split[0], name == "a" ? 1.2 : 3.6, 1e-9);
            std::array<double, 5> clocks{};
            for (const layered::Span& span : outcome.spans) {
                CHECK_NEAR(std::exchange(clocks.at(span.rank), span.end), span.start, 1e-9);
            }
            CHECK_NEAR(std::ranges::min(clocks), outcome.seconds, 1e-9);
        }
    }

    void aDeadlockNamesTheRanks() {
        CHECK_REFUSED(secondsWith("own", 3,
                                  "template own {\n receive from mod(rank + 1, ranks)\n send 1 to "
                                  "mod(rank - 1, ranks) }"),
                      "deadlocks on 3 ranks: rank 0 waits for rank 1, rank 1 waits for rank 2, "
                      "rank 2 waits for rank 0");
        CHECK_REFUSED(secondsWith("own", 3, "template own { if rank == 2 { receive from 1 } }"),
                      "rank 2 waits for rank 1, which has ended");
        CHECK_REFUSED(secondsWith("own", 2, "template own { if rank == 0 { send 1 to 1 } }"),
                      "rank 1 never receives");
        CHECK_REFUSED(secondsWith("own", 2, "template own { send 1 to rank + 1 }"),
                      "rank 1 of 2 names rank 2");
    }

    void faultsHaveTheirLine() {
        for (const auto& [text, message] : std::vector<std::pair<std::string, std::string>>{
                 {"subtask t { flop 3 }", "did you mean 'flops'"},
                 {"subtask t { flops n }", "'n' is not declared"},
                 {"subtask s { time 1 }", "defined on line 2"},
                 {"application b { run s with hallo(1) }", "did you mean 'halo'"},
                 {"application b { run s with halo }", "needs 'bytes'"},
                 {"application b { run s with halo(1, 2, 3) }", "no place for '3'"},
                 {"template t { use u }; template u { use t }", "uses itself"},
                 {"template t {", "never closed"},
                 {"}", "closes nothing"},
                 {"template t { else { } }", "no 'if'"},
                 {"let x = 2 *", "at column"},
                 {"hardware x { cpu { ghz fast } }", "'ghz' is 'fast'"},
                 {"include \"gone\"", "does not hold 'gone'"},
                 {"swap s = halo", "of one kind"}}) {
            try {
                const LayeredModel model({stepWith("even") + '\n' + text}, "m");
                QFAIL(text.c_str());
            } catch (const InputError& error) {
                CHECK_CONTAINS(error.diagnostic().text(), "m:4: error: ");
                CHECK_CONTAINS(error.diagnostic().text(), message);
            }
        }
    }

    void damagedTextIsRefusedOrEvaluated() {
        const std::string intact = readFile(examplePath("layered/heat.pace"));
        std::size_t refused = 0;
        for (unsigned seed = 0; seed < 400; ++seed) {
            Dice dice(seed);
            std::string text = intact;
            text.replace(dice.index(text.size()), dice.index(12), dice.index(2),
                         intact[dice.index(intact.size())]);
            refused +=
                refusalOf([&] {
                    LayeredModel({text}, "m").predict({{"n", 99}, {"steps", 3}}, {.cores = 4});
                }) != "accepted"
                    ? 1
                    : 0;
        }
        QVERIFY(refused > 100 && refused < 390);
    }

    void anyObjectCanBeSwapped() {
        const Scratch folder;
        folder.write("m.pace",
                     stepWith("even") + "\nsubtask quick { model \"f.model\"(n = 2 * ranks) }");
        folder.write("f.model", "{kind: formula, payload: {time: n}}");
        folder.write("other.pace", "template even { compute 1 / 2 }");
        const auto secondsAfter = [&](const std::string& swap) {
            return runForerun(split("trace m.pace --json --ranks 4 -o t.json --swap " + swap, ' '),
                              folder.path())
                .json()["time_s"]
                .toDouble();
        };
        CHECK_EQUAL(secondsAfter("even=each"), 6);
        CHECK_EQUAL(secondsAfter("other.pace"), 3);
        CHECK_EQUAL(secondsAfter("s=quick"), 2);
        const QJsonArray events =
            QJsonDocument::fromJson(readFile(folder.path("t.json")).c_str())["traceEvents"]
                .toArray();
        QCOMPARE(events.size(), 9);
        QCOMPARE(events.last()[u"dur"].toDouble(), 2e6);
    }

    void hardwareSurvivesItsText() {
        const Machine machine{.name = "7 of 9",
                              .processor = Processor{.gigahertz = 2.7,
                                                     .caches = {{{49152}, {0, 4e11}}},
                                                     .messages = Supply{2.3e-7, 9.1e9}},
                              .cores = 6};
        const Machine again =
            layered::readHardware(
                layered::parseStatements(layered::hardwareText(machine), "").at(0))
                .machine;
        QVERIFY(again.processor == machine.processor && again.cores == 6);
    }

    // 6 / p + 0.1 * log2(p), rounded up, is least on 32 ranks.
    void steeringFindsTheLeastTime() {
        const LayeredModel model({"subtask s { time 6 }\napplication alone { run s }\napplication "
                                  "shared { run s with even; use barrier }\n"
                                  "hardware fast { speed 4 }\nhardware wide { nodes 200; network { "
                                  "remote 0.1s, 1GB/s } }"},
                                 "m");
        const auto bestOf = [&](int most) {
            const layered::Scenario best =
                layered::steer(model.objects(), {}, layered::targetsOf(model.objects()), most)
                    .at(0);
            return fmt::format("{} {} {} {:.4f}", best.application, best.target, best.ranks,
                               best.seconds);
        };
        CHECK_EQUAL(bestOf(1000), "1 1 32 0.6875");
        CHECK_EQUAL(bestOf(4), "0 0 1 1.5000");
    }

    void aPlanChoosesAmongImplementations() {
        const Scratch folder;
        folder.write("m.pace", "input n\nsubtask s { time n }\napplication small { require n < 5; "
                               "run s }\napplication large { run s; run s }");
        folder.write("pool.yaml", "clusters: [{name: c, nodes: 1, cores: 2, local: true}]");
        folder.write("w.yaml", R"(
tasks:
  - id: t
    foreach: {n: [1, 100]}
    cores: 1..2
    after: [u]
    command: echo {implementation} > {n}.txt
    implementations:
      plain: {time: 2 * n}
      shared: {time: 5 + n / cores, command: 'echo shared {cores} > {n}.txt'}
  - {id: u, foreach: {k: [3, 9]}, model: m.pace, with: {n: k}, command: 'echo {implementation} > u{k}.txt'}
)");
        CHECK_EQUAL(
            runForerun(split("export w.yaml --to json -o w.json", ' '), folder.path()).status, 0);
        QCOMPARE(runForerun(split("plan w.json --pool pool.yaml --json", ' '), folder.path())
                     .json()["tasks"][1]["implementation"],
                 "shared");
        CHECK_EQUAL(
            runForerun(split("run w.json --pool pool.yaml --dir run", ' '), folder.path()).status,
            0);
        for (const auto& [file, said] : {std::pair("1.txt", "plain\n"),
                                         {"100.txt", "shared 2\n"},
                                         {"u3.txt", "small\n"},
                                         {"u9.txt", "large\n"}}) {
            CHECK_EQUAL(readFile(folder.path(file)), said);
        }
    }

    // Its symbolic model has been checked against runs.
    void theLayeredEigenvalueSendsWhatTheProgramDoes() {
        for (const int ranks : {1, 2, 8, 16}) {
            const auto demandOf = [&](const char* file, const char* name) {
                return runForerun({"predict", file, "--json", "--at",
                                   fmt::format("na=16000,nonzer=9,niter=3,{}={}", name, ranks)},
                                  examplePath("cg"))
                    .json()["demand"]
                    .toObject();
            };
            const QJsonObject layers = demandOf("cg.pace", "cores");
            const QJsonObject asserted = demandOf("cg.model", "nprocs");
            for (const char* amount : {"messages", "message_bytes", "flops", "loads"}) {
                CHECK_NEAR(layers[amount].toDouble(-1), asserted[amount].toDouble(),
                           (amount[0] == 'm' ? 1e-9 : 0.005) * asserted[amount].toDouble());
            }
        }
    }
};

FORERUN_SUITE(LayeredTest)

} // namespace forerun::test

#include "layered_test.moc"
