// A table whose cells are prepared text, and a delegate that draws a share as a bar.
#pragma once

#include <QAbstractTableModel>
#include <QIcon>
#include <QStyledItemDelegate>

#include <optional>

namespace forerun {

class TextTableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    static constexpr int shareRole = Qt::UserRole;

    struct Column {
        QString title;
        bool numeric = false;
    };
    struct Cell {
        QString text;
        std::optional<QString> editText; ///< If set, the cell can be edited, starting from this.
        std::optional<double> share;     ///< For `ShareDelegate`.
        bool muted = false;
        QIcon icon;
    };
    using Row = std::vector<Cell>;

    TextTableModel(std::vector<Column> columns, QObject* parent);

    /// With as many rows as before, the selection and an open editor stay.
    void setRows(std::vector<Row> rows);
    void setTitle(int column, const QString& title);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    /// The cell stays as it is until its owner has made the edit and sets new rows.
    void edited(int row, int column, const QString& text);

private:
    QVariant alignmentOf(int column) const;

    std::vector<Column> columns_;
    std::vector<Row> rows_;
};

class ShareDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
};

} // namespace forerun
