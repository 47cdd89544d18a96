#include "widgets/models/symbolic/block_tree.h"

#include "core/base/units.h"
#include "widgets/common/facts/words.h"
#include "widgets/common/icons.h"
#include "widgets/common/typeset.h"
#include <QAbstractTextDocumentLayout>
#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTextDocument>
#include <cmath>

namespace forerun {
namespace {

enum BlockColumn : std::uint8_t { NameColumn, VerdictColumn, ShareColumn, FormulaColumn };

constexpr int richTextRole = Qt::UserRole + 1;

/// Draws the rich text of a cell, whose plain text is for screen readers.
class FormulaDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        QTextDocument text;
        text.setDefaultFont(option.font);
        text.setDocumentMargin(0);
        text.setHtml(index.data(richTextRole).toString());
        const int room = option.rect.width() - 8;
        const int dots = text.idealWidth() > room ? option.fontMetrics.horizontalAdvance(u'…') : 0;
        QAbstractTextDocumentLayout::PaintContext context;
        const QColor ink = option.palette.color(option.state.testFlag(QStyle::State_Selected)
                                                    ? QPalette::HighlightedText
                                                    : QPalette::Text);
        context.palette.setColor(QPalette::Text, ink);
        painter->save();
        painter->setPen(ink);
        painter->drawText(option.rect.adjusted(0, 0, -4, 0), Qt::AlignRight | Qt::AlignVCenter,
                          dots > 0 ? QStringLiteral("…") : QString());
        painter->setClipRect(option.rect.adjusted(4, 0, -4 - dots, 0), Qt::IntersectClip);
        painter->translate(option.rect.x() + 4,
                           option.rect.y() + ((option.rect.height() - text.size().height()) / 2));
        text.documentLayout()->draw(painter, context);
        painter->restore();
    }
};

// Its own assertions decide. Sums speak only for a block that has none.
void showVerdict(QTreeWidgetItem& item, std::size_t block, const demand::Outline& outline,
                 const symbolic::Validation& validation) {
    using symbolic::Verdict;
    std::optional<Verdict> own;
    std::optional<Verdict> ofSums;
    for (const symbolic::Check& check : validation.checks) {
        if (check.amount && check.subject == block) {
            std::optional<Verdict>& worst = check.isSum(outline) ? ofSums : own;
            worst = std::max(worst, std::optional(check.verdict()));
        }
    }
    const auto show = [&](const QString& text, const char* picture, Tint tint) {
        item.setToolTip(VerdictColumn, text);
        item.setData(VerdictColumn, Qt::AccessibleTextRole, text);
        item.setIcon(VerdictColumn, icon(QLatin1String(picture), tint));
    };
    if (own == Verdict::Fail) {
        show(BlockTree::tr("fails"), "failed", Tint::Error);
    } else if (ofSums == Verdict::Fail) {
        show(BlockTree::tr("its parts do not add up"), "warning", Tint::Warning);
    } else if (own.value_or(ofSums.value_or(Verdict::NotMeasured)) == Verdict::Pass) {
        show(BlockTree::tr("holds"), "finished", Tint::Success);
    } else {
        show(BlockTree::tr("untested"), "pending", Tint::Muted);
    }
}

} // namespace

BlockTree::BlockTree() {
    setAccessibleName(tr("Blocks"));
    setFrameShape(QFrame::NoFrame);
    setUniformRowHeights(true);
    setIndentation(12);
    setAllColumnsShowFocus(true);
    setHeaderLabels({tr("Block"), QString(), tr("Share"), tr("One call")});
    setItemDelegateForColumn(FormulaColumn, new FormulaDelegate(this));
}

void BlockTree::setOutline(const demand::Outline& outline, const symbolic::Validation& validation) {
    const QSignalBlocker blocker(this);
    clear();
    items_.clear();
    sums_ = demand::sumsOf(outline);
    for (const demand::Block& block : outline.blocks) {
        auto* item =
            items_.empty() ? new QTreeWidgetItem(this) : new QTreeWidgetItem(items_[block.parent]);
        item->setText(NameColumn, block.claims[demand::Amount::Iterations]
                                      ? tr("↻ %1").arg(qt(block.name))
                                      : qt(block.name));
        item->setTextAlignment(ShareColumn, Qt::AlignRight | Qt::AlignVCenter);
        showVerdict(*item, items_.size(), outline, validation);
        items_.push_back(item);
    }
    expandAll();
    setColumnWidth(NameColumn,
                   std::min(sizeHintForColumn(NameColumn), 36 * fontMetrics().averageCharWidth()));
    header()->setMinimumSectionSize(0);
    setColumnWidth(VerdictColumn, fontMetrics().height() + 10);
    setColumnWidth(ShareColumn, fontMetrics().horizontalAdvance(QStringLiteral("100.0%")) + 20);
    setCurrentItem(items_.front());
}

void BlockTree::showFormulas(std::optional<demand::Amount> amount) {
    setColumnHidden(FormulaColumn, !amount);
    for (std::size_t block = 0; amount && block < items_.size(); ++block) {
        const std::optional<Expression>& whole = sums_[block].ofCall[*amount];
        const auto formula = whole ? std::optional(shortest(*whole)) : std::nullopt;
        items_[block]->setData(FormulaColumn, richTextRole,
                               formula ? typeset(*formula) : QString());
        items_[block]->setData(FormulaColumn, Qt::AccessibleTextRole,
                               formula ? qt(toString(*formula)) : QString());
        items_[block]->setToolTip(FormulaColumn,
                                  formula ? QStringLiteral("<p>%1</p>").arg(typeset(*formula))
                                          : QString());
    }
}

void BlockTree::showValues(const Reading& reading, const Scope& point) {
    const std::vector<double> values = reading.valuesAt(point);
    headerItem()->setText(ShareColumn, reading.hasShares() ? tr("Share") : tr("Value"));
    for (std::size_t block = 0; block < items_.size(); ++block) {
        const double share = values[block] / values[0];
        items_[block]->setText(ShareColumn, !reading.hasShares() ? reading.format(values[block])
                                            : std::isfinite(share)
                                                ? tr("%L1%").arg(100 * share, 0, 'f', 1)
                                                : QString());
        items_[block]->setToolTip(ShareColumn, reading.format(values[block]));
    }
}

std::size_t BlockTree::currentBlock() const {
    const auto found = std::ranges::find(items_, currentItem());
    return found == items_.end() ? 0 : found - items_.begin();
}

void BlockTree::chooseBlock(std::size_t block) {
    setCurrentItem(items_[block]);
    scrollToItem(items_[block]);
}

} // namespace forerun
