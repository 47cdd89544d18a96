// The answer in one line, always in view, with the progress of whatever is running.
#pragma once

#include "widgets/document/workspace.h"

#include <QFrame>
#include <QTimer>

class QLabel;
class QProgressBar;
class QPushButton;

namespace forerun {

class Headline : public QFrame {
    Q_OBJECT

public:
    explicit Headline(Workspace& workspace);

    /// Both of its parts, as one text.
    QString text() const;

private:
    void showForecast();
    void showActivity();
    void showRecords();
    void say(const QString& answer, const QStringList& details);
    static QString answerOf(const Forecast& forecast);
    static QStringList detailsOf(const Forecast& forecast);

    Workspace& workspace_;
    QLabel* answer_;
    QLabel* details_;
    QWidget* busy_;
    QLabel* doing_;
    QProgressBar* progress_;
    QPushButton* cancel_;
    QTimer patience_;
};

} // namespace forerun
