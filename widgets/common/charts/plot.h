// Points, lines and bands over two axes, with residuals below. A point can be chosen with the mouse
// or the keyboard.
#pragma once

#include "widgets/common/charts/plot_data.h"

#include <QWidget>

namespace forerun {

class Plot : public QWidget {
    Q_OBJECT

public:
    /// A steered plot shows just the ranges of its data, and leaves the mouse to its owner. It is
    /// small, and lines up with others above and below it.
    enum class Handling : std::uint8_t { Free, Steered };

    explicit Plot(Handling handling = Handling::Free);

    const PlotData& shown() const { return data_; }
    /// The zoom and the current point stay, until `reset`.
    void setData(PlotData data);
    void reset();
    void showAll();

    std::optional<std::size_t> currentPoint() const { return current_; }
    /// Nothing if there is no point with that id.
    std::optional<QPoint> pixelOf(std::size_t id) const;

    QByteArray toPng();
    QByteArray toSvg();

signals:
    /// By a click, Space or Enter.
    void pointChosen(std::size_t id);
    /// The mouse or the arrow keys have come to another point, or left it.
    void currentPointChanged();
    // Only a steered plot has these, for a press or a drag and for the wheel.
    void pointedAt(double x);
    void zoomWanted(double factor, double x);

protected:
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    class Canvas;

    std::optional<std::size_t> pointNear(QPointF pixel) const;
    void setCurrent(std::optional<std::size_t> id);
    void passOn(const QEvent& event);
    void step(std::ptrdiff_t by);
    const PlotPoint* find(std::optional<std::size_t> id) const;

    PlotData data_;
    std::vector<PlotPoint> placed_; ///< All points at their places on the scales, left to right.
    std::optional<std::size_t> current_;
    QPointF pressedAt_;
    bool zoomed_ = false;
    bool isSteered_;
    Canvas* canvas_;
};

} // namespace forerun
