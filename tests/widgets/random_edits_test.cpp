#include "core/formats/native/native.h"
#include "core/formats/text/tree_syntax.h"
#include "core/models/binding.h"
#include "core/project/storage/store.h"
#include "tests/support/builders.h"
#include "tests/support/checks.h"
#include "tests/support/suite.h"
#include "tests/widgets/driver.h"
#include "widgets/document/workflow_edits.h"

#include <random>

namespace forerun::test {

class RandomEditsTest : public QObject {
    Q_OBJECT

    static std::string documentOf(const Project& project) {
        return toJson(toTree(*project.workflows.active(), "/"));
    }

    // Many of these are faulty, and must be refused.
    static void editAtRandom(Workspace& workspace, std::mt19937& random) {
        const auto workflow = workspace.document.project().workflows.active();
        const auto pick = [&](const Texts& choices) { return choices[random() % choices.size()]; };
        WorkflowEdits edits(workspace);
        if (workflow->steps.empty()) {
            edits.addTask({});
            return;
        }
        const auto step = [&] {
            return workflow->steps[StepId(random() % workflow->steps.size())].id;
        };
        const Point point{static_cast<double>(random() % 500),
                          -static_cast<double>(random() % 500)};
        const std::vector<std::function<bool()>> choices{
            [&] { return edits.addTask(point); },
            [&] { return edits.remove({step()}); },
            [&] {
                return edits.rename(step(), pick({"a", "b c", "x[1]", "7", "null", "é: #'", ""}));
            },
            [&] { return edits.move({{{step(), point}}}); },
            [&] { return edits.link({step(), step()}); },
            [&] { return edits.link({step(), step()}, StepLink{step(), step()}); },
            [&] { return edits.unlink({step(), step()}); },
            [&] { return edits.setEdgeData({step(), step()}, pick({"1MB", "", "bases", "-1"})); },
            [&] { return edits.paste(edits.copy({step(), step()})); },
            [&] { return edits.assign({.model = pick({"align.model", ""}), .steps = {step()}}); },
            [&] {
                return edits.assign(
                    {.model = "align.model", .kind = workflow->findStep(step())->kindName()});
            },
            [&] {
                return edits.setField(
                    {step(), step()},
                    pick({"kind", "time", "cores", "memory", "foreach", "command", "inputs",
                          "outputs"}),
                    pick({"", "2", "k", "i: 1..3", "bases / 7", "f.txt | 5kB", "1..4", "{"}));
            },
        };
        choices[random() % choices.size()]();
    }

private slots:
    void everyStateCanBeSavedAndAllEditsCanBeUndone() {
        const Scratch scratch;
        for (unsigned seed = 0; seed < 10; ++seed) {
            const Trace trace(fmt::format("seed {}", seed));
            std::mt19937 random(seed);
            Workspace workspace;
            const auto settle = [&] {
                while (workspace.activity.current() != nullptr) {
                    QApplication::processEvents(QEventLoop::WaitForMoreEvents);
                }
            };
            workspace.document.open({qt(examplePath("variant-calling/workflow.yaml").string())});
            settle();
            const std::string start = documentOf(workspace.document.project());
            QUndoStack& history = workspace.document.history();
            history.clear();
            for (int edit = 0; edit < 40; ++edit) {
                editAtRandom(workspace, random);
                settle();
                if (!workspace.forecaster.workload()) {
                    history.undo(); // On a very slow machine, the check may not have finished.
                    settle();
                }
            }
            QVERIFY(history.index() > 15);
            const Project edited = workspace.document.project();
            saveProject(edited, scratch.path("p.forerun"));
            const Project reopened = loadProject(scratch.path("p.forerun"));
            CHECK_EQUAL(documentOf(reopened), documentOf(edited));
            Warnings ignored;
            CHECK_EQUAL(edgesOf(workloadOf(reopened.workflows.active(), *reopened.models, ignored)),
                        edgesOf(*workspace.forecaster.workload()));

            const int steps = history.index();
            history.setIndex(0);
            CHECK_EQUAL(documentOf(workspace.document.project()), start);
            history.setIndex(steps);
            QVERIFY(workspace.document.project() == edited);
        }
    }
};

FORERUN_SUITE(RandomEditsTest)

} // namespace forerun::test

#include "random_edits_test.moc"
