// Asks where to save a plot, in any of the three forms that every plot offers.
#pragma once

#include <QString>
#include <functional>

class QWidget;

namespace forerun {

class Plot;

/// A file that ends in .svg, .png or .csv unless the user insists, or empty if they cancel.
QString askForPlotFile(QWidget* parent, const QString& title);

/// Asks for a file, and tells the user if `write` is refused.
void askToExportChart(QWidget& chart, const std::function<void(const QString& file)>& write);

void askToExportPlot(Plot& plot);

/// In its context menu.
void offerExport(Plot& plot);
/// A new plot with that offer and that accessible name.
Plot* exportablePlot(const QString& name);

} // namespace forerun
