#include "core/formats/native/field_text.h"
#include "core/models/binding.h"
#include "core/workflow/contract_terms.h"
#include "core/workflow/editing.h"
#include "tests/support/builders.h"
#include "tests/support/checks.h"
#include "tests/support/suite.h"

#include <QTest>

namespace forerun::test {

class EditingTest : public QObject {
    Q_OBJECT

    static Workflow pipeline() {
        return *contentsFrom("kinds: {make: {time: 5}}\n"
                             "positions: {tasks: {'make[x]': [1, 2], use: [3, 4]}}\n"
                             "tasks:\n"
                             "  - {id: make, foreach: {s: [x, y]}, command: 'gen > {s}.txt 2> "
                             "my{s}.txt', outputs: [{path: '{s}.txt', size: 7}]}\n"
                             "  - {id: use, inputs: [x.txt, other]}\n"
                             "  - {id: last, after: ['make[y]', use]}\n")
                    .workflow;
    }
    static Workload expanded(const Workflow& workflow) {
        Warnings ignored;
        return workloadOf(std::make_shared<const Workflow>(workflow), {}, ignored);
    }

private slots:
    void renamingCarriesReferencesPositionsAndTheKindsModel() {
        Workflow workflow = pipeline();
        renameStep(workflow, "make", "build");
        CHECK_EQUAL(edgesOf(expanded(workflow)),
                    Texts{"build[x]>use:7", "build[y]>last:0", "use>last:0"});
        CHECK_EQUAL(expanded(workflow).referenceSeconds(TaskId(0)), 5);
        CHECK_EQUAL(workflow.positions.tasks.at("build[x]").y, 2);
        CHECK_REFUSED(renameStep(workflow, "use", "last"), "is taken");
    }

    void anEditSharesOtherStepsAndLeavesTheOriginal() {
        const Workflow original = pipeline();
        const auto sharedAfter = [&](const std::function<void(Workflow&)>& edit) {
            Workflow edited = original;
            edit(edited);
            Texts shared;
            for (const Step& step : edited.steps) {
                if (&step == original.findStep(step.id)) {
                    shared.push_back(step.id);
                }
            }
            return shared;
        };
        CHECK_EQUAL(sharedAfter([](Workflow& w) {
                        changeSteps(w, {"use"}, [](Step& step) { step.inputs.clear(); });
                    }),
                    Texts{"make", "last"});
        CHECK_EQUAL(sharedAfter([](Workflow& w) { renameStep(w, "use", "read"); }), Texts{"make"});
        CHECK_EQUAL(sharedAfter([](Workflow& w) { removeSteps(w, {"make"}); }), Texts{"use"});
        CHECK_EQUAL(sharedAfter([](Workflow& w) { connectSteps(w, "make", "last"); }),
                    Texts{"make", "use"});
        CHECK_EQUAL(sharedAfter([](Workflow& w) { pasteSteps(w, w, {}); }),
                    Texts{"make", "use", "last"});
        CHECK_EQUAL(edgesOf(expanded(original)), edgesOf(expanded(pipeline())));
    }

    void anIdWithBracketsIsNoTaskOfAnotherStep() {
        const Workflow original =
            *contentsFrom("tasks: [{id: a}, {id: 'a[x]'}, {id: b, after: ['a[x]']}]").workflow;
        Workflow workflow = original;
        renameStep(workflow, "a", "c");
        CHECK_EQUAL(edgesOf(expanded(workflow)), Texts{"a[x]>b:0"});
        workflow = original;
        removeSteps(workflow, {"a"});
        CHECK_EQUAL(edgesOf(expanded(workflow)), Texts{"a[x]>b:0"});
        CHECK_EQUAL(copySteps(original, {"a"}).steps.size(), 1U);
        CHECK_EQUAL(copySteps(original, {"a[x]"}).steps[StepId(0)].id, "a[x]");
    }

