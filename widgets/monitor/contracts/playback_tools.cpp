#include "widgets/monitor/contracts/playback_tools.h"

#include "widgets/common/controls.h"
#include "widgets/common/facts/words.h"
#include "widgets/common/icons.h"

#include <QComboBox>
#include <QSlider>

namespace forerun {
namespace {

constexpr int sliderSteps = 10'000;

} // namespace

PlaybackTools::PlaybackTools(Playhead& playhead, QToolBar& bar, QWidget& page)
    : QObject(&bar), playhead_(playhead),
      play_(addViewAction(bar, page, "run", tr("Replay"), {Qt::Key_P})),
      toEnd_(addViewAction(bar, page, "to-end", tr("Go to the Latest"), {Qt::Key_L})),
      slider_(new QSlider(Qt::Horizontal)), clock_(plainLabel()) {
    play_->setToolTip(tr("Pause or replay (P)"));
    auto* speed = new QComboBox;
    speed->setAccessibleName(tr("Speed of the replay"));
    speed->setToolTip(speed->accessibleName());
    for (const int times : {1, 3, 10, 100, 1'000}) {
        speed->addItem(tr("%L1×").arg(times), times);
    }
    slider_->setAccessibleName(tr("Time on show"));
    slider_->setRange(0, sliderSteps);
    slider_->setSingleStep(sliderSteps / 200);
    slider_->setPageStep(sliderSteps / 10);
    clock_->setAccessibleName(tr("Clock"));
    clock_->setAlignment(Qt::AlignCenter);
    // Fixed, so that no frame has the tool bar laid out again.
    clock_->setFixedSize(clock_->fontMetrics().averageCharWidth() * 25, speed->sizeHint().height());
    bar.addWidget(speed);
    bar.addWidget(slider_);
    bar.addWidget(clock_);
    addZoomActions(
        bar, page, [this](double factor) { playhead_.zoom(factor, playhead_.time()); },
        [this] { playhead_.showAll(); });

    connect(play_, &QAction::triggered, &playhead, &Playhead::toggle);
    connect(toEnd_, &QAction::triggered, &playhead, &Playhead::goToEnd);
    connect(speed, &QComboBox::activated, this,
            [this, speed] { playhead_.setSpeed(speed->currentData().toDouble()); });
    connect(slider_, &QSlider::valueChanged, this,
            [this](int value) { playhead_.seek(playhead_.end() * value / sliderSteps); });
    connect(&playhead, &Playhead::changed, this, &PlaybackTools::refresh);
}

void PlaybackTools::refresh() {
    const bool isMoving = playhead_.isMoving();
    if (std::exchange(showsPause_, isMoving) != isMoving) {
        play_->setIcon(icon(isMoving ? "pause" : "run"));
        play_->setText(isMoving ? tr("Pause") : tr("Replay"));
    }
    const bool isAtEnd = playhead_.mode() == Playhead::Mode::AtEnd;
    toEnd_->setEnabled(!isAtEnd);
    const QString atEnd = playhead_.isLive() ? tr("Live at %1") : tr("End at %1");
    const QString elsewhere = isMoving ? tr("Replay at %1") : tr("Paused at %1");
    const double resolution = playhead_.time() < 3600 ? 1 : 60;
    clock_->setText(
        (isAtEnd ? atEnd : elsewhere).arg(qt(formatInstant(playhead_.time(), resolution))));
    if (!slider_->isSliderDown()) {
        const QSignalBlocker quiet(slider_);
        slider_->setValue(playhead_.end() > 0
                              ? qRound(sliderSteps * playhead_.time() / playhead_.end())
                              : sliderSteps);
    }
}

} // namespace forerun
