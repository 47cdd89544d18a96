// Statements may come in any order, so a file's nodes are declared first and described afterwards.
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/formats/dagman/dag_files.h"
#include "core/formats/dagman/dagman.h"
#include "core/formats/dagman/submit.h"
#include "core/formats/imported/text_scan.h"
#include "core/formats/text/decode.h"
#include "core/formats/wfformat/task_kind.h"

#include <fmt/format.h>

#include <algorithm>
#include <span>

namespace forerun {
namespace {

using dagman::Macros;
using dagman::Statement;

/// Where edges enter and leave a node, a splice or a sub-DAG.
struct Ends {
    std::vector<StepId> first;
    std::vector<StepId> last;
};

struct DagNode {
    const Statement* statement = nullptr;
    Ends ends;
    std::optional<StepId> step; ///< Unless it stands for a whole file, or for nothing.
    Macros variables;
    bool hasParent = false;
    bool hasChild = false;
};

struct DagImport {
    WorkflowBuilder builder;
    std::map<std::filesystem::path, std::optional<Macros>> submitFiles;
};

/// One DAG file with its includes: the scope of node names.
class DagScope {
public:
    /// Tasks from other files are blamed on `outerLine`, the line of the opened file that led
    /// there.
    DagScope(DagImport& shared, const dagman::DagFile& file, std::string prefix, int outerLine)
        : shared_(shared), builder_(shared.builder), folder_(file.folder),
          prefix_(std::move(prefix)) {
        gather(file, outerLine);
    }

    Ends read() {
        for (const auto& [statement, line] : statements_) {
            declare(*statement, line);
        }
        for (const auto& [statement, line] : statements_) {
            describe(*statement, line);
        }
        std::ranges::for_each(nodes_, [&](DagNode& node) { addSubmit(node); });
        return close();
    }

private:
    void gather(const dagman::DagFile& file, int outerLine) {
        for (const Statement& statement : file.statements) {
            const int line = outerLine > 0 ? outerLine : statement.location.line;
            if (statement.keyword == "include") {
                gather(*statement.inner, line);
            } else {
                statements_.emplace_back(&statement, line);
            }
        }
    }

    void declare(const Statement& statement, int line) {
        const std::string& keyword = statement.keyword;
        if (keyword == "submit-description") {
            descriptions_[statement.word(0)] =
                dagman::parseSubmit(statement.description.value_or(""));
        }
        if (keyword != "job" && keyword != "node" && keyword != "final" && keyword != "splice" &&
            keyword != "subdag" && keyword != "provisioner" && keyword != "service") {
            return;
        }
        if (!positions_.emplace(statement.word(0), nodes_.size()).second) {
            throw InputError(statement.location,
                             fmt::format("the name {} is used twice", inQuotes(statement.word(0))),
                             "give each node its own name");
        }
        DagNode node{&statement};
        if (statement.inner) {
            node.ends =
                DagScope(shared_, *statement.inner, prefix_ + statement.word(0) + "+", line).read();
        }
        if (keyword == "service") {
            builder_.warn(statement.location,
                          "a SERVICE node is left out, since nothing waits for it",
                          "take its cores out of the pool");
        } else if (node.ends.first.empty()) {
            node.step = addTask(statement, line);
            node.ends = {{*node.step}, {*node.step}};
        }
        nodes_.push_back(std::move(node));
    }

    StepId addTask(const Statement& statement, int line) {
        const std::string& file = statement.word(1);
        const std::string kind =
            statement.description ? statement.word(0) : std::filesystem::path(file).stem().string();
        const StepId step =
            builder_.add(prefix_ + statement.word(0), kindOfRecordedTask("", "", kind), line);
        if (statement.isSkipped() || statement.inner) {
            builder_.setTime(step, 0); // An empty splice still passes its edges on.
        } else if (statement.keyword == "subdag") {
            builder_.warn(
                statement.location,
                fmt::format("the sub-DAG {} is absent, so it is read as one task", inQuotes(file)),
                "copy it beside the DAG file, or give this task a time");
        }
        return step;
    }

    DagNode& named(const std::string& name, const Statement& statement) {
        const auto found = positions_.find(name);
        if (found == positions_.end()) {
            throw InputError(statement.location, fmt::format("there is no node {}", inQuotes(name)),
                             "declare it with JOB, and mind that names are case-sensitive");
        }
        return nodes_[found->second];
    }

    void describe(const Statement& statement, int line) {
        const std::string& keyword = statement.keyword;
        if (keyword == "parent" || keyword == "weak") {
            connect(statement, line);
        } else if (keyword == "script" || keyword == "maxjobs" || keyword == "connect") {
            builder_.warn(statement.location,
                          fmt::format("{} lines are left out, so the plan may be too short",
                                      inQuotes(keyword)),
                          "allow for them in the tasks' times or edges");
        } else if (keyword == "retry" || keyword == "vars" || keyword == "done") {
            changeNamed(statement);
        }
    }

