#include "widgets/monitor/contracts/strip_painter.h"

#include "widgets/common/appearance.h"
#include "widgets/common/facts/words.h"
#include "widgets/monitor/contracts/contract_words.h"

namespace forerun {
namespace {

constexpr int stripMargin = 8;

} // namespace

StripPainter::StripPainter(const StripScene& scene, const QPalette& palette, const QFont& font,
                           int width)
    : scene_(scene), theme_(chartThemeOf(palette)),
      error_(Colour::of(errorColourOf(palette).rgb() & RGB_MASK)), font_(font), metrics_(font),
      rowHeight_(metrics_.height() + 5), nameWidth_(std::min(width / 5, 260)), width_(width) {
    const double left = nameWidth_ + metrics_.horizontalAdvance(tr("was violated")) + 32;
    scale_ = {scene.window, left, std::max(1.0, width - left - stripMargin)};
}

QRect StripPainter::boxOf(Interval time, int top, int height) const {
    const auto xOf = [&](double when) {
        return qRound(scale_.x(std::clamp(when, scene_.window.start, scene_.window.end)));
    };
    return {xOf(time.start), top, std::max(1, xOf(time.end) - xOf(time.start)), height};
}

QColor StripPainter::colourOf(float output) const {
    const Colour kept = mix(theme_.accent, theme_.background, 0.35);
    const Colour undecided = Colour::of(0xE69F00);
    // Blue mixed with amber is the grey of no data, so the change between them is a step.
    return toQColor(output >= undecidedOutput ? kept : mix(error_, undecided, 2 * output));
}

void StripPainter::paint(QPainter& painter, int height, std::size_t first, bool hasFocus) const {
    painter.setFont(font_);
    painter.fillRect(0, 0, width_, height, toQColor(theme_.background));
    paintHeading(painter);
    int top = rowHeight_;
    for (std::size_t row = first; row < scene_.rows.size() && top < height; ++row) {
        const StreamState& state = scene_.rows[row];
        if (state.stream->id == scene_.current) {
            painter.fillRect(
                0, top, width_, rowHeight_,
                toQColor(mix(theme_.background, theme_.accent, hasFocus ? 0.22 : 0.12)));
            painter.fillRect(0, top, 3, rowHeight_, toQColor(theme_.accent));
        }
        paintLabels(painter, state, top);
        paintStrip(painter, *state.stream, top);
        top += rowHeight_;
    }
    const QRect later = boxOf({scene_.time, scene_.window.end}, rowHeight_, height - rowHeight_);
    if (scene_.time < scene_.now) {
        QColor veil = toQColor(theme_.background);
        veil.setAlphaF(0.65F);
        painter.fillRect(later, veil);
    }
    painter.fillRect(later.left(), later.top(), 1, later.height(), toQColor(theme_.text));
}

void StripPainter::paintHeading(QPainter& painter) const {
    painter.fillRect(0, 0, width_, rowHeight_, toQColor(theme_.band));
    painter.setPen(toQColor(theme_.mutedText));
    painter.drawText(QRect(stripMargin, 0, qRound(scale_.left) - stripMargin, rowHeight_),
                     Qt::AlignVCenter, tr("Worst first, of %L1").arg(scene_.rows.size()));
    for (const Tick& tick : ticksOf(scale_, 100)) {
        const int x = qRound(scale_.x(tick.time));
        painter.fillRect(x, 0, 1, rowHeight_, toQColor(theme_.grid));
        const QString label = qt(tick.label);
        if (x + 4 + metrics_.horizontalAdvance(label) < width_) {
            painter.drawText(QRect(x + 4, 0, width_, rowHeight_), Qt::AlignVCenter, label);
        }
    }
}

void StripPainter::paintLabels(QPainter& painter, const StreamState& state, int top) const {
    painter.setPen(toQColor(theme_.text));
    painter.drawText(QRect(stripMargin, top, nameWidth_, rowHeight_), Qt::AlignVCenter,
                     metrics_.elidedText(ContractWords::nameOf(state.stream->id, *scene_.plan),
                                         Qt::ElideMiddle, nameWidth_));
    const bool isViolated = state.standing == Standing::Violated ||
                            (state.standing == Standing::Ended && state.alarm != nullptr);
    const Colour other = state.standing <= Standing::HeldUp ? theme_.wait : theme_.mutedText;
    painter.setPen(toQColor(isViolated ? error_ : other));
    painter.drawText(QRect(nameWidth_ + (2 * stripMargin), top, width_, rowHeight_),
                     Qt::AlignVCenter, ContractWords::wordsFor(state));
}

void StripPainter::paintSilence(QPainter& painter, const QRect& box) const {
    painter.fillRect(
        box, QBrush(toQColor(mix(theme_.mutedText, theme_.background, 0.4)), Qt::BDiagPattern));
    const QString words = tr("no data");
    if (const int width = metrics_.horizontalAdvance(words) + 8; 2 * width < box.width()) {
        const QRect label(box.center().x() - (width / 2), box.top(), width, box.height());
        painter.fillRect(label, toQColor(theme_.background));
        painter.setPen(toQColor(theme_.mutedText));
        painter.drawText(label, Qt::AlignCenter, words);
    }
}

void StripPainter::paintStrip(QPainter& painter, const Stream& stream, int top) const {
    constexpr int lowest = 4;
    const int tallest = rowHeight_ - 7;
    const int bottom = top + rowHeight_ - 2;
    for (const Interval silence : stream.silences(scene_.window, scene_.now)) {
        paintSilence(painter, boxOf(silence, bottom - tallest, tallest));
    }
    // Alike neighbours are drawn as one. A good bar is low, so it never hides a bad one.
    QRect run;
    QColor runColour;
    for (const Ruling& ruling : stream.rulings.within(scene_.window)) {
        if (!ruling.isTelling()) {
            continue;
        }
        const float output = std::floor(*ruling.output * 8) / 8;
        const int height = qRound(lowest + ((tallest - lowest) * (1 - output)));
        const QRect box = boxOf(ruling.time, bottom - height, height);
        if (box.height() == run.height() && box.left() <= run.right() + 1) {
            run.setRight(box.right());
        } else if (box.height() > run.height() || box.right() > run.right()) {
            painter.fillRect(std::exchange(run, box), std::exchange(runColour, colourOf(output)));
        }
    }
    painter.fillRect(run, runColour);
    for (const Alarm& alarm : stream.alarms) {
        const Interval time{alarm.time.start, std::min(alarm.time.end, scene_.now)};
        if (alarm.isOwn && time.end >= scene_.window.start && time.start <= scene_.window.end) {
            painter.fillRect(boxOf(time, top + 2, 2), toQColor(theme_.text));
        }
    }
}

} // namespace forerun
