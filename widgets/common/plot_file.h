// Asks where to save a plot, in any of the three forms that every plot offers.
#pragma once

#include <QString>

class QWidget;

namespace forerun {

/// A file that ends in .svg, .png or .csv unless the user insists, or empty if they cancel.
QString askForPlotFile(QWidget* parent, const QString& title);

} // namespace forerun
