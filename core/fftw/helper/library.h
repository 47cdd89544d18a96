// FFTW's public interface. The library is loaded as the program runs, so Forerun builds without
// it, and nothing private is looked up before the version is known.
#pragma once

#include <complex>
#include <memory>
#include <span>
#include <string>

namespace forerun::fftw {

/// That of FORERUN_FFTW, or else the usual name.
std::string libraryFile();

using Complex = std::complex<double>;

// The values of fftw3.h.
inline constexpr unsigned measureFlag = 0;
inline constexpr unsigned patientFlag = 1U << 5U;
inline constexpr unsigned estimateFlag = 1U << 6U;
inline constexpr unsigned wisdomOnlyFlag = 1U << 21U;

inline constexpr std::string_view knownRelease = "fftw-3.3.10";

/// The address of `fftw_NAME` in libfftw3.so.3, or in the library that FORERUN_FFTW names.
/// Throws `InputError` if either is absent.
void* addressOf(const std::string& name);

template <class Signature>
Signature* functionNamed(const std::string& name) {
    return reinterpret_cast<Signature*>(addressOf(name));
}

/// Such as "fftw-3.3.10-sse2-avx".
std::string libraryVersion();
/// Whether layouts.h describes it.
bool isKnownVersion(std::string_view version);

std::string exportWisdom();
/// Forgets all other wisdom.
void replaceWisdom(const std::string& wisdom);
/// Without the line breaks and indentation.
std::string onOneLine(std::string_view plan);

struct Transform {
    int size = 0;
    bool isInPlace = false;
    bool isBackward = false;

    int sign() const { return isBackward ? 1 : -1; }
};

/// A transform's input and output, full of zeros, which stay zeros however often it runs.
class Arrays {
public:
    explicit Arrays(const Transform& transform);

    const Transform& transform() const { return transform_; }
    std::span<Complex> in() const { return {in_.get(), static_cast<std::size_t>(transform_.size)}; }
    std::span<Complex> out() const { return {out_.get(), in().size()}; }

private:
    Transform transform_;
    std::shared_ptr<Complex> in_;
    std::shared_ptr<Complex> out_;
};

/// A plan as any program makes it.
class PublicPlan {
public:
    /// Throws `InputError` if FFTW makes none.
    PublicPlan(const Arrays& arrays, unsigned flags);

    /// On these or on other arrays for the same transform.
    void execute(const Arrays& arrays) const;
    std::string text() const;

private:
    std::shared_ptr<void> plan_;
};

} // namespace forerun::fftw
