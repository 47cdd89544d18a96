// Forerun's own workflow, pool and model files, in YAML or JSON. docs/formats.md describes them.
#pragma once

#include "core/formats/contents.h"
#include "core/formats/text/source.h"

namespace forerun {

bool isNative(const Source& source);
Contents readNative(const Source& source, Warnings& warnings);
std::string writeNativeYaml(const Contents& contents, const std::filesystem::path& target,
                            Warnings& warnings);
std::string writeNativeJson(const Contents& contents, const std::filesystem::path& target,
                            Warnings& warnings);

// The same structures as trees, which is how a project stores them. `folder` is the absolute
// folder of the file, which `workdir` is relative to. Models are only named here.

inline constexpr int workflowFormatVersion = 1;
inline constexpr int poolFormatVersion = 1;

Workflow readWorkflow(const Field& root, const std::filesystem::path& folder);
Tree toTree(const Workflow& workflow, const std::filesystem::path& folder);
Step readStep(const Field& task);
Tree toTree(const Step& step);
Parameter readParameter(const Field& entry);
Pool readPool(const Field& root);
Tree toTree(const Pool& pool);

} // namespace forerun
