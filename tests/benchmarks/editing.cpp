// How quickly the real window answers a drag in a large graph, and an edit in a middling one.
#include "app/workbench/main_window.h"
#include "tests/benchmarks/benchmark.h"
#include "tests/support/files.h"
#include "widgets/common/facts/words.h"
#include "widgets/common/gantt/painter_surface.h"
#include "widgets/dag/graph_canvas.h"

#include <QAction>
#include <QTest>

#include <fmt/format.h>

namespace forerun::benchmark {
namespace {

class Editor {
public:
    explicit Editor(const std::filesystem::path& workflow) {
        window_.resize(1920, 1080);
        window_.show();
        window_.showView("workflow");
        window_.files().open(
            {qt(workflow.string()), qt(test::dataPath("pools/reference-fast.yaml").string())});
        settle();
        for (QAction* action : window_.findChildren<QAction*>()) {
            if (action->text() == "Fold by Kind") {
                action->trigger();
            }
        }
        settle();
    }

    GraphCanvas& canvas() const { return *window_.findChild<GraphCanvas*>(); }

    /// The time of each frame of a drag from the card with the most edges.
    std::vector<double> dragFrames(Qt::MouseButton button) {
        const auto& cards = canvas().picture()->cards();
        const auto edges = [](const GraphPicture::Card& card) {
            return card.incoming.size() + card.outgoing.size();
        };
        const QPointF centre = toQPoint(std::ranges::max_element(cards, {}, edges)->box.centre());
        canvas().centreOn(centre);
        const QPoint start = canvas().transform().map(centre).toPoint();
        QTest::mousePress(&canvas(), button, {}, start);
        settle();
        std::vector<double> frames;
        for (int step = 1; step <= 60; ++step) {
            frames.push_back(secondsOf([&] {
                QTest::mouseMove(&canvas(), start + QPoint(12 + (2 * step), step));
                QApplication::processEvents();
            }));
        }
        QTest::mouseRelease(&canvas(), button, {}, start);
        settle();
        return frames;
    }

    /// From each of some edits of a task's time until the first new headline has been painted.
    std::vector<double> editLatencies() {
        const std::string id =
            workspace_.document.project().workflows.active()->steps[StepId(0)].id;
        workspace_.selection.select(Selection::Type::Task, id);
        std::vector<double> times;
        for (int edit = 1; edit <= 30; ++edit) {
            settle();
            times.push_back(secondsOf([&] {
                WorkflowEdits(workspace_).setField({id}, "time", std::to_string(edit));
                while (workspace_.forecaster.state() == Forecaster::State::Planning &&
                       !workspace_.forecaster.hasDraft()) {
                    QApplication::processEvents(QEventLoop::WaitForMoreEvents);
                }
                QApplication::processEvents();
            }));
        }
        return times;
    }

private:
    void settle() const {
        do {
            QTest::qWait(5);
        } while (workspace_.activity.current() != nullptr);
    }

    Workspace workspace_;
    MainWindow window_{workspace_};
};

bool reportTimes(std::string_view what, const std::vector<double>& times, double target) {
    const Range range = rangeOf(times);
    fmt::print("| {} | {:.1f} ms | {:.1f} ms | {:.0f} ms |\n", what, 1e3 * range.median,
               1e3 * range.p95, 1e3 * target);
    return range.p95 < target;
}

} // namespace

bool editing() {
    const test::Scratch scratch;
    qputenv("XDG_CONFIG_HOME", scratch.path().c_str());
    fmt::print("| Action | Median | 95th percentile | Target |\n|---|---|---|---|\n");
    bool met = true;
    {
        Editor editor(scratch.write("run.json", montageCopies(3)));
        for (const std::string_view zoom : {"all in view", "full size"}) {
            met = reportTimes(fmt::format("Dragging a task, {}", zoom),
                              editor.dragFrames(Qt::LeftButton), 0.016) &&
                  met;
            met = reportTimes(fmt::format("Dragging the view, {}", zoom),
                              editor.dragFrames(Qt::MiddleButton), 0.016) &&
                  met;
            editor.canvas().zoom(1 / editor.canvas().transform().m11(), {});
        }
    }
    Editor editor(test::dataPath("workflows/wfformat/v1.5/bwa-chameleon-large-001.json"));
    return reportTimes("From an edit to the new headline, 1,004 tasks", editor.editLatencies(),
                       0.1) &&
           met;
}

} // namespace forerun::benchmark
