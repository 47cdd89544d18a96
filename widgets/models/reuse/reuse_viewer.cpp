#include "widgets/models/reuse/reuse_viewer.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/project/known_machines.h"
#include "widgets/common/charts/plot.h"
#include "widgets/common/charts/plot_export.h"
#include "widgets/common/charts/plot_file.h"
#include "widgets/common/controls.h"
#include "widgets/common/facts/words.h"
#include "widgets/common/icons.h"
#include "widgets/common/manual_page.h"
#include "widgets/models/reuse/reuse_pictures.h"
#include "widgets/models/reuse/reuse_tables.h"
#include "widgets/models/reuse/size_slider.h"

#include <QComboBox>
#include <QHeaderView>
#include <QScopedValueRollback>
#include <QSplitter>
#include <QTabWidget>
#include <QTableView>
#include <QToolButton>

namespace forerun {
namespace {

/// A program may have been profiled over its count of cores or nodes.
Allocation allocationOf(const Scope& size) {
    const auto countOf = [&](std::string_view name) {
        return static_cast<int>(std::clamp(size.find(name).value_or(1), 1.0, 1e6));
    };
    return {.nodes = countOf(builtin::nodes), .cores = countOf(builtin::cores)};
}

} // namespace

ReuseViewer::ReuseViewer(Workspace& workspace)
    : workspace_(workspace), size_(new SizeSlider), machineBoxes_{new QComboBox, new QComboBox},
      cache_(new QComboBox), headline_(headingLabel({})), caveats_(mutedLabel()),
      references_(new TextTableModel({{tr("Reference")}, {tr("Misses")}}, this)),
      times_(new TextTableModel({{}, {}, {}}, this)), referenceTable_(plainTable(tr("References"))),
      pages_(new QTabWidget), exporting_(workspace.activity, tr("Exporting")) {
    setManualPage(*this, "reuse");
    headline_->setAccessibleName(tr("Predicted time"));
    caveats_->setAccessibleName(tr("Caveats"));
    auto* notes = new QWidget;
    tightColumn(notes, {headline_, caveats_})->setContentsMargins(8, 0, 8, 6);
    for (QLabel* label : {headline_, caveats_}) {
        label->setWordWrap(true);
    }
    auto* halves = new QSplitter;
    halves->addWidget(makeReferences());
    halves->addWidget(makePages());
    halves->setChildrenCollapsible(false);
    halves->setStretchFactor(1, 1);
    halves->setSizes({290, 500});
    tightColumn(this, {makeControls(), notes, halves})->setStretch(2, 1);
    connect(&exporting_, &BackgroundJob::failed, this,
            [this](const Diagnostic& error) { workspace_.document.report({error}); });
}

QWidget* ReuseViewer::makeControls() {
    auto* controls = new QWidget;
    auto* row = new QHBoxLayout(controls);
    row->setContentsMargins(8, 6, 8, 6);
    machineBoxes_[0]->setAccessibleName(tr("Machine"));
    machineBoxes_[1]->setAccessibleName(tr("Machine to compare with"));
    row->addWidget(size_, 1);
    row->addWidget(plainLabel(tr("on")));
    row->addWidget(machineBoxes_[0]);
    row->addWidget(plainLabel(tr("and")));
    row->addWidget(machineBoxes_[1]);
    auto* save = new QToolButton;
    save->setIcon(icon(QStringLiteral("export")));
    save->setAutoRaise(true);
    save->setToolTip(tr("Export the plot"));
    save->setAccessibleName(save->toolTip());
    row->addWidget(save);
    connect(save, &QToolButton::clicked, this,
            [this] { exportTo(askForPlotFile(this, tr("Export the plot"))); });
    connect(pages_, &QTabWidget::currentChanged, save,
            [this, save](int page) { save->setEnabled(std::cmp_less(page, plots_.size())); });
    connect(size_, &SizeSlider::changed, this, &ReuseViewer::refresh);
    for (QComboBox* box : machineBoxes_) {
        connect(box, &QComboBox::activated, this, [this] {
            offerCaches();
            refresh();
        });
    }
    return controls;
}

QWidget* ReuseViewer::makeReferences() {
    cache_->setAccessibleName(tr("Cache to rank by"));
    referenceTable_->setModel(references_);
    referenceTable_->setTextElideMode(Qt::ElideLeft); // The line is at the end.
    referenceTable_->setItemDelegateForColumn(1, new ShareDelegate(this));
    referenceTable_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    QHeaderView& header = *referenceTable_->horizontalHeader();
    header.setStretchLastSection(false);
    header.setSectionResizeMode(0, QHeaderView::Stretch);
    header.setSectionResizeMode(1, QHeaderView::Fixed);
    header.resizeSection(1, 15 * fontMetrics().horizontalAdvance(u'x'));
    connect(cache_, &QComboBox::activated, this, &ReuseViewer::refresh);
    connect(referenceTable_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& row) {
                if (!updating_ && row.isValid()) {
                    reference_ = ranked_[row.row()];
                    refresh();
                }
            });
    auto* column = new QWidget;
    tightColumn(column, {cache_, referenceTable_});
    return column;
}

