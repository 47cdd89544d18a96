#include "core/math/expression.h"

namespace forerun {

struct Expression::Node {
    Operation operation = Operation::Number;
    int depth = 1;
    double value = 0;
    Dimension dimension;
    std::string spelling;
    std::vector<Expression> operands;
};

namespace {

void collectNames(const Expression& expression, std::vector<std::string>& names) {
    if (expression.operation() == Operation::Name &&
        std::ranges::find(names, expression.spelling()) == names.end()) {
        names.push_back(expression.spelling());
    }
    for (const Expression& operand : expression.operands()) {
        collectNames(operand, names);
    }
}

std::optional<Dimension> dimensionOfProduct(const std::vector<Expression>& operands, int sign) {
    const auto a = operands[0].dimension();
    const auto b = operands[1].dimension();
    if (!a || !b) {
        return std::nullopt;
    }
    return Dimension{a->seconds + (sign * b->seconds), a->bytes + (sign * b->bytes)};
}

// A bare number takes the unit of what it is added to. Unlike units add up to one that nothing has.
std::optional<Dimension> dimensionOfSum(const std::vector<Expression>& operands) {
    constexpr Dimension mixed{.seconds = 1, .bytes = 1};
    std::optional<Dimension> found;
    bool open = false;
    for (const Expression& operand : operands) {
        const auto own = operand.dimension();
        if (own && own != dimension::none) {
            found = found && found != own ? mixed : *own;
        }
        open = open || !own;
    }
    return found || open ? found : dimension::none;
}

} // namespace

Expression Expression::number(double value, Dimension of, std::string spelling) {
    return Expression(std::make_shared<const Node>(
        Node{.value = value, .dimension = of, .spelling = std::move(spelling)}));
}

Expression Expression::name(std::string text) {
    return Expression(std::make_shared<const Node>(
        Node{.operation = Operation::Name, .spelling = std::move(text)}));
}

Expression Expression::apply(Operation operation, std::vector<Expression> operands) {
    // "-2" is a number however it was built, so that printing and parsing agree.
    if (operation == Operation::Negate && operands[0].literal() && operands[0].spelling().empty()) {
        return number(-operands[0].node_->value);
    }
    int deepest = 0;
    for (const Expression& operand : operands) {
        deepest = std::max(deepest, operand.depth());
    }
    return Expression(std::make_shared<const Node>(
        Node{.operation = operation, .depth = deepest + 1, .operands = std::move(operands)}));
}

Operation Expression::operation() const {
    return node_->operation;
}

const std::vector<Expression>& Expression::operands() const {
    return node_->operands;
}

std::optional<double> Expression::literal() const {
    return node_->operation == Operation::Number ? std::optional(node_->value) : std::nullopt;
}

const std::string& Expression::spelling() const {
    return node_->spelling;
}

int Expression::depth() const {
    return node_->depth;
}

std::vector<std::string> Expression::names() const {
    std::vector<std::string> result;
    collectNames(*this, result);
    return result;
}

std::optional<Dimension> Expression::dimension() const {
    switch (operation()) {
    case Operation::Number:
        return node_->dimension;
    case Operation::Multiply:
        return dimensionOfProduct(operands(), 1);
    case Operation::Divide:
        return dimensionOfProduct(operands(), -1);
    case Operation::Add:
    case Operation::Subtract:
    case Operation::Negate:
    case Operation::Min:
    case Operation::Max:
        return dimensionOfSum(operands());
    default:
        return std::nullopt;
    }
}

bool Expression::operator==(const Expression& other) const {
    if (operation() != other.operation()) {
        return false;
    }
    if (operation() == Operation::Name) {
        return spelling() == other.spelling();
    }
    return node_->value == other.node_->value && operands() == other.operands();
}

} // namespace forerun