    void pinsAndContractsFollowTheirStep() {
        Workflow workflow =
            *contentsFrom("{tasks: [{id: a, foreach: {i: 1..2}}, {id: b}], pins: [{task: 'a[2]', "
                          "cluster: c}], "
                          "contracts: [{task: 'a[1]', watch: false}, {kind: b, watch: false}]}")
                 .workflow;
        renameStep(workflow, "a", "x");
        renameStep(workflow, "b", "y");
        CHECK_EQUAL(Texts{workflow.pins[0].task, workflow.contracts->terms[0].task,
                          workflow.findStep("y")->kindName()},
                    Texts{"x[2]", "x[1]", "b"});
        removeSteps(workflow, {"x"});
        QVERIFY(workflow.pins.empty() && workflow.contracts->terms.size() == 1);
    }

    void aPasteLeavesOtherFilesOfTheSameNameAlone() {
        Workflow workflow =
            *contentsFrom("tasks: [{id: a, outputs: [f], command: 'cat old/f ../f > ./f; wc f'}]")
                 .workflow;
        pasteSteps(workflow, copySteps(workflow, {"a"}), {});
        CHECK_EQUAL(workflow.findStep("a_2")->command, "cat old/f ../f > ./f_2; wc f_2");
    }

    void removingLeavesNothingThatNamesTheStep() {
        Workflow workflow = pipeline();
        removeSteps(workflow, {"make"});
        CHECK_EQUAL(edgesOf(expanded(workflow)), Texts{"use>last:0"});
        QVERIFY(workflow.kinds.empty() && workflow.positions.tasks.size() == 1);
    }

    void disconnectingRemovesOnlyWhatMakesTheEdge() {
        Workflow workflow = pipeline();
        disconnectSteps(workflow, *expanded(workflow).graph, "make", "use");
        CHECK_EQUAL(edgesOf(expanded(workflow)), Texts{"make[y]>last:0", "use>last:0"});
        CHECK_EQUAL(fieldText(*workflow.findStep("use"), "inputs"), "other");
    }

    void pastedStepsGetTheirOwnIdsAndFiles() {
        Workflow workflow = pipeline();
        CHECK_EQUAL(pasteSteps(workflow, copySteps(workflow, {"make", "last"}), {10, 10}),
                    StepIds{"last_2", "make_2"});
        CHECK_EQUAL(edgesOf(expanded(workflow)),
                    Texts{"make[x]>use:7", "make[y]>last:0", "make_2[y]>last_2:0", "use>last:0",
                          "use>last_2:0"});
        CHECK_EQUAL(workflow.findStep("make_2")->command, "gen > {s}_2.txt 2> my{s}.txt");
        CHECK_EQUAL(workflow.positions.tasks.at("make_2[x]").x, 11);

        Workflow other;
        pasteSteps(other, copySteps(workflow, {"last"}), {});
        CHECK_EQUAL(taskNamesOf(expanded(other)), Texts{"last"});
    }

    void reachFollowsTheEdgesEitherWay() {
        const Workload workload = expanded(pipeline());
        const TaskGraph& graph = *workload.graph;
        CHECK_EQUAL(
            graph.namesOf(Reach(graph, StepId(1), Reach::Direction::Upstream).pathTo(StepId(0))),
            Texts{"make[x]", "use"});
        CHECK_EQUAL(
            graph.namesOf(Reach(graph, StepId(1), Reach::Direction::Downstream).pathTo(StepId(2))),
            Texts{"use", "last"});
        QVERIFY(Reach(graph, StepId(1), Reach::Direction::Downstream).pathTo(StepId(0)).empty());
    }

    void aFieldsTextReadsBackAsTheSame() {
        const std::vector<std::pair<std::string, std::string>> fields{
            {"foreach", "s: [A, \"b, c\", 007], i: 1..n"},
            {"time", "fast: 9, slow: \"max(1, n)\""},
            {"cores", "2..8"},
            {"inputs", "{s}.fq\na b.txt | 2 * n\nref |  | site"},
            {"command", "a: {b}\n# c"}};
        for (const auto& [key, text] : fields) {
            CHECK_EQUAL(fieldText(withField({.id = "t"}, key, text), key), text);
        }
        const std::string parameters = "n: 007\nwords: [\"a, b\", \"null\", \"\"]";
        CHECK_EQUAL(parametersText(parseParameters(parameters)), parameters);
    }
};

FORERUN_SUITE(EditingTest)

} // namespace forerun::test

#include "editing_test.moc"
