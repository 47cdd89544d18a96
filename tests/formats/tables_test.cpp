// Tables as tools and spreadsheets save them, and what their columns are taken to mean.
#include "core/base/files.h"
#include "core/formats/registry.h"
#include "core/formats/table/record_table.h"
#include "core/formats/text/csv.h"
#include "tests/support/checks.h"
#include "tests/support/files.h"

namespace forerun::test {
namespace {

RecordSet tableFrom(const std::string& text, const TableHints& hints = {}) {
    Warnings warnings;
    return *readContents(Source("runs.csv", text, {}, hints), warnings).records;
}

Texts rowsOf(const std::string& text, const TableHints& hints = {}) {
    Texts rows;
    for (const Record& record : tableFrom(text, hints).records) {
        rows.push_back(fmt::format("{} {} {} {}", record.kind, shown(record.time),
                                   shown(record.peakMemory), shown(record.start)));
    }
    return rows;
}

} // namespace

class TablesTest : public QObject {
    Q_OBJECT

private slots:
    void aTableReadsAlikeHoweverItWasSaved() {
        // `date -u -d '2024-02-01 08:00' +%s` is 1706774400.
        const Texts clean{"cut 1234.5 2000000 1706774400", "sum 0.25 nothing 1708416000"};
        for (const char* text :
             {"kind,time_s,peak_memory_bytes,started\ncut,1234.5,2000000,2024-02-01T08:00:00Z\nsum,"
              "0.25,,2024-02-20T09:00:00+01:00",
              "sep=;\r\nMy runs;;;\r\nExported;2024-03-01;;\r\n;;;\r\nTask;Time (s);Mem "
              "[MB];Start\r\ncut;1.234,5;2;01.02.2024 08:00\r\n;;;\r\nsum;0,25;NA;20.02.2024 "
              "08:00\r\nTotal;1.234,75;;\r\n",
              "# by hand\nSTEP\tELAPSED\tMAX RSS\tSTART TIME\t\ncut\t20:34.5\t2 MB\t1 Feb 2024 "
              "8:00 AM\t\nsum\t250ms\t-\tFeb 20, 2024 08:00\t\n2 rows selected\n",
              "\"rule\",\"wall_ms\",\"memory\",\"date\"\n\"cut\",\"1,234,500\",\"2,000,000\",\"02/"
              "01/2024 08:00\"\n\"sum\",\"250\",\"n/a\",\"02/20/2024 08:00\"\n",
              "|process | runtime | peak_kB | begin\n|cut | 20min 34.5s | 2 000 | "
              "1706774400000\n|sum | 0.25 | 0 | 1708416000000\n|fit | 7"}) {
            const Trace trace(text);
            CHECK_EQUAL(rowsOf(text), clean);
        }
    }

    void theHeaderIsToldFromTitles() {
        for (const char* text :
             {"Results, as of March\n\nn,time\n1,2\n", "# by hand\n# n, time\n1, 2\n",
              "Report: runs\nAuthor: me\nn\ttime\n1\t2\n", "Grid size,Run time\n1,2\n"}) {
            const Trace trace(text);
            CHECK_EQUAL(rowsOf(text), Texts{"runs 2 nothing nothing"});
        }
    }

    void unitsMayHaveARowOfTheirOwn() {
        CHECK_EQUAL(rowsOf("n,time,memory\n-,[ms],KiB\n1,500,2\nsecond day\n2,250,\n"),
                    Texts{"runs 0.5 2048 nothing", "runs 0.25 nothing nothing"});
    }

    void anAmbiguityStopsUntilTheUserSettlesIt() {
        const std::string number = "n;time\n1;7\n2;1.234\n";
        CHECK_REFUSED(tableFrom(number), "runs.csv:3: error: '1.234'");
        CHECK_REFUSED(tableFrom(number), "--decimal");
        CHECK_EQUAL(tableFrom(number, {.decimal = DecimalMark::Comma}).records[1].time, 1234.0);
        CHECK_EQUAL(tableFrom(number + "3;0.5\n").records[1].time, 1.234);
        CHECK_EQUAL(tableFrom("n,time\n2,1.234\n").records[0].time, 1.234);
        const std::string date = "time,start\n1,01/02/2024\n";
        CHECK_REFUSED(tableFrom(date), "--dates");
        CHECK_EQUAL(tableFrom(date, {.dates = DateOrder::DayFirst}).records[0].start, 1706745600.0);
    }

