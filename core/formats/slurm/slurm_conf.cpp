#include "core/base/files.h"
#include "core/base/text.h"
#include "core/formats/slurm/inventory.h"
#include "core/formats/slurm/slurm.h"
#include "core/formats/text/decode.h"

#include <fmt/format.h>

#include <algorithm>

namespace forerun {
namespace slurm {
namespace {

constexpr std::size_t deepestInclude = 16;
constexpr int mostIncludes = 1'000;
constexpr std::size_t mostIncludedBytes = 64'000'000;

std::string_view withoutComment(std::string_view line) {
    std::size_t hash = line.find('#');
    while (hash != std::string_view::npos && hash > 0 && line[hash - 1] == '\\') {
        hash = line.find('#', hash + 1);
    }
    return trim(line.substr(0, hash));
}

class ConfReader {
public:
    ConfReader(const Source& source, Warnings& warnings)
        : source_(source), warnings_(warnings), poolName_(source.stem()) {}

    Contents read() {
        readText(source_.text(), source_.file());
        // Partitions may stand above the nodes that they name.
        for (const Settings& settings : partitionLines_) {
            addPartition(settings);
        }
        for (const Settings& settings : downLines_) {
            const bool available = settings.has("state") && takesJobs(settings.text("state"));
            for (Node* node : nodesIn(settings, "downnodes")) {
                node->available = available;
            }
        }
        if (!leftOut_.empty()) {
            warnings_.push_back(warning(
                {source_.file()},
                fmt::format("the pool leaves out {}", listOf({leftOut_.begin(), leftOut_.end()})),
                "plans do not follow these, so give prices and limits by hand"));
        }
        return inventory_.contents("slurm.conf", poolName_, {source_.file(), 1}, warnings_);
    }

private:
    void readText(std::string_view text, const std::string& file) {
        open_.push_back(absolutePath(file));
        for (int number = 1; !text.empty(); ++number) {
            source_.progress().check();
            const Location location{file, number};
            std::string line(withoutComment(takeLine(text)));
            for (; line.ends_with('\\'); ++number) {
                line.pop_back();
                line += line.ends_with(',') ? "" : " ";
                line += withoutComment(takeLine(text));
            }
            readLine(line, location);
        }
        open_.pop_back();
    }

    void readLine(const std::string& line, const Location& location) {
        Settings settings{location};
        settings.add(line);
        const std::vector<std::string> words = wordsOf(line);
        if (words.size() == 2 && lowerCase(words[0]) == "include") {
            include(words[1], location);
        } else if (opensWithKey(line, "nodename")) {
            if (takeDefaults(settings, "nodename", nodeDefaults_)) {
                addNodes(settings);
            }
        } else if (opensWithKey(line, "partitionname")) {
            if (takeDefaults(settings, "partitionname", partitionDefaults_)) {
                partitionLines_.push_back(settings);
            }
        } else if (opensWithKey(line, "nodeset")) {
            nodeSets_[settings.text("nodeset")] = settings;
        } else if (opensWithKey(line, "downnodes")) {
            downLines_.push_back(settings);
        } else if (opensWithKey(line, "clustername") && !settings.text("clustername").empty()) {
            poolName_ = settings.text("clustername");
        }
    }

    // False for a DEFAULT line, which adds to the defaults before it.
    static bool takeDefaults(Settings& settings, const std::string& key, Settings& defaults) {
        settings.values.insert(defaults.values.begin(), defaults.values.end());
        if (lowerCase(settings.text(key)) != "default") {
            return true;
        }
        defaults = settings;
        return false;
    }

    void include(std::string name, const Location& location) {
        if (const std::size_t at = name.find("%c"); at != std::string::npos) {
            name.replace(at, 2, poolName_);
        }
        const std::filesystem::path folder = open_.back().parent_path();
        std::filesystem::path path = absolutePath(folder / name);
        std::error_code ignored;
        // A copy of the configuration still names the folders of the site.
        if (!is_regular_file(path, ignored)) {
            path = folder / path.filename();
        }
        if (!is_regular_file(path, ignored)) {
            warnings_.push_back(warning(
                location,
                fmt::format("the included file {} is absent, so its nodes are too", inQuotes(name)),
                "copy it beside this file"));
            return;
        }
        if (std::ranges::find(open_, path) != open_.end()) {
            throw InputError(location, fmt::format("{} includes itself", inQuotes(name)),
                             "remove the Include that closes the loop");
        }
        if (open_.size() > deepestInclude || ++includes_ > mostIncludes) {
            throw InputError(location,
                             fmt::format("includes go more than {} deep, or number more than {}",
                                         deepestInclude, mostIncludes),
                             "put the nodes in fewer files");
        }
        includedBytes_ += file_size(path, ignored);
        if (includedBytes_ > mostIncludedBytes) {
            throw InputError(location,
                             fmt::format("the included files come to more than {}",
                                         formatBytes(mostIncludedBytes)),
                             "check that each is part of the configuration");
        }
        if (const std::string bytes = readFile(path); !trim(bytes).empty()) {
            readText(decodeText(bytes, path.string()), path.string());
        }
    }

