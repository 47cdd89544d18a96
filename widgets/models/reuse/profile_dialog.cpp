#include "widgets/models/reuse/profile_dialog.h"

#include "core/execution/benchmark/own_cluster.h"
#include "widgets/common/facts/words.h"
#include "widgets/common/form.h"
#include "widgets/common/manual_page.h"
#include <QCheckBox>

namespace forerun {

ProfileDialog::ProfileDialog(Workspace& workspace, QWidget* parent)
    : ProgramDialog(workspace, parent,
                    {tr("Profile a Program"), tr("Profiling"), tr("as in ./matmul {n}"),
                     tr("as in n=60,80,100,140,180; several apart by ;"),
                     tr("The program runs as it is, under Valgrind, about 30 times slower. Five "
                        "small sizes make a good model."),
                     tr("Stopped. Start takes up the sizes that are done.")}),
      pages_(new QCheckBox(tr("Also pages, for the TLB"))) {
    setManualPage(*this, "reuse");
    form().addRow({}, pages_);
}

ProgramDialog::Work ProfileDialog::workFor(const Trial& grid) {
    if (grid.command.empty()) {
        return refuse(tr("Write the program to profile."));
    }
    Profiling wanted{.grid = grid,
                     .lineSizes = pages_->isChecked() ? std::vector{64, 4096} : std::vector{64},
                     .scratch = grid.folder / ".forerun" / ("profile-" + grid.programName())};
    const Pool pool = workspace().document.project().pool();
    if (const auto own = pool.find(ownClusterName(pool))) {
        wanted.home = pool.machineOf(*own);
    }
    return std::bind_front(profile, wanted);
}

ProgramDialog::Made ProfileDialog::profile(const Profiling& profiling, const Progress& progress,
                                           const Teller& tell) {
    Made made{.name = profiling.grid.programName()};
    Profiler profiler(profiling, made.warnings);
    const auto tellAccesses = [&](double accesses) {
        tell(
            tr("Size %1 of %2, %3: %4 references so far")
                .arg(profiler.done() + 1)
                .arg(profiler.total())
                .arg(qt(profiling.grid.describe(profiler.nextPoint())), qt(formatNumber(accesses))),
            profiler.done(), profiler.total());
    };
    try {
        while (!profiler.finished()) {
            progress.advance(profiler.done(), profiler.total());
            tellAccesses(0);
            profiler.runNext(tellAccesses, progress);
        }
    } catch (const InputError& error) {
        if (profiler.done() == 0) {
            throw;
        }
        made.warnings.insert(made.warnings.begin(), error.diagnostic());
        made.remark =
            sentencesOf(error.diagnostic()) + u' ' + tr("The model has the sizes before that.");
    }
    made.stored = profiler.model(progress);
    return made;
}

} // namespace forerun
