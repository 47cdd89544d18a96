#include "tests/support/process.h"

#include <QJsonDocument>
#include <QProcess>

namespace forerun::test {

QJsonObject Exited::json() const {
    return QJsonDocument::fromJson(QByteArray::fromStdString(out)).object();
}

Exited runProgram(const std::vector<std::string>& command, const std::filesystem::path& folder) {
    QStringList words;
    for (const std::string& word : command) {
        words.append(QString::fromStdString(word));
    }
    QProcess process;
    process.setWorkingDirectory(QString::fromStdString(folder.string()));
    process.setStandardInputFile(QProcess::nullDevice());
    process.start(words.front(), words.mid(1));
    constexpr int patienceMs = 120'000;
    const bool ended = process.waitForFinished(patienceMs);
    return {ended && process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            process.readAllStandardOutput().toStdString(),
            process.readAllStandardError().toStdString()};
}

Exited runForerun(std::vector<std::string> arguments, const std::filesystem::path& folder) {
    arguments.insert(arguments.begin(), FORERUN_BIN_DIR "/forerun");
    return runProgram(arguments, folder);
}

} // namespace forerun::test
