#include "widgets/monitor/run_boxes.h"

#include "widgets/common/facts/run_words.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QHBoxLayout>
#include <QStandardItemModel>

namespace forerun {

RunBoxes::RunBoxes(RunMonitor& monitor)
    : monitor_(monitor), shown_(addBox(tr("Run on show"), 30)),
      compared_(addBox(tr("Compare the run with"), 16)) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(shown_);
    row->addWidget(compared_);
    compared_->addItem(tr("Against its plan"));

    connect(shown_, &QComboBox::activated, this, [this](int item) {
        monitor_.show(std::filesystem::path(runs_[item].folder));
        shown_->setFocus();
    });
    connect(compared_, &QComboBox::activated, this, [this](int item) {
        monitor_.compareWith(item == 0 ? std::filesystem::path() : runs_[item - 1].folder);
    });
    connect(&monitor.list(), &RunList::changed, this, &RunBoxes::offerRuns);
    connect(&monitor, &RunMonitor::changed, this, &RunBoxes::offerRuns);
}

QComboBox* RunBoxes::addBox(const QString& name, int characters) {
    auto* box = new QComboBox(this);
    box->setAccessibleName(name);
    box->setToolTip(name);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(characters);
    box->view()->setMinimumWidth(fontMetrics().averageCharWidth() * 52);
    return box;
}

void RunBoxes::offerRuns() {
    if (runs_ != monitor_.list().runs()) {
        runs_ = monitor_.list().runs();
        shown_->clear();
        compared_->model()->removeRows(1, compared_->count() - 1);
        for (const ListedRun& run : runs_) {
            shown_->addItem(RunWords::iconOf(run),
                            tr("%1, %2").arg(RunWords::nameOf(run), RunWords::outcomeOf(run)));
            compared_->addItem(tr("Against %1").arg(RunWords::nameOf(run)));
        }
    }
    int shown = -1;
    int compared = 0;
    for (int item = 0; item < std::ssize(runs_); ++item) {
        shown = runs_[item].folder == monitor_.follower().folder() ? item : shown;
        compared = runs_[item].folder == monitor_.comparedFolder() ? item + 1 : compared;
        static_cast<QStandardItemModel*>(compared_->model())
            ->item(item + 1)
            ->setEnabled(item != shown);
    }
    shown_->setCurrentIndex(shown);
    compared_->setCurrentIndex(compared);
}

} // namespace forerun
