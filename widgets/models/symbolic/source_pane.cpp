#include "widgets/models/symbolic/source_pane.h"

#include "core/base/text.h"
#include "widgets/common/appearance.h"
#include "widgets/common/controls.h"
#include "widgets/common/facts/words.h"
#include "widgets/common/typeset.h"
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QSplitter>
#include <QTextBlock>
#include <QTextBrowser>
#include <QVBoxLayout>

namespace forerun {
namespace {

QString numberedLines(const std::string& text) {
    const std::vector<std::string> lines = split(text, '\n');
    const auto width = static_cast<int>(QString::number(lines.size()).size());
    QStringList numbered;
    for (const std::string& line : lines) {
        numbered += QStringLiteral("%1 ").arg(numbered.size() + 1, width) + visibleText(qt(line));
    }
    return numbered.join(u'\n');
}

} // namespace

SourcePane::SourcePane() : claims_(new QTextBrowser), source_(codeView(tr("Source"))) {
    claims_->setAccessibleName(tr("Assertions"));
    claims_->setFrameShape(QFrame::NoFrame);
    source_->setFrameShape(QFrame::NoFrame);
    source_->setLineWrapMode(QPlainTextEdit::NoWrap);
    source_->setPlaceholderText(tr("The model does not have this block's source."));
    QFont font = source_->font();
    font.setPointSizeF(0.9 * font.pointSizeF());
    source_->setFont(font);
    tightColumn(this, {splitterOf(Qt::Vertical, {{claims_, 1}, {source_, 2}})});
}

void SourcePane::showBlock(const SymbolicModel& model, std::size_t block,
                           const demand::BlockSums& sums, std::optional<demand::Amount> amount) {
    claims_->setHtml(claimsOf(model, block, sums, amount));
    showLines(model, block);
}

QString SourcePane::claimsOf(const SymbolicModel& model, std::size_t block,
                             const demand::BlockSums& sums,
                             std::optional<demand::Amount> amount) const {
    const demand::Outline& outline = model.outline();
    const demand::Block& own = outline.blocks[block];
    QString html =
        QStringLiteral("<b>%1</b> &nbsp;%2")
            .arg(escaped(own.name),
                 own.place.file.empty() ? QString() : shortPlace(own.place).toHtmlEscaped());
    const auto add = [&](std::string_view name, const std::optional<Expression>& formula,
                         const symbolic::Check* check) {
        const bool fails = check != nullptr && check->verdict() == symbolic::Verdict::Fail;
        const QString verdict = check == nullptr || check->worst() == nullptr
                                    ? tr("not measured")
                                    : escaped(symbolic::errorText(check->worst()->error));
        html += formula
                    ? QStringLiteral("<br>%1 = %2 &nbsp;&nbsp;<span style='color:%3'>[%4]</span>")
                          .arg(escaped(name), typeset(*formula),
                               palette().color(QPalette::PlaceholderText).name(), verdict)
                    : QString();
        if (fails) {
            html += QStringLiteral("<br><span style='color:%1'>%2</span>")
                        .arg(errorColourOf(palette()).name(),
                             sentencesOf(failureOf(*check, outline, model.validation()))
                                 .toHtmlEscaped());
        }
    };
    for (std::size_t at = 0; block == 0 && at < outline.derived.size(); ++at) {
        const auto& checks = model.validation().checks;
        const auto check = std::ranges::find_if(
            checks, [&](const symbolic::Check& one) { return !one.amount && one.subject == at; });
        add(outline.derived[at].name, outline.derived[at].claim.formula,
            check == checks.end() ? nullptr : &*check);
    }
    for (const demand::Amount each : demand::allAmounts) {
        const std::optional<demand::Claim>& claim = own.claims[each];
        add(nameOf(each),
            claim                                 ? std::optional(claim->formula)
            : each == amount && sums.ofCall[each] ? std::optional(shortest(*sums.ofCall[each]))
                                                  : std::nullopt,
            model.validation().checkOf(block, each));
    }
    return html;
}

void SourcePane::showLines(const SymbolicModel& model, std::size_t block) {
    const demand::Block& own = model.outline().blocks[block];
    const auto file = model.sources().find(own.place.file);
    if (const std::string text = file == model.sources().end() ? "" : file->second;
        text != shownText_) {
        shownText_ = text;
        source_->setPlainText(text.empty() ? QString() : numberedLines(text));
    }
    QList<QTextEdit::ExtraSelection> marks;
    const auto mark = [&](int line, QColor colour, float alpha) {
        if (const QTextBlock lineOfText = source_->document()->findBlockByNumber(line - 1);
            lineOfText.isValid()) {
            QTextEdit::ExtraSelection selection{QTextCursor(lineOfText)};
            colour.setAlphaF(alpha);
            selection.format.setBackground(colour);
            selection.format.setProperty(QTextFormat::FullWidthSelection, true);
            marks += selection;
        }
    };
    for (int line = own.place.line;
         line <= std::min(std::max(own.place.line, own.lastLine), source_->blockCount()); ++line) {
        mark(line, palette().color(QPalette::Highlight), 0.13F);
    }
    for (const symbolic::Check& check : model.validation().checks) {
        if (const Location place = check.placeIn(model.outline());
            check.verdict() == symbolic::Verdict::Fail && !check.isSum(model.outline()) &&
            place.file == own.place.file) {
            mark(place.line, errorColourOf(palette()), 0.3F);
        }
    }
    source_->setExtraSelections(marks);
    source_->verticalScrollBar()->setValue(own.place.line - 3);
}

} // namespace forerun
