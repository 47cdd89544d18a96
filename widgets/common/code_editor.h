// An editor for a model's text, which highlights its words and marks a faulty line.
#pragma once

#include "core/base/diagnostic.h"
#include <QWidget>
#include <optional>

class QLabel;
class QPlainTextEdit;
class QTimer;

namespace forerun {

class CodeEditor : public QWidget {
    Q_OBJECT

public:
    /// Both are regular expressions.
    CodeEditor(const QString& name, const QString& keywords, const QString& comment);

    QString text() const;
    /// The same text keeps its cursor and its undo steps.
    void setText(const QString& text, bool isReadOnly = false);
    void showLine(int line);
    /// The line counts only with `isInText`. Nothing clears it.
    void showFault(const std::optional<Diagnostic>& fault, bool isInText = true);

signals:
    /// The user has typed, and paused.
    void edited();

private:
    QPlainTextEdit* text_;
    QLabel* fault_;
    QTimer* pause_;
};

} // namespace forerun
