// Between the core's text and Qt's. A user's text is never taken for markup.
#pragma once

#include "core/base/diagnostic.h"

#include <QString>

namespace forerun {

inline QString qt(std::string_view text) {
    return QString::fromUtf8(QByteArrayView(text));
}

/// For use inside rich text.
QString escaped(std::string_view text);
/// Control characters but tabs and line ends, and those that are invisible or turn text around,
/// spelled out. What is read is then what is there.
QString visibleText(const QString& text);
/// A tool tip that shows `text` as it is. Qt would otherwise guess whether it is markup.
QString plainToolTip(const QString& text);
/// "workflow.yaml:12", without the folders.
QString shortPlace(const Location& location);
/// The problem and the remedy as sentences.
QString sentencesOf(const Diagnostic& diagnostic);

} // namespace forerun
