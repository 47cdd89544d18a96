// Stands in for the functions of MPI that send or wait, through its profiling interface. Open MPI's
// Fortran functions do not call the C ones, so each has three wrappers: for C, for `mpif.h` and
// `use mpi`, and for `use mpi_f08`.
#include "core/instrument/mpi/call.h"
#include "core/instrument/mpi/payload.h"

#include <boost/preprocessor/arithmetic/inc.hpp>
#include <boost/preprocessor/repetition/enum.hpp>
#include <boost/preprocessor/repetition/enum_params.hpp>

#include <dlfcn.h>

namespace forerun::sensor {
namespace {

template <class... Parameters>
std::tuple<Parameters...> parametersOf(int (*function)(Parameters...));

template <class Payload, class Result, class... Arguments>
Result counted(Result (*function)(Arguments...), std::type_identity_t<Arguments>... arguments) {
    MpiCall call;
    if (call.counts()) {
        call.carry(Payload::in(std::tuple(arguments...)));
    }
    return function(arguments...);
}

// A C program has no Fortran library to link against. A plug-in, as of Python, has its own, which
// only it can see.
void* fortranFunction(const char* name, const void* caller) {
    if (void* function = ::dlsym(RTLD_DEFAULT, name)) {
        return function;
    }
    Dl_info plugin{};
    ::dladdr(caller, &plugin);
    return ::dlsym(::dlopen(plugin.dli_fname, RTLD_LAZY | RTLD_NOLOAD), name);
}

} // namespace

// NOLINTBEGIN(bugprone-macro-parentheses, readability-identifier-naming)
// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
#define C_PARAMETER(z, n, function) std::tuple_element_t<n, decltype(parametersOf(function))> a##n

#define WRAP_C(name, arity, Payload)                                                               \
    extern "C" [[gnu::visibility("default")]] int name(                                            \
        BOOST_PP_ENUM(arity, C_PARAMETER, P##name)) {                                              \
        return counted<Payload>(P##name, BOOST_PP_ENUM_PARAMS(arity, a));                          \
    }

#define WRAP_FORTRAN(name, arity, Payload)                                                         \
    extern "C" [[gnu::visibility("default")]] void name(                                           \
        BOOST_PP_ENUM_PARAMS(arity, FortranArgument a)) {                                          \
        static const auto function = reinterpret_cast<decltype(&name)>(                            \
            fortranFunction("p" #name, __builtin_return_address(0)));                              \
        counted<Payload>(function, BOOST_PP_ENUM_PARAMS(arity, a));                                \
    }

/// The compiler checks `arity` against mpi.h. Fortran has one more, for the error.
#define WRAP(Name, name, arity, Payload)                                                           \
    WRAP_C(MPI_##Name, arity, Payload)                                                             \
    WRAP_FORTRAN(mpi_##name##_, BOOST_PP_INC(arity), Payload)                                      \
    WRAP_FORTRAN(mpi_##name##_f08_, BOOST_PP_INC(arity), Payload)

WRAP(Send, send, 6, Buffer<0>)
WRAP(Bsend, bsend, 6, Buffer<0>)
WRAP(Rsend, rsend, 6, Buffer<0>)
WRAP(Ssend, ssend, 6, Buffer<0>)
WRAP(Isend, isend, 7, Buffer<0>)
WRAP(Ibsend, ibsend, 7, Buffer<0>)
WRAP(Irsend, irsend, 7, Buffer<0>)
WRAP(Issend, issend, 7, Buffer<0>)
WRAP(Sendrecv, sendrecv, 12, Buffer<0>)
WRAP(Sendrecv_replace, sendrecv_replace, 9, Buffer<0>)
WRAP(Start, start, 1, Signal)
WRAP(Startall, startall, 2, Signal)

WRAP(Recv, recv, 7, NoMessage)
WRAP(Irecv, irecv, 7, NoMessage)
WRAP(Probe, probe, 4, NoMessage)
WRAP(Iprobe, iprobe, 5, NoMessage)
WRAP(Wait, wait, 2, NoMessage)
WRAP(Waitall, waitall, 3, NoMessage)
WRAP(Waitany, waitany, 4, NoMessage)
WRAP(Waitsome, waitsome, 5, NoMessage)
WRAP(Test, test, 3, NoMessage)
WRAP(Testall, testall, 4, NoMessage)
WRAP(Testany, testany, 5, NoMessage)
WRAP(Testsome, testsome, 5, NoMessage)

WRAP(Barrier, barrier, 1, Signal)
WRAP(Ibarrier, ibarrier, 2, Signal)
WRAP(Bcast, bcast, 5, Buffer<0>)
WRAP(Ibcast, ibcast, 6, Buffer<0>)
WRAP(Reduce, reduce, 7, Buffer<1>)
WRAP(Ireduce, ireduce, 8, Buffer<1>)
WRAP(Allreduce, allreduce, 6, Buffer<1>)
WRAP(Iallreduce, iallreduce, 7, Buffer<1>)
WRAP(Reduce_scatter, reduce_scatter, 6, Signal)
WRAP(Scan, scan, 6, Buffer<1>)
WRAP(Exscan, exscan, 6, Buffer<1>)
WRAP(Gather, gather, 8, Buffer<0>)
WRAP(Gatherv, gatherv, 9, Buffer<0>)
WRAP(Scatter, scatter, 8, Buffer<3>)
WRAP(Scatterv, scatterv, 9, Buffer<4>)
WRAP(Allgather, allgather, 7, Buffer<3>)
WRAP(Allgatherv, allgatherv, 8, Buffer<0>)
WRAP(Alltoall, alltoall, 7, Exchange)
WRAP(Alltoallv, alltoallv, 9, UnevenExchange)

WRAP(Put, put, 8, Buffer<0>)
WRAP(Get, get, 8, Buffer<0>)
WRAP(Accumulate, accumulate, 9, Buffer<0>)
WRAP(Win_fence, win_fence, 2, NoMessage)

WRAP(Comm_dup, comm_dup, 2, NoMessage)
WRAP(Comm_split, comm_split, 4, NoMessage)
WRAP(Comm_create, comm_create, 3, NoMessage)
WRAP(Cart_create, cart_create, 6, NoMessage)
WRAP(Cart_sub, cart_sub, 3, NoMessage)
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
// NOLINTEND(bugprone-macro-parentheses, readability-identifier-naming)

} // namespace forerun::sensor
