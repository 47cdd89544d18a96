#include "widgets/models/fftw/study_view.h"

#include "core/base/units.h"
#include "widgets/common/charts/plot.h"
#include "widgets/common/charts/plot_file.h"
#include "widgets/common/controls.h"
#include "widgets/common/facts/words.h"
#include "widgets/common/text_table_model.h"
#include "widgets/models/fftw/plan_picture.h"

#include <QHeaderView>
#include <QTableView>

namespace forerun {
namespace {

TextTableModel::Row rowOfTransform(const fftw::PlannedTransform& transform) {
    const auto time = [](double seconds) {
        return TextTableModel::Cell{qt(formatDuration(seconds))};
    };
    const fftw::Candidate* chosen = transform.chosen();
    TextTableModel::Row row{{QString::number(transform.size)},
                            time(transform.planningSeconds),
                            chosen != nullptr ? time(chosen->predicted) : TextTableModel::Cell{"?"},
                            time(transform.seconds)};
    const auto measure = std::ranges::find(transform.rivals, "MEASURE", &fftw::Rival::planner);
    const bool isCompared = measure != transform.rivals.end();
    row.push_back(isCompared ? time(measure->planningSeconds) : TextTableModel::Cell());
    row.push_back(isCompared ? time(measure->seconds) : TextTableModel::Cell());
    return row;
}

} // namespace

FftwStudyView::FftwStudyView()
    : rows_(new TextTableModel({{tr("Size"), true},
                                {tr("Planning"), true},
                                {tr("Predicted"), true},
                                {tr("Measured"), true},
                                {tr("MEASURE plans in"), true},
                                {tr("MEASURE runs in"), true}},
                               this)),
      table_(plainTable(tr("Transforms"))), plot_(new Plot), empty_(mutedLabel()),
      plan_(plainLabel()) {
    table_->setModel(rows_);
    table_->horizontalHeader()->setStretchLastSection(false);
    table_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table_->setFixedHeight(table_->horizontalHeader()->sizeHint().height() +
                           (4 * table_->verticalHeader()->defaultSectionSize()) + 4);
    plot_->setAccessibleName(tr("Predicted against measured time"));
    offerExport(*plot_);
    empty_->setAlignment(Qt::AlignCenter);
    plan_->setAccessibleName(tr("Plan"));
    plan_->setWordWrap(true);
    plan_->setAlignment(Qt::AlignTop);
    plan_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    // The plot must not move while the mouse goes from plan to plan.
    plan_->setFixedHeight(4 * fontMetrics().lineSpacing());
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(table_);
    column->addWidget(plot_, 1);
    column->addWidget(empty_, 1);
    column->addWidget(plan_);

    connect(table_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &FftwStudyView::showPlot);
    connect(plot_, &Plot::currentPointChanged, this, &FftwStudyView::showPlan);
    setTransforms({});
}

void FftwStudyView::setTransforms(std::vector<fftw::PlannedTransform> transforms) {
    transforms_ = std::move(transforms);
    std::vector<TextTableModel::Row> rows;
    std::ranges::transform(transforms_, std::back_inserter(rows), rowOfTransform);
    rows_->setRows(std::move(rows));
    const bool isCompared = !transforms_.empty() && !transforms_.front().rivals.empty();
    for (const int fromEnd : {1, 2}) {
        table_->setColumnHidden(rows_->columnCount() - fromEnd, !isCompared);
    }
    table_->selectRow(0);
    showPlot();
}

const fftw::PlannedTransform* FftwStudyView::selected() const {
    const int row = table_->currentIndex().row();
    return row >= 0 && row < std::ssize(transforms_) ? &transforms_[row] : nullptr;
}

void FftwStudyView::showPlot() {
    const fftw::PlannedTransform* transform = selected();
    const bool hasPoints = transform != nullptr && !transform->candidates.empty();
    if (hasPoints) {
        plot_->setData(FftwPicture::of(*transform));
        plot_->reset();
    }
    plot_->setVisible(hasPoints);
    empty_->setVisible(!hasPoints);
    empty_->setText(transform == nullptr
                        ? tr("Write some sizes and press Start, to see their plans here.")
                        : tr("FFTW's own planner chose, so nothing was predicted."));
    showPlan();
}

void FftwStudyView::showPlan() {
    const fftw::PlannedTransform* transform = selected();
    const auto point = plot_->currentPoint();
    if (transform == nullptr) {
        plan_->clear();
    } else if (point && *point < transform->candidates.size()) {
        const fftw::Candidate& candidate = transform->candidates[*point];
        plan_->setText(tr("Predicted %1, measured %2: %3")
                           .arg(qt(formatDuration(candidate.predicted)),
                                qt(formatDuration(candidate.measured)), qt(candidate.plan)));
    } else {
        plan_->setText(tr("Chosen: %1").arg(qt(transform->plan)));
    }
}

} // namespace forerun
