// The files of a run: the released format, damage, and what follows from a journal.
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/execution/outlook/remaining.h"
#include "core/execution/run/job_request.h"
#include "core/execution/run/journal.h"
#include "core/execution/run/task_lines.h"
#include "core/formats/text/flat_json.h"
#include "tests/support/builders.h"
#include "tests/support/checks.h"
#include "tests/support/random_cases.h"
#include "tests/support/runs.h"

#include <QRegularExpression>

namespace forerun::test {
namespace {

// Version 1, as docs/run-folders.md describes it. Every later release must read this.
const std::map<std::string, std::string> firstVersion{
    {"runner.lock", ""},
    {"run.json",
     R"({"version": 1, "id": "00ff", "workflow": "w", "algorithm": "heft", "workdir": "/w",
"began": 1700000000, "deadline": 500, "keep_going": true, "assumed_spread": 0.25,
"pool": {"name": "p", "clusters": [{"name": "c", "nodes": 1, "slurm": {"partition": "main"}}]}})"},
    {"plan.jsonl", R"({"tasks":3,"kinds":["cut","fit"]}
{"task":2,"name":"cut","nodes":[0],"start":0,"mean":10,"spread":0}
{"task":0,"name":"fit[1]","kind":1,"nodes":[0],"start":10,"mean":100,"spread":0,"parents":[2],"follows":[2]}
{"task":1,"name":"fit[2]","kind":1,"nodes":[0],"start":110,"mean":100,"spread":0,"parents":[2],"follows":[0]}
)"},
    {"recipes.jsonl",
     R"({"command":"fit 1","inputs":["a"],"time_request":180,"names":["i"],"values":[-1]}
{"command":"fit 2"}
{"command":"cut","outputs":["a"],"retries":1,"time_limit":5}
)"},
    {"journal.jsonl", R"({"event":"runner","t":0,"clock":1700000000,"pid":7,"host":"login"}
{"event":"queued","t":0.5,"task":2,"time_request":60,"memory_request":67108864}
{"event":"job","t":1,"cluster":0,"job":"41","tasks":[2],"attempts":[1]}
{"event":"started","t":4,"task":2,"host":"n1"}
{"event":"ended","t":5,"task":2,"outcome":"out-of-memory","cause":"no room","retry":"free","last":false}
{"event":"job-ended","t":6,"cluster":0,"job":"41","state":"OUT_OF_MEMORY"}
{"event":"queued","t":6,"task":2,"attempt":2}
{"event":"started","t":7,"task":2,"attempt":2,"host":"n1"}
{"event":"ended","t":17,"task":2,"attempt":2,"outcome":"succeeded","seconds":10,"exit":0,"cpu":9.5,"memory":1000}
{"event":"copied","t":18,"seconds":1,"producer":2,"bytes":5}
{"event":"queued","t":18,"task":0}
{"event":"started","t":20,"task":0,"host":"n1"}
{"event":"trouble","t":50,"cluster":0,"text":"no answer"}
)"}};

std::filesystem::path writeFirstVersion(const Scratch& scratch,
                                        const std::string& moreEntries = {}) {
    for (const auto& [name, text] : firstVersion) {
        scratch.write(name, name == "journal.jsonl" ? text + moreEntries : text);
    }
    return scratch.path();
}

LaunchOptions rehearsing(std::optional<double> speed, std::uint64_t seed = 1) {
    return {{.rehearsal = Rehearsal{speed, seed}}};
}

} // namespace

class RunFilesTest : public QObject {
    Q_OBJECT

private slots:
    void theFirstVersionOpensWhole() {
        const Scratch scratch;
        const Run run =
            openRun(writeFirstVersion(scratch, R"({"event":"of-later-days","t":51,"x":{"y":[1]}})"
                                               "\n"));
        CHECK_EQUAL(nameOf(run.state), "interrupted");
        CHECK_EQUAL(taskStatesIn(run),
                    Texts{"fit[1] running 1", "fit[2] pending 0", "cut finished 2"});
        const AttemptFacts& first = run.history.attempts().front();
        CHECK_EQUAL(first.job + first.host + first.end->cause, "41n1no room");
        QVERIFY(first.request == (JobRequest{60, 64 << 20}) && !first.end->measured);
        CHECK_EQUAL(run.history.attempts()[1].end->figures.cpuTime, 9.5);
        CHECK_EQUAL(run.history.jobs().begin()->second.end->state, "OUT_OF_MEMORY");
        CHECK_EQUAL(run.history.copies().at(0).bytes, 5);
        CHECK_EQUAL(run.history.troubles().at(ClusterId(0)).text, "no answer");
        const Recipes recipes = readRecipes(run.folder, *run.plan);
        CHECK_EQUAL(recipes[TaskId(0)].values.find("i"), -1);
        CHECK_EQUAL(recipeLines(recipes), firstVersion.at("recipes.jsonl"));
        CHECK_EQUAL(planLines(*run.plan), firstVersion.at("plan.jsonl"));
    }

