// How the walker follows calls: into the program's own functions, and past those of libraries.
#include "core/analysis/flow/library.h"
#include "core/analysis/flow/pointers.h"
#include "core/analysis/flow/walker.h"
#include "core/base/text.h"
#include <fmt/format.h>

namespace forerun::analysis {
namespace {

constexpr std::size_t deepestCall = 100;

} // namespace

Integer Walker::evaluateCall(const Node& call) {
    const Function* callee = program_.calleeOf(call);
    if (callee == nullptr) {
        run(call.parts.front());
    }
    std::vector<Integer> arguments;
    for (std::size_t at = 1; at < call.parts.size(); ++at) {
        arguments.push_back(run(call.parts[at]));
    }
    if (isLibraryCall(program_, call)) {
        return callLibrary(call, arguments);
    }
    if (callee != nullptr && callee->body && std::ranges::count(stack_, callee) == 0) {
        return enter(*callee, call, arguments);
    }
    callUnknown(call, callee);
    return std::nullopt;
}

Integer Walker::enter(const Function& callee, const Node& call,
                      const std::vector<Integer>& arguments) {
    if (stack_.size() == deepestCall) {
        throw InputError(call.place, fmt::format("calls are nested more than {} deep", deepestCall),
                         "analyze a function further down");
    }
    const auto runBody = [&] {
        for (std::size_t at = 0; at < std::min(arguments.size(), callee.parameters.size()); ++at) {
            assign(callee.parameters[at], arguments[at]);
        }
        stack_.push_back(&callee);
        run(*callee.body);
        stack_.pop_back();
    };
    if (!state_.isDry) {
        inBlock(demand::Block::Kind::Subroutine, callee.name, call, [&] {
            State caller = std::exchange(
                state_,
                {.flow = state_.flow, .depth = state_.depth, .depthOfGuess = state_.depthOfGuess});
            runBody();
            state_ = std::move(caller);
        });
    }
    if (!isInteger(call.type)) {
        return std::nullopt;
    }
    // The caller's flow may be weighted, so the result takes a walk of its own.
    const Exits exits = lookAhead(everywhere(), {}, runBody).exits;
    return exits.areResultsKnown ? calculated("+", exits.results, integerOf(0), findings_.assumed)
                                 : std::nullopt;
}

void Walker::callUnknown(const Node& call, const Function* callee) {
    if (state_.isDry) {
        return;
    }
    const Polynomial flops =
        callee == nullptr
            ? unknownFor(&call, call, Unknown::Kind::Amount, "flops_",
                         "the mean flops of this call through a function pointer")
            : unknownFor(callee, call, Unknown::Kind::Amount,
                         "flops_" + callee->name + (callee->name.ends_with('_') ? "call" : ""),
                         fmt::format("the mean flops of a {}call of {}",
                                     callee->body ? "recursive " : "", inQuotes(callee->name)));
    const std::string problem =
        callee == nullptr ? "the call through a function pointer is not followed"
        : callee->body
            ? fmt::format("the recursion into {} is not followed", inQuotes(callee->name))
            : fmt::format("the callee {} is unknown", inQuotes(callee->name));
    warn(call, problem + ", so its loads, stores and messages are left out",
         fmt::format("give its flops as {}{}", flops.atoms().front().key,
                     callee != nullptr && !callee->body ? ", or name its source file too" : ""));
    inBlock(demand::Block::Kind::Subroutine, callee != nullptr ? callee->name : "pointer", call,
            [&] { charge(demand::Amount::Flops, call, integerOf(flops)); });
}

Integer Walker::callLibrary(const Node& call, const std::vector<Integer>& arguments) {
    const std::string& name = program_.calleeOf(call)->name;
    if (endsProgram(program_, call) && !givesUp(program_, call)) {
        if (stack_.size() > 1) {
            warn(call, "this exit is counted as a return from its function",
                 "take the counts of its callers as upper bounds");
        }
        state_.exits.areResultsKnown = false;
        jump(state_.exits.returned);
    } else if (name == "MPI_Comm_size" || name == "MPI_Comm_rank") {
        if (const auto target = targetOf(call.parts.back().withoutCasts())) {
            assign(*target, askMpi(name, call));
        }
    } else if (name == "MPI_Comm_split" || name == "MPI_Comm_create" || name == "MPI_Cart_sub" ||
               name == "MPI_Comm_split_type") {
        warn(call, "every communicator is taken to have all the ranks",
             "check the counts that depend on the size of this one");
    } else if (messageOf(name)) {
        inBlock(demand::Block::Kind::Stretch, name, call, [&] { send(call, arguments); });
    } else if (arguments.size() == 1 && (name == "abs" || name == "labs" || name == "llabs")) {
        return chosen(truthOf(calculated(">=", arguments[0], integerOf(0), findings_.assumed)),
                      arguments[0], calculated("-", integerOf(0), arguments[0], findings_.assumed));
    } else if (name == "malloc" || name == "calloc" || name == "realloc" ||
               name == "aligned_alloc") {
        return baseAddress(++bases_, true);
    } else if (name == "__builtin_expect") {
        return arguments.front();
    }
    return name.starts_with("MPI_") ? integerOf(0) : std::nullopt; // MPI_SUCCESS
}

void Walker::send(const Node& call, const std::vector<Integer>& arguments) {
    const auto [size, buffer] = *messageOf(program_.calleeOf(call)->name);
    charge(demand::Amount::Messages, call);
    if (size == Message::Size::None || buffer + 2 >= arguments.size() ||
        (size == Message::Size::Buffer && isInPlace(call.parts[buffer + 1]))) {
        return;
    }
    const auto ofElement = bytesOfDatatype(program_, call.parts[buffer + 3]);
    Integer bytes =
        ofElement && size != Message::Size::Uneven
            ? calculated("*", arguments[buffer + 1], integerOf(*ofElement), findings_.assumed)
            : std::nullopt;
    if (size == Message::Size::BufferForEachRank) {
        bytes = calculated("*", bytes, askMpi("MPI_Comm_size", call), findings_.assumed);
    }
    charge(demand::Amount::MessageBytes, call,
           bytes ? bytes
                 : integerOf(unknownFor(&call, call, Unknown::Kind::Amount, "bytes_",
                                        "the mean bytes that this call sends")));
}

Integer Walker::askMpi(std::string_view function, const Node& node) {
    if (findings_.ranks.empty()) {
        findings_.ranks = freshName("ranks");
    }
    if (function == "MPI_Comm_size") {
        return integerOf(Polynomial::name(findings_.ranks));
    }
    const Polynomial rank = unknownFor(&findings_.rank, node, Unknown::Kind::Rank, "rank",
                                       "the rank that the model speaks for");
    findings_.rank = rank.atoms().front().key;
    return integerOf(rank);
}

} // namespace forerun::analysis
