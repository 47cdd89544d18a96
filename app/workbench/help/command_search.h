// Finds a command or a page of the window by some words of its name.
#pragma once

#include <QDialog>
#include <QPointer>
#include <QSet>

class QLineEdit;
class QMainWindow;
class QTabWidget;
class QTreeWidget;

namespace forerun {

class CommandSearch : public QDialog {
    Q_OBJECT

public:
    /// It offers what `window` can do at this moment, and deletes itself once closed.
    explicit CommandSearch(QMainWindow& window);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Command {
        QString name;
        QString keys;
        QPointer<QObject> owner;
        std::function<void()> run;
    };

    void addCommands(const QList<QAction*>& actions, const QString& path);
    void addPages(QTabWidget& pages);
    void filter();
    void runCurrent();

    QLineEdit* wanted_;
    QTreeWidget* list_;
    std::vector<Command> commands_;
    QSet<const QAction*> seen_;
};

} // namespace forerun
