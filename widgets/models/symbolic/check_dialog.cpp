#include "widgets/models/symbolic/check_dialog.h"

#include "core/execution/assertions/checking.h"
#include "core/models/symbolic/symbolic_model.h"
#include "widgets/common/facts/words.h"
#include "widgets/common/form.h"
#include "widgets/common/manual_page.h"
#include <QLineEdit>

namespace forerun {

CheckDialog::CheckDialog(Workspace& workspace, QWidget* parent)
    : ProgramDialog(workspace, parent,
                    {tr("Check Assertions"), tr("Checking"), tr("as in mpirun -n {p} ./solver {n}"),
                     tr("as in p=1,4; n=100,200"),
                     tr("Each size is run once, under Valgrind if there are no hardware counters. "
                        "Small sizes will do."),
                     tr("Stopped.")}),
      traces_(form().addLine(tr("Traces"),
                             tr("a folder from earlier runs, with or without a program"))) {
    setManualPage(*this, "assertions");
}

ProgramDialog::Work CheckDialog::workFor(const Trial& grid) {
    Checking checking{.grid = grid};
    if (const QString traces = traces_->text().trimmed(); !traces.isEmpty()) {
        checking.traces.push_back(grid.folder / toPath(traces));
    } else if (grid.command.empty()) {
        return refuse(tr("Write the program to run, or name a folder of traces."));
    }
    return [checking](const Progress& progress, const Teller& tell) {
        Made made;
        made.stored = checkAssertions(
            checking, made.warnings, progress,
            [&](std::size_t done, std::size_t total, const std::string& point) {
                tell(tr("Run %1 of %2: %3").arg(done + 1).arg(total).arg(qt(point)), done, total);
            });
        made.name = dynamic_cast<const SymbolicModel&>(*made.stored.model).outline().name();
        return made;
    };
}

} // namespace forerun
