// How much memory the program holds. The library stands in for `malloc` and its kin, and passes
// each call on to the allocator that would have got it.
#pragma once

#include <cstdint>

namespace forerun::ma {

/// Starts counting. Returns false if the calls do not come here, as under a sanitizer.
bool watchHeap();
void stopWatchingHeap();
/// What this thread takes and frees is not counted while this is set.
void overlookHeap(bool overlooks);
/// The same for all threads, since MPI has its own work for it.
void overlookHeapOfAll(bool overlooks);

/// In bytes, above what was held when the counting started.
std::int64_t heapHeld();
/// The most that was held since the last call.
std::int64_t takeHeapPeak();

} // namespace forerun::ma
