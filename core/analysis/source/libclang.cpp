#include "core/analysis/source/libclang.h"

#ifdef FORERUN_LIBCLANG
#include <dlfcn.h>
#include <optional>

namespace forerun::analysis {
namespace {

std::optional<Libclang> loadLibclang() {
    void* library = ::dlopen(FORERUN_LIBCLANG, RTLD_LAZY | RTLD_LOCAL);
    if (library == nullptr) {
        return std::nullopt;
    }
    bool isWhole = true;
    const auto find = [&]<class Pointer>(Pointer& function, const char* name) {
        function = reinterpret_cast<Pointer>(::dlsym(library, name));
        isWhole = isWhole && function != nullptr;
    };
    Libclang clang;
#define FORERUN_CLANG_FIND(name) find(clang.name, "clang_" #name);
    FORERUN_CLANG_FUNCTIONS(FORERUN_CLANG_FIND)
#undef FORERUN_CLANG_FIND
    return isWhole ? std::optional(clang) : std::nullopt;
}

} // namespace

const Libclang* Libclang::instance() {
    static const std::optional<Libclang> loaded = loadLibclang();
    return loaded ? &*loaded : nullptr;
}

std::string Libclang::taken(CXString text) const {
    const char* characters = getCString(text);
    std::string copy = characters != nullptr ? characters : "";
    disposeString(text);
    return copy;
}

std::vector<CXCursor> Libclang::childrenOf(CXCursor cursor, bool all) const {
    std::vector<CXCursor> children;
    visitChildren(
        cursor,
        [](CXCursor child, CXCursor /*parent*/, CXClientData list) {
            static_cast<std::vector<CXCursor>*>(list)->push_back(child);
            return CXChildVisit_Continue;
        },
        &children);
    std::erase_if(children, [&](const CXCursor& child) {
        return !all && isExpression(child.kind) == 0 && isStatement(child.kind) == 0;
    });
    return children;
}

} // namespace forerun::analysis
#endif