    void badCellsAreNamed() {
        CHECK_REFUSED(tableFrom("n,time\n1,2\n2,3\n3,soon\n"), "runs.csv:4: error: 'soon'");
        CHECK_REFUSED(tableFrom("n,time\n1,2\n2,3\n3,4,5\n"), "3 cells for 2 headings");
        CHECK_REFUSED(tableFrom("n,time\n1,2\n", {.columns = {{"time", "tim"}}}),
                      "did you mean 'time'");
        CHECK_REFUSED(tableFrom("n,time\n1,2\n", {.columns = {{"time", "n", "MB"}}}), "not a unit");
        CHECK_EQUAL(rowsOf("n,time\n1,-2\n"), Texts{"runs nothing nothing nothing"});
    }

    void columnsWithoutARoleAreParameters() {
        const RecordSet set =
            tableFrom("id,n,threads,rep,Time (ms),rss,vmem,site\n1,8,2,1,1500,9,9,lake\n");
        CHECK_EQUAL(set.parameters, Texts{"n", "cores"});
        CHECK_EQUAL(set.records[0].values.find("Time (ms)"), 1500.0);
        CHECK_EQUAL(*set.records[0].label("site"), "lake");
        CHECK_EQUAL(tableFrom("n,flops\n2,8\n").records[0].values.find("flops"), 8.0);
    }

    void aTrialKeepsItsParametersAndItsKeys() {
        const std::string row = csvText("-x") + ",5,2,1,9.5,timed-out,,true\n";
        const std::string text =
            "kind,time,threads,repeat,time_s,outcome,exit_code,disturbed\n" + row;
        const RecordSet set = tableFrom(text + row);
        CHECK_EQUAL(set.parameters, Texts{"time", "threads"});
        const Record& first = set.records[0];
        QVERIFY(first.kind == "-x" && first.time == 9.5 && first.censored() && first.disturbed);
        CHECK_EQUAL(first.key, tableFrom(text).records[0].key);
        QVERIFY(first.key != set.records[1].key);
    }

    void aTableWithoutAHeaderAsksForAMapping() {
        const std::string text = "cut,10,1500\nfit,20,2500\n";
        QVERIFY_THROWS_EXCEPTION(MappingNeeded, tableFrom(text));
        CHECK_REFUSED(tableFrom(text), "'cut,10,1500'");
        const Texts rows{"cut 1.5 nothing nothing", "fit 2.5 nothing nothing"};
        CHECK_EQUAL(rowsOf(text, {.header = {"kind", "n", "time_ms"}}), rows);
        CHECK_EQUAL(rowsOf(text, {.columns = {{"kind", "1"}, {"time", "3", "ms"}}}), rows);
        const TablePreview preview =
            previewTable(Source("t", text, {}, {.header = {"kind", "n", "time_ms"}}), 1);
        CHECK_EQUAL(preview.table.rows.size(), 1U);
        QVERIFY(preview.mapping.columns[2].role == Role::Time);
        CHECK_EQUAL(preview.mapping.columns[2].unit, "ms");
    }

    void otherTextWithCommasIsNoTable() {
        for (const char* text :
             {"tasks:\n- {id: a, time: 1, cores: 2}\n- {id: b, time: 1, cores: 2}\n",
              "{tasks: [a, 1, 2]}", "name: a, 1\nother: b, 2\n",
              "note: |\n  n,time\n  1,2\n  2,3\n", "Dear colleague, hello\nYours, me\n",
              "[1, 2,\n3, 4,\n"}) {
            const Trace trace(text);
            QVERIFY(!isRecordTable(Source("t", text)));
        }
    }

    void lotarusReportsAreInNextflowsUnits() {
        SKIP_WITHOUT_DATA();
        const Record report =
            tableFrom(readFile(dataPath("records/lotaru/execution_reports/local/results_eager/"
                                        "execution_report_local.csv")))
                .records[0];
        QVERIFY(report.kind == "fastqc" && report.machine == "local");
        CHECK_NEAR(report.time.value_or(0), 115.314, 1e-9);
        CHECK_EQUAL(report.values.find("Realtime"), 115314.0);
        CHECK_EQUAL(report.peakMemory, 350736384.0);
        CHECK_EQUAL(report.memoryRequest, 4294967296.0);
        const RecordSet bench =
            tableFrom(readFile(dataPath("records/lotaru/benchmarks/bio-bench-n1.csv")));
        QVERIFY(bench.records[1].kind == "BWA_MEM" && bench.records[1].time == 12.71);
        QVERIFY(bench.records[0].key != bench.records[1].key && bench.parameters.empty());
    }
};

FORERUN_SUITE(TablesTest)

} // namespace forerun::test

#include "tables_test.moc"
