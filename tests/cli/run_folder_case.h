// A working folder in which tests start runs and trials through the command line.
#pragma once

#include "core/base/files.h"
#include "tests/support/checks.h"
#include "tests/support/files.h"
#include "tests/support/process.h"

#include <QJsonArray>
#include <QProcess>

namespace forerun::test {

struct RunFolderCase : Scratch {
    static constexpr int patienceMs = 60'000;

    /// It is saved as w.yaml.
    explicit RunFolderCase(const std::string& workflow) { write("w.yaml", workflow); }
    RunFolderCase(const RunFolderCase&) = delete;
    RunFolderCase& operator=(const RunFolderCase&) = delete;
    ~RunFolderCase() {
        if (background.state() != QProcess::NotRunning) {
            background.terminate();
            background.waitForFinished(patienceMs);
        }
        if (has("r/journal.jsonl")) {
            forerun({"cancel", "r"});
        }
    }

    /// Of "w.yaml" on "p.yaml", as JSON.
    Exited ask(const std::string& command, Texts more) const {
        more.insert(more.begin(), {command, "w.yaml", "--pool", "p.yaml", "--json"});
        return forerun(more);
    }

    Exited forerun(std::vector<std::string> arguments) const {
        return runForerun(std::move(arguments), path());
    }
    bool has(std::string_view file) const { return std::filesystem::exists(path(file)); }
    std::string text(std::string_view file) const { return has(file) ? readFile(path(file)) : ""; }

    /// Its temporary files go to the folder "tmp".
    void start(const QString& program, const QStringList& arguments) {
        std::filesystem::create_directory(path("tmp"));
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("TMPDIR", path("tmp").c_str());
        environment.insert("TERM", "xterm");
        background.setProcessEnvironment(environment);
        background.setWorkingDirectory(path().c_str());
        background.start(program, arguments);
    }
    void startForerun(const QStringList& arguments) {
        start(FORERUN_BIN_DIR "/forerun", arguments);
    }
    /// Waits until what was started has printed `part`.
    bool sees(std::string_view part) {
        return QTest::qWaitFor(
            [&] {
                printed += background.readAllStandardOutput().toStdString();
                return printed.find(part) != std::string::npos;
            },
            patienceMs);
    }
    int exitStatus() {
        return background.state() == QProcess::NotRunning || background.waitForFinished(patienceMs)
                   ? background.exitCode()
                   : -1;
    }

    QProcess background;
    std::string printed;
};

} // namespace forerun::test
