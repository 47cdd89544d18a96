// Runs under faults. Every task counts its own starts in a file, so the journal is not the judge.
#include "core/base/files.h"
#include "core/base/text.h"
#include "tests/support/checks.h"
#include "tests/support/random_cases.h"
#include "tests/support/runs.h"

#include <csignal>
#include <fstream>
#include <future>
#include <set>

#include <sched.h>
#include <sys/mount.h>

namespace forerun::test {
namespace {

/// A random graph in which some tasks always fail and some fail once, with what must come of it.
struct FaultCase {
    std::string workflow = "tasks:\n";
    Texts starts; ///< Sorted, with a task once for each attempt.
    Texts states;

    explicit FaultCase(Dice& dice) {
        std::set<int> lost;
        for (int task = 0; task < 24; ++task) {
            Texts parents;
            bool isSkipped = false;
            for (int count = task > 0 ? dice.between(0, 2) : 0; count > 0; --count) {
                const int parent = dice.between(0, task - 1);
                addOnce(parents, fmt::format("t{}", parent));
                isSkipped = isSkipped || lost.contains(parent);
            }
            const bool fails = dice.oneIn(10);
            add(task, parents, fails, !fails && dice.oneIn(6), isSkipped, dice.between(0, 4));
            if (fails || isSkipped) {
                lost.insert(task);
            }
        }
        std::ranges::sort(starts);
    }

private:
    void add(int task, const Texts& parents, bool fails, bool stumbles, bool isSkipped, int nap) {
        const std::string id = fmt::format("t{}", task);
        const std::string ending = stumbles ? fmt::format("[ -e {0}.once ] || ! touch {0}.once", id)
                                   : fails  ? "false"
                                            : "true";
        workflow += fmt::format("- {{id: {0}, after: [{1}], retries: 1, time: 1, command: "
                                "'echo {0} >> starts; sleep 0.0{2}; {3}'}}\n",
                                id, join(parents, ", "), nap, ending);
        const int attempts = isSkipped ? 0 : 1 + static_cast<int>(fails || stumbles);
        starts.insert(starts.end(), attempts, id);
        const char* own = fails ? "failed" : "finished";
        states.push_back(fmt::format("{} {} {}", id, isSkipped ? "skipped" : own, attempts));
    }
};

void checkAgainst(const FaultCase& expected, const RunSite& site, const Run& run) {
    Texts starts = site.linesOf("starts");
    std::ranges::sort(starts);
    CHECK_EQUAL(starts, expected.starts);
    CHECK_EQUAL(taskStatesIn(run), expected.states);
}

void cutJournal(const Run& run, Dice& dice) {
    std::filesystem::resize_file(run.folder.journal(),
                                 dice.index(std::filesystem::file_size(run.folder.journal()) + 1));
}

/// Its grandchild has a session of its own, no parent, and no ear for SIGTERM.
const std::string stubbornTask = R"(tasks:
  - id: stubborn
    command: |
      echo $PPID >> keepers
      [ -e calm ] && exit
      (setsid bash -c 'trap "" TERM; echo $$ >> pids; exec sleep 300' &)
      echo $$ >> pids; exec sleep 300
  - {id: later, command: touch later, after: stubborn})";

bool anyPidLives(const RunSite& site) {
    return std::ranges::any_of(site.linesOf("pids"), [](const std::string& pid) {
        std::error_code gone; // One that only waits to be collected has no program.
        return std::filesystem::exists("/proc/" + pid + "/exe", gone);
    });
}

std::filesystem::path launchStubborn(const RunSite& site) {
    std::filesystem::path folder = site.launch(stubbornTask);
    waitUntil([&] { return site.linesOf("pids").size() == 2; });
    return folder;
}

/// A small file system that only this process and its children see.
class SmallDisk {
public:
    explicit SmallDisk(std::filesystem::path at) : at_(std::move(at)) {
        std::filesystem::create_directory(at_);
        isMounted_ = ::unshare(CLONE_NEWNS) == 0 &&
                     ::mount("none", "/", nullptr, MS_REC | MS_PRIVATE, nullptr) == 0 &&
                     ::mount("tmpfs", at_.c_str(), "tmpfs", 0, "size=2m") == 0;
    }
    SmallDisk(const SmallDisk&) = delete;
    SmallDisk& operator=(const SmallDisk&) = delete;
    ~SmallDisk() { ::umount2(at_.c_str(), MNT_DETACH); }