    void changeNamed(const Statement& statement) {
        if (lowerCase(statement.word(0)) != "all_nodes") {
            change(named(statement.word(0), statement), statement);
            return;
        }
        for (DagNode& node : nodes_) {
            if (node.step && node.statement->keyword != "final") {
                change(node, statement);
            }
        }
    }

    void change(DagNode& node, const Statement& statement) {
        if (statement.keyword == "vars") {
            dagman::addVariables(statement.text, node.variables);
        } else if (!node.step) {
            builder_.warn(statement.location, "RETRY and DONE are left out for a whole sub-DAG",
                          "set them on its nodes");
        } else if (statement.keyword == "done") {
            builder_.setTime(*node.step, 0);
        } else {
            builder_.setRetries(*node.step,
                                builder_.amount(statement.word(1), "RETRY", statement.location));
        }
    }

    void connect(const Statement& statement, int line) {
        Ends sides;
        bool inChildren = false;
        for (const std::string& word :
             std::span(statement.words)
                 .subspan(statement.keyword == "weak" && !statement.words.empty() ? 1 : 0)) {
            if (word.starts_with('#')) {
                break;
            }
            if (lowerCase(word) == "child") {
                inChildren = true;
                continue;
            }
            DagNode& node = named(word, statement);
            (inChildren ? node.hasParent : node.hasChild) = true;
            append(inChildren ? sides.first : sides.last,
                   inChildren ? node.ends.first : node.ends.last);
        }
        if (sides.first.empty() || sides.last.empty()) {
            throw InputError(statement.location, "this line lacks parents or children",
                             "write PARENT, some nodes, CHILD and some nodes");
        }
        linkAll(sides.last, sides.first, line);
    }

    static void append(std::vector<StepId>& steps, const std::vector<StepId>& more) {
        steps.insert(steps.end(), more.begin(), more.end());
    }

    void linkAll(const std::vector<StepId>& parents, const std::vector<StepId>& children,
                 int line) {
        builder_.expectEdges(parents.size() * children.size(), line);
        for (const StepId child : children) {
            for (const StepId parent : parents) {
                builder_.link(parent, child, line);
            }
        }
    }

    std::optional<Macros> descriptionOf(const Statement& statement) {
        if (statement.description) {
            return dagman::parseSubmit(*statement.description);
        }
        if (const auto found = descriptions_.find(statement.word(1));
            found != descriptions_.end()) {
            return found->second;
        }
        const std::filesystem::path path = folder_ / statement.folder() / statement.word(1);
        const auto [entry, isNew] = shared_.submitFiles.try_emplace(path);
        std::error_code absent;
        if (isNew && std::filesystem::file_size(path, absent) > 0 && !absent) {
            entry->second = dagman::parseSubmit(decodeText(readFile(path), path.string()));
        }
        return entry->second;
    }

    void addSubmit(DagNode& node) {
        const Statement& statement = *node.statement;
        if (!node.step || statement.inner || statement.keyword == "subdag" ||
            statement.isSkipped()) {
            return;
        }
        const std::optional<Macros> description = descriptionOf(statement);
        if (!description) {
            builder_.warn(statement.location,
                          "a submit file is absent, so its command, cores and memory are unknown",
                          "copy the submit files beside the DAG file");
        }
        Macros macros = description.value_or(Macros());
        macros.merge(node.variables);
        macros.emplace("job", builder_[*node.step].id);
        dagman::applySubmit(builder_, *node.step, macros, statement.location);
    }

    // A PROVISIONER runs before all other nodes, and a FINAL after them.
    Ends close() {
        Ends ends;
        std::vector<StepId> openers;
        std::vector<StepId> closers;
        for (const DagNode& node : nodes_) {
            const std::string& keyword = node.statement->keyword;
            if (keyword == "final" || keyword == "provisioner") {
                append(keyword == "final" ? closers : openers, node.ends.first);
                continue;
            }
            append(ends.first, node.hasParent ? std::vector<StepId>() : node.ends.first);
            append(ends.last, node.hasChild ? std::vector<StepId>() : node.ends.last);
        }
        for (const StepId opener : openers) {
            linkAll({opener}, ends.first, builder_[opener].line);
            ends = {{opener}, ends.last.empty() ? std::vector{opener} : ends.last};
        }
        for (const StepId closer : closers) {
            linkAll(ends.last, {closer}, builder_[closer].line);
            ends = {ends.first.empty() ? std::vector{closer} : ends.first, {closer}};
        }
        return ends;
    }

    DagImport& shared_;
    WorkflowBuilder& builder_;
    std::filesystem::path folder_;
    std::string prefix_;
    std::vector<std::pair<const Statement*, int>> statements_;
    std::vector<DagNode> nodes_;
    std::unordered_map<std::string, std::size_t> positions_;
    std::map<std::string, Macros> descriptions_;
};

} // namespace

bool isDagman(const Source& source) {
    return dagman::declaresNodes(source.text()) && !hasNativeKey(source.text());
}

Contents readDagman(const Source& source, Warnings& warnings) {
    const auto file = dagman::loadDag(source);
    DagImport shared{{source, warnings}};
    DagScope(shared, *file, "", 0).read();
    return shared.builder.finish("dagman");
}

} // namespace forerun
