#include "app/cli/inputs.h"

#include "core/base/text.h"
#include "core/formats/native/field_text.h"
#include "core/project/informed_pool.h"
#include "core/project/storage/store.h"

#include <fmt/format.h>

namespace forerun::cli {
namespace {

template <class Value>
std::shared_ptr<const Value> pick(const Shelf<Value>& shelf, const std::string& name,
                                  std::string_view noun, const OpenedFile& opened,
                                  const std::string& file) {
    if (shelf.entries.empty()) {
        throw InputError(
            {file},
            fmt::format("this {} holds no {}",
                        opened.kind == FileKind::Records ? "file of records" : nameOf(opened.kind),
                        noun),
            fmt::format("name a {}, or a project that has one", noun));
    }
    if (name.empty()) {
        return shelf.active() ? shelf.active() : shelf.entries.back().value;
    }
    for (const Entry<Value>& entry : shelf.entries) {
        if (entry.value->name == name) {
            return entry.value;
        }
    }
    throw InputError({file}, fmt::format("there is no {} {}", noun, inQuotes(name)),
                     suggestion(name, shelf.names()));
}

Shelf<RecordSet> recordShelfOf(const std::string& file, Warnings& warnings) {
    const OpenedFile opened = openFile(file, warnings);
    if (opened.project.records.entries.empty()) {
        throw InputError({file}, fmt::format("this {} holds no records", nameOf(opened.kind)),
                         "name an SWF log, the output of sacct, a run's folder, a table of series, "
                         "or a project");
    }
    return opened.project.records;
}

// An SWF log does not say which cluster it is of, so it needs a name unless there is only one.
Shelf<RecordSet> historyOf(const std::string& text, Pool& pool, Warnings& warnings) {
    const std::size_t equals = text.find('=');
    std::error_code absent;
    const bool isNamed = equals != std::string::npos && !std::filesystem::exists(text, absent);
    std::optional<ClusterId> cluster = pool.find(isNamed ? text.substr(0, equals) : "");
    if (isNamed && !cluster) {
        throw InputError(
            {}, fmt::format("--history {} names a cluster that the pool lacks", inQuotes(text)),
            suggestion(text.substr(0, equals), pool.clusterNames()));
    }
    Shelf<RecordSet> shelf = recordShelfOf(isNamed ? text.substr(equals + 1) : text, warnings);
    const RecordSet& set = *shelf.entries.front().value;
    const auto isRemote = std::not_fn(&Cluster::local);
    if (!cluster && (set.format == "swf" || set.format == "sacct") &&
        std::ranges::count_if(pool.clusters, isRemote) == 1) {
        cluster = ClusterId(std::ranges::find_if(pool.clusters, isRemote) - pool.clusters.begin());
    }
    if (cluster) {
        pool.clusters[*cluster].queue.log = set.name;
    } else if (set.format == "swf") {
        throw InputError({text}, "it is not clear which cluster this log is of",
                         "write --history CLUSTER=FILE");
    }
    return shelf;
}

// A cluster's name may hold ':', and a value anything.
Pool withClusterKey(const Pool& pool, const std::string& text) {
    const std::size_t equals = text.find('=');
    const std::size_t colon = text.rfind(':', equals);
    const std::size_t start = colon == std::string::npos ? 0 : colon + 1;
    const std::string option = "--cluster " + inQuotes(text);
    if (equals == std::string::npos || equals == start) {
        throw InputError({}, option + " sets no key",
                         "write KEY=VALUE or CLUSTER:KEY=VALUE, as in main:price=0.02");
    }
    const std::string name = text.substr(0, start == 0 ? 0 : colon);
    std::vector<ClusterId> clusters;
    for (const ClusterId id : pool.clusters.ids()) {
        if (start == 0 || pool.clusters[id].name == name) {
            clusters.push_back(id);
        }
    }
    if (clusters.empty()) {
        throw InputError({}, option + " names a cluster that the pool lacks",
                         suggestion(name, pool.clusterNames()));
    }
    try {
        return withClusterField(pool, clusters, text.substr(start, equals - start),
                                text.substr(equals + 1));
    } catch (const InputError& error) {
        throw InputError({}, fmt::format("in {}, {}", option, error.diagnostic().problem),
                         error.diagnostic().remedy);
    }
}

Pool withClusterKeys(Pool pool, const Choice& choice) {
    for (const std::string& text : choice.clusterKeys) {
        pool = withClusterKey(pool, text);
    }
    return pool;
}

} // namespace

OpenedFile openToPlan(const std::string& file, Warnings& warnings) {
    OpenedFile opened = openFile(file, warnings);
    const auto workflow = opened.project.workflows.active();
    const auto lacksTime = [&](const Step& step) {
        return !workflow->timingOf(step).isGiven() && step.implementations.empty();
    };
    if (opened.kind == FileKind::Records && workflow &&
        std::ranges::any_of(workflow->steps, lacksTime)) {
        opened.project = withFiles({}, {opened}, warnings);
    }
    return opened;
}

std::shared_ptr<const Workflow> chosenWorkflow(const OpenedFile& opened, const std::string& file,
                                               const Choice& choice) {
    auto workflow = pick(opened.project.workflows, choice.workflow, "workflow", opened, file);
    for (const std::string& setting : choice.settings) {
        const std::size_t equals = setting.find('=');
        if (equals == std::string::npos) {
            throw InputError({}, fmt::format("--set {} gives no value", inQuotes(setting)),
                             "write --set NAME=VALUE");
        }
        workflow = std::make_shared<const Workflow>(
            withParameter(*workflow, trim(setting.substr(0, equals)), setting.substr(equals + 1)));
    }
    return workflow;
}

std::shared_ptr<const Pool> chosenPool(const OpenedFile& opened, const std::string& file,
                                       const Choice& choice) {
    return std::make_shared<const Pool>(
        withClusterKeys(*pick(opened.project.pools, choice.pool, "pool", opened, file), choice));
}

Project poolWithRecords(const OpenedFile& opened, const std::string& file,
                        const std::string& poolFile, const Choice& choice, Warnings& warnings) {
    Project project{.records = opened.project.records};
    Pool pool;
    if (!poolFile.empty()) {
        const OpenedFile other = openFile(poolFile, warnings);
        pool = *chosenPool(other, poolFile, choice);
        project = merged(std::move(project), {.records = other.project.records});
    } else {
        pool = choice.pool.empty() ? withClusterKeys(opened.project.pool(), choice)
                                   : *chosenPool(opened, file, choice);
    }
    for (const std::string& text : choice.history) {
        project = merged(std::move(project), {.records = historyOf(text, pool, warnings)});
    }
    project.pools = {{{EntryId(0), {}, std::make_shared<const Pool>(std::move(pool))}}, EntryId(0)};
    return project;
}

Pool poolFor(const OpenedFile& opened, const std::string& file, const std::string& poolFile,
             const Choice& choice, Warnings& warnings) {
    return poolToPlanOn(poolWithRecords(opened, file, poolFile, choice, warnings), nullptr,
                        warnings);
}

RecordSets recordsIn(const std::vector<std::string>& files, Warnings& warnings) {
    Project project;
    for (const std::string& file : files) {
        project = merged(std::move(project), {.records = recordShelfOf(file, warnings)});
    }
    return project.records.values();
}

void requireDistinct(const std::string& output, const std::vector<std::string>& inputs) {
    const bool isInput = std::ranges::any_of(inputs, [&](const std::string& input) {
        std::error_code ignored;
        return std::filesystem::equivalent(output, input, ignored);
    });
    if (isInput) {
        throw InputError({output}, "writing here would replace an input", "choose another file");
    }
    requireNoProjectAt(output);
}

void requireModelFile(const std::string& output, std::string_view command) {
    if (output.ends_with(".forerun")) {
        throw InputError(
            {output},
            fmt::format("this is a project's name, and `{}` writes a model file", command),
            "end the name in .model, and add that to the project with `forerun import`");
    }
    if (std::error_code absent; std::filesystem::is_directory(output, absent)) {
        throw InputError({output}, "this is a folder", "name the model's file");
    }
    requireNoProjectAt(output);
}

} // namespace forerun::cli
