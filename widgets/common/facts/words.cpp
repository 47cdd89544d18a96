#include "widgets/common/facts/words.h"

#include "core/base/text.h"

#include <QFileInfo>

namespace forerun {
namespace {

QString sentence(std::string_view clause) {
    QString text = qt(printable(clause));
    if (text.isEmpty()) {
        return text;
    }
    text[0] = text[0].toUpper();
    return text.endsWith('?') ? text : text + '.';
}

} // namespace

QString escaped(std::string_view text) {
    return qt(text).toHtmlEscaped();
}

QString visibleText(const QString& text) {
    QString result;
    result.reserve(text.size());
    for (const QChar c : text) {
        const bool hidden = c.category() == QChar::Other_Control ||
                            c.category() == QChar::Other_Format || c == QChar::LineSeparator ||
                            c == QChar::ParagraphSeparator;
        if (hidden && c != '\n' && c != '\t') {
            result += QString::asprintf(c.unicode() < 0x100 ? "\\x%02x" : "\\u%04x", c.unicode());
        } else {
            result += c;
        }
    }
    return result;
}

QString plainToolTip(const QString& text) {
    return QStringLiteral("<p style='white-space:pre-wrap'>%1</p>").arg(text.toHtmlEscaped());
}

QString shortPlace(const Location& location) {
    const QString file = QFileInfo(qt(location.file)).fileName();
    return location.line > 0 ? file + ':' + QString::number(location.line) : file;
}

QString sentencesOf(const Diagnostic& diagnostic) {
    return (sentence(diagnostic.problem) + ' ' + sentence(diagnostic.remedy)).trimmed();
}

} // namespace forerun
