// Edits a cell by offering the clusters of the active pool.
#pragma once

#include "widgets/common/facts/words.h"
#include "widgets/document/document.h"

#include <QComboBox>
#include <QStyledItemDelegate>

namespace forerun {

class ClusterChooser : public QStyledItemDelegate {
    Q_OBJECT

public:
    ClusterChooser(const Document& document, QObject* parent)
        : QStyledItemDelegate(parent), document_(document) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& /*index*/) const override {
        auto* box = new QComboBox(parent);
        box->setAccessibleName(tr("Cluster"));
        for (const std::string& name : document_.project().pool().clusterNames()) {
            box->addItem(qt(name));
        }
        box->setMinimumWidth(box->sizeHint().width());
        return box;
    }

private:
    const Document& document_;
};

} // namespace forerun
