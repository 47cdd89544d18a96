#include "core/analysis/flow/library.h"

#include "core/base/text.h"
#include <algorithm>
#include <map>

namespace forerun::analysis {
namespace {

bool isListed(std::string_view name, std::string_view list) {
    return (' ' + std::string(list) + ' ').find(' ' + std::string(name) + ' ') != std::string::npos;
}

bool isOfMathematics(std::string_view name) {
    constexpr std::string_view names =
        "acos acosh asin asinh atan atan2 atanh cabs carg cbrt ceil cexp cimag clog conj copysign "
        "cos cosh cpow creal csqrt erf erfc exp exp2 expm1 fabs fdim floor fma fmax fmin fmod "
        "frexp hypot ldexp lgamma llround log log10 log1p log2 lrint lround modf nearbyint pow "
        "remainder rint round sin sinh sqrt tan tanh tgamma trunc";
    return isListed(name, names) || ((name.ends_with('f') || name.ends_with('l')) &&
                                     isListed(name.substr(0, name.size() - 1), names));
}

// A system header may also be that of BLAS, whose flops must not pass for none.
bool isOfStandardHeader(const Function& function) {
    constexpr std::string_view headers =
        "alloca.h assert.h cmathcalls.h ctype.h errno.h fcntl.h malloc.h mathcalls.h stdio.h "
        "stdio2.h stdlib.h string.h string_fortified.h strings.h time.h unistd.h";
    const std::string& file = function.place.file;
    return function.isOfSystem && isListed(file.substr(file.rfind('/') + 1), headers);
}

} // namespace

bool isLibraryCall(const Program& program, const Node& call) {
    const Function* callee = program.calleeOf(call);
    if (callee == nullptr || callee->body) {
        return false;
    }
    const std::string& name = callee->name;
    const bool isOfFamily = name.starts_with("MPI_") || name.starts_with("omp_") ||
                            (name.starts_with("__builtin_") && !name.starts_with("__builtin_ia32"));
    return !isListed(name, "qsort qsort_r bsearch") &&
           (isOfFamily || isOfMathematics(name) || isOfStandardHeader(*callee) ||
            isListed(name, "abort abs calloc exit free labs malloc memcpy memset printf puts"));
}

std::string_view libraryNameOf(const Program& program, const Node& node) {
    return node.form == Form::Call && isLibraryCall(program, node)
               ? std::string_view(program.calleeOf(node)->name)
               : std::string_view();
}

bool endsProgram(const Program& program, const Node& node) {
    return isListed(libraryNameOf(program, node),
                    "exit _exit _Exit abort __assert_fail __builtin_trap __builtin_unreachable "
                    "MPI_Abort");
}

bool givesUp(const Program& program, const Node& statement) {
    const Node& last = statement.withoutCasts();
    if (last.form == Form::Sequence) {
        return !last.parts.empty() && givesUp(program, last.parts.back());
    }
    if (!endsProgram(program, last)) {
        return false;
    }
    const Node& status = last.parts.back().withoutCasts();
    return last.parts.size() != 2 || status.form != Form::Constant || status.number != 0;
}

std::optional<Message> messageOf(std::string_view function) {
    using enum Message::Size;
    static const std::vector<std::pair<std::string_view, Message>> messages{
        {"send ssend bsend rsend issend sendrecv sendrecv_replace bcast gather gatherv "
         "allgatherv put get accumulate",
         {Buffer, 0}},
        {"reduce allreduce scan exscan", {Buffer, 1}},
        {"scatter allgather", {Buffer, 3}},
        {"scatterv", {Buffer, 4}},
        {"alltoall", {BufferForEachRank, 3}},
        {"alltoallv alltoallw", {Uneven}},
        {"barrier reduce_scatter reduce_scatter_block start startall", {None}}};
    if (!function.starts_with("MPI_")) {
        return std::nullopt;
    }
    const std::string name = lowerCase(function.substr(4));
    for (const auto& [names, message] : messages) {
        if (isListed(name, names) || (name.starts_with('i') && isListed(name.substr(1), names))) {
            return message;
        }
    }
    return std::nullopt;
}

std::optional<std::int64_t> bytesOfDatatype(const Program& program, const Node& datatype) {
    const Node& handle = datatype.withoutCasts();
    // MPICH keeps the size in the second byte of a handle.
    if (handle.form == Form::Constant && handle.number >> 24U == 0x4c) {
        return (handle.number >> 8U) & 0xff;
    }
    if (handle.form != Form::Address || handle.parts.front().form != Form::Variable) {
        return std::nullopt;
    }
    static const std::map<std::int64_t, std::string_view> names{
        {1, "byte packed char signed_char unsigned_char int8_t uint8_t c_bool"},
        {2, "short unsigned_short int16_t uint16_t"},
        {4, "int unsigned float int32_t uint32_t"},
        {8, "long unsigned_long long_long_int unsigned_long_long double int64_t uint64_t 2int "
            "float_int c_float_complex c_complex"},
        {12, "double_int long_int"},
        {16, "long_double c_double_complex"}};
    constexpr std::string_view prefix = "ompi_mpi_";
    const std::string& name = program.variables[handle.parts.front().id()].name;
    for (const auto& [bytes, list] : names) {
        if (name.starts_with(prefix) && isListed(name.substr(prefix.size()), list)) {
            return bytes;
        }
    }
    return std::nullopt;
}

bool isInPlace(const Node& buffer) {
    const Node& value = buffer.withoutCasts();
    return value.form == Form::Unary || (value.form == Form::Constant && value.number != 0);
}

} // namespace forerun::analysis
