#include "core/fftw/helper/library.h"

#include "core/base/diagnostic.h"
#include "core/base/text.h"

#include <fmt/format.h>

#include <dlfcn.h>

namespace forerun::fftw {
namespace {

const char* const installRemedy =
    "install it (on Debian, the package libfftw3-dev), or name its libfftw3.so.3 in FORERUN_FFTW";

void* openLibrary() {
    void* library = ::dlopen(libraryFile().c_str(), RTLD_NOW);
    if (library == nullptr) {
        throw InputError({}, fmt::format("FFTW cannot be loaded: {}", ::dlerror()), installRemedy);
    }
    return library;
}

std::string takeText(char* text) {
    const std::unique_ptr<char, void (*)(void*)> owner(text, std::free);
    if (text == nullptr) {
        throw std::bad_alloc();
    }
    return text;
}

std::shared_ptr<Complex> zeros(std::size_t count) {
    auto* points =
        static_cast<Complex*>(functionNamed<void*(std::size_t)>("malloc")(count * sizeof(Complex)));
    if (points == nullptr) {
        throw std::bad_alloc();
    }
    std::uninitialized_fill_n(points, count, Complex());
    return {points, functionNamed<void(void*)>("free")};
}

} // namespace

void* addressOf(const std::string& name) {
    static void* const library = openLibrary();
    void* address = ::dlsym(library, ("fftw_" + name).c_str());
    if (address == nullptr) {
        throw InputError({},
                         fmt::format("the library is not a whole FFTW: it has no fftw_{}", name),
                         installRemedy);
    }
    return address;
}

std::string libraryFile() {
    const char* named = std::getenv("FORERUN_FFTW");
    return named != nullptr && *named != '\0' ? named : "libfftw3.so.3";
}

std::string libraryVersion() {
    return static_cast<const char*>(addressOf("version"));
}

bool isKnownVersion(std::string_view version) {
    // What follows the release names instruction sets.
    return version == knownRelease || version.starts_with(std::string(knownRelease) + '-');
}

std::string exportWisdom() {
    return takeText(functionNamed<char*()>("export_wisdom_to_string")());
}

void replaceWisdom(const std::string& wisdom) {
    functionNamed<void()>("forget_wisdom")();
    if (!wisdom.empty() &&
        functionNamed<int(const char*)>("import_wisdom_from_string")(wisdom.c_str()) == 0) {
        throw InputError({}, "FFTW refuses its own wisdom", "try another build of FFTW");
    }
}

std::string onOneLine(std::string_view plan) {
    std::vector<std::string> lines = split(plan, '\n');
    for (std::string& line : lines) {
        line = std::string(trim(line));
    }
    return join(lines, " ");
}

Arrays::Arrays(const Transform& transform)
    : transform_(transform), in_(zeros(transform.size)),
      out_(transform.isInPlace ? in_ : zeros(transform.size)) {}

PublicPlan::PublicPlan(const Arrays& arrays, unsigned flags) {
    const Transform& transform = arrays.transform();
    void* plan = functionNamed<void*(int, Complex*, Complex*, int, unsigned)>("plan_dft_1d")(
        transform.size, arrays.in().data(), arrays.out().data(), transform.sign(), flags);
    if (plan == nullptr) {
        throw InputError({}, fmt::format("FFTW makes no plan for size {}", transform.size),
                         "try another build of FFTW");
    }
    plan_.reset(plan, functionNamed<void(void*)>("destroy_plan"));
}

void PublicPlan::execute(const Arrays& arrays) const {
    static auto* const run = functionNamed<void(void*, Complex*, Complex*)>("execute_dft");
    run(plan_.get(), arrays.in().data(), arrays.out().data());
}

std::string PublicPlan::text() const {
    return onOneLine(takeText(functionNamed<char*(void*)>("sprint_plan")(plan_.get())));
}

} // namespace forerun::fftw
