#include "widgets/dag/model_shelf.h"

#include "widgets/common/facts/words.h"
#include "widgets/common/icons.h"
#include "widgets/common/model_dialogs.h"
#include "widgets/dag/graph_canvas.h"

#include <QMimeData>
#include <QPainter>

namespace forerun {

ModelShelf::ModelShelf(Workspace& workspace) : workspace_(workspace) {
    setAccessibleName(tr("Model library"));
    setFlow(QListView::LeftToRight);
    setWrapping(true);
    setResizeMode(QListView::Adjust);
    setSpacing(3);
    setIconSize({16, 16});
    setFixedHeight(fontMetrics().height() + 16);
    setDragDropMode(QAbstractItemView::DragOnly);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    addCommand(tr("Assign to Selection"), Qt::Key_Return,
               [this](const std::string& model) { assignToSelection(model); });
    addCommand(tr("Edit…"), Qt::Key_F2,
               [this](const std::string& model) { editModel(workspace_, model, this); });
    addCommand(tr("Remove"), Qt::Key_Delete,
               [this](const std::string& model) { WorkflowEdits(workspace_).removeModel(model); });
    connect(this, &QListWidget::itemDoubleClicked, this, [this](const QListWidgetItem* item) {
        editModel(workspace_, item->text().toStdString(), this);
    });
    connect(&workspace.document, &Document::projectChanged, this, &ModelShelf::refresh);
    refresh();
}

void ModelShelf::addCommand(const QString& text, Qt::Key key,
                            const std::function<void(const std::string&)>& command) {
    addAction(text, key, this, [this, command] {
        if (currentItem() != nullptr) {
            command(currentItem()->text().toStdString());
        }
    })->setShortcutContext(Qt::WidgetShortcut);
}

void ModelShelf::refresh() {
    const auto& library = workspace_.document.project().models;
    if (library == std::exchange(shown_, library)) {
        return;
    }
    clear();
    for (const auto& [name, stored] : *library) {
        (new QListWidgetItem(icon(QStringLiteral("model")), qt(name), this))
            ->setToolTip(
                plainToolTip(tr("%1\n\nDrag it onto a task, or with Shift onto a whole kind.")
                                 .arg(qt(stored.model->summary()))));
    }
}

void ModelShelf::assignToSelection(const std::string& model) {
    const Selection& selection = workspace_.selection;
    const auto& workload = workspace_.forecaster.workload();
    const Assignment assignment{.model = model,
                                .steps = workload ? selection.stepsIn(*workload->graph) : StepIds(),
                                .kind = selection.type() == Selection::Type::Kind ? selection.name()
                                                                                  : ""};
    if (!assignment.steps.empty()) {
        assignWithMapping(workspace_, assignment, false, this);
    }
}

QMimeData* ModelShelf::mimeData(const QList<QListWidgetItem*>& items) const {
    auto* data = new QMimeData;
    data->setData(modelMimeType, items.first()->text().toUtf8());
    return data;
}

void ModelShelf::paintEvent(QPaintEvent* event) {
    QListWidget::paintEvent(event);
    if (count() == 0) {
        QPainter painter(viewport());
        painter.setPen(palette().placeholderText().color());
        painter.drawText(viewport()->rect().adjusted(8, 0, 0, 0), Qt::AlignVCenter,
                         tr("Write a model or open a model file, then drag it onto a task"));
    }
}

} // namespace forerun
