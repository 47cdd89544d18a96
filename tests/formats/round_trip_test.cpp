// What Forerun writes, it reads back as the same thing.
#include "core/base/files.h"
#include "core/formats/registry.h"
#include "core/formats/text/tree_syntax.h"
#include "tests/support/builders.h"
#include "tests/support/checks.h"
#include "tests/support/files.h"
#include "tests/support/random_cases.h"

#include <QJsonDocument>

namespace forerun::test {
namespace {

const std::string everyWorkflowKey = R"(
name: all
parameters: {n: 2, samples: [A, 007, 1.50], one: [x], flag: 'true'}
models:
  m: {kind: formula, payload: {time: 3 * k, spread: 0.2, output_size: k}}
kinds:
  work: {model: m, with: {k: n + 1}}
tasks:
  - {id: first, time: 1h 30min, command: 'echo {flag}: yes', retries: 2, outputs: [{path: ref, size: 2MB}]}
  - {id: a, kind: work, foreach: {s: samples, i: 1..n}, cores: 2..8, nodes: 2, memory: n * 1GiB,
     inputs: [ref, {path: far, size: 1, at: c0}], outputs: '{s}.{i}'}
  - {id: b, foreach: {x: one, y: [p, q]}, time: {c0: 4, c1: 2min}, spread: 0.5, after: [first, {task: a, data: 5kB}]}
)";

std::string written(const Contents& contents, std::string_view format) {
    Warnings warnings;
    return findWriter(format).write(contents, "test.yaml", warnings);
}

// Gathered from the values themselves, so that a key which the writer drops is missed.
Texts everythingIn(const Workload& workload) {
    Texts facts = edgesOf(workload);
    for (const TaskId task : workload.graph->tasks.ids()) {
        const Step& step = workload.graph->stepOf(task);
        const Demand& demand = workload.demandOf(task);
        facts.push_back(fmt::format(
            "{} {} {} {} {} {} {} {} {} {} {}", workload.graph->tasks[task].name, step.kindName(),
            step.command, step.cores.least, step.cores.most, step.nodes.most, step.retries,
            shown(demand.memory), shown(demand.spread), shown(workload.referenceSeconds(task)),
            shown(workload.sizes[task].outputs)));
        for (const FileSpec& input : step.inputs) {
            facts.push_back(input.path + " " + input.site);
        }
    }
    return facts;
}

Tree treeOfAwkwardText() {
    Tree map = Tree::map();
    for (const char* text :
         {"null",   "~",    "true",    "No",       "007",      "1e3",    "1:30",   "",
          " a ",    "a: b", "a #b",    "- a",      "-",        "[a]",    "{a}",    "a, b",
          "*a",     "&a",   "!a",      "|",        ">",        "%a",     "@a",     "? a",
          "a?",     "a:",   "<<",      "---",      "...",      "it's",   "\"",     "\\",
          "a\nb\n", "\t",   "\x1b[0m", "größe 😀", "a\u00a0b", "\u0085", "\u2028", "\ufeff"}) {
        map.set(text, Tree::listOfText({text}));
    }
    return map;
}

} // namespace

class RoundTripTest : public QObject {
    Q_OBJECT

private slots:
    void aWorkflowKeepsEveryKey() {
        const Contents contents = contentsFrom(everyWorkflowKey);
        for (const char* format : {"yaml", "json"}) {
            const std::string text = written(contents, format);
            const Trace trace(text);
            CHECK_EQUAL(everythingIn(workloadFrom(text)),
                        everythingIn(workloadFrom(everyWorkflowKey)));
            QVERIFY(contentsFrom(text).workflow->parameters == contents.workflow->parameters);
            CHECK_EQUAL(written(contentsFrom(text), format), text);
        }
        QVERIFY(QJsonDocument::fromJson(written(contents, "json").c_str()).isObject());
    }

    void aPoolKeepsEveryKey() {
        const Contents contents = contentsFrom(R"(
clusters:
  - {name: a, nodes: 4, cores: 32, speed: 0.1, memory: 1234567B, price: 0, local: true}
  - {name: '1', nodes: 1, slurm: {partition: main, host: login.example.org}}
  - {name: c, nodes: 1, slurm: {}}
network: {bandwidth: 10Gbit/s, latency: 0s}
links: [{between: [a, '1'], latency: 20ms}, {between: [a, a], bandwidth: 1GiB/s}])");
        for (const char* format : {"yaml", "json"}) {
            QVERIFY2(poolFrom(written(contents, format)) == *contents.pool, format);
        }
        CHECK_REFUSED(written(contents, "wfformat"), "only workflows");
    }

    void awkwardTextStaysText() {
        const Tree tree = treeOfAwkwardText();
        for (const Tree& again : {parseYaml(toYaml(tree), "f"), parseJson(toJson(tree), "f")}) {
            CHECK_EQUAL(again.children.size(), tree.children.size());
            for (std::size_t i = 0; i < tree.children.size(); ++i) {
                CHECK_EQUAL(again.children[i].key, tree.children[i].key);
                CHECK_EQUAL(again.children[i].children.at(0).scalar, tree.children[i].key);
            }
        }
    }

    void seededWorkflowsPlanTheSameInEveryFormat() {
        for (unsigned seed = 0; seed < 60; ++seed) {
            const Trace trace(fmt::format("seed {}", seed));
            Dice dice(seed);
            // WfFormat has no times by cluster and no node counts.
            const std::string format = dice.pick({"yaml", "json", "wfformat"});
            const CaseShape shape = format == "wfformat" ? CaseShape::OneCore : CaseShape::Mixed;
            const std::string workflow = randomWorkflow(dice, shape);
            const std::string pool = randomPool(dice, shape);
            const Problem before = problemFrom(workflow, pool);
            const Problem after = problemFrom(written(contentsFrom(workflow), format), pool);
            CHECK_EQUAL(placementsOf(after, validPlan(after)),
                        placementsOf(before, validPlan(before)));
        }
    }

    void recordsKeepTheirEdgesInEveryFormat() {
        SKIP_WITHOUT_DATA();
        for (const char* file :
             {"v1.0/montage-chameleon-2mass-005d-001.json",
              "v1.3/eager-nextflow-chameleon-001.json", "v1.5/sarek-dirt02-001.json"}) {
            const std::string text = readFile(dataPath("workflows/wfformat") / file);
            const Workload before = workloadFrom(text);
            for (const Writer& writer : writers()) {
                if (writer.name == "dagman" || writer.holds == Writer::Holds::Model) {
                    continue; // It holds neither times nor sizes.
                }
                const Trace trace(fmt::format("{} as {}", file, writer.name));
                const Workload after = workloadFrom(written(contentsFrom(text), writer.name));
                CHECK_EQUAL(edgesOf(after), edgesOf(before));
                QVERIFY(after.graph->kinds == before.graph->kinds);
                for (const TaskId task : before.graph->tasks.ids()) {
                    CHECK_EQUAL(after.referenceSeconds(task), before.referenceSeconds(task));
                }
            }
        }
    }

    void wfFormatSaysWhatItDrops() {
        Warnings warnings;
        findWriter("wfformat").write(contentsFrom(everyWorkflowKey), "out.json", warnings);
        for (const char* loss : {"formulas", "spreads", "retries", "ranges of cores", "task ids"}) {
            CHECK_CONTAINS(textOf(warnings), loss);
        }
    }
};

FORERUN_SUITE(RoundTripTest)

} // namespace forerun::test

#include "round_trip_test.moc"