    // A leading blank sends a line through the library, which is the judge here.
    void plainLinesAreReadAsAJsonParserReadsThem() {
        const Texts lines =
            split(firstVersion.at("plan.jsonl") + firstVersion.at("journal.jsonl"), '\n');
        Dice dice(1);
        for (int round = 0; round < 5000; ++round) {
            std::string line = lines[dice.index(lines.size())];
            line.replace(dice.index(line.size() + 1), dice.index(3),
                         dice.pick<std::string>(
                             {"", "\"", ",", "]", "[", "}", ":", "7", "1e3", "\\n", "é"}));
            const Trace trace(line);
            FlatObject ours;
            FlatObject theirs;
            const bool isJson = theirs.parse(' ' + line);
            const bool hasLooseNumber =
                QString::fromStdString(line).contains(QRegularExpression(R"([:,[]0\d|\d\.\D)"));
            QVERIFY(ours.parse(line) == isJson || hasLooseNumber);
            for (const char* key :
                 {"t", "task", "name", "kinds", "nodes", "mean", "cause", "last"}) {
                if (const FlatObject::Member* wanted = isJson ? theirs.find(key) : nullptr) {
                    QVERIFY(ours.find(key)->numbers == wanted->numbers &&
                            ours.find(key)->texts == wanted->texts);
                }
            }
        }
    }

    void whatRemainsFollowsFromWhatHasHappened() {
        const Scratch scratch;
        const Outlook early = remainingOf(openRun(writeFirstVersion(scratch))).value();
        CHECK_NEAR(early.finish.median, 70 + 100, 1e-9);
        CHECK_EQUAL(early.chanceInTime, 1);
        // The first fit takes eight times its prediction. Against that, the model weighs a half.
        const Outlook late =
            remainingOf(openRun(writeFirstVersion(
                            scratch, R"({"event":"ended","t":820,"task":0,"outcome":"succeeded"})"
                                     "\n")))
                .value();
        CHECK_NEAR(late.finish.median, 400, 1e-9);
        CHECK_EQUAL(late.chanceInTime, 0);
    }

    void unknownTimesAreLearnedFromSiblings() {
        const RunSite site;
        const auto folder = site.launch(
            "tasks: [{id: t, foreach: {i: 1..2}, command: 'until rm go; do sleep 0.01; done'}]",
            "cores: 1");
        QVERIFY(!openRun(folder).plan->plannedFinish && !remainingOf(openRun(folder)));
        site.write("go", "");
        const Run run =
            awaitRun(folder, [](const Run& any) { return any.count(TaskState::Finished) == 1; });
        QVERIFY(remainingOf(run)->finish.median > 0);
    }

    void aJournalCutAnywhereKeepsItsWholeLines() {
        const Scratch scratch;
        writeFirstVersion(scratch);
        const std::string& journal = firstVersion.at("journal.jsonl");
        Run follower = openRun(scratch.path());
        for (std::size_t size = 0; size <= journal.size(); ++size) {
            scratch.write("journal.jsonl", journal.substr(0, size));
            refresh(follower);
            CHECK_EQUAL(follower.journalBytes, journal.substr(0, size).rfind('\n') + 1);
            CHECK_EQUAL(taskStatesIn(follower), taskStatesIn(openRun(scratch.path())));
        }
    }

    void damageIsRefusedWithItsLine() {
        const Scratch scratch;
        CHECK_REFUSED(openRun(scratch.path()), "not the folder of a run");
        CHECK_REFUSED(openRun(writeFirstVersion(scratch, "junk\n{}\n")), "journal.jsonl:14: error");
        CHECK_REFUSED(openRun(writeFirstVersion(scratch, R"({"event":"queued","t":1,"task":3})"
                                                         "\n")),
                      "that the plan lacks");
        scratch.write("run.json", R"({"version": 2})");
        CHECK_REFUSED(openRun(scratch.path()), "version 2");
    }

