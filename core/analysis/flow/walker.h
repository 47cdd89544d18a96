// Walks through a function and all that it calls, with formulas in the place of its integers. At
// each point it knows the region of inputs and loop indices for which the program gets there.
#pragma once

#include "core/analysis/flow/survey.h"
#include "core/analysis/flow/tally.h"
#include "core/base/cancellation.h"

namespace forerun::analysis {

class Walker {
public:
    /// The program must outlive the findings.
    static Findings walk(const Program& program, const Function& function,
                         const Progress& progress);

private:
    /// The known integers and pointers, by variable.
    using Values = std::map<std::size_t, Cases>;

    /// Where the flow has jumped from, until its target takes it up again.
    struct Exits {
        Region broken;
        Region continued;
        Region returned;
        Cases results;
        bool areResultsKnown = true;
    };

    struct State {
        Region flow = everywhere();
        Values values;
        Exits exits;
        int jumps = 0;        ///< So far.
        int guesses = 0;      ///< Uses of an unknown for the flow, so far.
        int depth = 0;        ///< Of loops.
        bool isDry = false;   ///< The walk only looks ahead, and counts nothing.
        int depthOfGuess = 0; ///< The loops around the latest use of an unknown for the flow.
    };

    /// How a loop runs, if that does not depend on data.
    struct Course {
        std::string index;
        Integer first; ///< The index counts up from this.
        std::map<std::size_t, Polynomial> strides;
        Values values;     ///< At the start of an iteration.
        Region trips;      ///< The indices that run, wherever the loop is reached.
        Region iterations; ///< The same, within the flow that does reach it.
        Region endless;    ///< The inputs for which it does not end.
    };

    Walker(const Program& program, const Function& function, const Progress& progress);

    // walker.cpp
    std::string freshName(const std::string& wanted);
    Polynomial unknownFor(const void* subject, const Node& node, Unknown::Kind kind,
                          const std::string& stem, std::string meaning);
    void warn(const Node& node, std::string problem, std::string remedy);
    static std::string indexAt(int depth);
    void noteGuess();
    /// Warns if a mean from further out is applied to what differs with the indices around it.
    void warnOfMean(const Node& node, const Region& condition);
    bool hasTotal(const Region& flow);
    Region passesOf(const Region& flow, const Node& node);
    void charge(demand::Amount amount, const Node& node, const Integer& each = integerOf(1));
    void inBlock(demand::Block::Kind kind, const std::string& name, const Node& node,
                 const std::function<void()>& action);
    /// The state that `action` would leave if it began with this flow and these values.
    State lookAhead(Region flow, Values values, const std::function<void()>& action);
    void forget(const std::set<std::size_t>& variables);
    void assign(std::size_t variable, const Integer& value);

    // statements.cpp
    /// Returns the value of an expression.
    Integer run(const Node& node);
    void jump(Region& target);
    void runReturn(const Node& node);
    void runIf(const Node& node);
    Integer fork(const Node& node, Truth truth, const std::function<Integer()>& ifSo,
                 const std::function<Integer()>& ifNot);
    Polynomial shareOf(const Node& node);
    void runSwitch(const Node& node);
    Truth matchOf(const Node& label, const Integer& value);
    std::map<const Node*, Region> entriesOf(const Node& node, const Integer& value);

    // loops.cpp
    void runLoop(const Node& loop);
    /// Runs the body, the step and the next test, whose truth it returns.
    Truth iterate(const Node& loop);
    Truth testOf(const Node& loop);
    void leaveLoop(const Node& loop, const std::optional<Course>& course, const State& before);
    std::optional<Course> courseOf(const Node& loop);
    std::map<std::size_t, Polynomial> stridesOf(const Node& loop);
    Values valuesAt(const Course& course, const Node& loop, const Integer& done);
    std::optional<Region> stopsOf(const Node& loop, const Course& course, const Region& started);
    std::optional<Polynomial> doublingsOf(const Node& loop);

    // expressions.cpp
    Integer evaluate(const Node& node);
    Integer valueOfVariable(const Node& node);
    bool locate(const Node& node);
    Truth testFor(const Node& condition);
    Integer evaluateAddress(const Node& node);
    Integer evaluateCast(const Node& node);
    Integer evaluateBinary(const Node& node);
    Integer evaluateUnary(const Node& node);
    Integer evaluateAssignment(const Node& node);
    Integer converted(const Integer& value, Type type);
    void chargeArithmetic(const Node& node);
    void warnOfWrapping(const Node& operand, const Integer& value);

    // calls.cpp
    Integer evaluateCall(const Node& call);
    Integer enter(const Function& callee, const Node& call, const std::vector<Integer>& arguments);
    Integer callLibrary(const Node& call, const std::vector<Integer>& arguments);
    void callUnknown(const Node& call, const Function* callee);
    void send(const Node& call, const std::vector<Integer>& arguments);
    Integer askMpi(std::string_view function, const Node& node);

    const Program& program_;
    const Progress& progress_;
    Survey survey_;
    Findings findings_;
    State state_;
    std::vector<const Function*> stack_;
    std::size_t block_ = 0;
    std::size_t steps_ = 0;
    std::size_t bases_ = 0;
    std::set<std::string> names_;
    std::map<const void*, std::string> nameOfSubject_;
    std::map<Region, std::optional<Region>> totals_; ///< Nothing where there is no closed form.
};

} // namespace forerun::analysis
