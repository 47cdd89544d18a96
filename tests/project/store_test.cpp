// The project file: what goes in comes out, and what is refused changes nothing.
#include "core/base/files.h"
#include "core/models/binding.h"
#include "core/project/open.h"
#include "core/project/storage/store.h"
#include "tests/support/builders.h"
#include "tests/support/checks.h"
#include "tests/support/files.h"
#include "tests/support/process.h"

namespace forerun::test {
namespace {

namespace fs = std::filesystem;

Project importInto(const fs::path& project, const std::vector<fs::path>& files) {
    Warnings warnings;
    return importFiles({files}, project, warnings);
}

Texts planOfFiles(const fs::path& workflow, const fs::path& pool) {
    const Forecast forecast =
        validForecast(workloadIn(workflow), poolIn(pool), {.sampling = {.samples = 20}});
    Texts facts = placementsOf(forecast.problem, forecast.plan);
    facts.push_back(fmt::to_string(forecast.finish.value().p95));
    return facts;
}

std::string sqlite(const fs::path& file, const std::string& statement) {
    const Exited outcome = runProgram({"sqlite3", file.string(), statement}, file.parent_path());
    return outcome.status == 0 ? outcome.out : "sqlite3 failed: " + outcome.err;
}

fs::path smallProject(const Scratch& scratch) {
    importInto(scratch.path("p.forerun"), {scratch.write("w.yaml", "tasks: [{id: a, time: 1}]")});
    return scratch.path("p.forerun");
}

fs::path workflowWithModel(const Scratch& scratch, const std::string& folder, int seconds) {
    scratch.write(folder + "/m.model",
                  fmt::format("{{kind: formula, payload: {{time: {}}}}}", seconds));
    return scratch.write(folder + "/w.yaml", "tasks: [{id: a, model: m.model}]");
}

Texts namesAndTimesIn(const Project& project) {
    Texts lines;
    for (const Entry<Workflow>& entry : project.workflows.entries) {
        Warnings warnings;
        lines.push_back(
            entry.value->name + " " +
            shown(workloadOf(entry.value, *project.models, warnings).referenceSeconds(TaskId(0))));
    }
    return lines;
}

} // namespace

class StoreTest : public QObject {
    Q_OBJECT

private slots:
    void plansAsTheExamples() {
        for (const std::string example : {"variant-calling", "mosaic"}) {
            const Scratch scratch;
            const fs::path workflow = examplePath(example + "/workflow.yaml");
            const fs::path pool = examplePath(example + "/pool.yaml");
            importInto(scratch.path("p"), {workflow, pool});
            CHECK_EQUAL(planOfFiles(scratch.path("p"), scratch.path("p")),
                        planOfFiles(workflow, pool));
        }
    }

    void plansAsARecord() {
        SKIP_WITHOUT_DATA();
        const Scratch scratch;
        const fs::path workflow = dataPath("workflows/wfformat/v1.5/rnaseq-dirt02-001.json");
        const fs::path pool = dataPath("pools/reference-slow.yaml");
        importInto(scratch.path("p"), {workflow, pool});
        CHECK_EQUAL(planOfFiles(scratch.path("p"), scratch.path("p")), planOfFiles(workflow, pool));
    }

    void plansTheSameOnceItsFilesAreGone() {
        const Scratch scratch;
        scratch.write("in/reads.fq", std::string(120, 'A'));
        scratch.write("in/m.model", "{kind: formula, payload: {time: input_bytes}}");
        const fs::path project = scratch.path("it's a ?project#.forerun");
        importInto(
            project,
            {scratch.write("in/w.yaml", "tasks: [{id: a, inputs: reads.fq, model: m.model}]"),
             scratch.write("in/pool.yaml", "clusters: [{name: c, nodes: 1, speed: 2}]")});
        fs::remove_all(scratch.path("in"));
        CHECK_EQUAL(planOfFiles(project, project).front(), "a c 0 0-60");
        importInto(scratch.path("copy"), {project});
        CHECK_EQUAL(planOfFiles(scratch.path("copy"), project).front(), "a c 0 0-60");
    }

    void isPlainSqlite() {
        const Scratch scratch;
        CHECK_EQUAL(sqlite(smallProject(scratch),
                           "PRAGMA integrity_check; PRAGMA application_id; PRAGMA user_version; "
                           "SELECT json_extract(document, '$.tasks[0].id') FROM workflows"),
                    fmt::format("ok\n{}\n{}\na\n", 0x4652554E, projectSchemaVersion));
    }

