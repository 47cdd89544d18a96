#include "widgets/common/text_table_model.h"

#include "widgets/common/facts/words.h"

#include <QApplication>
#include <QPainter>

namespace forerun {

TextTableModel::TextTableModel(std::vector<Column> columns, QObject* parent)
    : QAbstractTableModel(parent), columns_(std::move(columns)) {}

void TextTableModel::setRows(std::vector<Row> rows) {
    if (rows.size() == rows_.size() && !rows.empty()) {
        rows_ = std::move(rows);
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
        return;
    }
    beginResetModel();
    rows_ = std::move(rows);
    endResetModel();
}

void TextTableModel::setTitle(int column, const QString& title) {
    if (columns_[column].title != title) {
        columns_[column].title = title;
        emit headerDataChanged(Qt::Horizontal, column, column);
    }
}

int TextTableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int TextTableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(columns_.size());
}

QVariant TextTableModel::alignmentOf(int column) const {
    return (Qt::AlignVCenter | (columns_[column].numeric ? Qt::AlignRight : Qt::AlignLeft)).toInt();
}

QVariant TextTableModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Cell& cell = rows_[index.row()][index.column()];
    switch (role) {
    case Qt::DisplayRole:
        return cell.text;
    case Qt::EditRole:
        return cell.editText.value_or(cell.text);
    case Qt::ToolTipRole:
        return plainToolTip(cell.editText ? tr("Double-click to edit") : cell.text);
    case Qt::DecorationRole:
        return cell.icon.isNull() ? QVariant() : cell.icon;
    case Qt::ForegroundRole:
        return cell.muted ? QApplication::palette().placeholderText() : QVariant();
    case Qt::TextAlignmentRole:
        return alignmentOf(index.column());
    case shareRole:
        return cell.share ? *cell.share : QVariant();
    default:
        return {};
    }
}

QVariant TextTableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount()) {
        return {};
    }
    if (role == Qt::TextAlignmentRole) {
        return alignmentOf(section);
    }
    return role == Qt::DisplayRole ? columns_[section].title : QVariant();
}

Qt::ItemFlags TextTableModel::flags(const QModelIndex& index) const {
    const bool editable = index.isValid() && rows_[index.row()][index.column()].editText;
    return QAbstractTableModel::flags(index) | (editable ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

bool TextTableModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable)) {
        return false;
    }
    if (value.toString() != data(index, role).toString()) {
        emit edited(index.row(), index.column(), value.toString());
    }
    return true;
}

void ShareDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const {
    QStyledItemDelegate::paint(painter, option, index);
    const QVariant share = index.data(TextTableModel::shareRole);
    const int textRoom =
        std::max(option.fontMetrics.horizontalAdvance(QStringLiteral("100.0%")) + 12,
                 option.rect.width() / 3);
    QRect bar(option.rect.x() + textRoom, option.rect.center().y() - 3,
              option.rect.width() - textRoom - 10, 8);
    if (!share.isValid() || bar.width() <= 0) {
        return;
    }
    const bool selected = option.state.testFlag(QStyle::State_Selected);
    QColor colour =
        option.palette.color(selected ? QPalette::HighlightedText : QPalette::Highlight);
    colour.setAlphaF(0.2F);
    painter->fillRect(bar, colour);
    colour.setAlphaF(1);
    bar.setWidth(qRound(bar.width() * share.toDouble()));
    painter->fillRect(bar, colour);
}

} // namespace forerun
