#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "core/base/text.h"

#include <fmt/format.h>

namespace forerun::cli {

Answer runImport(const ImportOptions& options, Invocation& invocation) {
    const Project project = importFiles({options.files.begin(), options.files.end()},
                                        options.project, invocation.warnings, options.hints);
    Answer answer{fmt::format("Saved {}, which now holds:\n{}", printable(options.project),
                              listingOf(project))};
    answer.json.set("project", Tree::text(options.project));
    addListing(answer.json, project);
    return answer;
}

} // namespace forerun::cli
