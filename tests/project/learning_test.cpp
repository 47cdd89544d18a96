// Records in a project: how they become models, and that nothing is lost or counted twice.
#include "core/base/files.h"
#include "core/models/binding.h"
#include "core/project/learning.h"
#include "core/project/open.h"
#include "core/project/storage/store.h"
#include "tests/support/builders.h"
#include "tests/support/checks.h"
#include "tests/support/files.h"
#include "tests/support/process.h"

namespace forerun::test {
namespace {

// make: n / 10 seconds, and 1000 n bytes out. use: a second for every 500 bytes in.
const std::string chainRuns =
    "kind,n,input_bytes,time,output_bytes\n"
    "make,10,,1,10000\nmake,20,,2,20000\nmake,40,,4,40000\nmake,80,,8,80000\n"
    "use,10,10000,20,1\nuse,20,20000,40,1\nuse,40,40000,80,1\nuse,80,80000,160,1\n";

class Learning : public Scratch {
public:
    Project import(const std::map<std::string, std::string>& files,
                   const std::map<std::string, std::string>& matches = {}) {
        Import what{.matches = matches};
        for (const auto& [name, text] : files) {
            what.files.push_back(write(name, text));
        }
        warnings.clear();
        importFiles(what, path("p.forerun"), warnings);
        return loadProject(path("p.forerun"));
    }

    Warnings warnings;
};

Workload workloadOfActive(const Project& project) {
    Warnings warnings;
    return workloadOf(project.workflows.active(), *project.models, warnings);
}

/// Rounded, with "?" for unknown.
Texts secondsOfTasks(const Project& project) {
    const Workload workload = workloadOfActive(project);
    Texts times;
    for (const TaskId task : workload.graph->tasks.ids()) {
        const auto seconds = workload.referenceSeconds(task);
        times.push_back(seconds ? fmt::format("{:.0f}", *seconds) : "?");
    }
    return times;
}

std::vector<std::size_t> recordCounts(const Project& project) {
    std::vector<std::size_t> counts;
    for (const auto& set : project.records.values()) {
        counts.push_back(set->records.size());
    }
    return counts;
}

} // namespace

class LearningTest : public QObject {
    Q_OBJECT

private slots:
    void predictedOutputsFeedTheNextTask() {
        Learning study;
        const Project project =
            study.import({{"runs.csv", chainRuns},
                          {"w.yaml", "{parameters: {n: 160}, tasks: [{id: make, outputs: f}, {id: "
                                     "use, inputs: f}, {id: new}]}"}});
        CHECK_EQUAL(secondsOfTasks(project), Texts{"16", "320", "?"});
        CHECK_NEAR(workloadOfActive(project).volumes[EdgeId(0)].atLeast, 160000, 20);
        CHECK_EQUAL(project.models->at("use").model->parameters(), Texts{"input_bytes"});
    }

    void aModelNeedsNothingThatItsTasksLack() {
        Learning study;
        study.import({{"runs.csv", chainRuns}});
        const Project project =
            study.import({{"w.yaml", "tasks: [{id: make}, {id: use, inputs: absent}]"}});
        const Workload workload = workloadOfActive(project);
        const Range range = workload.demandOf(TaskId(1)).reference.time.value().range();
        QVERIFY(range.p05 < 20 && range.p95 > 160 && !range.spreadAssumed);
        CHECK_EQUAL(secondsOfTasks(project), Texts{"4", "75"}); // The means of the runs.
        CHECK_CONTAINS(textOf(study.warnings), "the models of 'make' and 'use' leave out 'n'");
    }

    void aParameterMatchesInAnyLetterCaseAndAGuessedKindIsNamed() {
        Learning study;
        const Project project = study.import(
            {{"runs.csv", "Kind,N,Time\nzip_fast,1,2\nzip_fast,2,4\nzip_fast,4,8\nzip_fast,8,16\n"},
             {"w.yaml", "{parameters: {n: 32}, tasks: [{id: zip}]}"}});
        CHECK_EQUAL(secondsOfTasks(project), Texts{"64"});
        CHECK_CONTAINS(textOf(study.warnings), "zip_fast=zip");
    }

    void aWrittenTimeIsKeptAndComesBack() {
        Learning study;
        const std::string runs = "kind,time\na,10\na,10\nb,20\nb,20\nc,30\nc,30\n";
        Project project =
            study.import({{"runs.csv", runs},
                          {"w.yaml", "{models: {mine: {kind: formula, payload: {time: 2}}}, tasks: "
                                     "[{id: a, time: 1}, {id: b, model: mine},"
                                     " {id: c1, kind: c, time: 3}, {id: c2, kind: c}]}"}});
        CHECK_EQUAL(secondsOfTasks(project), Texts{"10", "2", "3", "30"});
        CHECK_CONTAINS(textOf(study.warnings), "replace the times written for 'a'");

        project = study.import({}, {{"a", ""}});
        CHECK_EQUAL(secondsOfTasks(project), Texts{"1", "2", "3", "30"});
        QVERIFY(!project.models->contains("a") && !project.models->contains("a-written"));
        CHECK_EQUAL(secondsOfTasks(study.import({}, {{"b", "a"}})), Texts{"20", "2", "3", "30"});
        CHECK_REFUSED(study.import({}, {{"a", "cc"}}), "did you mean 'c'");
    }

    void twoSizesScaleAFormulaUnlessTheyContradictIt() {
        const auto timesAfter = [](const std::string& runs) {
            return secondsOfTasks(Learning().import(
                {{"runs.csv", "kind,n,time\n" + runs},
                 {"w.yaml", "{tasks: [{id: a, time: 4 * n, foreach: {n: [10, 100]}}]}"}}));
        };
        CHECK_EQUAL(timesAfter("a,1,2\na,1,2\na,10,20\n"), Texts{"20", "200"});
        CHECK_NEAR(std::stod(timesAfter("a,1,2\na,1,2\na,10,200\n").front()), 200, 20);
    }

