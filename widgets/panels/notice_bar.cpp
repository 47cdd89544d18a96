#include "widgets/panels/notice_bar.h"

#include "widgets/common/appearance.h"
#include "widgets/common/controls.h"
#include "widgets/common/icons.h"

#include <QAccessible>
#include <QPainter>
#include <QPushButton>

#include <algorithm>
#include <utility>

namespace forerun {
namespace {

constexpr QRect noticeIconBox(12, 0, 18, 18);

} // namespace

NoticeBar::NoticeBar(const QString& name, Tone tone)
    : tone_(tone), label_(plainLabel()), row_(new QHBoxLayout(this)) {
    setAccessibleName(name);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    label_->setWordWrap(true);
    label_->setMinimumWidth(1); // A long file name must not widen the window.
    row_->setContentsMargins(noticeIconBox.right() + 10, 6, 12, 7);
    row_->addWidget(label_, 1);
    hide();
}

QString NoticeBar::text() const {
    return label_->text();
}

void NoticeBar::ask(const QString& question, const std::vector<Answer>& answers) {
    const bool sameButtons =
        std::ranges::equal(answers, answers_, {}, &Answer::text, &Answer::text);
    answers_ = answers;
    if (!isHidden() && sameButtons && question == text()) {
        return;
    }
    for (QWidget* button : std::exchange(buttons_, {})) {
        button->hide();
        button->deleteLater(); // Its click may be what led here.
    }
    for (std::size_t i = 0; i < answers.size(); ++i) {
        auto* button = new QPushButton(answers[i].text);
        button->setAccessibleName(QString(answers[i].text).remove('&'));
        connect(button, &QPushButton::clicked, this, [this, i] {
            const Answer chosen = answers_[i]; // A copy, as the action may ask something else.
            chosen.action();
        });
        row_->addWidget(button);
        buttons_ += button;
    }
    label_->setText(question);
    setAccessibleDescription(question);
    show();
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void NoticeBar::paintEvent(QPaintEvent* /*event*/) {
    constexpr Colour amber{240, 180, 40};
    QPainter painter(this);
    const ChartTheme theme = chartThemeOf(palette());
    const bool warns = tone_ == Tone::Warning;
    painter.fillRect(rect(), toQColor(warns ? mix(theme.background, amber, 0.2)
                                            : mix(theme.background, theme.accent, 0.12)));
    painter.fillRect(0, height() - 1, width(), 1, palette().mid());
    (warns ? icon(QStringLiteral("warning"), Tint::Warning)
           : icon(QStringLiteral("model"), Tint::Accent))
        .paint(&painter, noticeIconBox.translated(0, (height() - noticeIconBox.height()) / 2));
}

} // namespace forerun
