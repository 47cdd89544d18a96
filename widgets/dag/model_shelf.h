// The project's models, below the canvas, to drag onto a task or a kind.
#pragma once

#include "widgets/document/workspace.h"

#include <QListWidget>

namespace forerun {

class ModelShelf : public QListWidget {
    Q_OBJECT

public:
    explicit ModelShelf(Workspace& workspace);

    QMimeData* mimeData(const QList<QListWidgetItem*>& items) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();
    void addCommand(const QString& text, Qt::Key key,
                    const std::function<void(const std::string& model)>& command);
    void assignToSelection(const std::string& model);

    Workspace& workspace_;
    std::shared_ptr<const ModelLibrary> shown_;
};

} // namespace forerun
