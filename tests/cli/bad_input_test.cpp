// Bad input gets one line with its place and a remedy, and exit status 2.
#include "core/base/text.h"
#include "tests/support/builders.h"
#include "tests/support/checks.h"
#include "tests/support/files.h"
#include "tests/support/process.h"

#include <QRegularExpression>

namespace forerun::test {
namespace {

void checkOneMessage(const Exited& outcome, const std::string& place, const std::string& part) {
    CHECK_EQUAL(outcome.status, 2);
    CHECK_EQUAL(outcome.out, "");
    const QRegularExpression shape(
        QString::fromStdString("\\A" + place + ": error: [^\\n]+; [^\\n]+\\n\\z"));
    QVERIFY2(shape.match(QString::fromStdString(outcome.err)).hasMatch(), outcome.err.c_str());
    CHECK_CONTAINS(outcome.err, part);
}

void addBadFile(const char* name, const std::string& content, int line, const char* part) {
    QTest::newRow(name) << QByteArray::fromStdString(content) << line << part;
}

std::string afterOneGoodTask(const std::string& task) {
    return "tasks:\n  - {id: a, time: 1}\n  - " + task + "\n";
}

std::string recordWith(const std::string& task, const std::string& execution = "") {
    return jsonText("{'workflow': {'specification': {'tasks': [\n{'id': 'a'},\n" + task +
                    "]},\n'execution': {'tasks': [" + execution + "]}}}");
}

} // namespace

class BadInputTest : public QObject {
    Q_OBJECT

private slots:
    void aBadFile_data() {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("part");
        addBadFile("cycle", afterOneGoodTask("{id: b, after: c}\n  - {id: c, after: b}"), 3,
                   "'b' -> 'c' -> 'b'");
        addBadFile("duplicate id", afterOneGoodTask("{id: a}"), 3, "'a' is used twice");
        addBadFile("no id", afterOneGoodTask("{time: 1}"), 3, "no 'id'");
        addBadFile("unknown id", afterOneGoodTask("{id: b, after: ghost}"), 3, "'ghost'");
        addBadFile("negative time", afterOneGoodTask("{id: b, time: -2min}"), 3, "negative");
        addBadFile("infinite time", afterOneGoodTask("{id: b, time: .inf}"), 3, "not finite");
        addBadFile("undefined time", afterOneGoodTask("{id: b, time: NaN}"), 3, "not finite");
        addBadFile("huge time", afterOneGoodTask("{id: b, time: 1e999}"), 3, "finite");
        addBadFile("absent model", afterOneGoodTask("{id: b, model: m.model}"), 3, "m.model");
        addBadFile("empty", "", 1, "empty");
        addBadFile("blank", " \r\n\n", 1, "empty");
        addBadFile("binary", std::string("\177ELF\2\1\1\0\0\0\0\0", 12), 1, "binary");
        addBadFile("prose", "Dear colleague", 1, "not a workflow");
        addBadFile("cut-off YAML", afterOneGoodTask("{id: b, inputs: [x"), 3, "cut off");
        addBadFile("cut-off quote", afterOneGoodTask("id: 'b"), 3, "cut off");
        addBadFile("cut-off JSON", recordWith("{'id': 'b'}").substr(0, 60), 3, "cut off");
        addBadFile("record with a cycle",
                   recordWith("{'id': 'b', 'parents': ['a'], 'children': ['a']}"), 2,
                   "'a' -> 'b' -> 'a'");
        addBadFile("record with a duplicate id", recordWith("{'id': 'a'}"), 3, "'a' is used twice");
        addBadFile("record with no id", recordWith("{'name': 'b'}"), 3, "no 'id'");
        addBadFile("record with an unknown id", recordWith("{'id': 'b', 'parents': ['ghost']}"), 3,
                   "'ghost'");
        for (const char* time : {"NaN", "Infinity", "-Infinity", "1e999", "'inf'"}) {
            addBadFile(time,
                       recordWith("{'id': 'b'}",
                                  fmt::format("{{'id': 'a', 'runtimeInSeconds': {}}}", time)),
                       4, "finite");
        }
    }
    void aBadFile() {
        QFETCH(const QByteArray, content);
        QFETCH(const int, line);
        QFETCH(const QString, part);
        const Scratch scratch;
        scratch.write("bad", content.toStdString());
        for (const char* command : {"inspect bad", "plan bad --json --gantt out",
                                    "import bad -o out", "export bad --to yaml -o out"}) {
            const Trace trace(command);
            checkOneMessage(runForerun(split(command, ' '), scratch.path()),
                            fmt::format("bad:{}", line), part.toStdString());
            QVERIFY(!std::filesystem::exists(scratch.path("out")));
        }
    }

    void aTaskThatFitsNoNode() {
        const Scratch scratch;
        scratch.write("pool", "clusters: [{name: wide, nodes: 2, cores: 8, memory: 1GiB}, {name: "
                              "deep, nodes: 2, memory: 9GiB}]");
        for (const std::string demand :
             {"cores: 9", "memory: 10GiB", "nodes: 3", "cores: 2, memory: 2GiB"}) {
            scratch.write("big", afterOneGoodTask("{id: b, time: 1, " + demand + "}"));
            checkOneMessage(runForerun({"plan", "big", "--pool", "pool"}, scratch.path()), "big:3",
                            "fits no node");
        }
    }

    void badUsage() {
        const Scratch scratch;
        scratch.write("w", "{parameters: {size: 1}, tasks: [{id: a, time: size}]}");
        const std::vector<Texts> cases{
            {"paln w", "forerun", "did you mean 'plan'"},
            {"plan", "forerun", "plan --help"},
            {"plan w --colour", "forerun", "--colour"},
            {"plan w --algorithm magic", "forerun", "'heft'"},
            {"plan w --samples -1", "forerun", "whole number"},
            {"plan w --set size", "forerun", "NAME=VALUE"},
            {"plan w --set szie=2", "w", "did you mean 'size'"},
            {"plan w --set size=-1", "w:1", "comes to -1"},
            {"plan w --pool w", "w", "holds no pool"},
            {"plan w --gantt absent/out.svg", "absent/out.svg", "cannot write"},
            {"export w --to pdf", "forerun", "'yaml'"},
            {"inspect absent", "absent", "cannot read"}};
        for (const Texts& usage : cases) {
            const Trace trace(usage[0]);
            checkOneMessage(runForerun(split(usage[0], ' '), scratch.path()), usage[1], usage[2]);
        }
    }
};

FORERUN_SUITE(BadInputTest)

} // namespace forerun::test

#include "bad_input_test.moc"
