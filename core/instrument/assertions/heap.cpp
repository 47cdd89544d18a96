#include "core/instrument/assertions/heap.h"

#include <atomic>
#include <cerrno>
#include <cstdlib>
#include <dlfcn.h>
#include <malloc.h>

namespace forerun::ma {
namespace {

std::atomic<bool> isHeapWatched = false;
std::atomic<bool> areAllOverlooked = false;
std::atomic<std::int64_t> heldBytes = 0;
std::atomic<std::int64_t> peakBytes = 0;
[[gnu::tls_model("initial-exec")]] thread_local bool isOverlooked = false;
[[gnu::tls_model("initial-exec")]] thread_local bool isLookingUp = false;

/// The next function of that name. An old `dlsym` allocates, but can do without.
template <class Result, class... Arguments>
Result passOn(std::atomic<void*>& known, const char* name, Arguments... arguments) {
    void* next = known.load(std::memory_order_relaxed);
    if (next == nullptr && !isLookingUp) {
        isLookingUp = true;
        known = next = ::dlsym(RTLD_NEXT, name);
        isLookingUp = false;
    }
    return next != nullptr ? reinterpret_cast<Result (*)(Arguments...)>(next)(arguments...)
                           : Result();
}

std::int64_t countedSizeOf(void* memory) {
    return isHeapWatched.load(std::memory_order_relaxed) && !isOverlooked &&
                   !areAllOverlooked.load(std::memory_order_relaxed) && memory != nullptr
               ? static_cast<std::int64_t>(::malloc_usable_size(memory))
               : 0;
}

void changeHeld(std::int64_t bytes) {
    if (bytes != 0) {
        const std::int64_t held = heldBytes += bytes;
        std::int64_t peak = peakBytes;
        while (held > peak && !peakBytes.compare_exchange_weak(peak, held)) {
        }
    }
}

void* taken(void* memory) {
    changeHeld(countedSizeOf(memory));
    return memory;
}

} // namespace

bool watchHeap() {
    const bool before = isOverlooked;
    isOverlooked = false;
    isHeapWatched = true;
    void* volatile probe = std::malloc(1);
    const bool arrives = takeHeapPeak() > 0;
    std::free(probe);
    isOverlooked = before;
    return arrives;
}

void stopWatchingHeap() {
    isHeapWatched = false;
}

void overlookHeap(bool overlooks) {
    isOverlooked = overlooks;
}

void overlookHeapOfAll(bool overlooks) {
    areAllOverlooked.store(overlooks, std::memory_order_relaxed);
}

std::int64_t heapHeld() {
    return heldBytes;
}

std::int64_t takeHeapPeak() {
    const std::int64_t held = heldBytes;
    return peakBytes == held ? held : peakBytes.exchange(held);
}

} // namespace forerun::ma

using namespace forerun::ma;

// NOLINTBEGIN(readability-identifier-naming, readability-inconsistent-declaration-parameter-name)
#pragma GCC visibility push(default)
extern "C" {

void* malloc(size_t bytes) noexcept {
    static constinit std::atomic<void*> next;
    return taken(passOn<void*>(next, "malloc", bytes));
}

void* calloc(size_t count, size_t bytes) noexcept {
    static constinit std::atomic<void*> next;
    return taken(passOn<void*>(next, "calloc", count, bytes));
}

void* realloc(void* memory, size_t bytes) noexcept {
    static constinit std::atomic<void*> next;
    const std::int64_t before = countedSizeOf(memory);
    void* moved = passOn<void*>(next, "realloc", memory, bytes);
    changeHeld(moved != nullptr || bytes == 0 ? countedSizeOf(moved) - before : 0);
    return moved;
}

void* aligned_alloc(size_t alignment, size_t bytes) noexcept {
    static constinit std::atomic<void*> next;
    return taken(passOn<void*>(next, "aligned_alloc", alignment, bytes));
}

void* memalign(size_t alignment, size_t bytes) noexcept {
    static constinit std::atomic<void*> next;
    return taken(passOn<void*>(next, "memalign", alignment, bytes));
}

int posix_memalign(void** memory, size_t alignment, size_t bytes) noexcept {
    static constinit std::atomic<void*> next;
    const int error = passOn<int>(next, "posix_memalign", memory, alignment, bytes);
    taken(error == 0 ? *memory : nullptr);
    return error;
}

void free(void* memory) noexcept {
    static constinit std::atomic<void*> next;
    changeHeld(-countedSizeOf(memory));
    passOn<void>(next, "free", memory);
}
}
#pragma GCC visibility pop
// NOLINTEND(readability-identifier-naming, readability-inconsistent-declaration-parameter-name)
