#include "widgets/models/pepa/pepa_viewer.h"

#include "core/base/text.h"
#include "core/models/pepa/exact/state_space.h"
#include "core/models/pepa/fluid/fluid.h"
#include "widgets/common/charts/plot.h"
#include "widgets/common/charts/plot_file.h"
#include "widgets/common/code_editor.h"
#include "widgets/common/controls.h"
#include "widgets/common/facts/words.h"
#include "widgets/common/manual_page.h"
#include "widgets/models/parameter_sliders.h"
#include "widgets/models/pepa/chain_page.h"
#include "widgets/models/pepa/state_diagram.h"
#include "widgets/models/text_edits.h"

#include <QComboBox>
#include <QPlainTextEdit>
#include <QScrollArea>
#include <QSplitter>
#include <QTabWidget>

namespace forerun {
namespace {

enum PepaPage { TextPage, PopulationsPage, ComparedPage, SweepPage, ExactPage, EquationsPage };

// A constant that follows from others goes along with their sliders.
std::vector<ParameterSliders::Parameter> slidersFor(const PepaModel& model, const Scope& values) {
    constexpr std::size_t mostSliders = 40;
    constexpr double reach = 30;
    std::vector<ParameterSliders::Parameter> parameters;
    for (const auto& [name, amount] : model.syntax().constants) {
        const double value =
            values.find(name).value_or(model.system().constants.find(name).value_or(-1));
        const bool fitsASlider = value >= 0 && value < 1e13;
        if (!amount.expression.names().empty() || !fitsASlider ||
            parameters.size() == mostSliders) {
            continue;
        }
        const double middle = value > 0 ? value : 1;
        const double least = middle / reach;
        parameters.push_back(
            {name,
             {pepa::isInSize(model.syntax(), name) || (least >= 10 && middle == std::floor(middle))
                  ? std::ceil(least)
                  : least,
              middle * reach},
             value});
    }
    return parameters;
}

} // namespace

PepaViewer::PepaViewer(Workspace& workspace)
    : workspace_(workspace), sliders_(new ParameterSliders), sliderArea_(new QScrollArea),
      headline_(headingLabel({})), note_(mutedLabel()), component_(new QComboBox),
      method_(new QComboBox), swept_(new QComboBox), limit_(new QComboBox), pages_(new QTabWidget),
      editor_(new CodeEditor(tr("Model text"), QStringLiteral("infty|T|Stop|stop|tau|if|then|else"),
                             QStringLiteral(R"(//.*|%(?!\s*[a-z]\w*\s*:?=).*|/\*.*?(?:\*/|$))"))),
      diagram_(new StateDiagram), populations_(exportablePlot(tr("Populations"))),
      compared_{exportablePlot(tr("Without failures")), exportablePlot(tr("With failures"))},
      sweep_(exportablePlot(tr("Sweep"))), chain_(new ChainPage),
      equations_(codeView(tr("Equations"))), finishing_(workspace.activity, tr("Solving")),
      solving_(workspace.activity, tr("Solving")) {
    setManualPage(*this, "pepa");
    headline_->setAccessibleName(tr("Prediction"));
    note_->setAccessibleName(tr("Note"));
    headline_->setWordWrap(true);
    note_->setWordWrap(true);
    sliderArea_->setAccessibleName(tr("Constants"));
    sliderArea_->setWidget(sliders_);
    sliderArea_->setWidgetResizable(true);
    sliderArea_->setFrameShape(QFrame::NoFrame);
    sliderArea_->setFocusPolicy(Qt::NoFocus);
    auto* top = new QWidget;
    tightColumn(top, {makeTools()})->setContentsMargins(8, 6, 8, 4);
    note_->setMargin(6);
    sliders_->setContentsMargins(8, 4, 8, 0);
    makePages();
    tightColumn(this, {top, pages_, note_, sliderArea_})->setStretch(1, 1);
    connect(sliders_, &ParameterSliders::changed, this, &PepaViewer::refresh);
    connect(&solving_, &BackgroundJob::failed, this, &PepaViewer::showFailure);
    connect(&solving_, &BackgroundJob::cancelled, this,
            [this] { showFailure({.problem = tr("this was cancelled").toStdString()}); });
    connect(&finishing_, &BackgroundJob::failed, this,
            [this](const Diagnostic& error) { headline_->setText(sentencesOf(error)); });
}

QWidget* PepaViewer::makeTools() {
    method_->addItems({tr("Fluid"), tr("Simulated"), tr("Exact")});
    for (const qulonglong most :
         {qulonglong{200'000}, qulonglong{2'000'000}, qulonglong{pepa::usualStateLimit}}) {
        limit_->addItem(tr("Up to %L1 states").arg(most), most);
    }
    auto* tools = new QWidget;
    auto* row = new QHBoxLayout(tools);
    row->setContentsMargins({});
    row->addWidget(headline_, 1);
    for (const auto& [box, name] : {std::pair(swept_, tr("Constant to sweep")),
                                    {component_, tr("Component")},
                                    {method_, tr("Analysis")},
                                    {limit_, tr("Limit on states")}}) {
        box->setAccessibleName(name);
        box->setToolTip(name);
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        row->addWidget(box);
        connect(box, &QComboBox::activated, this, &PepaViewer::turnPage);
    }
    return tools;
}

void PepaViewer::makePages() {
    pages_->setAccessibleName(tr("Pictures"));
    pages_->setDocumentMode(true);
    pages_->addTab(splitterOf(Qt::Horizontal, {{editor_, 3}, {diagram_, 2}}), tr("Model"));
    pages_->addTab(populations_, tr("Populations"));
    pages_->addTab(splitterOf(Qt::Horizontal, {{compared_[0], 1}, {compared_[1], 1}}),
                   tr("Failures"));
    pages_->addTab(sweep_, tr("Sweep"));
    pages_->addTab(chain_, tr("Markov Chain"));
    pages_->addTab(equations_, tr("Equations"));
    equations_->setFrameShape(QFrame::NoFrame);
    connect(pages_, &QTabWidget::currentChanged, this, &PepaViewer::turnPage);
    connect(editor_, &CodeEditor::edited, this, &PepaViewer::adoptText);
    connect(diagram_, &StateDiagram::lineChosen, editor_, &CodeEditor::showLine);
}

void PepaViewer::setModel(const ModelPointer& model, const Scope& values) {
    if (model == model_ && values == valuesOfTask_) {
        return;
    }
    model_ = std::static_pointer_cast<const PepaModel>(model);
    valuesOfTask_ = values;
    editor_->setText(qt(model_->text()));
    offerConstants(values);
    offerComponents();
    pages_->setTabEnabled(ComparedPage, !pepa::failureActionsOf(model_->syntax()).empty());
    pages_->setTabToolTip(
        ComparedPage,
        tr("Without and with the actions whose names start with fail, break or crash"));
    turnPage();
}

void PepaViewer::offerConstants(const Scope& values) {
    constexpr int rowsOnShow = 4;
    Scope inputs;
    for (const std::string& name : model_->syntax().wishes.inputs) {
        inputs.set(name, values.find(name));
    }
    valuesOfInputs_ = inputs;
    sliders_->offer(slidersFor(*model_, inputs));
    slidersAtStart_ = sliders_->point();
    QStringList names;
    for (const ParameterSliders::Parameter& parameter : sliders_->parameters()) {
        names += qt(parameter.name);
    }
    refill(*swept_, names);
    pages_->setTabEnabled(SweepPage, !names.isEmpty());
    const int rows = std::min(rowsOnShow, static_cast<int>(names.size() + 1) / 2);
    sliderArea_->setFixedHeight(6 + (rows * (swept_->sizeHint().height() + 3)));
}

void PepaViewer::offerComponents() {
    constexpr std::size_t mostOffered = 200;
    const pepa::System& system = model_->system();
    const auto goal = pepa::usualGoalOf(model_->syntax(), system);
    QStringList names;
    for (const pepa::Component& component :
         std::span(system.components).first(std::min(mostOffered, system.components.size()))) {
        names += qt(usableName(shortened(component.name, 20),
                               [&](const std::string& name) { return !names.contains(qt(name)); }));
    }
    const std::size_t usual =
        goal && !goal->channel ? system.allSlots[goal->population.ownSlots.front()].component : 0;
    refill(*component_, names, static_cast<int>(usual < mostOffered ? usual : 0));
}

void PepaViewer::adoptText() {
    const std::string text = editor_->text().toStdString();
    editor_->showFault({});
    if (text != model_->text()) {
        adoptEditedText(workspace_, *editor_, model_,
                        [&](const StoredModel&, const std::string& file) {
                            return std::make_shared<PepaModel>(text, file);
                        });
    }
}

void PepaViewer::turnPage() {
    const int page = pages_->currentIndex();
    sliderArea_->setVisible(page != TextPage && page != EquationsPage);
    component_->setVisible(
        page < SweepPage ||
        (page == SweepPage && !pepa::usualGoalOf(model_->syntax(), model_->system())));
    method_->setVisible(page == PopulationsPage || page == ComparedPage);
    swept_->setVisible(page == SweepPage);
    limit_->setVisible(page == ExactPage);
    for (Plot* plot : {populations_, compared_[0], compared_[1], sweep_}) {
        plot->reset();
    }
    if (page == TextPage) {
        diagram_->showComponent(model_->system(), component_->currentIndex());
    }
    refresh();
}

// A slider shows few digits, so one that has not moved leaves its constant alone.
PepaScene PepaViewer::scene() const {
    PepaScene scene{model_, valuesOfInputs_, static_cast<std::size_t>(component_->currentIndex()),
                    static_cast<PepaMethod>(method_->currentIndex())};
    for (const Scope point = sliders_->point(); const auto& [name, value] : point.entries()) {
        if (value != slidersAtStart_.find(name)) {
            scene.values.set(name, value);
        }
    }
    return scene;
}

void PepaViewer::refresh() {
    const PepaScene now = scene();
    const int page = pages_->currentIndex();
    QStringList caveats;
    std::ranges::transform(model_->caveats(), std::back_inserter(caveats), qt);
    showNote(page == TextPage                                  ? caveats.mid(0, 2).join(u' ')
             : page == PopulationsPage || page == ComparedPage ? note_->text()
                                                               : QString());
    solving_.abandon();
    solveHeadline(now);
    if (page == PopulationsPage) {
        solvePopulations(now);
    } else if (page == ComparedPage) {
        solveFailures(now);
    } else if (page == SweepPage) {
        solving_.start(
            [this, now, constant = swept_->currentText().toStdString()](const Progress& progress) {
                return [this, plot = now.sweep(constant, pepa::horizonOf(now.system(), progress),
                                               progress)] { sweep_->setData(plot); };
            });
    } else if (page == ExactPage) {
        solving_.start(
            [this, now, most = limit_->currentData().toULongLong()](const Progress& progress) {
                return [this, findings = ChainPage::find(now, most, progress)] {
                    chain_->present(findings);
                };
            });
    } else if (page == EquationsPage) {
        solving_.start([this, now](const Progress&) {
            return [this, text = qt(join(pepa::equationsOf(now.system()), "\n"))] {
                equations_->setPlainText(text);
            };
        });
    }
}

void PepaViewer::solveHeadline(const PepaScene& scene) {
    finishing_.start([this, scene](const Progress& progress) {
        const pepa::System system = scene.system();
        const auto goal = pepa::usualGoalOf(scene.syntax(), system);
        const pepa::Finish finish = goal ? pepa::finishOf(system, *goal, progress) : pepa::Finish();
        const QString text =
            !goal ? qt(shortened(system.describe(system.start), 70))
            : !finish.time
                ? tr("The time is unknown: %1.").arg(qt(finish.method))
                : (finish.range->spreadAssumed
                       ? tr("%1 after %2 (with an assumed spread, 90%: %3 to %4)")
                       : tr("%1 after %2 (90%: %3 to %4)"))
                      .arg(qt(goal->text), scene.timeText(finish.time->mean()),
                           scene.timeText(finish.range->p05), scene.timeText(finish.range->p95));
        return [this, text, method = qt(finish.method)] {
            headline_->setText(text);
            headline_->setToolTip(method.isEmpty() ? method
                                                   : plainToolTip(tr("By %1").arg(method)));
        };
    });
}

void PepaViewer::solvePopulations(const PepaScene& scene) {
    solving_.start([this, scene](const Progress& progress) {
        const pepa::System system = scene.system();
        return [this, note = scene.noteOn(system),
                plot = scene.populations(system, pepa::horizonOf(system, progress), progress)] {
            populations_->setData(plot);
            showNote(note);
        };
    });
}

void PepaViewer::solveFailures(const PepaScene& scene) {
    solving_.start([this, scene](const Progress& progress) {
        const pepa::System with = scene.system();
        const double horizon = pepa::horizonOf(with, progress);
        std::array plots{scene.populations(scene.system(pepa::failureActionsOf(scene.syntax())),
                                           horizon, progress),
                         scene.populations(with, horizon, progress)};
        plots[0].x.title = plots[0].title = tr("Time, without failures");
        plots[1].x.title = plots[1].title = tr("Time, with failures");
        plots[0].y.most = plots[1].y.most = std::max(plots[0].y.most, plots[1].y.most);
        return [this, plots, note = scene.noteOn(with)] {
            compared_[0]->setData(plots[0]);
            compared_[1]->setData(plots[1]);
            showNote(note);
        };
    });
}

void PepaViewer::showNote(const QString& note) {
    note_->setText(note);
    note_->setVisible(!note.isEmpty());
}

// What is on show belongs to other values.
void PepaViewer::showFailure(const Diagnostic& error) {
    for (Plot* plot : {populations_, compared_[0], compared_[1], sweep_}) {
        plot->setData({});
    }
    chain_->present({});
    showNote(sentencesOf(error));
}

} // namespace forerun
