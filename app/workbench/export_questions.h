// Asks what to export, where to, and in which format.
#pragma once

#include "core/formats/registry.h"
#include <QString>

class QWidget;

namespace forerun {

struct ExportChoice {
    QString file;
    std::string_view format;
};

/// Offers the formats that hold that. Nothing if the user cancels.
std::optional<ExportChoice> askForExport(QWidget& parent, const QString& title,
                                         Writer::Holds holds);
/// It does not ask if there is only one. Empty if the user cancels.
std::string askForModel(QWidget& parent, const ModelLibrary& models);

} // namespace forerun
