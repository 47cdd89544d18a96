// Names stay text in SVG and CSV, whatever they hold.
#include "core/formats/pictures/gantt_export.h"
#include "core/formats/text/csv.h"
#include "tests/support/builders.h"
#include "tests/support/checks.h"

#include <QXmlStreamReader>

namespace forerun::test {
namespace {

// The text of the picture, or the parser's complaint.
std::string wordsInSvg(const Forecast& forecast, const std::string& title) {
    QXmlStreamReader svg(QByteArray::fromStdString(toSvg(
        {.panels = {{title, forecast.chart, Folding::to(Folding::Depth::Cores, *forecast.chart)}},
         .window = wholeWindow(forecast.plan.end())})));
    std::string words;
    while (!svg.atEnd()) {
        svg.readNext();
        words += svg.isStartElement() ? "\n" + svg.name().toString().toStdString() + ":"
                                      : svg.text().trimmed().toString().toStdString();
    }
    return svg.hasError() ? svg.errorString().toStdString() : words;
}

Forecast forecastOfOneTask(const std::string& task, const std::string& cluster) {
    return validForecast(workloadFrom("tasks: [{" + task + "}]"),
                         poolFrom("clusters: [{nodes: 1, name: " + cluster + "}]"));
}

} // namespace

class PicturesTest : public QObject {
    Q_OBJECT

private slots:
    void markupInNamesStaysText() {
        const std::string words = wordsInSvg(
            forecastOfOneTask("id: '<b>&amp;{}', time: 1", "'<i>{0}'"), "</title><script>\"]]>");
        CHECK_CONTAINS(words, "text:<b>&amp;{}");
        CHECK_CONTAINS(words, "<i>{0}");
        CHECK_CONTAINS(words, "title:</title><script>\"]]>");
        QVERIFY(words.find("script:") == std::string::npos);
    }

    void theFlagOfNowCoversNoPartOfATick() {
        const Forecast forecast = forecastOfOneTask("id: a, time: 100", "c");
        const auto showsTick = [&](double now) {
            GanttPicture picture{.panels = {{"", forecast.chart, {}, {.now = now}}},
                                 .window = {0, 100}};
            return toSvg(picture).find(">40 s<") != std::string::npos;
        };
        QVERIFY(showsTick(35) && showsTick(45));
        QVERIFY(!showsTick(39) && !showsTick(41));
    }

    void charactersThatXmlForbidsAreSpelledOut() {
        const Forecast forecast = forecastOfOneTask("id: a, time: 1", "c");
        CHECK_CONTAINS(wordsInSvg(forecast, "\x01 \xe9 \xef\xbf\xbf"),
                       "title:\\x01 \\xe9 \\xef\\xbf\\xbf");
    }

    void plansOfNoLengthStillDraw() {
        for (const char* task :
             {"id: a, time: 0", "id: a", "id: a, foreach: {i: []}", "id: a, time: 1e90"}) {
            const Trace trace(task);
            CHECK_CONTAINS(wordsInSvg(forecastOfOneTask(task, "c"), "plan"), "title:plan");
        }
    }

    void csvListsTasksWaitsAndTransfers() {
        const Forecast forecast = validForecast(
            workloadFrom(R"(tasks:
  - {id: a, time: {p: 1}}
  - {id: '=b', kind: '+k', time: {q: 2}, after: [{task: a, data: 3}]}
  - {id: c, time: {p: 0.5}}
  - {id: d})"),
            poolFrom(
                "{clusters: [{name: p, nodes: 1}, {name: q, nodes: 1}], network: {bandwidth: 1}}"),
            {"heft"});
        CHECK_EQUAL(toCsv(*forecast.chart),
                    "type,task,kind,cluster,nodes,cores,start_s,end_s,from_task\n"
                    "task,a,a,p,0,1,0,1,\n"
                    "task,c,c,p,0,1,1,1.5,\n"
                    "task,'=b,'+k,q,0,1,4,6,\n"
                    "task,d,d,,,,,,\n"
                    "wait,c,c,p,,,0,1,\n"
                    "transfer,'=b,'+k,q,0,,1,4,a\n");
    }

    void cellsCannotBecomeFormulasOrMoreCells() {
        for (const std::string text : {"=1+1", "+1", "-1", "@x", " =1"}) {
            CHECK_EQUAL(csvText(text), "'" + text);
        }
        CHECK_EQUAL(csvText("\t1"), "\"'\t1\"");
        CHECK_EQUAL(csvText("a,=1"), "\"a,=1\"");
        CHECK_EQUAL(csvText("a;=1"), "\"a;=1\"");
        CHECK_EQUAL(csvText("a\"\n=1"), "\"a\"\"\n=1\"");
    }
};

FORERUN_SUITE(PicturesTest)

} // namespace forerun::test

#include "pictures_test.moc"