    void randomDamageIsRefusedOrReadSoundly() {
        const Scratch scratch;
        for (unsigned seed = 0; seed < 400; ++seed) {
            const Trace trace(fmt::format("seed {}", seed));
            Dice dice(seed);
            writeFirstVersion(scratch);
            const std::string name =
                dice.pick<std::string>({"plan.jsonl", "journal.jsonl", "run.json"});
            std::string text = firstVersion.at(name);
            const std::size_t digit = text.find_first_of("0123456789", dice.index(text.size()));
            text.replace(
                std::min(digit, text.size()), dice.index(3),
                dice.pick<std::string>({"", "0", "1", "2", "9", "-1", "1e300", "[]", "null"}));
            scratch.write(name, text);
            refusalOf([&] {
                const Run run = openRun(scratch.path());
                run.failures();
                QVERIFY(remainingOf(run)->finish.p05 >= 0);
            });
        }
    }

    void aRehearsalRunsNothingAndIsTheRangesFirstSample() {
        const std::string workflow = "tasks: [{id: a, time: 1h, foreach: {i: 1..5}, command: touch "
                                     "hit}, {id: b, time: 1min, after: a}]";
        const RunSite site;
        const Run run = awaitEnd(site.launch(workflow, "cores: 2", rehearsing({}, 7)));
        QVERIFY(run.isRehearsal() && run.state == RunState::Finished && !site.has("hit"));
        QVERIFY(std::ranges::none_of(run.history.attempts(), [](const AttemptFacts& attempt) {
            return attempt.end->measured;
        }));
        const Forecast forecast = validForecast(workloadFrom(workflow), run.plan->pool,
                                                {.sampling = {.samples = 1, .seed = 7}});
        CHECK_NEAR(run.now, forecast.finish->median, 1e-5);
        CHECK_REFUSED(site.prepare("tasks: [{id: a}]", "cores: 1", rehearsing({})),
                      "cannot be rehearsed");
    }

    void aRehearsalKeepsItsPaceAndCanBeCancelledAndResumed() {
        const RunSite site;
        const auto folder =
            launchRun(site.prepare("tasks: [{id: a, time: 1}, {id: b, time: 1000h, after: a}]",
                                   "cores: 1", rehearsing(100)));
        const auto secondIsRunning = [](const Run& run) {
            return run.taskStates[TaskId(1)] == TaskState::Running && run.now > 20;
        };
        awaitRun(folder, secondIsRunning);
        cancelRun(folder);
        CHECK_EQUAL(taskStatesIn(awaitEnd(folder)), Texts{"a finished 1", "b cancelled 1"});
        resumeRun(folder);
        CHECK_EQUAL(taskStatesIn(awaitRun(folder, secondIsRunning)),
                    Texts{"a finished 1", "b running 1"});
    }

    void jobsAskForTheUpperQuantileAndThenForMore() {
        constexpr double mebibyte = 1 << 20;
        const Pool pool = poolFrom("{clusters: [{name: c, nodes: 1, memory: 3GiB, slurm: "
                                   "{partition: p}}], partitions: [{name: p, time_limit: 4h}]}");
        const ClusterId cluster(0);
        // The 99th percentile is 3600 / sqrt(1.25) * exp(2.3263 * sqrt(ln 1.25)) = 9663 s.
        JobRequest request =
            firstRequest({Distribution(3600, 0.5), {}, 2048 * mebibyte}, pool, cluster, 0.25);
        QVERIFY(request == (JobRequest{162 * 60, 2048 * mebibyte}));
        request = largerRequest(request, {Outcome::TimedOut}, pool, cluster);
        QVERIFY(request == (JobRequest{4 * 3600, 2048 * mebibyte}));
        request = largerRequest(request, {Outcome::OutOfMemory}, pool, cluster);
        QVERIFY(request == (JobRequest{4 * 3600, 3072 * mebibyte}));
        QVERIFY(firstRequest({}, pool, cluster, 0.25) == JobRequest());
    }
};

FORERUN_SUITE(RunFilesTest)

} // namespace forerun::test

#include "run_files_test.moc"
