// From steps to tasks and edges: foreach, joins, files and cycles.
#include "tests/support/builders.h"
#include "tests/support/checks.h"

namespace forerun::test {

class ExpansionTest : public QObject {
    Q_OBJECT

private slots:
    void foreachFormsAProduct() {
        const Workload workload = workloadFrom(R"(
parameters: {samples: [A, 007], n: 3}
tasks:
  - {id: align, foreach: {sample: samples, part: 2..n}, time: 10 * part}
  - {id: tile, kind: align, foreach: {side: [left]}})");
        CHECK_EQUAL(taskNamesOf(workload), Texts{"align[A,2]", "align[A,3]", "align[007,2]",
                                                 "align[007,3]", "tile[left]"});
        CHECK_EQUAL(workload.graph->kinds.size(), 1U);
        CHECK_EQUAL(workload.referenceSeconds(TaskId(3)), 30);
    }

    void afterJoinsOnSharedVariables() {
        CHECK_EQUAL(edgesOf(workloadFrom(R"(tasks:
  - {id: a, foreach: {s: [x, y], i: 1..2}}
  - {id: b, foreach: {s: [y, x]}, after: [{task: a, data: 10 * i}]}
  - {id: c, foreach: {k: [1]}, after: b}
  - {id: d, after: ['b[y]']})")),
                    Texts{"a[x,1]>b[x]:10", "a[x,2]>b[x]:20", "a[y,1]>b[y]:10", "a[y,2]>b[y]:20",
                          "b[x]>c[1]:0", "b[y]>c[1]:0", "b[y]>d:0"});
    }

    void anInstanceThatMatchesNoParentIsNamedOnce() {
        Warnings warnings;
        workloadFrom(
            "tasks: [{id: a, foreach: {s: [x]}}, {id: b, foreach: {s: [x, y, z]}, after: a}]",
            warnings);
        CHECK_EQUAL(warnings.size(), 1U);
        CHECK_CONTAINS(textOf(warnings), "values of 'b[y]'");
    }

    void unlikeUnitsDoNotAddUp() {
        for (const std::string amount :
             {"memory: 1GiB + 2s", "time: 2s - 1kB + n", "time: 'max(1s, 1MB)'"}) {
            CHECK_REFUSED(workloadFrom("{parameters: {n: 1}, tasks: [{id: a, " + amount + "}]}"),
                          "a mix of units");
        }
    }

    void filesMakeOneEdgeWithAllTheirBytes() {
        CHECK_EQUAL(edgesOf(workloadFrom(R"(
parameters: {samples: [A, B]}
tasks:
  - {id: merge, inputs: ['./out/{samples}.sam', out/A.log]}
  - id: align
    foreach: {s: samples}
    outputs: [{path: 'out/{s}.sam', size: 1kB}, {path: 'out/{s}.log', size: 5}, {path: '{s}.unread', size: 7}]
  - {id: peek, inputs: [out/B.sam], after: [{task: 'align[B]', data: 2}]})")),
                    Texts{"align[A]>merge:1005", "align[B]>merge:1000", "align[B]>peek:2"});
    }

    void foldersAndOtherSpellingsMakeEdges() {
        const auto edgesFor = [](const std::string& output, const std::string& input) {
            return edgesOf(
                workloadFrom(fmt::format("{{workdir: /w, tasks: [{{id: r, inputs: ['{}']}}, {{id: "
                                         "w, outputs: [{{path: '{}', size: 5}}]}}]}}",
                                         input, output)));
        };
        CHECK_EQUAL(edgesFor("d/", "d"), Texts{"w>r:5"});
        CHECK_EQUAL(edgesFor("d", "/w/d"), Texts{"w>r:5"});
        CHECK_EQUAL(edgesFor("d", "d/e/f"), Texts{"w>r:?"});
        CHECK_EQUAL(edgesFor("d/e/f", "d/"), Texts{"w>r:?"});
        CHECK_EQUAL(edgesFor("d", "dd/f"), Texts());
        CHECK_EQUAL(edgesFor("d", "/ww/d"), Texts());
        Warnings warnings;
        CHECK_EQUAL(
            edgesOf(workloadFrom("tasks: [{id: r, inputs: [d]}, {id: w, after: r, outputs: [d/f]}]",
                                 warnings)),
            Texts{"r>w:0"});
        CHECK_CONTAINS(textOf(warnings), "folders make no edges");
    }

    void twoWritersNeedAChoice() {
        const std::string writers = "tasks:\n- {id: a, outputs: [{path: f, size: 1}]}\n"
                                    "- {id: b, outputs: [{path: f, size: 2}]}\n";
        CHECK_REFUSED(workloadFrom(writers + "- {id: c, inputs: f}"),
                      ":4: error: task 'c' reads 'f', which both 'a' and 'b' write");
        CHECK_EQUAL(edgesOf(workloadFrom(writers + "- {id: c, inputs: f, after: b}")),
                    Texts{"b>c:2"});
    }

    void anEditInPlaceFollowsTheCreatorInAnyOrder() {
        const std::string edit = "- {id: edit, inputs: f, outputs: f}\n";
        const std::string make = "- {id: make, outputs: [{path: f, size: 1}]}\n";
        CHECK_EQUAL(edgesOf(workloadFrom("tasks:\n" + make + edit)), Texts{"make>edit:1"});
        CHECK_EQUAL(edgesOf(workloadFrom("tasks:\n" + edit + make)), Texts{"make>edit:1"});
        CHECK_EQUAL(
            edgesOf(workloadFrom("tasks:\n" + edit + "- {id: again, inputs: f, outputs: f}")),
            Texts{"edit>again:?"});
    }

    void aCycleIsNamedWithoutItsBystanders() {
        CHECK_REFUSED(workloadFrom(R"(tasks:
  - {id: tail, after: a}
  - {id: a, after: [head, c]}
  - {id: b, after: a, outputs: f}
  - {id: c, inputs: f}
  - {id: head})"),
                      ":3: error: these tasks form a cycle: 'a' -> 'b' -> 'c' -> 'a';");
        CHECK_REFUSED(workloadFrom("tasks: [{id: a, after: a}]"), "'a' -> 'a'");
    }

    void aLongChainNeedsNoDeepStack() {
        constexpr std::size_t count = 200000;
        IdVector<EdgeId, Arc> arcs;
        for (std::size_t task = 1; task < count; ++task) {
            arcs.add({TaskId(task), TaskId(task - 1)});
        }
        const Dag dag(count, arcs);
        CHECK_EQUAL(dag.order().size(), count);
        QVERIFY(std::ranges::is_sorted(dag.order(), std::greater<>()));
    }

    void refusesLoopsThatCannotBeMeant() {
        const auto expandLoop = [](const std::string& loop) {
            workloadFrom("{parameters: {samples: [A]}, tasks: [{id: t, foreach: {" + loop + "}}]}");
        };
        CHECK_REFUSED(expandLoop("s: sampels"), "did you mean 'samples'");
        CHECK_REFUSED(expandLoop("s: [A, A]"), "'t[A]' is used twice");
        CHECK_REFUSED(expandLoop("i: 1..2.5"), "not a whole number");
        CHECK_REFUSED(expandLoop("i: 1..1e12"), "more than");
        CHECK_REFUSED(expandLoop("i: 1..10000, j: 1..10000"), "more than");
        CHECK_REFUSED(expandLoop("cores: [1]"), "choose another name");
    }

    void anEmptyLoopIsWorthAWarning() {
        Warnings warnings;
        const Workload workload =
            workloadFrom("tasks: [{id: a, foreach: {i: []}}, {id: b, after: a}]", warnings);
        CHECK_EQUAL(taskNamesOf(workload), Texts{"b"});
        CHECK_CONTAINS(textOf(warnings), "gives 'a' no task");
    }
};

FORERUN_SUITE(ExpansionTest)

} // namespace forerun::test

#include "expansion_test.moc"
