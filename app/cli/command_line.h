// Parses the arguments, runs one command, and prints its answer.
#pragma once

namespace forerun::cli {

/// Returns the exit status: 0 for done, 2 for bad input or usage, 3 for a fault of Forerun's own.
int run(int argc, char** argv);

} // namespace forerun::cli
