// The manual, from the files that are installed with the program.
#pragma once

#include <QDialog>

class QLineEdit;
class QListWidget;
class QTextBrowser;

namespace forerun {

class ManualWindow : public QDialog {
    Q_OBJECT

public:
    /// `page` is as for `setManualPage`. Empty means the contents.
    static void turnTo(QWidget& over, const QString& page);

private:
    explicit ManualWindow(QWidget& parent);

    void search();
    void findOnPage();

    QTextBrowser* browser_;
    QLineEdit* wanted_;
    QListWidget* hits_;
};

} // namespace forerun
