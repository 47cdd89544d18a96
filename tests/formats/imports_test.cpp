// Other engines' workflows, from a few lines of text each.
#include "core/base/text.h"
#include "tests/support/builders.h"
#include "tests/support/checks.h"
#include "tests/support/files.h"

namespace forerun::test {
namespace {

const std::string smallDax = R"(<?xml version="1.0"?>
<adag version="3.6"><executable name="cut"><profile namespace="dagman" key="RETRY">2</profile></executable>
<job id="é" name="cut"><argument>-o <file name="x"/> <file name="y"/></argument>
  <profile namespace="condor" key="request_memory">2 GB</profile>
  <uses name="x" link="output"><metadata key="size">7</metadata></uses></job>
<job id="b" name="fit" runtime="3"><uses name="x" link="input"/></job></adag>
)";
const std::string smallPegasus = R"(pegasus: "5.0"
jobs:
- {id: é, name: cut, uses: [{lfn: x, type: output, size: 7}]}
- {id: b, name: fit, profiles: {pegasus: {runtime: 3}}, uses: [{lfn: x, type: input}]}
)";
const std::string dryRun = R"(Job stats:
total 3

[Mon Jun 10 19:41:43 2024]
rule cut:
    output: a,1.txt (send to storage), b.txt
    jobid: 1
    wildcards: site=lake
    threads: 4
    resources: mem_mb=100, tmpdir=/tmp

localrule all:
    input: a,1.txt (retrieve from storage)
    jobid: 0
)";

Texts factsOf(const std::string& text) {
    const Workload workload = workloadFrom(text);
    Texts facts = edgesOf(workload);
    for (const TaskId task : workload.graph->tasks.ids()) {
        facts.push_back(shown(workload.referenceSeconds(task)));
    }
    return facts;
}

std::string savedOnWindows(const std::string& text) {
    std::string bytes = "\xFF\xFE";
    for (const char16_t c : QString::fromStdString(text).replace('\n', "\r\n").toStdU16String()) {
        bytes += {static_cast<char>(c & 0xFFU), static_cast<char>(c >> 8U)};
    }
    return bytes;
}

class ImportsTest : public QObject {
    Q_OBJECT

private slots:
    void everyFormatReadsHoweverItWasSaved() {
        const std::vector<std::pair<std::string, Texts>> samples{
            {smallDax, {"é>b:7", "nothing", "3"}},
            {smallPegasus, {"é>b:7", "nothing", "3"}},
            {dryRun, {"cut(site=lake)>all:?", "nothing", "0"}},
            {"digraph {\né -> b [size=7]; b [size=\"3e9\"]\n}\n", {"é>b:7", "nothing", "3"}},
            {"JOB é x.sub\nJOB b x.sub NOOP\nPARENT é CHILD b\n", {"é>b:0", "nothing", "0"}},
            {"1\n0 0 0\n1 4 1 0\n2 0 1 1\n", {"0>1:0", "1>2:0", "0", "4", "0"}},
            {jsonText("{'nodes': [{'id': 0, 'value': {'rule': 'é'}},\n{'id': 1, 'value': "
                      "{'rule': 'b'}}], 'links': [{'u': 0, 'v': 1}]}"),
             {"é>b:0", "nothing", "nothing"}}};
        const std::string chatter = "[info] digraph: {a}\n\x1b[33mJob 7 was sent off\x1b[0m\n";
        for (const auto& [text, expected] : samples) {
            const Trace trace(text);
            CHECK_EQUAL(factsOf(text), expected);
            CHECK_EQUAL(factsOf("\xEF\xBB\xBF" + text), expected);
            CHECK_EQUAL(factsOf(savedOnWindows(text)), expected);
            CHECK_EQUAL(factsOf(chatter + text), expected);
            // Whatever is cut off is read or refused, and is never a fault of ours.
            for (std::size_t length = 0; length < text.size(); ++length) {
                refusalOf([&] { workloadFrom(text.substr(0, length)); });
            }
        }
    }

    void nativeFilesMayQuoteOtherFormats() {
        for (const char* line :
             {"digraph { a -> b }", "JOB a a.sub", "<adag/>", "rule a:\n       jobid: 1"}) {
            const std::string text =
                fmt::format("tasks:\n  - id: a\n    command: |\n      {}\n", line);
            CHECK_EQUAL(contentsFrom(text).format, contentsFrom("tasks: [{id: a}]").format);
        }
    }

