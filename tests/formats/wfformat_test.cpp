// WfFormat as recorders write it, against a second reading with Qt's JSON parser.
#include "core/base/files.h"
#include "core/formats/pictures/gantt_export.h"
#include "core/formats/wfformat/task_kind.h"
#include "core/scheduling/algorithms/algorithms.h"
#include "tests/support/builders.h"
#include "tests/support/checks.h"
#include "tests/support/files.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QXmlStreamReader>

#include <set>

namespace forerun::test {
namespace {

struct RecordFacts {
    std::size_t tasks = 0;
    std::size_t edges = 0;
    double seconds = 0;
};

RecordFacts factsOfRecord(const std::filesystem::path& file) {
    const QJsonValue body =
        QJsonDocument::fromJson(readFile(file).c_str()).object().value("workflow");
    const bool isNew = body["specification"].isObject();
    const QJsonValue oldTasks = body["jobs"].isArray() ? body["jobs"] : body["tasks"];
    const QJsonArray tasks = (isNew ? body["specification"]["tasks"] : oldTasks).toArray();
    std::set<std::pair<QString, QString>> edges;
    for (const QJsonValue task : tasks) {
        const QString self = task[isNew ? "id" : "name"].toString();
        for (const QJsonValue parent : task["parents"].toArray()) {
            edges.emplace(parent.toString(), self);
        }
        for (const QJsonValue child : task["children"].toArray()) {
            edges.emplace(self, child.toString());
        }
    }
    RecordFacts facts{static_cast<std::size_t>(tasks.size()), edges.size()};
    for (const QJsonValue task : (isNew ? body["execution"]["tasks"] : oldTasks).toArray()) {
        facts.seconds += task["runtimeInSeconds"].toDouble(task["runtime"].toDouble());
    }
    return facts;
}

void checkDraws(const Forecast& forecast) {
    const GanttChart& chart = *forecast.chart;
    QXmlStreamReader svg(QByteArray::fromStdString(
        toSvg({.panels = {{"title", forecast.chart, Folding::to(Folding::Depth::Cores, chart)}},
               .window = wholeWindow(chart.timeline.end)})));
    std::size_t boxes = 0;
    while (!svg.atEnd()) {
        boxes += svg.readNext() == QXmlStreamReader::StartElement && svg.name() == u"rect" ? 1 : 0;
    }
    QVERIFY2(!svg.hasError(), qPrintable(svg.errorString()));
    QVERIFY(boxes > chart.lanes.size());
}

std::vector<std::optional<double>> recordedTimesOf(const Workload& workload) {
    std::vector<std::optional<double>> times;
    for (const TaskId task : workload.graph->tasks.ids()) {
        times.push_back(workload.referenceSeconds(task));
    }
    return times;
}

std::string oldRecord(const std::string& tasks) {
    return jsonText("{'schemaVersion': '1.4', 'workflow': {'tasks': [\n" + tasks + "]}}");
}

} // namespace

class WfFormatTest : public QObject {
    Q_OBJECT

private slots:
    void everyPublicFileOpensPlansAndDraws() {
        SKIP_WITHOUT_DATA();
        const std::vector pools{poolIn(dataPath("pools/reference-fast.yaml")),
                                poolIn(dataPath("pools/reference-slow.yaml"))};
        int files = 0;
        for (const auto& entry :
             std::filesystem::recursive_directory_iterator(dataPath("workflows/wfformat"))) {
            if (entry.path().extension() != ".json") {
                continue;
            }
            ++files;
            const Trace trace(entry.path().string());
            const RecordFacts facts = factsOfRecord(entry.path());
            const Workload workload = workloadIn(entry.path());
            CHECK_EQUAL(workload.graph->tasks.size(), facts.tasks);
            CHECK_EQUAL(workload.volumes.size(), facts.edges);
            double seconds = 0;
            for (const auto& time : recordedTimesOf(workload)) {
                seconds += time.value();
            }
            CHECK_NEAR(seconds, facts.seconds, 1e-6);
            QVERIFY(facts.tasks < 500 || workload.graph->kinds.size() <= 20);
            for (const Pool& pool : pools) {
                const Forecast forecast = validForecast(
                    workload, pool, {.sampling = {.samples = 1}, .effort = {.share = 0.05}});
                checkDraws(forecast);
                for (const Algorithm& algorithm : algorithms().subspan(1)) {
                    QVERIFY(validPlan(forecast.problem, algorithm.name).makespan() >=
                            forecast.lowerBound * (1 - 1e-12));
                }
            }
        }
        QVERIFY(files >= 41);
    }

