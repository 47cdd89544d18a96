// Gathers the tasks and edges of another engine's workflow, for all the readers of such files.
#pragma once

#include "core/formats/contents.h"
#include "core/formats/text/source.h"

#include <unordered_map>

namespace forerun {

class WorkflowBuilder {
public:
    WorkflowBuilder(const Source& source, Warnings& warnings);

    Location at(int line) const { return workflow_.at(line); }
    Step& operator[](StepId step) { return workflow_.steps.edit(step); }

    /// Refuses an id that is taken.
    StepId add(std::string id, std::string kind, int line);
    /// For names that may repeat: the second is told apart by `tag`.
    StepId addDistinct(std::string name, std::string_view tag, std::string kind, int line);
    std::optional<StepId> find(const std::string& id) const;
    StepId require(const std::string& id, int line) const;

    /// An edge that is given again stays one edge, and its bytes add up.
    void link(StepId parent, StepId child, int line, std::optional<double> bytes = {});
    /// An edge that carries data of unknown size.
    void linkUnsized(StepId parent, StepId child, int line);
    /// Lets every file with exactly one producer make edges to its readers.
    void linkByFiles();
    /// Refuses, before any work is done, so many more edges as would pass the limit.
    void expectEdges(std::size_t count, int line) const;

    /// A time, size or count. It is unknown if `text` is empty, and with a warning if it is
    /// negative or no number.
    std::optional<double> amount(std::string_view text, std::string_view what,
                                 const Location& where);
    // What is unknown changes nothing.
    void setTime(StepId step, std::optional<double> seconds);
    void setMemory(StepId step, std::optional<double> bytes);
    void setCores(StepId step, std::optional<double> count);
    void setNodes(StepId step, std::optional<double> count);
    void setRetries(StepId step, std::optional<double> count);
    void addFile(StepId step, bool isOutput, std::string path, std::optional<double> bytes = {});

    /// Warns once for each `problem`, at its first place and with the number of places.
    void warn(const Location& where, const std::string& problem, std::string remedy);

    /// Refuses a workflow without tasks. An empty `name` stands for the file's.
    Contents finish(std::string format, std::string name = {});

private:
    struct Repeated {
        std::size_t position = 0; ///< In `warnings_`.
        std::size_t count = 0;
    };

    Progress progress_;
    Warnings& warnings_;
    Workflow workflow_;
    std::unordered_map<std::string, StepId> byId_;
    std::unordered_map<std::uint64_t, std::size_t> edges_; ///< Positions in the child's `after`.
    std::map<std::string, Repeated> warned_;
};

} // namespace forerun