QWidget* ReuseViewer::makePages() {
    const std::array titles{tr("Measured"), tr("Laws"), tr("At This Size"), tr("Miss Ratio")};
    pages_->setAccessibleName(tr("Pictures"));
    pages_->setDocumentMode(true);
    for (std::size_t page = 0; page < plots_.size(); ++page) {
        plots_[page] = new Plot;
        plots_[page]->setAccessibleName(titles[page]);
        pages_->addTab(plots_[page], titles[page]);
    }
    QTableView* table = plainTable(tr("Time by level"));
    table->setModel(times_);
    for (const int column : {1, 2}) {
        table->setItemDelegateForColumn(column, new ShareDelegate(this));
        table->horizontalHeader()->setSectionResizeMode(column, QHeaderView::Stretch);
    }
    pages_->addTab(table, tr("Time"));
    pages_->setCurrentIndex(2);
    connect(pages_, &QTabWidget::currentChanged, this, &ReuseViewer::refresh);
    return pages_;
}

void ReuseViewer::setModel(const ModelPointer& model, const Scope& values) {
    if (model != model_) {
        model_ = std::static_pointer_cast<const ReuseModel>(model);
        reference_.reset();
        const reuse::Program& program = model_->program();
        Scope start;
        for (const std::string& name : program.parameters) {
            const auto largest = program.sizes.empty() ? 1 : program.sizes.back().find(name);
            start.set(name, values.find(name) > 0.0 ? values.find(name) : largest);
        }
        size_->offer(program.sizes, start);
        pages_->setTabEnabled(1, !program.parameters.empty());
        QStringList caveats;
        std::ranges::transform(model_->caveats(), std::back_inserter(caveats), qt);
        caveats_->setText(caveats.join(u' '));
        caveats_->setVisible(!caveats.isEmpty());
    }
    offerMachines();
    offerCaches();
    refresh();
}

void ReuseViewer::offerMachines() {
    machines_ = {{.name = tr("as profiled").toStdString(), .processor = model_->home()}};
    for (const Pool pool = workspace_.document.project().pool();
         const ClusterId id : pool.clusters.ids()) {
        if (pool.clusters[id].processor) {
            machines_.push_back(pool.machineOf(id));
        }
    }
    for (const Machine& known : knownMachines()) {
        if (std::ranges::count(machines_, known.name, &Machine::name) == 0) {
            machines_.push_back(known);
        }
    }
    for (int side = 0; side < 2; ++side) {
        QComboBox& box = *machineBoxes_[side];
        const QString before = box.currentText();
        box.clear();
        for (const Machine& machine : machines_) {
            box.addItem(qt(shortened(machine.name, 24)));
        }
        box.setCurrentIndex(box.findText(before) >= 0 ? box.findText(before)
                                                      : std::min(side, box.count() - 1));
    }
}

