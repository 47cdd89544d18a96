// The keys of a step or a cluster, and a workflow's parameters, as the text of a form or an option.
// What is typed goes through the file's reader, so it meets the same rules and gets the same
// messages.
#pragma once

#include "core/pool/pool.h"
#include "core/workflow/workflow.h"

namespace forerun {

/// For any key but `id` and `after`; empty where the step lacks it. Files are a line each: "path |
/// size | at".
std::string fieldText(const Step& step, const std::string& key);
/// Empty text removes the key. A time replaces a model. Throws `InputError`.
Step withField(const Step& step, const std::string& key, const std::string& text);

/// `key` may lead into a map, as "slurm.host" does. Empty text removes it. Throws `InputError`.
Pool withClusterField(const Pool& pool, const std::vector<ClusterId>& clusters,
                      const std::string& key, const std::string& text);

/// A line for each: "name: value", or "name: [a, b]".
std::string parametersText(const std::vector<Parameter>& parameters);
std::vector<Parameter> parseParameters(const std::string& text);

} // namespace forerun
