// How the walker counts the operations of an expression, and finds its value if it is an integer.
#include "core/analysis/flow/pointers.h"
#include "core/analysis/flow/walker.h"
#include <fmt/format.h>

namespace forerun::analysis {
namespace {

bool isFloating(Type type) {
    return type == Type::Real || type == Type::Reals;
}

} // namespace

Integer Walker::evaluate(const Node& node) {
    switch (node.form) {
    case Form::Constant:
        return integerOf(node.number);
    case Form::Variable:
        return valueOfVariable(node);
    case Form::Unary:
        return evaluateUnary(node);
    case Form::Binary:
        return evaluateBinary(node);
    case Form::Assignment:
    case Form::Postfix:
        return evaluateAssignment(node);
    case Form::Address:
        return evaluateAddress(node);
    case Form::Choice:
        return fork(
            node, testFor(node.parts[0]), [&] { return run(node.parts[1]); },
            [&] { return run(node.parts[2]); });
    case Form::Cast:
        return evaluateCast(node);
    case Form::Element:
    case Form::Member:
        if (locate(node) && node.type != Type::Array) {
            charge(demand::Amount::Loads, node);
        }
        break;
    case Form::Call:
        return evaluateCall(node);
    case Form::Unsupported:
        warn(node, fmt::format("the work of {} is not counted", node.text),
             "write it in plain C, if it matters");
        forget(changedIn(node));
        break;
    default:
        for (const Node& part : node.parts) {
            run(part);
        }
    }
    return std::nullopt;
}

Integer Walker::valueOfVariable(const Node& node) {
    const Variable& variable = program_.variables[node.id()];
    if (const auto asked = survey_.setByMpi.find(node.id()); asked != survey_.setByMpi.end()) {
        return askMpi(asked->second, node);
    }
    if (variable.isStatic && isInteger(variable.type) && !variable.isVolatile &&
        !survey_.elusive.contains(node.id())) {
        return integerOf(unknownFor(&variable, node, Unknown::Kind::Amount, variable.name,
                                    "the value of this global variable"));
    }
    const auto found = state_.values.find(node.id());
    return found == state_.values.end() ? Integer() : found->second;
}

// Does the work of finding an object without reading it, and says whether it is in memory.
bool Walker::locate(const Node& node) {
    if (node.form == Form::Member) {
        return !node.parts.empty() && locate(node.parts.front());
    }
    if (node.form == Form::Element) {
        for (const Node& part : node.parts) {
            run(part);
        }
    } else if (node.form != Form::Variable) {
        run(node);
    }
    return node.form == Form::Element;
}

Truth Walker::testFor(const Node& condition) {
    return truthOf(withoutBase(run(condition)));
}

Integer Walker::evaluateAddress(const Node& node) {
    const Node& object = node.parts.front();
    if (object.form == Form::Element && object.parts.size() == 2) {
        const Integer array = run(object.parts[0]);
        return calculated("+", array, run(object.parts[1]), findings_.assumed);
    }
    locate(object);
    if (const auto variable = targetOf(node)) {
        forget({*variable});
    }
    return std::nullopt;
}

Integer Walker::evaluateCast(const Node& node) {
    const Node& operand = node.parts.front();
    Integer value = run(operand);
    if (isAddress(node.type)) {
        return hasNoOffset(value) || (isAddress(operand.type) && node.number == 0)
                   ? std::move(value)
                   : std::nullopt;
    }
    if (isAddress(operand.type)) {
        return node.type == Type::Boolean ? converted(value, node.type) : std::nullopt;
    }
    return node.type == operand.type ? std::move(value) : converted(value, node.type);
}

Integer Walker::converted(const Integer& value, Type type) {
    constexpr std::int64_t largestOfAll = 127;
    if (type == Type::Boolean) {
        return calculated("!=", withoutBase(value), integerOf(0), findings_.assumed);
    }
    if (type == Type::Short) { // It may be cut off.
        const std::int64_t number = constantOf(value).value_or(-1);
        return number >= 0 && number <= largestOfAll ? value : std::nullopt;
    }
    return isInteger(type) ? value : std::nullopt;
}

void Walker::chargeArithmetic(const Node& node) {
    const bool isArithmetic =
        node.text == "+" || node.text == "-" || node.text == "*" || node.text == "/";
    if (!isArithmetic || !(isFloating(node.type) || isFloating(node.parts[1].type))) {
        return;
    }
    charge(demand::Amount::Flops, node);
    if (node.type == Type::Reals) {
        warn(node, "an operation on complex numbers or vectors counts as one flop",
             "write out its parts to have them counted");
    }
}

// Integers are taken not to wrap around, which only unsigned ones are meant to.
void Walker::warnOfWrapping(const Node& operand, const Integer& value) {
    if (state_.isDry || operand.type != Type::Unsigned || !value || constantOf(value) >= 0) {
        return;
    }
    for (Piece piece : within(*value, state_.flow)) {
        for (const Polynomial& part : joined(piece.guards, {piece.value})) {
            for (const Atom& atom : part.atoms()) {
                if (!atom.varies()) {
                    piece.guards.push_back(Polynomial::of(atom));
                }
            }
        }
        const bool isLinear = std::ranges::all_of(
            piece.value.terms(), [](const auto& term) { return term.first.size() <= 1; });
        const bool subtracts = std::ranges::any_of(
            piece.value.terms(), [](const auto& term) { return term.second < 0; });
        if ((isLinear || subtracts) && !implies(piece.guards, piece.value)) {
            warn(operand, "this unsigned value may wrap around below zero",
                 "trust the counts only for arguments at which it does not");
        }
    }
}

Integer Walker::evaluateBinary(const Node& node) {
    const Integer left = run(node.parts[0]);
    if (node.text == "&&" || node.text == "||") {
        const std::function<Integer()> rest = [&] {
            return converted(run(node.parts[1]), Type::Boolean);
        };
        const std::function<Integer()> cut = [&] { return integerOf(node.text == "||" ? 1 : 0); };
        const Truth truth = truthOf(withoutBase(left));
        return node.text == "&&" ? fork(node, truth, rest, cut) : fork(node, truth, cut, rest);
    }
    Integer right = run(node.parts[1]);
    if (node.text == ",") {
        return right;
    }
    if (isAddress(node.parts[0].type) && isAddress(node.parts[1].type)) {
        return relatedPointers(node.text, left, right, findings_.assumed);
    }
    chargeArithmetic(node);
    constexpr std::array signSensitive{"<", "<=", ">", ">=", "/", "%", ">>"};
    if (left && right && std::ranges::count(signSensitive, node.text) > 0) {
        warnOfWrapping(node.parts[0], left);
        warnOfWrapping(node.parts[1], right);
    }
    return isInteger(node.type) || isAddress(node.type)
               ? calculated(node.text, left, right, findings_.assumed)
               : std::nullopt;
}

Integer Walker::evaluateUnary(const Node& node) {
    Integer operand = run(node.parts.front());
    if (node.text == "!") {
        return calculated("==", withoutBase(operand), integerOf(0), findings_.assumed);
    }
    if (node.text == "-" || node.text == "~") {
        return calculated("-", integerOf(node.text == "-" ? 0 : -1), operand, findings_.assumed);
    }
    return node.text == "+" ? std::move(operand) : std::nullopt;
}

Integer Walker::evaluateAssignment(const Node& node) {
    const Node& target = node.parts[0];
    Integer value = run(node.parts[1]);
    if (locate(target)) {
        charge(demand::Amount::Stores, node);
        if (!node.text.empty()) {
            charge(demand::Amount::Loads, node);
        }
    }
    chargeArithmetic(node);
    Integer old = target.form == Form::Variable ? valueOfVariable(target) : std::nullopt;
    if (!node.text.empty()) {
        value = node.type == Type::Boolean ? std::nullopt
                                           : calculated(node.text, old, value, findings_.assumed);
    }
    if (target.form == Form::Variable) {
        assign(target.id(), value);
    }
    return node.form == Form::Postfix ? std::move(old) : std::move(value);
}

} // namespace forerun::analysis
