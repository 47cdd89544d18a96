// Past a limit, a refusal is clear, and takes neither much time nor much memory.
#include "tests/support/checks.h"
#include "tests/support/files.h"
#include "tests/support/process.h"

namespace forerun::test {
namespace {

std::string repeatedText(std::string_view part, int times) {
    std::string text;
    for (int done = 0; done < times; ++done) {
        text += part;
    }
    return text;
}

/// `pattern` gets the level, and the one below.
std::string stackedText(std::string_view pattern, int levels) {
    std::string text;
    for (int level = 1; level <= levels; ++level) {
        text += fmt::format(fmt::runtime(pattern), level, level - 1);
    }
    return text;
}

// The sanitizers reserve terabytes of addresses, and are slow.
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
constexpr const char* cappedCall = R"(exec "$0" "$@")";
#else
constexpr const char* cappedCall = R"(ulimit -v 2000000 -t 20 && exec "$0" "$@")";
#endif

} // namespace

class LimitsTest : public QObject {
    Q_OBJECT

private slots:
    void refusesUnderCaps_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("refusal");
        QTest::addColumn<QString>("command");
        const auto row = [](const char* name, const std::string& text, const char* refusal,
                            const char* command = "inspect input") {
            QTest::newRow(name) << QByteArray::fromStdString(text) << refusal << command;
        };
        const std::string open = repeatedText("(", 90'000);
        row("yaml nesting", "tasks: " + repeatedText("[", 5'000) + repeatedText("]", 5'000),
            "nest");
        row("json nesting", repeatedText("{\"tasks\":", 500'000), "nest");
        row("xml nesting",
            "<platform version='4.1'>" + repeatedText("<zone>", 200'000) +
                repeatedText("</zone>", 200'000) + "</platform>",
            "nest");
        row("dot nesting", "digraph " + repeatedText("{", 500'000), "nest");
        row("yaml aliases", "tasks:\n- &a0 [x, x]\n" + stackedText("- &a{0} [*a{1}, *a{1}]\n", 60),
            "alias");
        row("xml entities", "<!DOCTYPE adag [<!ENTITY a 'x'>]>\n<adag/>", "entit");
        row("formula", "tasks: [{id: t, time: '" + open + "'}]", "deep");
        row("foreach", "tasks: [{id: t, foreach: {a: 1..4000000, b: 1..4000000}}]", "5,000,000");
        row("edges",
            "tasks: [{id: a, foreach: {i: 1..50000}}, {id: b, foreach: {j: 1..50000}, after: a}]",
            "20,000,000");
        row("dot edges",
            "digraph { {" + stackedText("a{0} ", 30'000) + "} -> {" + stackedText("b{0} ", 30'000) +
                "} }",
            "edges");
        row("dagman edges",
            stackedText("JOB a{0} s\nJOB b{0} s\n", 30'000) + "PARENT " +
                stackedText("a{0} ", 30'000) + "CHILD " + stackedText("b{0} ", 30'000),
            "edges");
        row("dagman include", "JOB a s\nINCLUDE input\n", "itself");
        row("stg count", "2000000000\n0 0 0\n1 1 1 0\n", "task");
        row("host range", "NodeName=n[0-99999][0-99999] CPUs=1\n", "2,000,000");
        row("slurm include", "NodeName=n CPUs=1\nInclude input\n", "nclude");
        row("simgrid range",
            "<platform version='4.1'><cluster id='c' radical='0-9999999999' "
            "speed='1Gf'/></platform>",
            "node");
        row("pace nesting", "application a { " + repeatedText("repeat 2 { ", 100'000), "deep");
        row("pace include", "include \"input\"\napplication a { }\n", "already");
        row("pepa nesting", "P = (a, 1).P;\n" + open, "nested");
        row("pepa doubling",
            "S0 = (a, 1).S0;\n" + stackedText("S{0} = S{1} <> S{1};\n", 60) + "S60", "more than");
        row("pepa states", "P = (a, 1).(b, 1).(c, 1).P;\nP[1e9]", "--fluid",
            "pepa input --steady --max-states 1000000");
        row("query", "clusters: [{name: c, nodes: 1}]", "nest",
            ("select input " + repeatedText("LooseBagOf(n)[1:2]{n=", 2'000)).c_str());
    }
    void refusesUnderCaps() {
        QFETCH(QByteArray, text);
        QFETCH(QString, refusal);
        QFETCH(QString, command);
        const Scratch folder;
        folder.write("input", text.toStdString());
        Texts words{"bash", "-c", cappedCall, FORERUN_BIN_DIR "/forerun"};
        std::ranges::transform(command.split(' '), std::back_inserter(words),
                               &QString::toStdString);
        const Exited exited = runProgram(words, folder.path());
        CHECK_CONTAINS(exited.err.substr(0, 1'000), refusal.toStdString());
        QCOMPARE(exited.status, 2);
    }
};

FORERUN_SUITE(LimitsTest)

} // namespace forerun::test

#include "limits_test.moc"
