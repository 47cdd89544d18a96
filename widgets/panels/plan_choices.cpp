#include "widgets/panels/plan_choices.h"

#include "core/scheduling/algorithms/algorithms.h"
#include "widgets/common/controls.h"
#include "widgets/common/facts/words.h"
#include "widgets/document/edits.h"

#include <QComboBox>

namespace forerun {
namespace {

template <class Value>
void offerShelf(QComboBox& box, const Shelf<Value>& shelf) {
    for (const Entry<Value>& entry : shelf.entries) {
        box.addItem(qt(entry.value->name), static_cast<uint>(entry.id.index()));
        if (entry.id == shelf.activeId) {
            box.setCurrentIndex(box.count() - 1);
        }
    }
}

} // namespace

PlanChoices::PlanChoices(Document& document) : document_(document) {
    (new QHBoxLayout(this))->setContentsMargins({});
    workflow_ = addBox(tr("&Workflow"), 15);
    pool_ = addBox(tr("&Pool"), 14);
    algorithm_ = addBox(tr("&Algorithm"), 7);
    for (const Algorithm& algorithm : algorithms()) {
        algorithm_->addItem(qt(algorithm.name));
        algorithm_->setItemData(algorithm_->count() - 1, qt(algorithm.description),
                                Qt::ToolTipRole);
    }

    connect(workflow_, &QComboBox::activated, this,
            [this] { Edits(document_).chooseWorkflow(entryIdOf(workflow_->currentData())); });
    connect(pool_, &QComboBox::activated, this,
            [this] { Edits(document_).choosePool(entryIdOf(pool_->currentData())); });
    connect(algorithm_, &QComboBox::activated, this,
            [this] { Edits(document_).chooseAlgorithm(algorithm_->currentText().toStdString()); });
    connect(&document, &Document::projectChanged, this, &PlanChoices::refresh);
    refresh();
}

QComboBox* PlanChoices::addBox(const QString& label, int characters) {
    auto* box = new QComboBox;
    box->setAccessibleName(QString(label).remove('&'));
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(characters);
    QLabel* name = mutedLabel(label);
    name->setBuddy(box);
    name->setContentsMargins(8, 0, 0, 0);
    layout()->addWidget(name);
    layout()->addWidget(box);
    return box;
}

void PlanChoices::refresh() {
    const Project& project = document_.project();
    workflow_->clear();
    offerShelf(*workflow_, project.workflows);
    workflow_->setEnabled(workflow_->count() > 0);
    pool_->clear();
    pool_->addItem(tr("This computer"));
    offerShelf(*pool_, project.pools);
    algorithm_->setCurrentText(
        qt(project.algorithm.empty() ? defaultAlgorithm : project.algorithm));
}

} // namespace forerun
