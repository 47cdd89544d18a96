#include "core/analysis/source/translator.h"

#include "core/base/text.h"
#include <algorithm>
#include <fmt/format.h>
#include <utility>

#ifdef FORERUN_LIBCLANG
namespace forerun::analysis {
namespace {

constexpr int deepestSyntax = 1000;

bool isComparison(const Node& node) {
    constexpr std::array tests{"<", "<=", ">", ">=", "==", "!=", "&&", "||"};
    return node.form == Form::Binary && std::ranges::count(tests, node.text) > 0;
}

void makeUnsupported(Node& node, std::string what) {
    node.form = Form::Unsupported;
    node.text = std::move(what);
}

} // namespace

Location placeOf(const Libclang& clang, CXSourceLocation location) {
    CXFile file = nullptr;
    unsigned line = 0;
    clang.getExpansionLocation(location, &file, &line, nullptr, nullptr);
    return {clang.taken(clang.getFileName(file)), static_cast<int>(line)};
}

void Translator::add(CXTranslationUnit unit) {
    unit_ = unit;
    locals_.clear();
    for (const CXCursor& cursor : clang_.childrenOf(clang_.getTranslationUnitCursor(unit), true)) {
        const CXSourceLocation location = clang_.getCursorLocation(cursor);
        if (cursor.kind != CXCursor_FunctionDecl || clang_.isCursorDefinition(cursor) == 0 ||
            clang_.Location_isInSystemHeader(location) != 0) {
            continue;
        }
        Function function{clang_.taken(clang_.getCursorSpelling(cursor)),
                          placeOf(clang_, location)};
        for (int at = 0; at < clang_.Cursor_getNumArguments(cursor); ++at) {
            function.parameters.push_back(variableOf(clang_.Cursor_getArgument(cursor, at)));
        }
        for (const CXCursor& child : clang_.childrenOf(cursor)) {
            if (child.kind == CXCursor_CompoundStmt) {
                function.body = nodeOf(child);
            }
        }
        const std::size_t id = functionOf(cursor);
        program_.functions[id] = std::move(function);
    }
}

Node Translator::nodeOf(CXCursor cursor) {
    const CXSourceRange extent = clang_.getCursorExtent(cursor);
    Node node{Form::Other, typeOf(clang_.getCursorType(cursor)),
              placeOf(clang_, clang_.getRangeStart(extent)),
              placeOf(clang_, clang_.getRangeEnd(extent)).line};
    if (++depth_ > deepestSyntax) {
        throw InputError(node.place, fmt::format("this is nested more than {} deep", deepestSyntax),
                         "cut it into several statements");
    }
    if (cursor.kind == CXCursor_UnaryExpr) { // The operand of `sizeof` is not evaluated.
        fillConstant(node, cursor);
    } else {
        for (const CXCursor& child : clang_.childrenOf(cursor)) {
            node.parts.push_back(nodeOf(child));
        }
        if (clang_.isExpression(cursor.kind) != 0) {
            fillExpression(node, cursor);
        } else {
            fillStatement(node, cursor);
        }
    }
    if (node.form == Form::Cast && isAddress(node.type)) {
        node.number =
            sizeOfPointee(cursor) == sizeOfPointee(clang_.childrenOf(cursor).back()) ? 0 : 1;
    }
    --depth_;
    return cursor.kind == CXCursor_ParenExpr ? Node(std::move(node.parts.front()))
                                             : std::move(node);
}

void Translator::fillStatement(Node& node, CXCursor cursor) {
    static const std::map<CXCursorKind, Form> forms{{CXCursor_CompoundStmt, Form::Sequence},
                                                    {CXCursor_LabelStmt, Form::Sequence},
                                                    {CXCursor_UnexposedStmt, Form::Sequence},
                                                    {CXCursor_DeclStmt, Form::Sequence},
                                                    {CXCursor_NullStmt, Form::Nothing},
                                                    {CXCursor_IfStmt, Form::If},
                                                    {CXCursor_ForStmt, Form::Loop},
                                                    {CXCursor_WhileStmt, Form::Loop},
                                                    {CXCursor_DoStmt, Form::Loop},
                                                    {CXCursor_SwitchStmt, Form::Switch},
                                                    {CXCursor_CaseStmt, Form::Case},
                                                    {CXCursor_DefaultStmt, Form::Case},
                                                    {CXCursor_BreakStmt, Form::Break},
                                                    {CXCursor_ContinueStmt, Form::Continue},
                                                    {CXCursor_ReturnStmt, Form::Return},
                                                    {CXCursor_GotoStmt, Form::Goto},
                                                    {CXCursor_IndirectGotoStmt, Form::Goto}};
    if (!forms.contains(cursor.kind)) {
        makeUnsupported(node, "inline assembly, or a statement of an extension");
        return;
    }
    node.form = forms.at(cursor.kind);
    std::vector<Node>& parts = node.parts;
    if (cursor.kind == CXCursor_DeclStmt) {
        fillDeclarations(node, cursor);
    } else if (cursor.kind == CXCursor_IfStmt) {
        parts.resize(3);
    } else if (cursor.kind == CXCursor_ForStmt) {
        node.text = "for";
        arrangeFor(node, cursor);
    } else if (node.form == Form::Loop) {
        node.text = cursor.kind == CXCursor_DoStmt ? "do" : "while";
        if (cursor.kind == CXCursor_DoStmt) {
            std::swap(parts[0], parts[1]);
        }
        parts.insert(parts.begin() + 1, Node());
        parts.insert(parts.begin(), Node());
    } else if (node.form == Form::Case && parts.size() < 3) {
        const Node value = parts.size() == 2 ? parts.front() : Node();
        parts.insert(parts.begin(), 3 - parts.size(), value);
    }
}

void Translator::fillDeclarations(Node& node, CXCursor cursor) {
    for (const CXCursor& child : clang_.childrenOf(cursor, true)) {
        if (child.kind != CXCursor_VarDecl || clang_.Cursor_hasVarDeclGlobalStorage(child) == 1) {
            continue;
        }
        Node declaration{Form::Declaration, typeOf(clang_.getCursorType(child)), node.place,
                         node.lastLine};
        declaration.number = static_cast<std::int64_t>(variableOf(child));
        const CXCursor value = clang_.Cursor_getVarDeclInitializer(child);
        if (clang_.Cursor_isNull(value) == 0) {
            declaration.parts.push_back(nodeOf(value));
        }
        node.parts.push_back(std::move(declaration));
    }
}

// libclang leaves out the parts of a `for` that are empty, and does not say which those are.
void Translator::arrangeFor(Node& node, CXCursor cursor) const {
    if (node.parts.size() == 4) {
        return;
    }
    const std::vector<CXCursor> children = clang_.childrenOf(cursor);
    const std::vector<unsigned> semicolons = semicolonsOf(cursor, children.back());
    std::vector<Node> given = std::exchange(node.parts, std::vector<Node>(4));
    node.parts[LoopBody] = std::move(given.back());
    given.pop_back();
    const auto test = std::ranges::find_if(given, isComparison) - given.begin();
    for (std::ptrdiff_t at = 0; at < std::ssize(given); ++at) {
        // In a macro, the comparison has to tell which is which.
        const auto slot =
            semicolons.size() == 2
                ? std::ranges::lower_bound(semicolons, offsetOf(children[at])) - semicolons.begin()
                : LoopTest + at - test;
        if (semicolons.size() != 2 && test == std::ssize(given)) {
            throw InputError(node.place, "the parts of this 'for' cannot be told apart",
                             "write all three, or write the loop outside the macro");
        }
        node.parts[slot] = std::move(given[at]);
    }
}

std::vector<unsigned> Translator::semicolonsOf(CXCursor loop, CXCursor body) const {
    CXFile file = nullptr;
    clang_.getExpansionLocation(clang_.getCursorLocation(loop), &file, nullptr, nullptr, nullptr);
    CXToken* tokens = nullptr;
    unsigned count = 0;
    clang_.tokenize(unit_,
                    clang_.getRange(clang_.getLocationForOffset(unit_, file, offsetOf(loop)),
                                    clang_.getLocationForOffset(unit_, file, offsetOf(body))),
                    &tokens, &count);
    const auto word = [&](unsigned at) {
        return clang_.taken(clang_.getTokenSpelling(unit_, tokens[at]));
    };
    std::vector<unsigned> offsets;
    for (unsigned at = 0; at < count && word(0) == "for"; ++at) {
        unsigned offset = 0;
        clang_.getExpansionLocation(clang_.getTokenLocation(unit_, tokens[at]), nullptr, nullptr,
                                    nullptr, &offset);
        if (word(at) == ";" && offset < offsetOf(body)) {
            offsets.push_back(offset);
        }
    }
    clang_.disposeTokens(unit_, tokens, count);
    return offsets;
}

void Translator::fillExpression(Node& node, CXCursor cursor) {
    switch (cursor.kind) {
    case CXCursor_IntegerLiteral:
    case CXCursor_CharacterLiteral:
        fillConstant(node, cursor);
        break;
    case CXCursor_DeclRefExpr:
        fillReference(node, cursor);
        break;
    case CXCursor_UnaryOperator:
        fillUnary(node, cursor);
        break;
    case CXCursor_BinaryOperator:
    case CXCursor_CompoundAssignOperator:
        node.text = clang_.taken(
            clang_.getBinaryOperatorKindSpelling(clang_.getCursorBinaryOperatorKind(cursor)));
        node.form = Form::Binary;
        if (node.text == "=" || cursor.kind == CXCursor_CompoundAssignOperator) {
            node.form = Form::Assignment;
            node.text.pop_back();
        }
        break;
    case CXCursor_ConditionalOperator:
        node.form = Form::Choice;
        break;
    case CXCursor_ArraySubscriptExpr:
        node.form = Form::Element;
        break;
    case CXCursor_MemberRefExpr:
        node.form = !node.parts.empty() && node.parts.front().type != Type::Other ? Form::Element
                                                                                  : Form::Member;
        break;
    case CXCursor_CallExpr:
        node.form = Form::Call;
        break;
    case CXCursor_StmtExpr:
        node.form = Form::Cast; // Of a sequence, whose value is that of its last part.
        break;
    case CXCursor_CStyleCastExpr:
        node.form = Form::Cast;
        node.parts.erase(node.parts.begin(), node.parts.end() - 1); // Those are in the type.
        break;
    case CXCursor_GenericSelectionExpr:
        makeUnsupported(node, "_Generic");
        break;
    case CXCursor_UnexposedExpr:
        if (node.parts.size() == 1) {
            node.form = Form::Cast;
        } else if (node.parts.size() > 2 && node.type != Type::Other) {
            makeUnsupported(node, "an expression of an extension");
        }
        break;
    default:
        break;
    }
}

void Translator::fillReference(Node& node, CXCursor cursor) {
    const CXCursor declaration = clang_.getCursorReferenced(cursor);
    if (declaration.kind == CXCursor_FunctionDecl) {
        node.form = Form::FunctionName;
        node.number = static_cast<std::int64_t>(functionOf(declaration));
        return;
    }
    const bool isFixed =
        declaration.kind == CXCursor_EnumConstantDecl ||
        (clang_.Cursor_hasVarDeclGlobalStorage(declaration) == 1 &&
         clang_.isConstQualifiedType(clang_.getCanonicalType(clang_.getCursorType(cursor))) != 0);
    if (!isFixed || !fillConstant(node, cursor)) {
        node.form = Form::Variable;
        node.number = static_cast<std::int64_t>(variableOf(declaration));
    }
}

void Translator::fillUnary(Node& node, CXCursor cursor) {
    const CXUnaryOperatorKind kind = clang_.getCursorUnaryOperatorKind(cursor);
    node.text = clang_.taken(clang_.getUnaryOperatorKindSpelling(kind));
    if (node.text == "++" || node.text == "--") {
        const bool isPostfix = kind == CXUnaryOperator_PostInc || kind == CXUnaryOperator_PostDec;
        node.form = isPostfix ? Form::Postfix : Form::Assignment;
        node.text.pop_back();
        node.parts.push_back({Form::Constant, Type::Signed, node.place, node.lastLine, "", 1});
    } else if (node.text == "*" || node.text == "&") {
        node.form = node.text == "*" ? Form::Element : Form::Address;
    } else {
        node.form = kind == CXUnaryOperator_Extension ? Form::Cast : Form::Unary;
    }
}

bool Translator::fillConstant(Node& node, CXCursor cursor) const {
    CXEvalResult result = isInteger(node.type) ? clang_.Cursor_Evaluate(cursor) : nullptr;
    if (result == nullptr) {
        return false;
    }
    node.number = clang_.EvalResult_getKind(result) == CXEval_Int
                      ? clang_.EvalResult_getAsLongLong(result)
                      : INT64_MIN;
    clang_.EvalResult_dispose(result);
    // What is too large for 63 bits comes back negative.
    const bool fits = node.number > (node.type == Type::Unsigned ? -1 : INT64_MIN);
    node.form = fits ? Form::Constant : node.form;
    return fits;
}

Type Translator::typeOf(CXType given) const {
    const CXType type = clang_.getCanonicalType(given);
    const auto isAmong = [&](std::initializer_list<CXTypeKind> kinds) {
        return std::ranges::count(kinds, type.kind) > 0;
    };
    if (isAmong({CXType_Int, CXType_Long, CXType_LongLong, CXType_Int128, CXType_Enum})) {
        return Type::Signed;
    }
    if (isAmong({CXType_UInt, CXType_ULong, CXType_ULongLong, CXType_UInt128})) {
        return Type::Unsigned;
    }
    if (type.kind >= CXType_Bool && type.kind <= CXType_Short) {
        return type.kind == CXType_Bool ? Type::Boolean : Type::Short;
    }
    if (isAmong({CXType_Float, CXType_Double, CXType_LongDouble, CXType_Float128, CXType_Half,
                 CXType_Float16})) {
        return Type::Real;
    }
    if (isAmong({CXType_Complex, CXType_Vector, CXType_ExtVector})) {
        return typeOf(clang_.getElementType(type)) == Type::Real ? Type::Reals : Type::Other;
    }
    if (isAmong({CXType_ConstantArray, CXType_IncompleteArray, CXType_VariableArray,
                 CXType_FunctionProto, CXType_FunctionNoProto})) {
        return Type::Array;
    }
    return type.kind == CXType_Pointer ? Type::Pointer : Type::Other;
}

long long Translator::sizeOfPointee(CXCursor pointer) const {
    const CXType type = clang_.getCanonicalType(clang_.getCursorType(pointer));
    const CXType pointee =
        type.kind == CXType_Pointer ? clang_.getPointeeType(type) : clang_.getElementType(type);
    return pointee.kind == CXType_Invalid ? 0 : clang_.Type_getSizeOf(pointee);
}

unsigned Translator::offsetOf(CXCursor cursor) const {
    unsigned offset = 0;
    clang_.getExpansionLocation(clang_.getRangeStart(clang_.getCursorExtent(cursor)), nullptr,
                                nullptr, nullptr, &offset);
    return offset;
}

std::size_t Translator::variableOf(CXCursor declaration) {
    const bool isStatic = clang_.Cursor_hasVarDeclGlobalStorage(declaration) == 1;
    const std::size_t next = program_.variables.size();
    if (isStatic) {
        const auto [entry, isNew] =
            shared_.try_emplace("variable " + clang_.taken(clang_.getCursorUSR(declaration)), next);
        if (!isNew) {
            return entry->second;
        }
    } else {
        const unsigned hash = clang_.hashCursor(declaration);
        for (auto [entry, end] = locals_.equal_range(hash); entry != end; ++entry) {
            if (clang_.equalCursors(entry->second.first, declaration) != 0) {
                return entry->second.second;
            }
        }
        locals_.emplace(hash, std::pair(declaration, next));
    }
    const CXType type = clang_.getCanonicalType(clang_.getCursorType(declaration));
    program_.variables.push_back({clang_.taken(clang_.getCursorSpelling(declaration)), typeOf(type),
                                  placeOf(clang_, clang_.getCursorLocation(declaration)), isStatic,
                                  clang_.isVolatileQualifiedType(type) != 0});
    return next;
}

std::size_t Translator::functionOf(CXCursor declaration) {
    const auto [entry, isNew] = shared_.try_emplace(clang_.taken(clang_.getCursorUSR(declaration)),
                                                    program_.functions.size());
    if (isNew) {
        const CXSourceLocation location = clang_.getCursorLocation(declaration);
        program_.functions.push_back({clang_.taken(clang_.getCursorSpelling(declaration)),
                                      placeOf(clang_, location),
                                      clang_.Location_isInSystemHeader(location) != 0});
    }
    return entry->second;
}

} // namespace forerun::analysis
#endif
