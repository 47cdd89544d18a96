// Reports, and what Forerun tells of itself.
#include "core/base/files.h"
#include "tests/support/checks.h"
#include "tests/support/process.h"
#include "tests/support/runs.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QXmlStreamReader>

namespace forerun::test {
namespace {

// A page is also XML, so whatever a user's text could do to it shows in its elements.
std::set<QString> elementsOfPage(const std::string& page) {
    std::set<QString> elements;
    QXmlStreamReader xml(QByteArray::fromStdString(page));
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::StartElement) {
            elements.insert(xml.name().toString());
        }
    }
    return xml.hasError() ? std::set<QString>() : elements;
}

} // namespace

class OwnCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void aReportIsOnePageInWhichTextStaysText() {
        const RunSite folder;
        folder.write("w.yaml", "{name: '<i>&w', parameters: {p: '</td><i>'}, tasks: [{id: '<i>a', "
                               "time: 1, command: 'echo \"<i>\" >&2; exit 3 # secret'}]}");
        QCOMPARE(runForerun({"plan", "w.yaml", "--report", "plan.html"}, folder.path()).status, 0);
        QCOMPARE(runForerun({"run", "w.yaml", "--dir", "run"}, folder.path()).status, 1);
        runForerun({"status", "run", "--report", "run.html"}, folder.path());
        for (const char* file : {"plan.html", "run.html"}) {
            const std::string page = readFile(folder.path(file));
            const std::set<QString> elements = elementsOfPage(page);
            QVERIFY2(elements.contains("svg") && elements.contains("table") &&
                         !elements.contains("i"),
                     file);
            for (const char* unwanted : {"secret", "src=", "href=\"h", "<script"}) {
                QVERIFY2(page.find(unwanted) == std::string::npos, unwanted);
            }
        }
        CHECK_CONTAINS(readFile(folder.path("run.html")), "status 3");
        QCOMPARE(runForerun({"plan", "w.yaml", "--report", "w.yaml"}, folder.path()).status, 2);
    }

    void theDoctorSeesWhatThePathHas() {
        const Scratch folder;
        std::filesystem::permissions(folder.write("ssh", "#!/bin/sh\n"),
                                     std::filesystem::perms::owner_all);
        const Exited doctor =
            runProgram({"env", "PATH=" + folder.path().string(),
                        std::string(FORERUN_BIN_DIR "/forerun"), "doctor", "--json"},
                       folder.path());
        std::map<QString, QJsonValue> tools;
        for (const QJsonValue tool : doctor.json().value("tools").toArray()) {
            tools[tool["name"].toString()] = tool;
        }
        QVERIFY(tools["ssh"]["found"].toBool() && tools["ssh"]["remedy"].isNull());
        QCOMPARE(tools["Slurm"]["remedy"].toString(), "install slurm-client");
    }

    void bashCompletesCommandsAndTheirFlags() {
        const Scratch folder;
        folder.write("c.bash", runForerun({"completion"}, folder.path()).out);
        const auto completed = [&](const std::string& words) {
            return runProgram({"bash", "-c",
                               ". ./c.bash; COMP_WORDS=(" + words +
                                   "); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _forerun; echo -n "
                                   "${COMPREPLY[*]}"},
                              folder.path())
                .out;
        };
        CHECK_EQUAL(completed("forerun dea"), "deadline");
        CHECK_EQUAL(completed("forerun fftw cal"), "calibrate");
        CHECK_EQUAL(completed("forerun pepa m.pepa --st"), "--steady");
        CHECK_EQUAL(completed("forerun plan wor"), "");
        CHECK_CONTAINS(runForerun({"man"}, folder.path()).out, ".SS forerun fftw plan");
    }

    void filesAndJsonAreTheSameInAnyLocale() {
        const Scratch folder;
        if (runProgram({"localedef", "-i", "de_DE", "-f", "UTF-8", folder.path("de_DE.UTF-8")},
                       folder.path())
                .status != 0) {
            SKIP_UNLESS_REQUIRED("install locales");
        }
        const auto answersIn = [&](const std::string& locale) {
            return runProgram(
                {"env", "LOCPATH=" + folder.path().string(), "LC_ALL=" + locale, "sh", "-c",
                 R"("$0" export "$1"/weather/workflow.yaml --to json && "$0" pepa "$1"/failures/jobs.pepa --times 0.5 --json &&
                                  "$0" inspect "$1"/screening/pool.yaml --json && locale decimal_point >&2)",
                 std::string(FORERUN_BIN_DIR "/forerun"), examplePath("")},
                folder.path());
        };
        const Exited german = answersIn("de_DE.UTF-8");
        CHECK_EQUAL(german.err, ",\n");
        CHECK_EQUAL(german.out, answersIn("C").out);
    }
};

FORERUN_SUITE(OwnCommandsTest)

} // namespace forerun::test

#include "own_commands_test.moc"
