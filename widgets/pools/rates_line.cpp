#include "widgets/pools/rates_line.h"

#include "core/base/text.h"
#include "core/base/units.h"
#include "core/execution/benchmark/calibration.h"
#include "core/execution/benchmark/rates.h"
#include "widgets/common/facts/words.h"
#include "widgets/pools/pool_edits.h"

#include <QDir>

namespace forerun {
namespace {

QString cachesText(const Cluster& cluster) {
    if (!cluster.processor) {
        return {};
    }
    QStringList sizes;
    for (const CacheLevel& level : cluster.processor->caches) {
        sizes.push_back(qt(formatMemory(level.cache.bytes)));
    }
    return RatesLine::tr(" · caches %1").arg(sizes.join(QStringLiteral(", ")));
}

} // namespace

RatesLine::RatesLine(Workspace& workspace)
    : workspace_(workspace), job_(workspace.activity, tr("Measuring this computer")) {
    setAccessibleName(tr("Rates"));
    setTextFormat(Qt::PlainText);
    setForegroundRole(QPalette::PlaceholderText);
    setWordWrap(true);
    connect(&workspace.document, &Document::projectChanged, this, &RatesLine::refresh);
    connect(&workspace.selection, &Selection::changed, this, &RatesLine::refresh);
    connect(&job_, &BackgroundJob::failed, this,
            [this](const Diagnostic& error) { workspace_.document.report({error}); });
    hide();
}

void RatesLine::measure() {
    // The disk that matters is the one that the work is on.
    const auto workflow = workspace_.document.project().workflows.active();
    const bool usable = workflow && QFileInfo(qt(workflow->workdir.string())).isWritable();
    const std::filesystem::path folder = usable ? workflow->workdir : toPath(QDir::homePath());
    job_.start([this, folder](const Progress& progress) {
        Warnings warnings;
        const Rates rates = measureRates(folder, warnings, progress.part(0, 0.5));
        const Processor processor = calibratedProcessor(progress.part(0.5, 1));
        return [this, rates, processor, warnings] {
            const std::string cluster =
                PoolEdits(workspace_.document).setOwnMeasures(rates, processor);
            workspace_.selection.select(Selection::Type::Cluster, cluster);
            if (!warnings.empty()) {
                workspace_.document.report(warnings);
            }
        };
    });
}

void RatesLine::refresh() {
    const Pool pool = workspace_.document.project().pool();
    const Selection& selection = workspace_.selection;
    const Cluster* shown = nullptr;
    for (const Cluster& cluster : pool.clusters) {
        const bool selected =
            selection.type() == Selection::Type::Cluster && selection.name() == cluster.name;
        if (cluster.rates && (shown == nullptr || selected)) {
            shown = &cluster;
        }
    }
    setVisible(shown != nullptr);
    if (shown != nullptr) {
        const Rates& rates = *shown->rates;
        setText(tr("Measured on %1: CPU %2 million steps/s · memory %3 · disk %4")
                    .arg(qt(shortened(shown->name, 40)), qt(formatNumber(rates.cpu / 1e6)),
                         qt(formatRate(rates.memory)),
                         rates.disk ? qt(formatRate(*rates.disk)) : tr("unknown")) +
                cachesText(*shown));
    }
}

} // namespace forerun
