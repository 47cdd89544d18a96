// Chooses FFTW's plans for some sizes by prediction, and saves them as wisdom.
#pragma once

#include "core/fftw/study.h"
#include "widgets/common/tab_order.h"
#include "widgets/document/background_job.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QLineEdit;
class QProgressBar;
class QPushButton;
class QSpinBox;

namespace forerun {

class FftwStudyView;
class Form;

/// Deletes itself when it is closed.
class FftwDialog : public QDialog {
    Q_OBJECT

public:
    FftwDialog(Activity& activity, QWidget* parent);

    /// Shows what went wrong, if anything does.
    void saveWisdom(const QString& file);

protected:
    bool focusNextPrevChild(bool next) override { return stepFocus(*this, next); }

private:
    void addOptions();
    void start();
    void adopt(const fftw::Study& study);
    void askToSave();
    void setBusy(bool isBusy, const QString& note);

    Form* form_;
    QLineEdit* sizes_;
    QLineEdit* codelets_;
    QSpinBox* shortlist_;
    QCheckBox* inPlace_;
    QCheckBox* backward_;
    QCheckBox* compare_;
    FftwStudyView* view_;
    QLabel* status_;
    QProgressBar* bar_;
    QPushButton* start_;
    QPushButton* stop_;
    QPushButton* save_;
    std::string wisdom_;
    BackgroundJob job_; ///< Last, so that its thread ends before the rest is destroyed.
};

} // namespace forerun