    void addNodes(const Settings& settings) {
        noteLeftOut(settings, {"MemSpecLimit", "CoreSpecCount", "CpuSpecList"});
        const Node node = nodeOf(settings);
        const auto features = split(settings.text("feature") + settings.text("features"), ',');
        for (const std::string& name :
             hosts_.expand(settings.text("nodename"), settings.location)) {
            if (inventory_.find(name) != nullptr) {
                throw InputError(settings.location,
                                 fmt::format("the node {} is defined twice", inQuotes(name)),
                                 "keep one of the two");
            }
            inventory_.add(name, node);
            allNodes_.push_back(name);
            hosts_.spend(features.size() > 1 ? features.size() : 0, settings.location);
            for (const std::string& feature : features) {
                byFeature_[feature].push_back(name);
            }
        }
    }

    std::vector<std::string> membersOf(const std::string& name, const Location& location) {
        if (lowerCase(name) == "all") {
            return allNodes_;
        }
        const auto set = nodeSets_.find(name);
        if (set == nodeSets_.end()) {
            return {name};
        }
        std::vector<std::string> names = hosts_.expand(set->second.text("nodes"), location);
        if (set->second.has("feature")) {
            const std::vector<std::string>& more = byFeature_[set->second.text("feature")];
            names.insert(names.end(), more.begin(), more.end());
        }
        return names == std::vector<std::string>{"ALL"} ? allNodes_ : names;
    }

    std::vector<Node*> nodesIn(const Settings& settings, const std::string& key) {
        std::vector<Node*> nodes;
        std::vector<std::string> unknown;
        for (const std::string& entry : hosts_.expand(settings.text(key), settings.location)) {
            const std::vector<std::string> members = membersOf(entry, settings.location);
            hosts_.spend(members.size() > 1 ? members.size() : 0, settings.location);
            for (const std::string& name : members) {
                if (Node* node = inventory_.find(name)) {
                    nodes.push_back(node);
                } else {
                    unknown.push_back(name);
                }
            }
        }
        if (!unknown.empty()) {
            warnings_.push_back(warning(settings.location,
                                        fmt::format("no NodeName line defines {}", listOf(unknown)),
                                        "add one, or the pool goes without"));
        }
        return nodes;
    }

    void addPartition(const Settings& settings) {
        noteLeftOut(settings, {"TRESBillingWeights", "MaxNodes", "MaxCPUsPerNode", "MaxMemPerCPU",
                               "MaxMemPerNode", "QOS", "AllowAccounts", "AllowGroups"});
        const std::string name = settings.text("partitionname");
        Partition& partition = inventory_.partition(name, settings.location);
        partition.timeLimit = timeLimitOf(settings.text("maxtime"), settings.location);
        partition.isDefault = lowerCase(settings.text("default")) == "yes";
        if (settings.has("state") && lowerCase(settings.text("state")) != "up") {
            inventory_.close(name);
        }
        for (Node* node : nodesIn(settings, "nodes")) {
            node->partitions.insert(name);
        }
    }

    void noteLeftOut(const Settings& settings, std::initializer_list<const char*> keys) {
        for (const char* key : keys) {
            if (settings.has(lowerCase(key))) {
                leftOut_.insert(key);
            }
        }
    }

    const Source& source_;
    Warnings& warnings_;
    std::string poolName_;
    Inventory inventory_;
    HostExpander hosts_;
    Settings nodeDefaults_;
    Settings partitionDefaults_;
    std::vector<Settings> partitionLines_;
    std::vector<Settings> downLines_;
    std::map<std::string, Settings> nodeSets_;
    std::vector<std::string> allNodes_;
    std::map<std::string, std::vector<std::string>> byFeature_;
    std::set<std::string> leftOut_;
    std::vector<std::filesystem::path> open_;
    int includes_ = 0;
    std::size_t includedBytes_ = 0;
};

} // namespace
} // namespace slurm

// Indented lines do not count, since a workflow's command could hold them.
bool isSlurmConf(const Source& source) {
    if (source.isJson()) {
        return false;
    }
    for (std::string_view text = source.text(); !text.empty();) {
        const std::string_view line = slurm::takeLine(text);
        for (const char* key :
             {"nodename", "partitionname", "clustername", "slurmctldhost", "controlmachine"}) {
            if (slurm::opensWithKey(line, key) && !isSpace(line.front())) {
                return true;
            }
        }
    }
    return false;
}

Contents readSlurmConf(const Source& source, Warnings& warnings) {
    return slurm::ConfReader(source, warnings).read();
}

} // namespace forerun
