#include "widgets/common/plot_file.h"

#include <QFileDialog>

namespace forerun {

QString askForPlotFile(QWidget* parent, const QString& title) {
    QFileDialog dialog(parent, title);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters({QObject::tr("Vector picture (*.svg)"), QObject::tr("Picture (*.png)"),
                           QObject::tr("Table (*.csv)")});
    dialog.setDefaultSuffix(QStringLiteral("svg"));
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, [&](const QString& filter) {
        dialog.setDefaultSuffix(filter.right(4).left(3));
    });
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().first() : QString();
}

} // namespace forerun
