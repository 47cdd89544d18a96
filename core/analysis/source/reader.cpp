#include "core/analysis/source/reader.h"

#include "core/analysis/source/translator.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include <fmt/format.h>

namespace forerun::analysis {

#ifdef FORERUN_LIBCLANG
namespace {

void refuseErrors(const Libclang& clang, CXTranslationUnit unit, const std::string& path) {
    std::vector<std::pair<Location, std::string>> errors;
    for (unsigned at = 0; at < clang.getNumDiagnostics(unit); ++at) {
        CXDiagnostic diagnostic = clang.getDiagnostic(unit, at);
        if (clang.getDiagnosticSeverity(diagnostic) >= CXDiagnostic_Error) {
            errors.emplace_back(placeOf(clang, clang.getDiagnosticLocation(diagnostic)),
                                clang.taken(clang.getDiagnosticSpelling(diagnostic)));
        }
        clang.disposeDiagnostic(diagnostic);
    }
    if (!errors.empty()) {
        const auto& [place, message] = errors.front();
        throw InputError(
            place.file.empty() ? Location{path} : place, printable(message),
            fmt::format("mend the source{}, or give the flags that it is compiled with",
                        errors.size() > 1
                            ? fmt::format(", which has {}", counted(errors.size(), "error"))
                            : ""));
    }
}

void readUnit(const Libclang& clang, const SourceFile& file, Translator& translator) {
    // What GCC lets pass with a warning is no error here either.
    std::vector<const char*> words{"-xc",
                                   "-w",
                                   "-Wno-implicit-function-declaration",
                                   "-Wno-implicit-int",
                                   "-Wno-int-conversion",
                                   "-Wno-incompatible-function-pointer-types",
                                   "-Xclang",
                                   "-disable-pragma-debug-crash"};
    for (const std::string& flag : file.flags) {
        words.push_back(flag.c_str());
    }
#ifdef FORERUN_MPI_HEADERS
    words.push_back("-idirafter" FORERUN_MPI_HEADERS); // `mpicc` adds it unseen.
#endif
    const std::string path =
        file.path.starts_with('-') || file.path.starts_with('@') ? "./" + file.path : file.path;
    const std::string text = readFile(path);
    CXUnsavedFile content{path.c_str(), text.data(), text.size()};
    const std::unique_ptr<void, void (*)(CXIndex)> index(clang.createIndex(0, 0),
                                                         clang.disposeIndex);
    CXTranslationUnit unit = nullptr;
    if (clang.parseTranslationUnit2(index.get(), path.c_str(), words.data(),
                                    static_cast<int>(words.size()), &content, 1,
                                    CXTranslationUnit_None, &unit) != CXError_Success) {
        throw InputError({file.path}, "the compiler could not read it",
                         "check that it is C, and that its flags suit Clang");
    }
    const std::unique_ptr<CXTranslationUnitImpl, void (*)(CXTranslationUnit)> owner(
        unit, clang.disposeTranslationUnit);
    refuseErrors(clang, unit, file.path);
    translator.add(unit);
}

} // namespace

bool isBuiltToReadSource() {
    return true;
}

bool canReadSource() {
    return Libclang::instance() != nullptr;
}

Program readProgram(const std::vector<SourceFile>& files, const Progress& progress) {
    if (!canReadSource()) {
        throw InputError({},
                         "reading source needs libclang, and " FORERUN_LIBCLANG " cannot be loaded",
                         "install the package libclang-19-dev");
    }
    Translator translator(*Libclang::instance());
    for (const SourceFile& file : files) {
        progress.check();
        readUnit(*Libclang::instance(), file, translator);
    }
    return std::move(translator).program();
}

#else

bool isBuiltToReadSource() {
    return false;
}

bool canReadSource() {
    return false;
}

Program readProgram(const std::vector<SourceFile>& /*files*/, const Progress& /*progress*/) {
    throw InputError({}, "reading source needs libclang, which Forerun was built without",
                     "install the package libclang-19-dev, and build Forerun again");
}

#endif

} // namespace forerun::analysis
