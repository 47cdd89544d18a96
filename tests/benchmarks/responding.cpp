// The longest that the real window stops answering, for each action on 100,000 tasks.
#include "app/workbench/main_window.h"
#include "core/base/files.h"
#include "core/execution/launch/control.h"
#include "tests/benchmarks/benchmark.h"
#include "tests/support/files.h"
#include "widgets/common/facts/words.h"
#include "widgets/document/runs/run_snapshot.h"
#include "widgets/document/workflow_edits.h"

#include <QTest>
#include <QTimer>

#include <fmt/format.h>

#include <QAction>
#include <ctime>

namespace forerun::benchmark {
namespace {

double secondsOnClock(clockid_t clock) {
    timespec now{};
    clock_gettime(clock, &now);
    return static_cast<double>(now.tv_sec) + (1e-9 * static_cast<double>(now.tv_nsec));
}

/// The longest time between two beats.
struct Pause {
    clockid_t clock;
    double last = secondsOnClock(clock);
    double longest = 0;

    void beat() {
        const double now = secondsOnClock(clock);
        longest = std::max(longest, now - std::exchange(last, now));
    }
};

class Pulse {
public:
    explicit Pulse(const Activity& activity) : activity_(activity) {}

    /// Follows the action until all that it has set going is done, or for `patience` seconds.
    void take(std::string_view name, const std::function<void()>& action, int patience = 600) {
        Pause wall{CLOCK_MONOTONIC};
        Pause busy{CLOCK_THREAD_CPUTIME_ID};
        QTimer heart;
        QObject::connect(&heart, &QTimer::timeout, [&] {
            wall.beat();
            busy.beat();
        });
        heart.start(1);
        const double whole = secondsOf([&] {
            action();
            const QDeadlineTimer end(1000 * patience);
            do {
                QTest::qWait(50);
            } while (activity_.current() != nullptr && !end.hasExpired());
            QTest::qWait(50);
        });
        fmt::print("| {} | {:.0f} ms | {:.0f} ms | {:.1f} s |\n", name, 1e3 * wall.longest,
                   1e3 * busy.longest, whole);
        longest = std::max(longest, wall.longest);
    }

