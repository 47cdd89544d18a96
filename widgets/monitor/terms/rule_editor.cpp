#include "widgets/monitor/terms/rule_editor.h"

#include "core/base/files.h"
#include "widgets/common/appearance.h"
#include "widgets/common/charts/plot.h"
#include "widgets/common/charts/plot_file.h"
#include "widgets/common/controls.h"
#include "widgets/common/facts/words.h"
#include "widgets/document/document.h"

#include <QComboBox>
#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QTextBlock>

namespace forerun {
namespace {

/// The word at that place, or the character before it at a line's end. Both count from 1.
QTextCursor wordAt(QTextDocument& document, int line, int column) {
    const QTextBlock block = document.findBlockByNumber(std::min(line, document.blockCount()) - 1);
    const std::u32string before = block.text().toStdU32String().substr(0, column - 1);
    QTextCursor cursor(block);
    cursor.setPosition(block.position() +
                       static_cast<int>(QString::fromStdU32String(before).size()));
    cursor.movePosition(cursor.atBlockEnd() ? QTextCursor::PreviousCharacter
                                            : QTextCursor::EndOfWord,
                        QTextCursor::KeepAnchor);
    if (!cursor.hasSelection()) {
        cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
    }
    return cursor;
}

} // namespace

RuleEditor::RuleEditor(Activity& activity)
    : text_(codeView(tr("Rules"))), status_(plainLabel()), input_(new QComboBox),
      inputSets_(new Plot(Plot::Handling::Steered)), outputSets_(new Plot(Plot::Handling::Steered)),
      response_(new Plot(Plot::Handling::Steered)), checking_(activity, tr("Checking the rules")) {
    text_->setReadOnly(false);
    text_->setUndoRedoEnabled(true);
    text_->setTabChangesFocus(true);
    text_->setLineWrapMode(QPlainTextEdit::NoWrap);
    status_->setAccessibleName(tr("Check of the rules"));
    status_->setWordWrap(true);
    status_->setMinimumHeight((2 * fontMetrics().lineSpacing()) + 6);
    QVBoxLayout* rows = tightColumn(this, {text_, status_, makeCharts()});
    rows->setStretch(0, 58);
    rows->setStretch(2, 42);
    connect(text_, &QPlainTextEdit::textChanged, this, &RuleEditor::check);
    connect(input_, &QComboBox::activated, this, &RuleEditor::showInput);
    connect(&checking_, &BackgroundJob::failed, this, &RuleEditor::showFault);
}

QWidget* RuleEditor::makeCharts() {
    input_->setAccessibleName(tr("Input that is drawn"));
    input_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    inputSets_->setAccessibleName(tr("Sets of the input"));
    outputSets_->setAccessibleName(tr("Sets of the output"));
    response_->setAccessibleName(tr("Output for each input"));
    auto* charts = new QWidget;
    auto* grid = new QGridLayout(charts);
    grid->setContentsMargins({});
    grid->addWidget(input_, 0, 0, Qt::AlignLeft);
    int column = 0;
    for (Plot* plot : {inputSets_, outputSets_, response_}) {
        if (column > 0) {
            grid->addWidget(mutedLabel(plot->accessibleName()), 0, column);
        }
        grid->addWidget(plot, 1, column);
        grid->setColumnStretch(column++, 1);
        offerExport(*plot);
        plot->setFocusPolicy(Qt::TabFocus);
    }
    return charts;
}

std::string RuleEditor::text() const {
    return text_->toPlainText().toStdString();
}

void RuleEditor::setText(const std::string& text) {
    if (text != this->text()) {
        text_->setPlainText(qt(text));
    }
    given_ = this->text();
    emit stateChanged();
}

void RuleEditor::check() {
    isValid_ = false;
    checking_.start([this, rules = text()](const Progress& progress) {
        return [this, charts = RuleCharts::of(rules, progress)] { showCharts(charts); };
    });
    emit stateChanged();
}

void RuleEditor::showCharts(RuleCharts charts) {
    charts_ = std::move(charts);
    const QString shown = input_->currentText();
    input_->clear();
    for (const RuleCharts::Input& input : charts_.inputs) {
        input_->addItem(input.sets.title);
    }
    input_->setCurrentIndex(std::max(0, input_->findText(shown)));
    outputSets_->setData(charts_.outputSets);
    showInput();
    text_->setExtraSelections({});
    status_->setPalette({});
    status_->setText(
        tr("These rules can judge a run. An output below 0.5 speaks for a violation."));
    isValid_ = true;
    emit stateChanged();
}

void RuleEditor::showInput() {
    const RuleCharts::Input& input = charts_.inputs.at(input_->currentIndex());
    inputSets_->setData(input.sets);
    response_->setData(input.response);
}

// The charts stay those of the last rules that were right.
void RuleEditor::showFault(const Diagnostic& fault) {
    static const QRegularExpression place(QStringLiteral("^at column (\\d+), "));
    const QColor colour = errorColourOf(palette());
    QList<QTextEdit::ExtraSelection> marks;
    QString words = sentencesOf(fault);
    if (const auto found = place.match(qt(fault.problem));
        found.hasMatch() && fault.location.line > 0) {
        Diagnostic rest = fault;
        rest.problem.erase(0, found.capturedLength());
        words =
            tr("Line %1, column %2: %3")
                .arg(QString::number(fault.location.line), found.captured(1), sentencesOf(rest));
        QTextEdit::ExtraSelection& mark = marks.emplace_back();
        mark.cursor = wordAt(*text_->document(), fault.location.line, found.captured(1).toInt());
        mark.format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        mark.format.setUnderlineColor(colour);
        mark.format.setBackground(QColor(colour.red(), colour.green(), colour.blue(), 60));
    }
    text_->setExtraSelections(marks);
    QPalette colours;
    colours.setColor(QPalette::WindowText, colour);
    status_->setPalette(colours);
    status_->setText(words);
}

} // namespace forerun
