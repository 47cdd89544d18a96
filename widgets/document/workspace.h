// All that the views of one window share. Views talk to this, and never to one another.
#pragma once

#include "widgets/document/forecaster.h"
#include "widgets/document/record_fitter.h"
#include "widgets/document/runs/run_monitor.h"
#include "widgets/document/runs/run_viewer.h"
#include "widgets/document/selection.h"

namespace forerun {

struct Workspace {
    Activity activity;
    Document document{activity};
    Forecaster forecaster{document, activity};
    RunViewer runViewer{document, activity};
    RunMonitor monitor{document, activity};
    RecordFitter fitter{document, activity};
    Selection selection;
};

} // namespace forerun
