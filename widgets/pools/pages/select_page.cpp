#include "widgets/pools/pages/select_page.h"

#include "core/base/text.h"
#include "core/planning/selection/grid_choice.h"
#include "core/project/informed_pool.h"
#include "widgets/common/appearance.h"
#include "widgets/common/controls.h"
#include "widgets/common/facts/words.h"
#include "widgets/common/manual_page.h"
#include "widgets/common/table_section.h"
#include "widgets/document/workflow_edits.h"

#include <QPlainTextEdit>
#include <QPushButton>
#include <QSplitter>

namespace forerun {

SelectPage::SelectPage(Workspace& workspace)
    : PoolPage(workspace, tr("Selecting nodes")), editor_(codeView(tr("Query"))),
      clusters_(new TableSection(tr("Matches"), {{tr("Name")},
                                                 {tr("Nodes"), true},
                                                 {tr("Cores"), true},
                                                 {tr("Speed"), true},
                                                 {tr("Memory"), true},
                                                 {tr("Price"), true}})),
      grids_(new TableSection(
          tr("Grids"), {{tr("Nodes"), true}, {tr("Cores"), true}, {tr("Rank"), true}, {tr("Of")}})),
      planOn_(addButton(tr("Plan on This"), tr("Plan the workflow on the best grid"),
                        [this] { planOn(queryText()); })),
      derive_(addButton(tr("Derive"), tr("Write the query that asks for what the workflow can use"),
                        [this] { derive(); })),
      planOnAll_(addButton(tr("Plan on All"), tr("Plan the workflow on the whole pool"),
                           [this] { planOn(std::string(selectAll)); })) {
    setManualPage(*this, "selecting");
    editor_->setReadOnly(false);
    editor_->setUndoRedoEnabled(true);
    editor_->setTabChangesFocus(true);
    editor_->setFixedHeight((4 * editor_->fontMetrics().lineSpacing()) + 12);
    editor_->setPlainText(QStringLiteral("ClusterOf(n)[1:*][rank = Speed] { n = [Cores >= 1] }"));
    addQuestion(editor_);
    addToBody(splitterOf(Qt::Horizontal, {{clusters_, 1}, {grids_, 1}}), 1);
    setFocusProxy(editor_);
    connect(editor_, &QPlainTextEdit::textChanged, this, &SelectPage::studyAgain);
    connect(&workspace.document, &Document::projectChanged, this, &SelectPage::followWorkflow);
    connect(&workspace.forecaster, &Forecaster::changed, this, &SelectPage::studyAgain);
    followWorkflow();
}

QPushButton* SelectPage::addButton(const QString& text, const QString& tip,
                                   const std::function<void()>& slot) {
    auto* button = new QPushButton(text);
    button->setAccessibleName(text);
    button->setToolTip(tip);
    addTool({}, button);
    connect(button, &QPushButton::clicked, this, slot);
    return button;
}

std::string SelectPage::queryText() const {
    return editor_->toPlainText().toStdString();
}

void SelectPage::followWorkflow() {
    const auto workflow = workspace().document.project().workflows.active();
    const std::string wish = workflow ? workflow->planning.select : "";
    if (std::exchange(planned_, wish) != wish && wish != queryText() && !wish.empty() &&
        wish != selectAll && wish != selectDerived) {
        editor_->setPlainText(qt(wish));
    }
}

void SelectPage::planOn(const std::string& query) {
    WorkflowEdits(workspace()).changePlanning([&](Planning& planning) { planning.select = query; });
}

void SelectPage::derive() {
    inBackground(
        [workload = workspace().forecaster.workload(), pool = finding_.pool](
            const Progress& progress) { return derivedGrid(*workload, pool, progress).query; },
        [this](const std::string& query) {
            if (!query.empty()) {
                editor_->selectAll(); // So that it can be undone.
                editor_->insertPlainText(qt(query));
            }
        });
}

SelectPage::Finding SelectPage::find(Pool pool, const std::string& text, const Workload* workload) {
    Finding finding{std::move(pool)};
    try {
        finding.selection = query::selectGrids(
            finding.pool, query::parseQuery(text), query::usualGrids,
            workload != nullptr ? stepPacesOf(*workload, finding.pool) : query::StepPaces());
    } catch (const query::QueryError& error) {
        finding.fault = error.diagnostic();
        finding.faultOffset = error.offset();
    } catch (const InputError& error) {
        finding.fault = error.diagnostic();
    }
    return finding;
}

void SelectPage::study(const Project& project) {
    const bool isKnown = !finding_.pool.clusters.empty() && project.pools == poolSource_.pools &&
                         project.records == poolSource_.records;
    planOn_->setEnabled(false);
    inBackground(
        [project, known = isKnown ? std::optional(finding_.pool) : std::nullopt, text = queryText(),
         workload = workspace().forecaster.workload()](const Progress& progress) {
            Warnings toldByThePlan;
            return find(known ? *known : poolToPlanOn(project, nullptr, toldByThePlan, progress),
                        text, workload.get());
        },
        [this, project](const Finding& finding) {
            finding_ = finding;
            poolSource_ = project;
        });
}

void SelectPage::draw() {
    const bool hasWorkload = workspace().forecaster.workload() != nullptr;
    const auto& forecast = workspace().forecaster.forecast();
    planOn_->setEnabled(hasWorkload && !finding_.selection.grids.empty() &&
                        planned_ != queryText());
    derive_->setEnabled(hasWorkload);
    planOnAll_->setEnabled(hasWorkload && (!forecast || !forecast->query.empty()));
    sayFinding();
    underlineFault();
    listClusters();
    listGrids();
}

void SelectPage::sayFinding() {
    const query::Selection& selection = finding_.selection;
    if (finding_.fault) {
        say(tr("The query has a fault"), sentencesOf(*finding_.fault));
    } else if (selection.grids.empty()) {
        say(tr("Nothing matches"), qt(selection.whyNone));
    } else {
        const QString use =
            planned_ == queryText()
                ? tr("The workflow is planned on it.")
                : tr("A query can use %1.").arg(qt(join(query::attributeNames(), ", ")));
        say(tr("The best grid is %1").arg(qt(selection.grids.front().partsText(finding_.pool))),
            selection.isExact ? use : tr("The search gave up, so better grids may exist."));
    }
}

void SelectPage::underlineFault() {
    QList<QTextEdit::ExtraSelection> marks;
    if (finding_.faultOffset) {
        QTextEdit::ExtraSelection& mark =
            marks.emplace_back(QTextEdit::ExtraSelection{QTextCursor(editor_->document()), {}});
        mark.cursor.setPosition(
            static_cast<int>(qt(queryText().substr(0, *finding_.faultOffset)).size()));
        mark.cursor.movePosition(mark.cursor.atEnd() ? QTextCursor::PreviousCharacter
                                                     : QTextCursor::EndOfWord,
                                 QTextCursor::KeepAnchor);
        mark.format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        mark.format.setUnderlineColor(errorColourOf(palette()));
        mark.format.setForeground(errorColourOf(palette()));
    }
    editor_->setExtraSelections(marks);
}

// Matches come first, since a large pool has more clusters than the table shows.
void SelectPage::listClusters() {
    const auto shown = [](std::optional<double> value, std::string (*format)(double),
                          const QString& absent) {
        return TextTableModel::Cell{value ? qt(format(*value)) : absent};
    };
    std::vector<TextTableModel::Row> rows;
    std::vector<TextTableModel::Row> others;
    for (const ClusterId id : finding_.pool.clusters.ids()) {
        const Cluster& cluster = finding_.pool.clusters[id];
        const bool matches = !finding_.fault && finding_.selection.matches[id];
        TextTableModel::Row row{TableSection::nameCell(cluster.name, false),
                                {QLocale().toString(cluster.nodes)},
                                {cluster.coreCount == CoreCount::Unknown
                                     ? tr("unknown")
                                     : QLocale().toString(cluster.cores)},
                                {qt(formatNumber(cluster.speed))},
                                shown(cluster.memory, formatMemory, tr("unlimited")),
                                shown(cluster.price, formatNumber, tr("unknown"))};
        for (TextTableModel::Cell& cell : row) {
            cell.muted = !matches;
        }
        row.front().text.prepend(matches ? QStringLiteral("✓ ") : QString());
        (matches ? rows : others).push_back(std::move(row));
    }
    clusters_->setNote(
        tr("%L1 of %Ln cluster(s)", nullptr, static_cast<int>(finding_.pool.clusters.size()))
            .arg(rows.size()));
    std::ranges::move(others, std::back_inserter(rows));
    clusters_->model().setRows(std::move(rows));
}

void SelectPage::listGrids() {
    std::vector<TextTableModel::Row> rows;
    for (const query::Grid& grid : finding_.selection.grids) {
        rows.push_back({{QLocale().toString(qulonglong{grid.nodes()})},
                        {QLocale().toString(qulonglong{grid.cores(finding_.pool)})},
                        {qt(grid.ranksText())},
                        {qt(grid.partsText(finding_.pool))}});
    }
    grids_->model().setRows(std::move(rows));
}

} // namespace forerun