    bool isMounted() const { return isMounted_; }
    void fill() const { std::ofstream(at_ / "filler") << std::string(3 << 20, 'x'); }
    void makeRoom() const { std::filesystem::remove(at_ / "filler"); }

private:
    std::filesystem::path at_;
    bool isMounted_ = false;
};

} // namespace

class FaultsTest : public QObject {
    Q_OBJECT

private slots:
    void killedRunnersAndCutJournalsLoseAndRepeatNothing() {
        for (unsigned seed = 0; seed < 12; ++seed) {
            const Trace trace(fmt::format("seed {}", seed));
            Dice dice(seed);
            const FaultCase expected(dice);
            const RunSite site;
            const auto folder = site.launch(expected.workflow, "cores: 3");
            for (int blow = 0; blow < 6; ++blow) {
                QTest::qSleep(dice.between(0, 50));
                killRunner(folder);
                if (dice.oneIn(2)) {
                    cutJournal(openRun(folder), dice);
                }
                if (openRun(folder).state == RunState::Interrupted) {
                    resumeRun(folder);
                }
            }
            checkAgainst(expected, site, awaitEnd(folder));
        }
    }

    void aTaskThatOutlivesItsRunnerIsAdopted() {
        const RunSite site;
        const auto folder = site.launch(
            "tasks: [{id: a, command: 'echo a >> starts; until [ -e go ]; do sleep 0.01; done'}]");
        waitUntil([&] { return site.has("starts"); });
        killRunner(folder);
        CHECK_EQUAL(nameOf(openRun(folder).state), "interrupted");
        QVERIFY(!openRun(folder).runnerPid);
        CHECK_REFUSED(launchRun(site.prepare("tasks: [{id: b, command: 'true'}]")),
                      "may still work here");
        resumeRun(folder);
        site.write("go", "");
        CHECK_EQUAL(taskStatesIn(awaitEnd(folder)), Texts{"a finished 1"});
        CHECK_EQUAL(site.linesOf("starts"), Texts{"a"});
    }

    void aTaskThatEndsWithoutARunnerShowsAsFinished() {
        const RunSite site;
        const auto folder = site.launch("tasks: [{id: a, command: 'until [ -e go ]; do sleep 0.01; "
                                        "done'}, {id: b, after: a, command: 'true'}]");
        awaitRun(folder, [](const Run& run) { return run.count(TaskState::Running) == 1; });
        killRunner(folder);
        site.write("go", "");
        awaitRun(folder, [](const Run& run) { return run.count(TaskState::Finished) == 1; });
        resumeRun(folder);
        CHECK_EQUAL(taskStatesIn(awaitEnd(folder)), Texts{"a finished 1", "b finished 1"});
    }

    void cancelLeavesNoProcess() {
        for (const std::string before : {"nothing", "runner killed", "journal emptied"}) {
            const Trace trace(before);
            const RunSite site;
            const auto folder = launchStubborn(site);
            if (before != "nothing") {
                killRunner(folder);
            }
            if (before == "journal emptied") {
                std::filesystem::resize_file(folder / "journal.jsonl", 0);
            }
            QVERIFY(anyPidLives(site));
            cancelRun(folder);
            const Run run = awaitEnd(folder);
            CHECK_EQUAL(nameOf(run.state), "cancelled");
            CHECK_EQUAL(run.count(TaskState::Cancelled), 2U);
            QVERIFY(!anyPidLives(site) && !site.has("later"));
            site.write("calm", "");
            resumeRun(folder);
            CHECK_EQUAL(taskStatesIn(awaitEnd(folder)),
                        Texts{"stubborn finished 2", "later finished 1"});
        }
    }

