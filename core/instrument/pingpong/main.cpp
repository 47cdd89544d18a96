// mpirun -n 2 forerun-pingpong: prints the seconds of an empty message between the two ranks, and
// the bytes that they pass in a second.
#include <algorithm>
#include <cstdio>
#include <vector>

#include <mpi.h>

namespace {

/// One way, in the best of several batches, since whatever else runs only adds time.
double secondsOfMessage(int rank, int bytes, int trips) {
    constexpr int batches = 9;
    std::vector<char> buffer(bytes + 1);
    double best = 1e9;
    for (int batch = 0; batch < batches; ++batch) {
        const double start = MPI_Wtime();
        for (int turn = 0; turn < 2 * trips; ++turn) {
            if (turn % 2 == rank) {
                MPI_Send(buffer.data(), bytes, MPI_BYTE, 1 - rank, 0, MPI_COMM_WORLD);
            } else {
                MPI_Recv(buffer.data(), bytes, MPI_BYTE, 1 - rank, 0, MPI_COMM_WORLD,
                         MPI_STATUS_IGNORE);
            }
        }
        best = std::min(best, (MPI_Wtime() - start) / (2 * trips));
    }
    return best;
}

} // namespace

int main(int argc, char** argv) {
    constexpr int largeMessage = 1 << 18;
    int rank = 0;
    int ranks = 0;
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &ranks);
    if (ranks == 2) {
        const double latency = secondsOfMessage(rank, 0, 100);
        const double large = secondsOfMessage(rank, largeMessage, 20);
        if (rank == 0) {
            std::printf("%.3g %.3g\n", latency,
                        largeMessage / std::max(large - latency, large / 2));
        }
    }
    MPI_Finalize();
    return ranks == 2 ? 0 : 2;
}
