// PEPA's exact, fluid and simulated analyses, against closed forms and other solvers.
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/models/pepa/exact/deadlock.h"
#include "core/models/pepa/exact/steady.h"
#include "core/models/pepa/exact/transient.h"
#include "core/models/pepa/finish.h"
#include "core/models/pepa/fluid/fluid.h"
#include "core/models/pepa/simulation/simulation.h"
#include "tests/support/checks.h"
#include "tests/support/files.h"
#include "tests/support/peer_table.h"
#include "tests/support/pepa_cases.h"

#include <numeric>

namespace forerun::test {
namespace {

std::size_t populationNamed(const pepa::System& system, std::string_view name) {
    return std::ranges::find(system.populations, name, &pepa::Population::name) -
           system.populations.begin();
}

pepa::Measures longRunOf(const pepa::System& system) {
    const pepa::StateSpace space = derive(system);
    return measuresOf(system, space, steadyStateOf(space).chances);
}

pepa::System publicPepa(const std::string& file) {
    return pepaFrom(readFile(dataPath("pepa/" + file)));
}

pepa::DeadEnds endsOfPepa(const std::string& text) {
    const pepa::System system = pepaFrom(text);
    return deadEndsOf(system, derive(system));
}

std::string farmInPepa(double jobs, double nodes) {
    return fmt::format(
        "Job = (run, T).Done; Done = Stop; Node = (run, 2).Node; Job[{}] <run> Node[{}]", jobs,
        nodes);
}

} // namespace

class PepaAnalysisTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithTheRulesOnTerms() {
        for (unsigned seed = 0; seed < 60; ++seed) {
            const RandomPepa model(seed);
            const Trace trace(model.text);
            const pepa::System system = pepaFrom(model.text);
            const std::vector times{0.25};
            const std::vector<double> exact = transientOf(system, derive(system), times).front();
            const pepa::Simulated simulated =
                simulate(system, {.times = times, .runs = 2'000, .seed = seed});
            for (const auto& [name, count] : model.countsAt(times.front())) {
                const std::size_t index = populationNamed(system, name);
                CHECK_NEAR(exact.at(index), count, 1e-9);
                CHECK_NEAR(simulated.populations[0][index].mean, count,
                           0.002 + (5 * *simulated.populations[0][index].standardError));
            }
        }
    }

    void theSteadyStateIsWhereTheTransientGoes() {
        int solved = 0;
        for (unsigned seed = 0; seed < 60; ++seed) {
            const pepa::System system = pepaFrom(RandomPepa(seed).text);
            const pepa::StateSpace space = derive(system);
            if (const pepa::Steady steady = steadyStateOf(space); !steady.chances.empty()) {
                ++solved;
                CHECK_NEAR(measuresOf(system, space, steady.chances).populations[0],
                           transientOf(system, space, std::vector{2e4})[0][0], 1e-7);
            }
        }
        QVERIFY(solved > 30);
    }

    // Independent cycles have a product form: each does its round once in the sum of its times.
    void iteratesToAProductForm() {
        const pepa::System system =
            pepaFrom("A = (a, 1).(x, 3).(x, 0.01).(x, 50).(x, 2).A; B = (b, 7).(y, 0.2).(y, 100).B;"
                     "A <> A <> A <> A <> B <> B <> B");
        const pepa::Measures measures = longRunOf(system);
        CHECK_NEAR(measures.throughputs[0], 4 / (1 + (1 / 3.0) + 100 + 0.02 + 0.5), 1e-10);
        CHECK_NEAR(measures.throughputs[1], 3 / ((1 / 7.0) + 5 + 0.01), 1e-9);
    }

    void aHugeArrayIsBinomial() {
        CHECK_NEAR(longRunOf(pepaFrom("P = (a, 1).Q; Q = (b, 3).P; P[100000]")).populations[0],
                   75'000, 1e-5);
    }

    void statesWiderThanAWordAreKeptApart() {
        std::string text = "P = (a, 1).(b, 1).(c, 1).P; Q = (d, 1).(e, 3).Q; P";
        for (int copy = 0; copy < 70; ++copy) {
            text += " <a, b, c> P";
        }
        const pepa::System system = pepaFrom(text + " <> Q[4]");
        CHECK_EQUAL(derive(system).chain.size(), 15U);
        CHECK_NEAR(longRunOf(system).throughputs[3], 3, 1e-12);
    }

    void aSteadyStateThatDoesNotExistIsNotGiven() {
        CHECK_CONTAINS(steadyStateOf(derive(pepaFrom(farmInPepa(3, 1)))).whyNot, "comes to an end");
        const pepa::Steady split = steadyStateOf(
            derive(pepaFrom("P = (a, 1).Q + (b, 1).R; Q = (c, 1).Q; R = (d, 1).(e, 1).R; P")));
        QVERIFY(split.chances.empty());
        CHECK_CONTAINS(split.whyNot, "which of 2 sets");
        CHECK_EQUAL(longRunOf(pepaFrom("P = (a, 1).Q; Q = (b, 4).Q; P")).throughputs,
                    std::vector<double>{0, 4});
    }

    void tellsAStopFromADeadlock() {
        const pepa::DeadEnds done = endsOfPepa(farmInPepa(3, 2));
        QVERIFY(!done.deadlock);
        CHECK_EQUAL(done.intended.value().trace.size(), 3U);
        const pepa::DeadEnds locks =
            endsOfPepa("A = (x, 1).(y, 1).(free, 1).A; B = (y, 1).(x, 1).(free, 1).B; Idle = Stop;"
                       "X = (x, T).(free, T).X; Y = (y, T).(free, T).Y; (A <> B) <x, y, free> (X "
                       "<free> Y) <> Idle");
        QVERIFY(!locks.intended);
        CHECK_EQUAL(locks.deadlock.value().trace.size(), 2U);
        // The server stops on purpose, but that leaves jobs undone.
        const pepa::DeadEnds crash =
            endsOfPepa("J = (run, T).Stop; S = (run, 1).S + (crash, 1).Stop; J[2] <run> S");
        CHECK_EQUAL(crash.deadlock.value().waiting, Texts{"J for run"});
        CHECK_EQUAL(crash.deadlock->trace.front().action, "crash");
        CHECK_EQUAL(crash.intended.value().count, 1U);
    }

    void passageTimesAreErlang() {
        const pepa::System system = pepaFrom(farmInPepa(3, 1));
        const pepa::Passage passage(system, derive(system, {.goal = goalOf(system, "Done")}));
        CHECK_NEAR(passage.mean(), 1.5, 1e-9);
        CHECK_NEAR(passage.spread(), 1 / std::sqrt(3), 1e-8);
        CHECK_NEAR(passage.chanceBy(1), 1 - (std::exp(-2) * 5), 1e-10);
        CHECK_NEAR(passage.range().median, 2.6740603137 / 2, 1e-8);
    }

    void aPassageRunsBetweenActionsAndMayFail() {
        const pepa::System cycle = pepaFrom("P = (ask, 5).(think, 2).(answer, 4).P; P");
        const pepa::Beginnings asked =
            beginningsAfter(cycle, derive(cycle), channelOf(cycle, "ask"));
        CHECK_NEAR(pepa::Passage(
                       cycle, derive(cycle, {.goal = goalOf(cycle, "answer"), .beginnings = asked}))
                       .mean(),
                   0.75, 1e-9);
        const pepa::System race =
            pepaFrom("P = (win, 1).Won + (lose, 3).Q; Won = Stop; Q = (spin, 1).(spin, 2).Q; P");
        CHECK_NEAR(pepa::Passage(race, derive(race, {.goal = goalOf(race, "Won")})).chance(), 0.25,
                   1e-10);
        QVERIFY(!finishOf(race, goalOf(race, "Won")).time);
    }

    void eachWayToAFinishHasTheMean() {
        for (const auto& [jobs, method] :
             {std::pair(100.0, "Markov"), {20'000, "simulated"}, {1e7, "fluid"}}) {
            const pepa::System system = pepaFrom(farmInPepa(jobs, 10));
            const pepa::Finish finish = finishOf(system, goalOf(system, "Done"));
            CHECK_CONTAINS(finish.method, method);
            CHECK_NEAR(finish.time.value().mean(), jobs / 20, 2e-3 * jobs / 20);
            CHECK_EQUAL(finish.time->spread().has_value(), jobs < 1e6);
        }
    }

    void theFluidSolvesAStiffChain() {
        const auto rows = fluidOf(pepaFrom("A = (a, 1e9).B; B = (b, 1e-3).C; C = Stop; A[1000]"),
                                  std::vector{1e-9, 2e3});
        CHECK_NEAR(rows[0][0], 1000 * std::exp(-1), 1e-4);
        CHECK_NEAR(rows[1][1], 1000 * std::exp(-2), 1e-4);
    }

    // The queue empties at 25, and from then on the servers pass on just what arrives.
    void anEmptyPassivePopulationHandsOnItsInflow() {
        const pepa::System system =
            pepaFrom("New = (come, T).Queued; Queued = (serve, T).Done; Done = Stop; Door = (come, "
                     "1).Door; Desk = (serve, 5).Desk;"
                     "Jobs{New[900] | Queued[100]} <come, serve> (Door <> Desk)");
        const auto rows = fluidOf(system, std::vector<double>{10, 500, 2000});
        const std::size_t done = populationNamed(system, "Done");
        CHECK_NEAR(rows[0][done], 50, 1e-4);
        CHECK_NEAR(rows[1][done], 600, 1e-4);
        CHECK_NEAR(rows[2][done], 1000, 1e-4);
    }

    void populationsAreConservedAndNeverNegative() {
        for (unsigned seed = 0; seed < 40; ++seed) {
            const RandomPepa model(seed);
            const Trace trace(model.text);
            const pepa::System system = pepaFrom(model.text);
            for (const std::vector<double>& row : fluidOf(system, pepa::evenTimes(50, 10))) {
                QVERIFY(std::ranges::min(row) >= 0);
                CHECK_NEAR(std::reduce(row.begin(), row.end()),
                           std::reduce(system.start.begin(), system.start.end()), 1e-9);
            }
        }
    }

    void showsItsEquationsAndDoubtsSmallPopulations() {
        CHECK_EQUAL(equationsOf(pepaFrom(farmInPepa(3, 1))),
                    Texts{"run = if(Job > 0, 2 * Node, 0)", "d Job/dt = -run", "d Done/dt = run",
                          "d Node/dt = 0"});
        QVERIFY(smallPopulationsOf(pepaFrom(farmInPepa(1000, 3))));
        QVERIFY(!smallPopulationsOf(pepaFrom(farmInPepa(1000, 100))));
    }

    void aSimulationIsTheSameOnAnyNumberOfThreads() {
        const pepa::System system = pepaFrom(farmInPepa(50, 3));
        const auto on = [&](unsigned threads) {
            return simulate(system, {{2}, goalOf(system, "Done"), 300, 7, threads});
        };
        CHECK_EQUAL(on(1).finishes.values(), on(3).finishes.values());
        CHECK_EQUAL(on(1).populations[0][0].standardError, on(3).populations[0][0].standardError);
    }

    void everySolveStopsWhenToldOrAtItsLimit() {
        const pepa::System system = pepaFrom("P = (a, 1).Q; Q = (b, 1).P; P[50]");
        const pepa::StateSpace space = derive(system, {.goal = goalOf(system, "Q")});
        std::stop_source stop;
        stop.request_stop();
        const Progress stopped(stop.get_token());
        const std::vector times{5.0};
        QVERIFY_THROWS_EXCEPTION(Cancelled, derive(system, {}, stopped));
        QVERIFY_THROWS_EXCEPTION(Cancelled, steadyStateOf(space, stopped));
        QVERIFY_THROWS_EXCEPTION(Cancelled, transientOf(system, space, times, stopped));
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 pepa::Passage(system, space, pepa::usualWorkLimit, stopped));
        QVERIFY_THROWS_EXCEPTION(Cancelled, fluidOf(system, times, stopped));
        QVERIFY_THROWS_EXCEPTION(Cancelled, simulate(system, {times}, stopped));
        CHECK_REFUSED(derive(system, {.mostStates = 50}),
                      "more than 50 states; use the fluid analysis");
        CHECK_EQUAL(derive(system, {.mostStates = 51}).chain.size(), 51U);
    }

    void matchesThePublishedStatesAndThroughputs() {
        SKIP_WITHOUT_DATA();
        std::map<std::string, std::map<std::string, double>> throughputs;
        for (const PeerRow& row : peerRows("pepa/expected-throughputs.csv")) {
            throughputs[row.at("file")][row.at("action")] =
                parseNumber(row.at("independent")).value();
        }
        for (const PeerRow& row : peerRows("pepa/expected-states.csv")) {
            const std::string& file = row.at("file");
            const Trace trace(file);
            if (file.starts_with("invalid/")) {
                CHECK_REFUSED(publicPepa(file), "at column");
                continue;
            }
            const pepa::System system = publicPepa(file);
            const pepa::StateSpace space = derive(system);
            // The other solvers give up at a deadlock, and count only what they have met by then.
            CHECK_EQUAL(deadEndsOf(system, space).deadlock.has_value(),
                        row.at("plugin_note").find("Deadlock") != std::string::npos);
            for (const char* column : {"published_states", "plugin_states", "independent_states"}) {
                QVERIFY(row.at(column).empty() || !space.deadEnds.empty() ||
                        row.at(column) == std::to_string(space.chain.size()));
            }
            const pepa::Measures measures =
                throughputs.contains(file) ? longRunOf(system) : pepa::Measures();
            for (const auto& [action, expected] : throughputs[file]) {
                CHECK_NEAR(measures.throughputs[channelOf(system, action)], expected,
                           1e-8 * expected);
            }
        }
    }

    void theShippedModelsAreTheTalks() {
        SKIP_WITHOUT_DATA();
        std::map<std::string, std::vector<PeerRow>> models;
        for (const PeerRow& row : peerRows("pepa/grid-jobs/finished.csv")) {
            models[row.at("model")].push_back(row);
        }
        for (const auto& [name, rows] : models) {
            const auto figure = [](const PeerRow& row, const char* column) {
                return parseNumber(row.at(column)).value();
            };
            const pepa::System system =
                pepaFrom(readFile(examplePath("failures/" + name + ".pepa")));
            const pepa::System grouped = publicPepa("grid-jobs/" + name + ".gpepa");
            std::vector<double> times;
            std::ranges::transform(rows, std::back_inserter(times),
                                   [&](const PeerRow& row) { return figure(row, "t"); });
            const pepa::Simulated simulated = simulate(system, {times});
            const auto gated = fluidOf(system, times);
            const auto limited = fluidOf(grouped, times);
            for (std::size_t at = 0; at < rows.size(); ++at) {
                const pepa::Estimate& estimate =
                    simulated.populations[at][populationNamed(system, "Finished")];
                CHECK_NEAR(gated[at][populationNamed(system, "Finished")],
                           figure(rows[at], "fluid_gated_exact"), 1e-4);
                CHECK_NEAR(limited[at][populationNamed(grouped, "Finished")],
                           figure(rows[at], "fluid_min_population"), 2e-4);
                CHECK_NEAR(
                    estimate.mean, figure(rows[at], "ssa_mean"),
                    4 * std::hypot(*estimate.standardError, figure(rows[at], "ssa_std_error")));
            }
        }
    }
};

FORERUN_SUITE(PepaAnalysisTest)

} // namespace forerun::test

#include "pepa_analysis_test.moc"