    double longest = 0;

private:
    const Activity& activity_;
};

void takeEdits(Pulse& pulse, Workspace& workspace, const std::string& step) {
    const auto edit = [&](std::string_view name,
                          const std::function<bool(WorkflowEdits&)>& change) {
        pulse.take(name, [&] {
            if (WorkflowEdits edits(workspace); !change(edits)) {
                throw std::runtime_error(fmt::format("{} was refused", name));
            }
        });
    };
    edit("Add a task", [](WorkflowEdits& edits) { return edits.addTask({0, 0}); });
    edit("Give it a time",
         [](WorkflowEdits& edits) { return edits.setField({"task"}, "time", "1"); });
    edit("Connect it", [&](WorkflowEdits& edits) { return edits.link({step, "task"}); });
    edit("Move it", [](WorkflowEdits& edits) { return edits.move({.tasks = {{"task", {9, 9}}}}); });
    edit("Rename it", [](WorkflowEdits& edits) { return edits.rename("task", "last"); });
    std::string clipboard;
    edit("Copy it",
         [&](WorkflowEdits& edits) { return !(clipboard = edits.copy({"last"})).empty(); });
    edit("Paste it", [&](WorkflowEdits& edits) { return edits.paste(clipboard); });
    edit("Disconnect it", [&](WorkflowEdits& edits) { return edits.unlink({step, "last"}); });
    edit("Delete it", [](WorkflowEdits& edits) { return edits.remove({"last", "last_2"}); });
    edit("Set a deadline", [](WorkflowEdits& edits) { return edits.setDeadline("100h"); });
}

// Some would compute for minutes, so the next follows after a few seconds.
void takeCommands(Pulse& pulse, MainWindow& window) {
    constexpr int patience = 4;
    const auto command = [&](const QString& text) {
        for (QAction* action : window.findChildren<QAction*>()) {
            const auto isOnShow = [](QObject* user) {
                return user->isWidgetType() && static_cast<QWidget*>(user)->isVisible();
            };
            if (action->text() == text &&
                std::ranges::any_of(action->associatedObjects(), isOnShow)) {
                pulse.take(text.toStdString(), [&] { action->trigger(); }, patience);
                return;
            }
        }
        throw std::runtime_error("there is no command " + text.toStdString());
    };
    for (const char* text : {"Select All", "Fold by Kind", "Fold by Kind"}) {
        command(text);
    }
    window.showView("schedule");
    command("Critical Path");
    for (const std::string page :
         {"finish", "deadline", "algorithms", "steps", "jobs", "cost", "failures", "select"}) {
        pulse.take("Page: " + page, [&] { window.showView(qt(page)); }, patience);
    }
    command("Re&hearse");
}

double longestPauseOn(const std::filesystem::path& workflow, const std::filesystem::path& pool) {
    Workspace workspace;
    MainWindow window(workspace);
    window.resize(1920, 1080);
    window.show();
    QTest::qWait(200);
    workspace.forecaster.setEffort(0);
    Pulse pulse(workspace.activity);
    const QString saved = qt(workflow.string()) + ".forerun";
    pulse.take("Open", [&] { window.files().open({qt(workflow.string()), qt(pool.string())}); });
    for (const QString& view : MainWindow::viewNames()) {
        pulse.take("View: " + view.toStdString(), [&] { window.showView(view); });
    }
    const auto graph = workspace.forecaster.workload()->graph;
    for (const std::string view : {"schedule", "workflow"}) {
        window.showView(qt(view));
        QTest::qWait(200);
        const TaskId task(view == "schedule" ? 0 : graph->tasks.size() - 1);
        pulse.take("Select a kind in " + view, [&] {
            workspace.selection.select(Selection::Type::Kind,
                                       graph->kinds[graph->tasks[task].kind]);
        });
        pulse.take("Select a task in " + view, [&] {
            workspace.selection.select(Selection::Type::Task, graph->tasks[task].name);
        });
        pulse.take("Edit in " + view, [&] {
            WorkflowEdits(workspace).setField({graph->stepOf(task).id}, "time", "77");
        });
        pulse.take("Undo in " + view, [&] { workspace.document.history().undo(); });
    }
    takeEdits(pulse, workspace, graph->stepOf(TaskId(graph->tasks.size() - 1)).id);
    pulse.take("Save", [&] { workspace.document.save(saved); });
    pulse.take("Close", [&] { window.files().closeProject(); });
    pulse.take("Open the project", [&] { window.files().open({saved}); });
    window.showView("workflow");
    takeCommands(pulse, window);
    pulse.take(
        "Follow the rehearsal",
        [&] {
            if (!QTest::qWaitFor([&] { return workspace.monitor.shown() != nullptr; }, 120'000)) {
                throw std::runtime_error("the rehearsal did not start");
            }
            QTest::qWait(5000);
        },
        4);
    cancelRun(workspace.monitor.shown()->run.folder.root);
    return pulse.longest;
}

} // namespace

bool responding() {
    const test::Scratch scratch;
    qputenv("XDG_CONFIG_HOME", scratch.path().c_str());
    qputenv("XDG_CACHE_HOME", scratch.path().c_str());
    const std::string mosaic = qt(readFile(test::examplePath("mosaic/workflow.yaml")))
                                   .replace("tiles: 48", "tiles: 8334")
                                   .toStdString();
    double longest = 0;
    for (const auto& workflow :
         {scratch.write("mosaic.yaml", mosaic), scratch.write("montage.json", montageCopies(58))}) {
        fmt::print("\n| {} | Longest pause | Computing in one | Done after |\n|---|---|---|---|\n",
                   workflow.filename().string());
        longest =
            std::max(longest, longestPauseOn(workflow, test::examplePath("mosaic/pool.yaml")));
    }
    return longest < 0.1;
}

} // namespace forerun::benchmark
