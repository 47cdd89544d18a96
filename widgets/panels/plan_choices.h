// The three boxes of the tool bar: which workflow, on which pool, by which algorithm.
#pragma once

#include "widgets/document/document.h"

#include <QWidget>

class QComboBox;

namespace forerun {

class PlanChoices : public QWidget {
    Q_OBJECT

public:
    explicit PlanChoices(Document& document);

private:
    QComboBox* addBox(const QString& label, int characters);
    void refresh();

    Document& document_;
    QComboBox* workflow_;
    QComboBox* pool_;
    QComboBox* algorithm_;
};

} // namespace forerun