    void eachWorkflowKeepsItsOwnWrittenTime() {
        Learning study;
        study.import(
            {{"runs.csv", "kind,time\na,10\na,10\n"}, {"one.yaml", "tasks: [{id: a, time: 1}]"}});
        const Project project = study.import({{"two.yaml", "tasks: [{id: a, time: 2}]"}});
        Texts kept;
        for (const auto& [name, stored] : *project.models) {
            kept.push_back(
                fmt::format("{} {:.0f}", name, stored.model->predict({}, {}).time->mean()));
        }
        CHECK_EQUAL(kept, Texts{"a 10", "a-written 1", "a-written-2 2"});
    }

    void aRecordedRunTeachesTheWorkflowThatItIsDroppedOn() {
        Learning study;
        study.import({{"w.yaml", "tasks: [{id: cut}]"}});
        Project project = study.import(
            {{"run.json", jsonText("{'schemaVersion': '1.4', 'workflow': {'tasks': [{'name': 'c1', "
                                   "'category': 'cut', 'runtimeInSeconds': 8}]}}")}});
        project.workflows.activeId = project.workflows.entries.front().id;
        CHECK_EQUAL(secondsOfTasks(project), Texts{"8"});
    }

    void anExclusionRefitsAndIsSaved() {
        Learning study;
        Project project = study.import(
            {{"runs.csv", "kind,time\na,10\na,10\na,90\na,90\n"}, {"w.yaml", "tasks: [{id: a}]"}});
        const auto& records = project.records.entries[0].value->records;
        project.corrections = std::make_shared<Corrections>(
            Corrections{.excluded = {records[2].key, records[3].key}});
        saveProject(learned(project, Adopt::None, study.warnings), study.path("p.forerun"));
        CHECK_EQUAL(secondsOfTasks(study.import({{"more.csv", "kind,time,note\na,10,again\n"}})),
                    Texts{"10"});
    }

    void recordsAreOnlyEverAddedAndOnlyOnce() {
        Learning study;
        const std::string monday = "name,kind,time\nj1,a,1\nj2,a,2\n";
        study.import({{"trace.csv", monday}});
        CHECK_EQUAL(recordCounts(study.import({{"trace.csv", monday}, {"copy/trace.csv", monday}})),
                    std::vector<std::size_t>{2});
        CHECK_EQUAL(recordCounts(study.import({{"trace.csv", monday + "j3,a,3\n"}})),
                    std::vector<std::size_t>{3});
        CHECK_EQUAL(recordCounts(study.import({{"trace.csv", "name,kind,time\nk1,a,7\n"}})),
                    std::vector<std::size_t>{3, 1});
    }

    void everyPublicRecordSurvivesTheProjectFile() {
        SKIP_WITHOUT_DATA();
        for (const char* file :
             {"cases/01-nextflow-human.txt", "cases/07-snakemake-benchmark-extended.tsv",
              "cases/09-sacct-steps.psv", "cases/18a-extrap-one.txt", "cases/19a-hyperfine.json",
              "cases/20-gnu-time.txt", "cases/21-parallel-joblog.tsv",
              "records/snakemake-run/run.log"}) {
            const Trace trace(file);
            Learning study;
            const auto read =
                openFile(dataPath(file), study.warnings).project.records.values().at(0);
            for (int round = 0; round < 2; ++round) {
                importFiles({{dataPath(file)}}, study.path("p.forerun"), study.warnings);
            }
            const auto stored = loadProject(study.path("p.forerun")).records.values();
            CHECK_EQUAL(stored.size(), 1U);
            QVERIFY(stored[0]->records == read->records &&
                    stored[0]->parameters == read->parameters);
        }
    }

    void aSnakemakeLogGivesItsGraphATime() {
        SKIP_WITHOUT_DATA();
        Learning study;
        const Project project = importFiles({{dataPath("records/snakemake-run/run.log"),
                                              dataPath("records/snakemake-run/dag.dot")}},
                                            study.path("p.forerun"), study.warnings);
        CHECK_EQUAL(project.workflows.names(), Texts{"dag"});
        CHECK_EQUAL(std::ranges::count(secondsOfTasks(project), "?"), 0);
    }

    void aProjectOfSchemaOneOpensAndGrows() {
        Learning study;
        const std::string versionOne =
            "PRAGMA application_id = 1179800910; PRAGMA user_version = 1;"
            "CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL);"
            "CREATE TABLE workflows (id INTEGER PRIMARY KEY, origin TEXT, active INTEGER, document "
            "TEXT);"
            "CREATE TABLE pools (id INTEGER PRIMARY KEY, origin TEXT, active INTEGER, document "
            "TEXT);"
            "CREATE TABLE models (name TEXT PRIMARY KEY, origin TEXT, document TEXT);"
            "CREATE TABLE file_sizes (workflow INTEGER, path TEXT, bytes INTEGER);"
            R"(INSERT INTO workflows VALUES (0, '', 1, '{"tasks": [{"id": "a", "time": 4}, {"id": "b"}]}');)";
        CHECK_EQUAL(runProgram({"sqlite3", "p.forerun", versionOne}, study.path()).status, 0);
        CHECK_EQUAL(secondsOfTasks(loadProject(study.path("p.forerun"))), Texts{"4", "?"});
        CHECK_EQUAL(secondsOfTasks(study.import({{"runs.csv", "kind,time\nb,6\n"}})),
                    Texts{"4", "6"});
    }
};

FORERUN_SUITE(LearningTest)

} // namespace forerun::test

#include "learning_test.moc"
