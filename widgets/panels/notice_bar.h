// A message across the top of the window, with a button for each answer. It interrupts nothing.
#pragma once

#include <QWidget>

#include <functional>

class QHBoxLayout;
class QLabel;

namespace forerun {

class NoticeBar : public QWidget {
    Q_OBJECT

public:
    struct Answer {
        QString text;
        std::function<void()> action;
    };

    enum class Tone : std::uint8_t { Warning, News };

    explicit NoticeBar(const QString& name, Tone tone = Tone::Warning);

    QString text() const;
    /// Shows the bar. Asking the same again changes nothing, so a button keeps the focus.
    void ask(const QString& question, const std::vector<Answer>& answers);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Tone tone_;
    QLabel* label_;
    QHBoxLayout* row_;
    QList<QWidget*> buttons_;
    std::vector<Answer> answers_;
};

} // namespace forerun
