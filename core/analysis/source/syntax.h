// The functions of a C program as plain trees, which know nothing of the compiler that read them.
#pragma once

#include "core/base/diagnostic.h"
#include <cstdint>
#include <functional>
#include <optional>

namespace forerun::analysis {

enum class Form : std::uint8_t {
    Nothing,
    Constant,     ///< An integer, in `number`.
    Variable,     ///< `number` is its place among the program's variables.
    FunctionName, ///< Likewise among its functions.
    Unary,        ///< `text` is the operator.
    Binary,
    Assignment, ///< `text` is the operator before the `=`, if any. Also `++x`, as `x += 1`.
    Postfix,    ///< The same, but its value is the old one.
    Address,
    Choice,      ///< `?:`
    Cast,        ///< `number` is 1 if it changes the size of what a pointer points to.
    Element,     ///< What is in memory: `a[i]`, `*p` or `p->x`.
    Member,      ///< `s.x`
    Call,        ///< The callee, and the arguments.
    Other,       ///< An expression of which only the parts matter.
    Unsupported, ///< `text` says what it is.
    Sequence,
    Declaration, ///< Of the variable `number`, with its first value if it has one.
    If,          ///< The test and two arms.
    Loop,        ///< See `LoopPart`. `text` is the keyword.
    Switch,      ///< The value and the body.
    Case,        ///< The lowest and highest value, or nothing for `default`; then the statement.
    Break,
    Continue,
    Return,
    Goto,
};

enum LoopPart : std::uint8_t { LoopStart, LoopTest, LoopStep, LoopBody };

enum class Type : std::uint8_t {
    Other,
    Signed,
    Unsigned,
    Short, ///< An integer narrower than `int`.
    Boolean,
    Real,
    Reals, ///< Complex, or a vector.
    Pointer,
    Array,
};

constexpr bool isInteger(Type type) {
    return type >= Type::Signed && type <= Type::Boolean;
}

constexpr bool isAddress(Type type) {
    return type == Type::Pointer || type == Type::Array;
}

struct Node {
    Form form = Form::Nothing;
    Type type = Type::Other;
    Location place;
    int lastLine = 0;
    std::string text;
    std::int64_t number = 0;
    std::vector<Node> parts;

    std::size_t id() const { return static_cast<std::size_t>(number); }
    const Node& withoutCasts() const {
        return form == Form::Cast ? parts.front().withoutCasts() : *this;
    }

    /// Calls `visit` for this node and all below it, in the order of the source.
    void forEach(const std::function<void(const Node&)>& visit) const {
        visit(*this);
        for (const Node& part : parts) {
            part.forEach(visit);
        }
    }
};

struct Variable {
    std::string name;
    Type type = Type::Other;
    Location place;
    bool isStatic = false; ///< Or global.
    bool isVolatile = false;
};

struct Function {
    std::string name;
    Location place;
    bool isOfSystem = false; ///< It is declared in a system header.
    std::vector<std::size_t> parameters;
    std::optional<Node> body;
};

struct Program {
    std::vector<Variable> variables;
    std::vector<Function> functions;

    /// Null for a call through a pointer.
    const Function* calleeOf(const Node& call) const {
        const Node& callee = call.parts.front().withoutCasts();
        return callee.form == Form::FunctionName ? &functions[callee.id()] : nullptr;
    }
};

} // namespace forerun::analysis
