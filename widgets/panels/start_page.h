// What an empty window shows: ways to get a workflow into it.
#pragma once

#include <QWidget>

class QVBoxLayout;

namespace forerun {

class StartPage : public QWidget {
    Q_OBJECT

public:
    struct Example {
        QString title;
        QString description;
        QStringList files;
    };

    StartPage();

    /// Those that are installed beside the program.
    static std::vector<Example> examples();
    void setRecentFiles(const QStringList& files);

signals:
    void browseRequested();
    void drawingRequested();
    void filesChosen(const QStringList& files);

private:
    QWidget* makeHeader();
    QWidget* makeChoice(const QString& title, const QString& description, const QStringList& files);

    QVBoxLayout* recent_;
};

} // namespace forerun