void ReuseViewer::offerCaches() {
    const int before = cache_->currentIndex();
    cache_->clear();
    for (const CacheLevel& level : machines_[machineBoxes_[0]->currentIndex()].processor->caches) {
        cache_->addItem(tr("By misses in L%1, %2")
                            .arg(cache_->count() + 1)
                            .arg(qt(formatMemory(level.cache.bytes))));
    }
    cache_->setCurrentIndex(std::clamp(before, 0, cache_->count() - 1));
}

std::array<Machine, 2> ReuseViewer::chosenMachines() const {
    return {machines_[machineBoxes_[0]->currentIndex()],
            machines_[machineBoxes_[1]->currentIndex()]};
}

// All of it takes a few milliseconds, so it follows the slider on this thread.
void ReuseViewer::refresh() {
    if (!model_) {
        return;
    }
    const QScopedValueRollback updating(updating_, true);
    try {
        const Prediction prediction = model_->predict(size_->value(), allocationOf(size_->value()));
        if (model_->demands(size_->value(), allocationOf(size_->value())).entries().empty()) {
            throw InputError({}, prediction.source, tr("profile it at more sizes").toStdString());
        }
        const auto workings = reuse::Workings::at(model_->program(), size_->value());
        pages_->setTabEnabled(static_cast<int>(plots_.size()), prediction.time.has_value());
        if (prediction.time) {
            showTimes(workings);
        } else {
            headline_->setText(tr("The time is unknown: %1.").arg(qt(prediction.source)));
        }
        showReferences(workings);
        showPicture(workings);
        pages_->parentWidget()->setEnabled(true);
    } catch (const InputError& error) {
        headline_->setText(sentencesOf(error.diagnostic()));
        pages_->parentWidget()->setEnabled(false);
    }
}

void ReuseViewer::showTimes(const reuse::Workings& workings) {
    const std::array machines = chosenMachines();
    QStringList sentences;
    for (int side = 0; side < 2; ++side) {
        Allocation allocation = allocationOf(size_->value());
        allocation.machine = machines[side];
        const Range range = model_->predict(size_->value(), allocation).time->range();
        times_->setTitle(side + 1, machineBoxes_[side]->currentText());
        sentences.push_back(tr("%1: %2 (90%: %3)")
                                .arg(machineBoxes_[side]->currentText(),
                                     qt(formatDuration(range.median)),
                                     qt(formatDurationRange(range.p05, range.p95))));
    }
    headline_->setText(sentences.join(QStringLiteral("  ·  ")));
    times_->setRows(timeRows(*model_, workings, machines));
}

void ReuseViewer::showReferences(const reuse::Workings& workings) {
    Cache cache = chosenMachines().front().processor->caches[cache_->currentIndex()].cache;
    cache.lineBytes = model_->program().lineSizes.front();
    ranked_ = workings.referencesByMisses(cache);
    references_->setRows(referenceRows(model_->program(), workings, cache, ranked_));
    showSelectedRow(*referenceTable_,
                    std::ranges::find(ranked_, reference_.value_or(ranked_.front())) -
                        ranked_.begin());
}

void ReuseViewer::showPicture(const reuse::Workings& workings) {
    const Processor processor = *chosenMachines().front().processor;
    const ReusePictures pictures{model_->program(), size_->value(), workings,
                                 reference_.value_or(ranked_.front()), processor};
    const std::array<std::function<PlotData()>, 4> makers{
        [&] { return pictures.measured(); },
        [&] { return pictures.laws(size_->parameter(), size_->farthest()); },
        [&] { return pictures.atSize(); }, [&] { return pictures.missRatio(); }};
    if (const std::size_t page = pages_->currentIndex(); page < plots_.size()) {
        plots_[page]->setData(makers[page]());
    }
}

void ReuseViewer::exportTo(const QString& file) {
    if (auto* plot = qobject_cast<Plot*>(pages_->currentWidget());
        plot != nullptr && !file.isEmpty()) {
        exporting_.start([file, bytes = exportOf(*plot, file)](const Progress&) {
            writeFile(toPath(file), bytes.toStdString());
            return [] {};
        });
    }
}

} // namespace forerun
