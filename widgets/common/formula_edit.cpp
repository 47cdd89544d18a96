#include "widgets/common/formula_edit.h"

#include "core/base/text.h"
#include "core/math/grammar.h"
#include "widgets/common/appearance.h"
#include "widgets/common/facts/words.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QKeyEvent>
#include <QPainter>
#include <QRegularExpression>
#include <QStringListModel>

namespace forerun {

FormulaEdit::FormulaEdit()
    : words_(new QStringListModel(this)), completer_(new QCompleter(words_, this)) {
    completer_->setWidget(this);
    connect(completer_, qOverload<const QString&>(&QCompleter::activated), this,
            &FormulaEdit::complete);
    connect(this, &QLineEdit::textChanged, this, &FormulaEdit::check);
    connect(this, &QLineEdit::textEdited, this, &FormulaEdit::offerCompletions);
}

void FormulaEdit::setNames(std::vector<std::string> names, bool othersAllowed) {
    names_ = std::move(names);
    othersAllowed_ = othersAllowed;
    QStringList words;
    for (const std::string& name : names_) {
        words += qt(name);
    }
    for (const grammar::Function& function : grammar::functions) {
        words += qt(function.name) + '(';
    }
    words_->setStringList(words);
    check();
}

void FormulaEdit::check() {
    formula_.reset();
    fault_.reset();
    const std::string typed = text().toStdString();
    // Times by cluster ("fast: 9") are more than a formula; the edit itself checks those.
    if (!trim(typed).empty() && typed.find(':') == std::string::npos) {
        try {
            findUnknownName(parseExpression(typed));
        } catch (const SyntaxError& error) {
            const qsizetype start =
                std::min(qt(typed.substr(0, error.offset)).size(), text().size() - 1);
            if (!parseQuantity(typed)) {
                fault_ = {start, text().size() - start,
                          sentencesOf({.problem = error.what(), .remedy = error.remedy})};
            }
        }
    }
    setAccessibleDescription(fault_ ? fault_->message : QString());
    update();
    emit checked();
}

void FormulaEdit::findUnknownName(const Expression& parsed) {
    for (const std::string& name : parsed.names()) {
        if (!othersAllowed_ && std::ranges::count(names_, name) == 0) {
            const QRegularExpression word(
                QStringLiteral("(?<!\\w)%1(?!\\w)").arg(QRegularExpression::escape(qt(name))));
            fault_ = {
                std::max<qsizetype>(0, text().indexOf(word)), qt(name).size(),
                sentencesOf({.problem = tr("'%1' is not a parameter").arg(qt(name)).toStdString(),
                             .remedy = suggestion(name, names_)})};
            return;
        }
    }
    formula_ = parsed;
}

qsizetype FormulaEdit::wordStart() const {
    qsizetype start = cursorPosition();
    while (start > 0 && (text().at(start - 1).isLetterOrNumber() || text().at(start - 1) == '_')) {
        --start;
    }
    return start;
}

void FormulaEdit::offerCompletions() {
    const QString word = text().sliced(wordStart(), cursorPosition() - wordStart());
    completer_->setCompletionPrefix(word);
    if (word.isEmpty() || completer_->completionCount() == 0 ||
        words_->stringList().contains(word)) {
        completer_->popup()->hide();
        return;
    }
    completer_->complete();
    completer_->popup()->setCurrentIndex(completer_->completionModel()->index(0, 0));
}

void FormulaEdit::complete(const QString& word) {
    const auto start = static_cast<int>(wordStart());
    setSelection(start, cursorPosition() - start);
    insert(word);
}

void FormulaEdit::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool completes = key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Tab ||
                           key == Qt::Key_Escape;
    if (completes && completer_->popup()->isVisible()) {
        event->ignore(); // The completer then takes it.
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

void FormulaEdit::paintEvent(QPaintEvent* event) {
    QLineEdit::paintEvent(event);
    if (!fault_) {
        return;
    }
    // The cursor is the one point of the scrolled text whose place is known.
    const auto advance = [&](qsizetype characters) {
        return fontMetrics().horizontalAdvance(text().left(characters));
    };
    const int origin = cursorRect().center().x() - advance(cursorPosition());
    const int right = std::min(width() - 3, origin + advance(fault_->start + fault_->length));
    QPolygon wave;
    for (int x = std::max(3, origin + advance(fault_->start)); x <= right; x += 2) {
        wave.append({x, height() - (wave.size() % 2 == 0 ? 3 : 5)});
    }
    QPainter painter(this);
    painter.setPen(errorColourOf(palette()));
    painter.drawPolyline(wave);
}

} // namespace forerun
