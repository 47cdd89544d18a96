// The functions of libclang, which is loaded only when a source is first read: it is large, and
// need not be installed.
#pragma once

#ifdef FORERUN_LIBCLANG
#include <clang-c/Index.h>

#include <string>
#include <vector>

// clang-format off
#define FORERUN_CLANG_FUNCTIONS(each)                                                              \
    each(Cursor_Evaluate) each(Cursor_getArgument) each(Cursor_getNumArguments)                    \
    each(Cursor_getVarDeclInitializer) each(Cursor_hasVarDeclGlobalStorage) each(Cursor_isNull)    \
    each(EvalResult_dispose) each(EvalResult_getAsLongLong) each(EvalResult_getKind)               \
    each(Location_isInSystemHeader) each(createIndex) each(disposeDiagnostic) each(disposeIndex)   \
    each(disposeString) each(disposeTokens) each(disposeTranslationUnit) each(equalCursors)        \
    each(getBinaryOperatorKindSpelling) each(getCString) each(getCanonicalType)                    \
    each(getCursorBinaryOperatorKind) each(getCursorExtent) each(getCursorKind)                    \
    each(getCursorLocation) each(getCursorReferenced) each(getCursorSpelling) each(getCursorType)  \
    each(getCursorUSR) each(getCursorUnaryOperatorKind) each(getDiagnostic)                        \
    each(getDiagnosticLocation) each(getDiagnosticSeverity) each(getDiagnosticSpelling)            \
    each(getElementType) each(getExpansionLocation) each(getFileName) each(getLocationForOffset)   \
    each(getNumDiagnostics) each(getRange) each(getRangeEnd) each(getRangeStart)                   \
    each(getTokenLocation) each(getTokenSpelling) each(getTranslationUnitCursor)                   \
    each(getUnaryOperatorKindSpelling) each(hashCursor) each(isConstQualifiedType)                 \
    each(isCursorDefinition) each(isExpression) each(isStatement) each(isVolatileQualifiedType)    \
    each(Type_getSizeOf) each(getPointeeType)                                                      \
    each(parseTranslationUnit2) each(tokenize) each(visitChildren)
// clang-format on

namespace forerun::analysis {

struct Libclang {
// NOLINTNEXTLINE(bugprone-macro-parentheses): it is a declaration.
#define FORERUN_CLANG_MEMBER(name) decltype(&clang_##name) name = nullptr;
    // NOLINTNEXTLINE(readability-identifier-naming): the names are those of libclang.
    FORERUN_CLANG_FUNCTIONS(FORERUN_CLANG_MEMBER)
#undef FORERUN_CLANG_MEMBER

    /// Null if it cannot be loaded.
    static const Libclang* instance();

    /// Disposes of the text.
    std::string taken(CXString text) const;
    /// The expressions and statements directly below, or with `all` the declarations too.
    std::vector<CXCursor> childrenOf(CXCursor cursor, bool all = false) const;
};

} // namespace forerun::analysis
#endif
