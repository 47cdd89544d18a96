#include "widgets/common/charts/plot_export.h"

#include "core/formats/text/csv.h"
#include "widgets/common/charts/plot.h"

#include <QBuffer>
#include <QPainter>
#include <QSvgGenerator>

#include <cmath>

namespace forerun {
namespace {

bool isPngFile(const QString& file) {
    return file.endsWith(u".png", Qt::CaseInsensitive);
}

QByteArray tableOfPlot(const PlotData& data) {
    QString table = QStringLiteral("series,x,y,y_to,x_to\n");
    const auto add = [&](const QString& name, const std::array<std::optional<double>, 4>& cells) {
        if (!name.isEmpty() && std::isfinite(cells[1].value_or(0))) {
            table += QString::fromStdString(csvText(name.toStdString()));
            for (const auto& cell : cells) {
                table += ',' + (cell ? QString::number(*cell, 'g', 7) : QString());
            }
            table += '\n';
        }
    };
    QString name; // What has none goes on from what came before it.
    for (const PlotLine& line : data.lines) {
        name = line.name.isEmpty() && line.isLoop ? name : line.name;
        for (std::size_t at = 0; at < line.x.size(); ++at) {
            add(name, {line.x[at], line.y[at]});
        }
    }
    for (const PlotBand& band : data.bands) {
        for (std::size_t at = 0; at < band.x.size(); ++at) {
            add(band.name, {band.x[at], band.low[at], band.high[at]});
        }
    }
    for (const PlotPoints& set : data.points) {
        for (const PlotPoint& point : set.points) {
            add(set.name, {point.x, point.y});
        }
    }
    for (const PlotShade& shade : data.shades) {
        for (const auto& [from, to] : shade.stretches) {
            add(shade.name, {from, std::nullopt, std::nullopt, to});
        }
    }
    return table.toUtf8();
}

} // namespace

bool isTableFile(const QString& file) {
    return file.endsWith(u".csv", Qt::CaseInsensitive);
}

QByteArray exportOf(Plot& plot, const QString& file) {
    if (isTableFile(file)) {
        return tableOfPlot(plot.shown());
    }
    return isPngFile(file) ? plot.toPng() : plot.toSvg();
}

QByteArray pictureOf(QSize size, int dotsPerInch, const std::function<void(QPainter&)>& paint,
                     const QString& file) {
    const auto paintOn = [&](QPaintDevice& device) {
        QPainter painter(&device);
        paint(painter);
    };
    QBuffer buffer;
    if (isPngFile(file)) {
        QImage image(2 * size, QImage::Format_RGB32);
        image.setDevicePixelRatio(2);
        paintOn(image);
        image.save(&buffer, "PNG");
    } else {
        QSvgGenerator svg;
        svg.setOutputDevice(&buffer);
        svg.setViewBox(QRect({}, size));
        svg.setResolution(dotsPerInch);
        paintOn(svg);
    }
    return buffer.data();
}

} // namespace forerun
