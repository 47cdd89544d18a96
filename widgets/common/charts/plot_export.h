// The bytes of an exported plot, in the form that its file's ending asks for.
#pragma once

#include <QByteArray>
#include <QSize>

#include <functional>

class QPainter;

namespace forerun {

class Plot;

/// Its CSV has a row for each point of whatever has a name.
QByteArray exportOf(Plot& plot, const QString& file);
/// PNG or SVG.
QByteArray pictureOf(QSize size, int dotsPerInch, const std::function<void(QPainter&)>& paint,
                     const QString& file);
bool isTableFile(const QString& file);

} // namespace forerun
