#include "widgets/common/code_editor.h"

#include "widgets/common/appearance.h"
#include "widgets/common/controls.h"
#include "widgets/common/facts/words.h"
#include <QApplication>
#include <QLabel>
#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QScrollBar>
#include <QSyntaxHighlighter>
#include <QTimer>
#include <QVBoxLayout>

namespace forerun {
namespace {

class WordHighlighter : public QSyntaxHighlighter {
public:
    WordHighlighter(QPlainTextEdit& editor, const QString& keywords, const QString& comment)
        : QSyntaxHighlighter(editor.document()),
          pattern_(QStringLiteral("(%1)|(\\b(?:%2)\\b)|(\\b[0-9][\\w.]*|\"[^\"]*\")")
                       .arg(comment, keywords),
                   QRegularExpression::UseUnicodePropertiesOption) {
        editor.installEventFilter(this);
    }

protected:
    void highlightBlock(const QString& line) override {
        const QPalette palette = QApplication::palette();
        for (const auto& match : pattern_.globalMatch(line)) {
            QTextCharFormat look;
            look.setForeground(match.hasCaptured(1)   ? palette.placeholderText()
                               : match.hasCaptured(2) ? palette.text()
                                                      : palette.link());
            look.setFontWeight(match.hasCaptured(2) ? QFont::Bold : QFont::Normal);
            setFormat(static_cast<int>(match.capturedStart()),
                      static_cast<int>(match.capturedLength()), look);
        }
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::PaletteChange) {
            rehighlight();
        }
        return false;
    }

private:
    QRegularExpression pattern_;
};

} // namespace

CodeEditor::CodeEditor(const QString& name, const QString& keywords, const QString& comment)
    : text_(codeView(name)), fault_(plainLabel()), pause_(new QTimer(this)) {
    constexpr int millisecondsOfPause = 400;
    text_->setUndoRedoEnabled(true);
    text_->setTabChangesFocus(true);
    text_->setFrameShape(QFrame::NoFrame);
    text_->setLineWrapMode(QPlainTextEdit::NoWrap);
    new WordHighlighter(*text_, keywords, comment);
    fault_->setAccessibleName(tr("Fault"));
    fault_->setWordWrap(true);
    fault_->setMargin(6);
    fault_->hide();
    tightColumn(this, {text_, fault_});
    setFocusProxy(text_);
    pause_->setSingleShot(true);
    pause_->setInterval(millisecondsOfPause);
    connect(pause_, &QTimer::timeout, this, &CodeEditor::edited);
    connect(text_, &QPlainTextEdit::textChanged, this, [this] {
        if (text_->document()->isModified()) {
            pause_->start();
        }
    });
}

QString CodeEditor::text() const {
    return text_->toPlainText();
}

void CodeEditor::setText(const QString& text, bool isReadOnly) {
    text_->setReadOnly(isReadOnly);
    text_->setTextInteractionFlags(isReadOnly
                                       ? Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard
                                       : Qt::TextEditorInteraction);
    if (text != text_->toPlainText()) {
        text_->setPlainText(text);
        pause_->stop();
        showFault({});
    }
}

void CodeEditor::showLine(int line) {
    text_->setTextCursor(QTextCursor(
        text_->document()->findBlockByNumber(std::clamp(line, 1, text_->blockCount()) - 1)));
    text_->verticalScrollBar()->setValue(line - 3);
}

void CodeEditor::showFault(const std::optional<Diagnostic>& fault, bool isInText) {
    const QTextBlock line = fault && isInText
                                ? text_->document()->findBlockByNumber(fault->location.line - 1)
                                : QTextBlock();
    QTextEdit::ExtraSelection mark{line.isValid() ? QTextCursor(line) : QTextCursor()};
    if (line.isValid()) { // At the end of a line, its last character is marked.
        const int skipped = std::min(fault->location.column, line.length() - 1) - 1;
        mark.cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::MoveAnchor,
                                 std::max(0, skipped));
    }
    mark.cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
    mark.format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
    mark.format.setUnderlineColor(errorColourOf(palette()));
    text_->setExtraSelections(line.isValid() ? QList{mark} : QList<QTextEdit::ExtraSelection>());
    fault_->setVisible(fault.has_value());
    fault_->setStyleSheet(QStringLiteral("color: ") + errorColourOf(palette()).name());
    const QString place =
        !line.isValid() ? (fault ? shortPlace(fault->location) : QString())
        : fault->location.column > 0
            ? tr("Line %1, column %2").arg(fault->location.line).arg(fault->location.column)
            : tr("Line %1").arg(fault->location.line);
    fault_->setText(fault ? place + QStringLiteral(": ") + sentencesOf(*fault) : QString());
}

} // namespace forerun
