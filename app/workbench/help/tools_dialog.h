// Which optional tools are here, as `forerun doctor` tells it.
#pragma once

#include "widgets/document/background_job.h"

#include <QDialog>

namespace forerun {

class ToolsDialog : public QDialog {
    Q_OBJECT

public:
    /// It deletes itself once closed.
    ToolsDialog(Activity& activity, QWidget* parent);

private:
    BackgroundJob looking_;
};

} // namespace forerun
