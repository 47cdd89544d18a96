// Turns libclang's cursors into plain trees.
#pragma once

#include "core/analysis/source/libclang.h"
#include "core/analysis/source/syntax.h"
#include <map>

#ifdef FORERUN_LIBCLANG
namespace forerun::analysis {

/// What comes of a macro is placed where the macro is used.
Location placeOf(const Libclang& clang, CXSourceLocation location);

class Translator {
public:
    explicit Translator(const Libclang& clang) : clang_(clang) {}

    /// Adds the functions that it defines outside the system's headers.
    void add(CXTranslationUnit unit);
    Program program() && { return std::move(program_); }

private:
    Node nodeOf(CXCursor cursor);
    void fillStatement(Node& node, CXCursor cursor);
    void fillExpression(Node& node, CXCursor cursor);
    void fillReference(Node& node, CXCursor cursor);
    void fillUnary(Node& node, CXCursor cursor);
    void fillDeclarations(Node& node, CXCursor cursor);
    void arrangeFor(Node& node, CXCursor cursor) const;
    std::vector<unsigned> semicolonsOf(CXCursor loop, CXCursor body) const;
    bool fillConstant(Node& node, CXCursor cursor) const;

    Type typeOf(CXType given) const;
    long long sizeOfPointee(CXCursor pointer) const;
    unsigned offsetOf(CXCursor cursor) const;
    std::size_t variableOf(CXCursor declaration);
    std::size_t functionOf(CXCursor declaration);

    const Libclang& clang_;
    CXTranslationUnit unit_ = nullptr;
    Program program_;
    /// Functions and static variables, by a name that is the same in all files.
    std::map<std::string, std::size_t> shared_;
    std::multimap<unsigned, std::pair<CXCursor, std::size_t>> locals_; ///< By hash.
    int depth_ = 0;
};

} // namespace forerun::analysis
#endif