    void requestsAreTakenOver() {
        const Workload dax = workloadFrom(smallDax);
        CHECK_EQUAL(dax.graph->stepOf(TaskId(0)).command, "cut -o x y");
        CHECK_EQUAL(dax.graph->stepOf(TaskId(0)).retries, 2);
        CHECK_EQUAL(dax.demandOf(TaskId(0)).memory, 2147483648.0);
        Warnings warnings;
        const Workload dry = workloadFrom(dryRun, warnings);
        CHECK_EQUAL(dry.demandOf(TaskId(0)).cores, 4);
        CHECK_EQUAL(dry.demandOf(TaskId(0)).memory, 1e8);
        CHECK_CONTAINS(textOf(warnings), "counts 3 jobs, but describes only 2");
    }

    void dotHasSubgraphsPortsAndComments() {
        CHECK_EQUAL(edgesOf(workloadFrom("/* x */ strict DiGraph \"g\" { rankdir=LR // y\n"
                                         "a:n -> subgraph s { b; \"c\" + \"d\" } -> e [size=-1]\n"
                                         "e [label=<<b>E</b>>] } done")),
                    (Texts{"a>b:?", "a>cd:?", "b>e:?", "cd>e:?"}));
    }

    void dagFilesNameOthers() {
        const Scratch scratch;
        scratch.write("in né/inner.dag", "JOB x w.sub\nFINAL y w.sub\nVARS x n=\"3\"\n");
        scratch.write("in né/w.sub",
                      "executable = go\narguments = $(n)\nrequest_cpus = $(n)\nqueue\n");
        scratch.write("more.dag", "JOB a a.sub\nJOB z a.sub\n");
        const Workload workload = workloadIn(
            scratch.write("top.dag", "INCLUDE more.dag\nSUBDAG EXTERNAL s inner.dag DIR \"in né\"\n"
                                     "PARENT a CHILD s\nPARENT s CHILD z\nRETRY ALL_NODES 5\n"));
        CHECK_EQUAL(edgesOf(workload), (Texts{"a>s+x:0", "s+x>s+y:0", "s+y>z:0"}));
        const Step& inner = workload.graph->stepOf(workload.graph->taskByName.at("s+x"));
        CHECK_EQUAL(inner.command, "go 3");
        CHECK_EQUAL(inner.cores.least, 3);
        CHECK_EQUAL(workload.graph->stepOf(TaskId(0)).retries, 5);
    }

    void endlessDagFilesAreRefused() {
        const Scratch scratch;
        scratch.write("b.dag", "SPLICE s ./a.dag\n");
        CHECK_REFUSED(workloadIn(scratch.write("a.dag", "INCLUDE b.dag\n")),
                      "leads back to itself");
        scratch.write("0.dag", "JOB a a.sub\n");
        scratch.write("deep0.dag", "JOB a a.sub\n");
        for (int i = 1; i <= 60; ++i) {
            scratch.write(fmt::format("{}.dag", i),
                          fmt::format("SPLICE a {0}.dag\nSPLICE b {0}.dag\n", i - 1));
            scratch.write(fmt::format("deep{}.dag", i),
                          fmt::format("SPLICE a deep{}.dag\n", i - 1));
        }
        CHECK_REFUSED(workloadIn(scratch.path("40.dag")), "expand to more than");
        CHECK_REFUSED(workloadIn(scratch.path("deep60.dag")), "nested more than 50");
    }

    void faultsHaveALine() {
        const std::vector<std::pair<std::string, std::string>> faults{
            {"JOB a a.sub\nPARENT a CHILD A", ":2: error: there is no node 'A'"},
            {"JOB a a.sub\nPARNET a CHILD a", "did you mean 'parent'"},
            {"JOB a a.sub\nSPLICE s gone.dag", ":2: error: there is no file"},
            {"JOB a {\nexecutable = x", ":1: error: this submit description never ends"},
            {"digraph {\na -> b", ":2: error: the graph ends before"},
            {"graph { a -- b }", "undirected"},
            {"digraph " + std::string(10'000, '{'), "nested more than"},
            {"3\n0 0 0\n1 2 2 0", ":3: error: task 1 should have 2 predecessors"},
            {"9\n0 0 0\n1 2 1 0", "announces 9 tasks"},
            {"note\n<adag>\n<job id='a'/>\n<child ref='b'/></adag>",
             ":4: error: a dependency names"},
            {"<adag>\n<job id='a'>", "not valid XML"},
            {"<!DOCTYPE adag [<!ENTITY a SYSTEM 'absent'>]>\n<adag>&a;</adag>", "entities"},
            {"pegasus: '5.0'\nsites: []", "no 'jobs'"},
            {"Nothing to be done.", "--forceall"}};
        for (const auto& fault : faults) {
            CHECK_REFUSED(workloadFrom(fault.first), fault.second);
        }
    }
};

} // namespace

FORERUN_SUITE(ImportsTest)

} // namespace forerun::test

#include "imports_test.moc"
