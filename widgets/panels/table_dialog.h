// Asks how to read a table, and tries each answer on the whole file before it can be accepted.
#pragma once

#include "core/formats/text/table_hints.h"
#include "widgets/document/background_job.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;

namespace forerun {

class ColumnGrid;

class TableDialog : public QDialog {
    Q_OBJECT

public:
    TableDialog(Activity& activity, QString file, QWidget* parent);

    TableHints hints() const;

private:
    struct Reading;

    static Reading read(const QString& file, const TableHints& hints, const Progress& progress);
    QLayout* makeChoices();
    void tryReading();
    void showReading(const Reading& reading);
    void say(const QString& text, bool readable);

    QString file_;
    ColumnGrid* grid_;
    QCheckBox* useSuggested_;
    QComboBox* decimal_;
    QComboBox* dates_;
    QLabel* verdict_;
    QPushButton* import_ = nullptr;
    std::vector<std::string> suggestedHeader_;
    BackgroundJob job_;
};

} // namespace forerun
