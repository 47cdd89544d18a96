#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "core/base/text.h"

#include <fmt/format.h>

namespace forerun::cli {

Answer runImport(const ImportOptions& options, Invocation& invocation) {
    Import what{{options.files.begin(), options.files.end()}, options.hints};
    for (const std::string& match : options.matches) {
        const std::size_t equals = match.rfind('=');
        if (equals == std::string::npos) {
            throw InputError({}, fmt::format("--match {} names no kind of task", inQuotes(match)),
                             "write --match RECORDS=TASKS, or --match RECORDS= for none");
        }
        what.matches[match.substr(0, equals)] = match.substr(equals + 1);
    }
    const Project project = importFiles(what, options.project, invocation.warnings);
    Answer answer{fmt::format("Saved {}, which now holds:\n{}", printable(options.project),
                              listingOf(project))};
    answer.json.set("project", Tree::text(options.project));
    addListing(answer.json, project);
    return answer;
}

} // namespace forerun::cli
