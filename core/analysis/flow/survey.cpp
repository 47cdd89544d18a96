#include "core/analysis/flow/survey.h"

#include "core/analysis/flow/library.h"

namespace forerun::analysis {
namespace {

struct ChangeFinder {
    const Program& program;
    std::map<std::size_t, std::vector<const Node*>> steady;
    std::set<std::size_t> unsteady;
    bool mayHaveContinued = false;

    void look(const Node& node) {
        const bool isShortCircuit =
            node.form == Form::Binary && (node.text == "&&" || node.text == "||");
        const bool branches = isShortCircuit || node.form == Form::If ||
                              node.form == Form::Choice || node.form == Form::Switch;
        if (mayHaveContinued || (node.form == Form::Loop && !runsOnce(program, node))) {
            unsteady.merge(changedIn(node));
            return;
        }
        if (const auto target = targetOf(node)) {
            if (node.form == Form::Assignment || node.form == Form::Postfix) {
                steady[*target].push_back(&node);
            } else {
                unsteady.insert(*target);
            }
        }
        for (const Node& part : node.parts) {
            if (branches && &part != &node.parts.front()) {
                unsteady.merge(changedIn(part));
            } else {
                look(part);
            }
        }
        mayHaveContinued = mayHaveContinued || (node.form != Form::Sequence &&
                                                (branches || node.form == Form::Continue) &&
                                                jumpsOf(program, node).continues);
    }
};

std::vector<const Function*> reachedFrom(const Program& program, const Function& function) {
    std::vector<const Function*> reached{&function};
    for (std::size_t at = 0; at < reached.size(); ++at) {
        reached[at]->body->forEach([&](const Node& node) {
            const Function* named =
                node.form == Form::FunctionName ? &program.functions[node.id()] : nullptr;
            if (named != nullptr && named->body && std::ranges::count(reached, named) == 0) {
                reached.push_back(named);
            }
        });
    }
    return reached;
}

void noteMpiVariable(const Program& program, const Node& node, Survey& survey) {
    const std::string_view name = libraryNameOf(program, node);
    if (name == "MPI_Comm_size" || name == "MPI_Comm_rank") {
        const auto target = targetOf(node.parts.back().withoutCasts());
        if (target && program.variables[*target].isStatic) {
            survey.setByMpi[*target] = name;
        }
    }
}

} // namespace

std::optional<std::size_t> targetOf(const Node& node) {
    if (node.form == Form::Declaration) {
        return node.id();
    }
    const bool changes =
        node.form == Form::Assignment || node.form == Form::Postfix || node.form == Form::Address;
    return changes && node.parts.front().form == Form::Variable
               ? std::optional(node.parts.front().id())
               : std::nullopt;
}

std::set<std::size_t> changedIn(const Node& node) {
    std::set<std::size_t> changed;
    node.forEach([&](const Node& part) {
        if (const auto target = targetOf(part)) {
            changed.insert(*target);
        }
    });
    return changed;
}

Jumps jumpsOf(const Program& program, const Node& node) {
    Jumps jumps{node.form == Form::Break, node.form == Form::Continue,
                node.form == Form::Return ||
                    (endsProgram(program, node) && !givesUp(program, node))};
    for (const Node& part : node.parts) {
        const Jumps inner = jumpsOf(program, part);
        jumps.breaks |= inner.breaks && node.form != Form::Loop && node.form != Form::Switch;
        jumps.continues |= inner.continues && node.form != Form::Loop;
        jumps.returns |= inner.returns;
    }
    return jumps;
}

bool runsOnce(const Program& program, const Node& loop) {
    const Node& test = loop.parts[LoopTest].withoutCasts();
    return loop.text == "do" && test.form == Form::Constant && test.number == 0 &&
           !jumpsOf(program, loop.parts[LoopBody]).any();
}

std::map<std::size_t, std::vector<const Node*>> steadyChangesIn(const Program& program,
                                                                const Node& loop) {
    ChangeFinder finder{program};
    for (const LoopPart part : {LoopTest, LoopStep, LoopBody}) {
        finder.look(loop.parts[part]);
    }
    std::erase_if(finder.steady,
                  [&](const auto& entry) { return finder.unsteady.contains(entry.first); });
    return finder.steady;
}

Survey surveyOf(const Program& program, const Function& function) {
    Survey survey;
    for (const Function& any : program.functions) {
        if (any.body) {
            any.body->forEach([&](const Node& node) { noteMpiVariable(program, node, survey); });
        }
    }
    std::set<const Node*> lent; // The libraries keep no address of an integer.
    const auto look = [&](const Node& node) {
        if (!libraryNameOf(program, node).empty()) {
            for (const Node& argument : node.parts) {
                lent.insert(&argument.withoutCasts());
            }
        }
        const auto target = targetOf(node);
        if (target && (program.variables[*target].isStatic ||
                       (node.form == Form::Address && !lent.contains(&node)))) {
            survey.elusive.insert(*target);
        }
    };
    for (const Function* reached : reachedFrom(program, function)) {
        reached->body->forEach(look);
    }
    return survey;
}

} // namespace forerun::analysis
