#include "widgets/monitor/log_tail.h"

#include "widgets/common/facts/words.h"

#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>

namespace forerun {
namespace {

// Colours and titles are dropped, and of a line that was redrawn only the last state is kept.
QString asLeftByTerminal(QString text) {
    static const QRegularExpression escapes(
        QStringLiteral(R"(\e\[[0-?]*[ -/]*[@-~]|\e\][^\a\e\n]*(\a|\e\\))"));
    QStringList lines = text.remove(escapes).split('\n');
    for (QString& line : lines) {
        while (line.endsWith('\r')) {
            line.chop(1);
        }
        line.remove(0, line.lastIndexOf('\r') + 1);
    }
    return visibleText(lines.join('\n'));
}

} // namespace

std::optional<LogTail> tailOf(const std::filesystem::path& log) {
    QFile file(log);
    if (!QFileInfo(log).isFile() || !file.open(QIODevice::ReadOnly)) { // A pipe would block.
        return std::nullopt;
    }
    constexpr auto most = static_cast<qint64>(LogTail::mostBytes);
    qint64 skipped = std::max<qint64>(0, file.size() - most);
    file.seek(skipped);
    QByteArray bytes = file.read(most);
    if (const qsizetype rest = bytes.indexOf('\n') + 1; skipped > 0 && rest < most / 2) {
        bytes.remove(0, rest); // It would begin in the middle of a line.
        skipped += rest;
    }
    return LogTail{asLeftByTerminal(QString::fromUtf8(bytes)),
                   static_cast<std::uintmax_t>(skipped)};
}

} // namespace forerun
