// The colours of charts, and how a task kind looks wherever it appears.
#pragma once

#include "core/chart/surface.h"
#include "core/workflow/ids.h"

namespace forerun {

struct ChartTheme {
    Colour background;
    Colour band; ///< Behind headings and strips.
    Colour grid;
    Colour text;
    Colour mutedText;
    Colour accent;
    Colour wait;
    Colour transfer;

    static ChartTheme light();
    static ChartTheme dark();
};

/// `share` 0 gives `from`, and 1 gives `to`.
Colour mix(Colour from, Colour to, double share);
/// Black or white, whichever reads better on `background`.
Colour textOn(Colour background);

Colour kindColour(KindId kind);
/// The last part of a long qualified name, such as Nextflow's "PIPELINE.SUBFLOW.PROCESS".
std::string_view shortName(std::string_view name);

} // namespace forerun