    void theOldLayoutCountsFilesInBytesAndMemoryInKilobytes() {
        SKIP_WITHOUT_DATA();
        const Workload workload = workloadIn(dataPath("cases/14a-wfformat-1.2.json"));
        CHECK_EQUAL(edgesOf(workload), Texts{"cut_ID01>fit_ID02:4000000"});
        CHECK_EQUAL(shown(recordedTimesOf(workload)), "[2.5; 10; ]");
        CHECK_EQUAL(workload.demandOf(TaskId(0)).memory, 20e6);
        CHECK_EQUAL(workload.demandOf(TaskId(1)).memory, 50e6);
        CHECK_EQUAL(workload.demandOf(TaskId(1)).cores, 2);
    }

    void theNewLayoutJoinsById() {
        SKIP_WITHOUT_DATA();
        const Workload workload = workloadIn(dataPath("cases/14c-wfformat-1.5.json"));
        CHECK_EQUAL(edgesOf(workload), Texts{"cut_1>fit_2:5000000000", "cut_1>fit_3:5000000000"});
        CHECK_EQUAL(shown(recordedTimesOf(workload)), "[2.5; 10; 0; ]");
        CHECK_EQUAL(workload.demandOf(TaskId(1)).cores, 2);
        CHECK_EQUAL(validForecast(workload, poolFrom("clusters: [{name: c, nodes: 9, cores: 2}]"))
                        .plan.makespan(),
                    12.5);

        const Workload untimed = workloadIn(dataPath("cases/14d-wfformat-1.5-no-execution.json"));
        CHECK_EQUAL(edgesOf(untimed), edgesOf(workload));
        CHECK_EQUAL(shown(recordedTimesOf(untimed)), "[nothing; nothing; nothing; ]");
    }

    void usesIdsWhereNamesRepeat() {
        const Workload workload =
            workloadFrom(oldRecord("{'name': 'n', 'id': '1', 'children': ['2']}, {'name': 'n', "
                                   "'id': '2'}, {'name': 'last', 'id': '3', 'parents': ['2']}"));
        CHECK_EQUAL(edgesOf(workload), Texts{"1>2:0", "2>3:0"});
        CHECK_EQUAL(workload.graph->kinds.size(), 2U);
    }

    void aNegativeTimeIsUnknownWithAWarning() {
        Warnings warnings;
        const Workload workload = workloadFrom(
            oldRecord(
                "{'name': 'a', 'runtimeInSeconds': 1},\n{'name': 'b', 'runtimeInSeconds': -1}"),
            warnings);
        CHECK_EQUAL(shown(recordedTimesOf(workload)), "[1; nothing; ]");
        CHECK_CONTAINS(textOf(warnings), ":3: warning: 'runtimeInSeconds' is negative");
    }

    void kindsComeFromCategoryProgramOrName() {
        CHECK_EQUAL(kindOfRecordedTask("category", "program", "name"), "category");
        CHECK_EQUAL(kindOfRecordedTask("", "/usr/bin/mProject", "name"), "mProject");
        CHECK_EQUAL(kindOfRecordedTask("", "python3", "fit_ID0000012"), "fit");
        CHECK_EQUAL(kindOfRecordedTask("", "set -e; run", "bowtie2 (3)"), "bowtie2");
    }
};

FORERUN_SUITE(WfFormatTest)

} // namespace forerun::test

#include "wfformat_test.moc"
