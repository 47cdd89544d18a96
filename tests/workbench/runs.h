// A window under test that launches real runs.
#pragma once

#include "core/execution/launch/control.h"
#include "tests/workbench/notices.h"
#include "widgets/document/runs/run_snapshot.h"
#include "widgets/monitor/launch_dialog.h"

#include <QPlainTextEdit>

namespace forerun::test {

/// `held` prints, and then waits until the file "go" exists. Every task notes its start in "ran".
inline constexpr std::string_view gated =
    "name: gated\n"
    "parameters: {word: one}\n"
    "tasks:\n"
    "  - {id: first, time: 50, command: 'echo first {word} >> ran'}\n"
    "  - {id: held, time: 100, after: first, command: 'echo held >> ran; echo \"<b>waiting\"; "
    "until [ -e go ]; do sleep 0.02; done; echo released'}\n"
    "  - {id: last, foreach: {i: 1..2}, time: 10, after: held, command: 'echo last >> ran'}\n";

template <class Condition>
bool eventually(const Condition& condition) {
    return QTest::qWaitFor(condition, noticePatienceMs);
}

/// A folder whose runs end with it.
class Workdir : public Scratch {
public:
    Workdir() = default;
    Workdir(const Workdir&) = delete;
    Workdir& operator=(const Workdir&) = delete;
    ~Workdir() {
        for (const std::filesystem::path& run : runsIn(path())) {
            cancelRun(run);
            eventually([&] { return !openRun(run).runnerPid; });
        }
    }

    QString workflow(std::string_view content) const {
        return qt(write("w.yaml", content).string());
    }
    QString read(std::string_view name) const {
        QFile file(path(name));
        return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    }
};

class RunDriver : public Driver {
public:
    explicit RunDriver(const QString& file) { open({file}); }

    void shortcut(Qt::Key key, Qt::KeyboardModifiers modifiers = Qt::ControlModifier) {
        window.activateWindow();
        static_cast<void>(QTest::qWaitForWindowActive(&window));
        QTest::keyClick(&window, key, modifiers);
        settle();
    }
    bool asksToReview() const {
        const auto dialogs = window.findChildren<LaunchDialog*>();
        return std::ranges::any_of(dialogs, &QWidget::isVisible);
    }
    void agree() const { answerNotice(*this, "Run these commands"); }
    void runAndAgree() {
        shortcut(Qt::Key_R);
        agree();
    }

    const RunSnapshot* shown() const { return workspace.monitor.shown().get(); }
    bool reaches(RunState state) const {
        const bool reached =
            eventually([&] { return shown() != nullptr && shown()->run.state == state; });
        settle();
        return reached;
    }
    bool reaches(const std::string& task, TaskState state) const {
        return eventually([&] {
            return shown() != nullptr &&
                   shown()->run.taskStates[shown()->graph->taskByName.at(task)] == state;
        });
    }
    QString output() const { return named<QPlainTextEdit>("Output").toPlainText(); }
    QString cell(int row, int column) const {
        return named<QTableView>("Kinds of the run").model()->index(row, column).data().toString();
    }
    std::size_t recordSets() const { return workspace.document.project().records.entries.size(); }
};

} // namespace forerun::test
