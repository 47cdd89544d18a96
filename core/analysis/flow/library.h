// What is known of the functions of the C library and of MPI, whose source is not read.
#pragma once

#include "core/analysis/source/syntax.h"

namespace forerun::analysis {

/// Whether it is a call of those libraries, and so does no flops as written.
bool isLibraryCall(const Program& program, const Node& call);
/// The name of the library's function that it calls, or nothing.
std::string_view libraryNameOf(const Program& program, const Node& node);
/// Whether it is a call that does not return.
bool endsProgram(const Program& program, const Node& node);
/// Whether the statement ends by giving up, as a failed `assert` does.
bool givesUp(const Program& program, const Node& statement);

/// A call that sends, or a collective one. It is counted as the MPI wrappers count it.
struct Message {
    enum class Size : std::uint8_t { None, Buffer, BufferForEachRank, Uneven };

    Size size = Size::None;
    std::size_t buffer = 0; ///< The argument that is followed by a count and a datatype.
};

std::optional<Message> messageOf(std::string_view function);
/// For the predefined datatypes of Open MPI and MPICH.
std::optional<std::int64_t> bytesOfDatatype(const Program& program, const Node& datatype);
bool isInPlace(const Node& buffer);

} // namespace forerun::analysis
