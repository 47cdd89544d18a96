// One frame of the live view of a run, laid out for a terminal of any size.
#pragma once

#include "app/cli/runs/run_words.h"
#include "app/cli/runs/screen.h"

namespace forerun::cli {

/// At most `size.rows` lines, of at most `size.columns` characters.
std::vector<ScreenLine> runScreen(const Run& run, const RunTally& tally,
                                  const std::optional<Outlook>& outlook, ScreenSize size);

} // namespace forerun::cli
