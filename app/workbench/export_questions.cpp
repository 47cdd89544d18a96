#include "app/workbench/export_questions.h"

#include "widgets/common/facts/words.h"
#include <QFileDialog>
#include <QInputDialog>

namespace forerun {
namespace {

QString askForName(QWidget& parent, const QStringList& names) {
    bool isChosen = false;
    const QString name = QInputDialog::getItem(&parent, QObject::tr("Export Model"),
                                               QObject::tr("Model"), names, 0, false, &isChosen);
    return isChosen ? name : QString();
}

} // namespace

std::optional<ExportChoice> askForExport(QWidget& parent, const QString& title,
                                         Writer::Holds holds) {
    std::vector<const Writer*> offered;
    QStringList filters;
    for (const Writer& writer : writers()) {
        if (writer.holds == holds || writer.holds == Writer::Holds::Anything) {
            offered.push_back(&writer);
            filters += QStringLiteral("%1 (*.%2)").arg(qt(writer.description), qt(writer.suffix));
        }
    }
    QFileDialog dialog(&parent, title);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    const auto chosen = [&] {
        return offered[std::max<qsizetype>(0, filters.indexOf(dialog.selectedNameFilter()))];
    };
    dialog.setDefaultSuffix(qt(chosen()->suffix));
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog,
                     [&] { dialog.setDefaultSuffix(qt(chosen()->suffix)); });
    if (dialog.exec() != QDialog::Accepted) {
        return std::nullopt;
    }
    return ExportChoice{dialog.selectedFiles().first(), chosen()->name};
}

std::string askForModel(QWidget& parent, const ModelLibrary& models) {
    QStringList names;
    for (const auto& [name, stored] : models) {
        names += qt(name);
    }
    return (names.size() < 2 ? names.value(0) : askForName(parent, names)).toStdString();
}

} // namespace forerun
