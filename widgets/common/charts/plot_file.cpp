#include "widgets/common/charts/plot_file.h"
#include "core/base/files.h"
#include "core/project/storage/store.h"
#include "widgets/common/charts/plot.h"
#include "widgets/common/charts/plot_export.h"
#include "widgets/common/facts/words.h"
#include "widgets/document/document.h"

#include <QFileDialog>
#include <QMessageBox>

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

void askToExportChart(QWidget& chart, const std::function<void(const QString&)>& write) {
    const QString title = QObject::tr("Export Chart");
    try {
        if (const QString file = askForPlotFile(&chart, title); !file.isEmpty()) {
            requireNoProjectAt(toPath(file));
            write(file);
        }
    } catch (const InputError& error) {
        QMessageBox::warning(&chart, title, plainToolTip(sentencesOf(error.diagnostic())));
    }
}

void askToExportPlot(Plot& plot) {
    askToExportChart(plot, [&](const QString& file) {
        writeFile(toPath(file), exportOf(plot, file).toStdString());
    });
}

Plot* exportablePlot(const QString& name) {
    auto* plot = new Plot;
    plot->setAccessibleName(name);
    offerExport(*plot);
    return plot;
}

void offerExport(Plot& plot) {
    plot.setContextMenuPolicy(Qt::ActionsContextMenu);
    plot.addAction(QObject::tr("Export Chart…"), &plot, [&plot] { askToExportPlot(plot); });
}

} // namespace forerun
