#include "widgets/models/fftw/fftw_dialog.h"

#include "core/base/files.h"
#include "core/base/units.h"
#include "core/project/storage/store.h"
#include "widgets/common/controls.h"
#include "widgets/common/facts/words.h"
#include "widgets/common/form.h"
#include "widgets/common/manual_page.h"
#include "widgets/models/fftw/study_view.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QSpinBox>

namespace forerun {

FftwDialog::FftwDialog(Activity& activity, QWidget* parent)
    : QDialog(parent), form_(new Form),
      sizes_(form_->addLine(tr("Sizes"), tr("as in 2048 128K 44100"))),
      codelets_(form_->addLine(tr("Codelet model"), tr("this computer's, made on first use"))),
      shortlist_(new QSpinBox), inPlace_(new QCheckBox(tr("&In place"))),
      backward_(new QCheckBox(tr("&Backward"))),
      compare_(new QCheckBox(tr("Co&mpare with FFTW's planners"))), view_(new FftwStudyView),
      status_(plainLabel()), bar_(new QProgressBar), start_(new QPushButton(tr("&Start"))),
      stop_(new QPushButton(tr("S&top"))), save_(new QPushButton(tr("Save &Wisdom…"))),
      job_(activity, tr("Planning transforms")) {
    setManualPage(*this, "fftw");
    setWindowTitle(tr("Plan FFTW Transforms"));
    setAttribute(Qt::WA_DeleteOnClose);
    addOptions();
    status_->setAccessibleName(tr("Status"));
    status_->setWordWrap(true);
    bar_->setAccessibleName(tr("Progress"));
    bar_->setTextVisible(false);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    for (QPushButton* button : {start_, stop_, save_}) {
        buttons->addButton(button, QDialogButtonBox::ActionRole);
        button->setAutoDefault(false);
    }
    buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);
    start_->setDefault(true);
    auto* column = new QVBoxLayout(this);
    for (QWidget* part : std::initializer_list<QWidget*>{form_, view_, status_, bar_, buttons}) {
        column->addWidget(part, part == view_ ? 1 : 0);
    }
    resize(820, 680);

    connect(start_, &QPushButton::clicked, this, &FftwDialog::start);
    connect(stop_, &QPushButton::clicked, &job_, &BackgroundJob::cancel);
    connect(save_, &QPushButton::clicked, this, &FftwDialog::askToSave);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&activity, &Activity::changed, bar_,
            [this] { bar_->setValue(static_cast<int>(100 * job_.fraction())); });
    connect(&job_, &BackgroundJob::failed, this,
            [this](const Diagnostic& error) { setBusy(false, sentencesOf(error)); });
    connect(&job_, &BackgroundJob::cancelled, this, [this] { setBusy(false, tr("Stopped.")); });
    setBusy(false, tr("For complex transforms in one dimension and double precision."));
}

void FftwDialog::addOptions() {
    shortlist_->setAccessibleName(tr("Plans to time"));
    shortlist_->setRange(1, fftw::longestShortlist);
    shortlist_->setValue(fftw::PlanRequest().shortlist);
    auto* options = new QWidget;
    auto* row = new QHBoxLayout(options);
    row->setContentsMargins({});
    for (QWidget* option :
         std::initializer_list<QWidget*>{shortlist_, inPlace_, backward_, compare_}) {
        row->addWidget(option);
    }
    row->addStretch();
    form_->addRow(tr("Plans to time"), options);
    form_->layout()->setContentsMargins({});
}

void FftwDialog::start() {
    fftw::PlanRequest request{.codeletFile = codelets_->text().trimmed().toStdString(),
                              .shortlist = shortlist_->value(),
                              .isInPlace = inPlace_->isChecked(),
                              .isBackward = backward_->isChecked()};
    if (compare_->isChecked()) {
        request.rivals = {"ESTIMATE", "MEASURE"};
    }
    try {
        request.sizes = fftw::transformSizesOf(sizes_->text().toStdString());
    } catch (const InputError& error) {
        form_->showFault(sizes_, sentencesOf(error.diagnostic()));
        sizes_->setFocus();
        return;
    }
    form_->showFault(sizes_, {});
    std::error_code absent;
    setBusy(true, request.codeletFile.empty() && !exists(fftw::usualCodeletFile(), absent)
                      ? tr("Modelling this computer's codelets first, which takes about a minute…")
                      : tr("Planning…"));
    job_.start([this, request](const Progress& progress) {
        return [this, study = fftw::planTransforms(request, progress)] { adopt(study); };
    });
}

void FftwDialog::adopt(const fftw::Study& study) {
    wisdom_ = study.wisdom;
    view_->setTransforms(study.transforms);
    QStringList notes;
    if (study.calibration) {
        notes += tr("The codelets were modelled in %1.")
                     .arg(qt(formatDuration(study.calibration->seconds)));
    }
    for (const Diagnostic& remark : study.warnings) {
        notes += sentencesOf(remark);
    }
    notes += tr("Save the wisdom for your program to import.");
    setBusy(false, notes.join(u' '));
}

void FftwDialog::askToSave() {
    const QString file = QFileDialog::getSaveFileName(this, tr("Save Wisdom"), "fftw.wisdom");
    if (!file.isEmpty()) {
        saveWisdom(file);
    }
}

void FftwDialog::saveWisdom(const QString& file) {
    try {
        requireNoProjectAt(file.toStdString());
        writeFile(file.toStdString(), wisdom_);
        status_->setText(tr("Saved in %1, for fftw_import_wisdom_from_filename.").arg(file));
    } catch (const InputError& error) {
        status_->setText(sentencesOf(error.diagnostic()));
    }
}

void FftwDialog::setBusy(bool isBusy, const QString& note) {
    status_->setText(note);
    bar_->reset();
    bar_->setVisible(isBusy);
    form_->setEnabled(!isBusy);
    start_->setEnabled(!isBusy);
    stop_->setEnabled(isBusy);
    save_->setEnabled(!isBusy && !wisdom_.empty());
    if (!isBusy) {
        sizes_->setFocus();
    }
}

} // namespace forerun