    void whatItCannotOpenItLeavesUntouched_data() {
        QTest::addColumn<QString>("change");
        QTest::addColumn<QString>("message");
        QTest::newRow("newer") << "PRAGMA user_version = 77"
                               << "a newer Forerun saved this project, with schema version 77";
        QTest::newRow("newer with a log")
            << "PRAGMA journal_mode = WAL; PRAGMA user_version = 77" << "version 77";
        QTest::newRow("another program's")
            << "PRAGMA application_id = 5" << "not a Forerun project";
    }
    void whatItCannotOpenItLeavesUntouched() {
        QFETCH(const QString, change);
        QFETCH(const QString, message);
        const Scratch scratch;
        const fs::path project = smallProject(scratch);
        sqlite(project, change.toStdString());
        const std::string bytes = readFile(project);
        CHECK_REFUSED(loadProject(project), message.toStdString());
        CHECK_REFUSED(saveProject({}, project), message.toStdString());
        CHECK_REFUSED(importInto(project, {scratch.path("w.yaml")}), message.toStdString());
        QVERIFY(readFile(project) == bytes);
        CHECK_EQUAL(std::distance(fs::directory_iterator(scratch.path()), fs::directory_iterator()),
                    2);
    }

    void refusesADamagedProject() {
        const Scratch scratch;
        const fs::path project = smallProject(scratch);
        const std::string bytes = readFile(project);
        for (std::size_t length = 16; length < bytes.size(); length += 997) {
            CHECK_REFUSED(loadProject(scratch.write("cut", bytes.substr(0, length))), "cut off");
        }
        sqlite(project, "DROP TABLE pools");
        CHECK_REFUSED(loadProject(project), "damaged");
    }

    void aFailedImportChangesNothing() {
        const Scratch scratch;
        const fs::path project = smallProject(scratch);
        const std::string bytes = readFile(project);
        const fs::path pool = scratch.write("pool.yaml", "clusters: [{name: c, nodes: 1}]");
        for (const char* bad :
             {"", "tasks: [{id: a, after: a}]", "tasks: [{id: a, time: n}]", "tasks: [{id: a"}) {
            const std::vector files{pool, scratch.write("bad.yaml", bad)};
            CHECK_REFUSED(importInto(project, files), "bad.yaml:1: error");
            CHECK_REFUSED(importInto(scratch.path("new"), files), "bad.yaml:1: error");
            QVERIFY(readFile(project) == bytes && !fs::exists(scratch.path("new")));
        }
        CHECK_REFUSED(importInto(scratch.path("w.yaml"), {pool}), "not a Forerun project");
    }

    void theSameFileIsReplacedAndAnotherGetsANumber() {
        const Scratch scratch;
        const fs::path project = scratch.path("p");
        const Project first = importInto(
            project, {workflowWithModel(scratch, "a", 1), workflowWithModel(scratch, "b", 2)});
        CHECK_EQUAL(namesAndTimesIn(first), Texts{"w 1", "w-2 2"});
        CHECK_EQUAL(loadProject(project).workflows.active()->name, "w-2");

        importInto(project,
                   {workflowWithModel(scratch, "b", 4), workflowWithModel(scratch, "a", 3)});
        const Project second = loadProject(project);
        CHECK_EQUAL(namesAndTimesIn(second), Texts{"w 3", "w-2 4"});
        CHECK_EQUAL(second.models->size(), 2U);
        QVERIFY(second.workflows.activeId == first.workflows.entries[0].id);
    }

    void modelsThatOnceAgreedStayApart() {
        for (const std::string edited : {"a", "b"}) {
            const Scratch scratch;
            importInto(scratch.path("p"),
                       {workflowWithModel(scratch, "a", 1), workflowWithModel(scratch, "b", 1)});
            const Project project =
                importInto(scratch.path("p"), {workflowWithModel(scratch, edited, 9)});
            CHECK_EQUAL(namesAndTimesIn(project),
                        edited == "a" ? Texts{"w 9", "w-2 1"} : Texts{"w 1", "w-2 9"});
        }
    }
};

FORERUN_SUITE(StoreTest)

} // namespace forerun::test

#include "store_test.moc"