    void aKilledKeeperLeavesNoProcess() {
        const RunSite site;
        const auto folder = launchStubborn(site);
        ::kill(std::stoi(site.linesOf("keepers").front()), SIGKILL);
        CHECK_EQUAL(taskStatesIn(awaitEnd(folder)), Texts{"stubborn failed 1", "later skipped 0"});
        QVERIFY(!anyPidLives(site));
    }

    void whatWentDownWithTheComputerRunsAgain() {
        for (const int signal : {SIGKILL, SIGTERM}) {
            const RunSite site;
            const auto folder = launchStubborn(site);
            killRunner(folder);
            const std::string keeper = site.linesOf("keepers").front();
            ::kill(std::stoi(keeper), signal);
            waitUntil([&] { return !std::filesystem::exists("/proc/" + keeper + "/exe"); });
            site.write("calm", "");
            resumeRun(folder);
            CHECK_EQUAL(taskStatesIn(awaitEnd(folder)),
                        Texts{"stubborn finished 2", "later finished 1"});
            QVERIFY(!anyPidLives(site));
        }
    }

    void ofManyRunnersOnlyOneStarts() {
        const RunSite site;
        const PreparedRun prepared =
            site.prepare("tasks: [{id: a, command: 'echo a >> starts; sleep 300'}]");
        const auto winnersOf = [](const std::function<void(int)>& attempt) {
            std::vector<std::future<std::string>> answers;
            for (int rival = 0; rival < 6; ++rival) {
                answers.push_back(std::async(
                    std::launch::async, [&, rival] { return refusalOf([&] { attempt(rival); }); }));
            }
            return std::ranges::count_if(answers,
                                         [](auto& one) { return one.get() == "accepted"; });
        };
        CHECK_EQUAL(winnersOf([&](int rival) {
                        launchRun(prepared, site.path(fmt::format("r{}", rival)));
                    }),
                    1);
        const auto folder = runsIn(site.path()).at(0);
        CHECK_REFUSED(site.launch("tasks: [{id: b, command: 'true'}]"),
                      "holds this working folder");
        QVERIFY(!site.has("run"));
        waitUntil([&] { return site.has("starts"); });
        killRunner(folder);
        CHECK_EQUAL(winnersOf([&](int) { resumeRun(folder); }), 1);
        cancelRun(folder);
        awaitEnd(folder);
        CHECK_EQUAL(site.linesOf("starts"), Texts{"a"});
    }

    void aFullDiskInterruptsAndLosesNothing() {
        for (unsigned seed = 100; seed < 106; ++seed) {
            const Trace trace(fmt::format("seed {}", seed));
            Dice dice(seed);
            FaultCase expected(dice);
            // This one ends only on the full disk, and its child needs room there.
            expected.workflow +=
                "- {id: gate, time: 99, command: 'touch at; until [ -e go ]; do sleep "
                "0.01; done; echo words'}\n- {id: end, time: 1, after: gate, command: 'true'}";
            expected.states.insert(expected.states.end(), {"gate finished 1", "end finished 1"});
            const RunSite site;
            const SmallDisk disk(site.path("disk"));
            if (!disk.isMounted()) {
                SKIP_UNLESS_REQUIRED("only root can mount a small file system");
            }
            const auto folder =
                launchRun(site.prepare(expected.workflow, "cores: 3"), site.path("disk/run"));
            waitUntil([&] { return site.has("at"); });
            QTest::qSleep(dice.between(0, 150));
            disk.fill();
            site.write("go", "");
            const Run stuck = awaitEnd(folder);
            CHECK_EQUAL(nameOf(stuck.state), "interrupted");
            CHECK_CONTAINS(stuck.interruption, "No space left");
            disk.makeRoom();
            resumeRun(folder);
            checkAgainst(expected, site, awaitEnd(folder));
        }
    }
};

FORERUN_SUITE(FaultsTest)

} // namespace forerun::test

#include "faults_test.moc"
