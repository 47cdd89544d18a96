#include "core/base/text.h"
#include "core/formats/imported/text_scan.h"
#include "core/formats/pegasus/job.h"
#include "core/formats/pegasus/pegasus.h"
#include "core/formats/text/tree_syntax.h"

#include <algorithm>
#include <array>

namespace forerun {
namespace {

bool opensPegasusKey(const NumberedLine& line) {
    constexpr auto keys = std::to_array<std::string_view>(
        {"pegasus:", "x-", "name:", "jobs:", "jobDependencies:", "hooks:", "profiles:", "metadata:",
         "siteCatalog:", "replicaCatalog:", "transformationCatalog:"});
    return std::ranges::any_of(keys,
                               [&](std::string_view key) { return line.text.starts_with(key); });
}

std::string sizeOfUse(const Field& use) {
    const auto metadata = use.find("metadata");
    return use.find("size") || !metadata ? use.textOf("size") : metadata->textOf("size");
}

class PegasusYamlReader {
public:
    PegasusYamlReader(const Source& source, const Field& root, Warnings& warnings)
        : root_(root), builder_(source, warnings) {
        if (const auto catalog = root.find("transformationCatalog")) {
            for (const Field& program : catalog->itemsOf("transformations")) {
                programs_.emplace(program.textOf("name"), program);
            }
        }
        if (const auto catalog = root.find("replicaCatalog")) {
            for (const Field& replica : catalog->itemsOf("replicas")) {
                sizes_.emplace(replica.textOf("lfn"), sizeOfUse(replica));
            }
        }
    }

    Contents read() {
        if (!root_.find("jobs")) {
            root_.fail("this Pegasus file has no 'jobs'",
                       "open the workflow, not one of its catalogs");
        }
        for (const Field& job : root_.itemsOf("jobs")) {
            addJob(job);
        }
        for (const Field& entry : root_.itemsOf("jobDependencies")) {
            const StepId parent = referenced(entry.require("id"));
            for (const Field& child : entry.itemsOf("children")) {
                builder_.link(parent, referenced(child), child.tree().line);
            }
        }
        builder_.linkByFiles();
        return builder_.finish("pegasus", root_.textOf("name"));
    }

private:
    StepId referenced(const Field& id) const { return builder_.require(id.name(), id.tree().line); }

    StepId addProgram(const Field& job) {
        const std::string& name = job.require("name").name();
        const StepId step = builder_.add(job.require("id").name(), name, job.tree().line);
        std::vector<std::string> words{name};
        for (const Field& argument : job.itemsOf("arguments")) {
            words.push_back(argument.tree().isMap() ? argument.textOf("lfn")
                                                    : argument.tree().scalar);
        }
        builder_[step].command = join(words, " ");
        applyProfiles(step, root_);
        if (const auto found = programs_.find(name); found != programs_.end()) {
            applyProfiles(step, found->second);
        }
        return step;
    }

    void addJob(const Field& job) {
        const std::string type = job.textOf("type");
        const StepId step =
            type.empty() || type == "job"
                ? addProgram(job)
                : pegasus::addSubWorkflow(builder_, job.require("id").name(), job.tree().line);
        applyProfiles(step, job);
        for (const Field& use : job.itemsOf("uses")) {
            const std::string& file = use.require("lfn").name();
            const std::string size = sizeOfUse(use);
            pegasus::addUse(
                builder_, step, use.textOf("type"), file,
                builder_.amount(size.empty() ? sizes_[file] : size, "size", use.location()));
        }
    }

    void applyProfiles(StepId step, const Field& holder) {
        for (const Field& space : holder.entriesOf("profiles")) {
            for (const Tree& entry : space.tree().children) {
                pegasus::applyProfile(builder_, step,
                                      {space.key(), entry.key, entry.scalar, entry.line});
            }
        }
    }

    Field root_;
    WorkflowBuilder builder_;
    std::unordered_map<std::string, Field> programs_;
    std::unordered_map<std::string, std::string> sizes_;
};

} // namespace

bool isPegasusYaml(const Source& source) {
    const std::string& text = source.text();
    if (source.isJson() && trim(text).starts_with('{')) {
        return source.root().tree().find("pegasus") != nullptr &&
               source.root().tree().find("jobs") != nullptr;
    }
    return (text.starts_with("pegasus:") || text.find("\npegasus:") != std::string::npos) &&
           !hasNativeKey(text);
}

Contents readPegasusYaml(const Source& source, Warnings& warnings) {
    const std::vector<NumberedLine> lines = contentLines(source.text(), longestPreamble);
    const auto first = std::ranges::find_if(lines, opensPegasusKey);
    if (first == lines.end()) {
        return PegasusYamlReader(source, source.root(), warnings).read();
    }
    const Tree tree =
        parseYaml(textFromLine(source.text(), *first), source.file(), source.progress());
    return PegasusYamlReader(source, Field(tree, source.file()), warnings).read();
}

} // namespace forerun
