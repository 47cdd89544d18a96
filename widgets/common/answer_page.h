// The frame of a page that answers one question: a few tools, the answer in words, and charts.
#pragma once

#include "core/chart/theme.h"
#include "widgets/document/workspace.h"

#include <QWidget>

class QLabel;
class QToolBar;

namespace forerun {

class Plot;

/// It works only while it is on show.
class AnswerPage : public QWidget {
    Q_OBJECT

public:
    QString text() const;
    /// The first chart.
    void askToExport();

protected:
    /// `activity` says what it does in the background.
    AnswerPage(Workspace& workspace, const QString& activity);

    /// Studies its subject, if it is on show and has not done so yet.
    virtual void follow() = 0;
    /// Its study was cut short, or its own settings have changed.
    virtual void forget() = 0;
    /// Shows what it has found, in the present colours.
    virtual void draw() = 0;

    void studyAgain();

    /// Runs `work` in the background, and hands what it returns to `keep`.
    template <class Work, class Keep>
    void inBackground(const Work& work, const Keep& keep) {
        job_.start([this, work, keep](const Progress& progress) {
            return [this, keep, result = work(progress)] {
                keep(result);
                present();
            };
        });
    }

    void abandonWork() { job_.abandon(); }
    void present();
    void say(const QString& answer, const QString& detail);
    /// Says that, and shows no charts.
    void sayOnly(const QString& answer, const QString& detail);

    /// Returns what shows and hides it with its label.
    QAction* addTool(const QString& label, QWidget* tool);
    /// Between the tools and the answer, where it always shows.
    void addQuestion(QWidget* widget);
    void addToBody(QWidget* widget, int stretch);
    /// One for the body.
    Plot* makePlot(const QString& name);

    Workspace& workspace() const { return workspace_; }
    ChartTheme theme() const;

    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void setHasResult(bool hasResult);

    Workspace& workspace_;
    QToolBar* tools_;
    QAction* endOfTools_;
    QAction* export_;
    QLabel* answer_;
    QLabel* detail_;
    QWidget* body_;
    bool hasResult_ = false;
    BackgroundJob job_;
};

} // namespace forerun
