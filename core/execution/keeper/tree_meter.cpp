#include "core/execution/keeper/tree_meter.h"

#include "core/execution/keeper/disturbance.h"

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <csignal>
#include <ctime>

#include <sys/resource.h>
#include <unistd.h>

namespace forerun {
namespace {

constexpr double shortestPause = 0.005;
constexpr double longestPause = 0.1;
constexpr double samplingShareOfCore = 0.02;

double cpuSecondsIn(const rusage& usage) {
    return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           (static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6);
}

double ownCpuSeconds() {
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

// A forked worker and its parent each report the pages that they share. Sharing those out is slow,
// so it is done only for such families.
double memoryOf(const std::vector<proc::Process>& tree) {
    std::set<pid_t> forkers;
    for (const proc::Process& process : tree) {
        if (process.onlyForked) {
            forkers.insert(process.parent);
        }
    }
    double bytes = 0;
    for (const proc::Process& process : tree) {
        if (!process.onlyForked && !forkers.contains(process.id)) {
            bytes += process.residentBytes;
        } else if (!proc::shareAddressSpace(process.id, process.parent)) {
            bytes += proc::proportionalBytes(process.id).value_or(0);
        }
    }
    return bytes;
}

} // namespace

TreeMeter::TreeMeter() {
    const std::vector<pid_t> earlier = proc::processIds();
    strangers_.insert(earlier.begin(), earlier.end());
    coresBefore_ = proc::ownCores();
}

// By parentage, which a process cannot shed as it can its group or session.
std::vector<proc::Process> TreeMeter::descendants() {
    std::set<pid_t> strangers;
    std::multimap<pid_t, proc::Process> byParent;
    const pid_t self = ::getpid();
    for (const pid_t id : proc::processIds()) {
        if (strangers_.contains(id)) {
            strangers.insert(id);
        } else if (const auto process = proc::process(id)) {
            if (process->parent != self && strangers.contains(process->parent)) {
                strangers.insert(id);
            } else {
                byParent.emplace(process->parent, *process);
            }
        }
    }
    strangers_ = std::move(strangers);

    std::vector<proc::Process> tree;
    const auto addChildrenOf = [&](pid_t parent) {
        while (const auto child = byParent.extract(parent)) {
            tree.push_back(child.mapped());
        }
    };
    addChildrenOf(self);
    for (std::size_t next = 0; next < tree.size();) {
        addChildrenOf(tree[next++].id);
    }
    return tree;
}

void TreeMeter::noteCoreWaits(pid_t process) {
    for (const pid_t thread : proc::threadIds(process)) {
        if (const auto wait = proc::coreWaitSeconds(process, thread)) {
            coreWaits_[thread] = *wait;
        }
    }
}

void TreeMeter::sample() {
    const std::vector<proc::Process> tree = descendants();
    double atMost = 0;
    for (const proc::Process& process : tree) {
        atMost += process.residentBytes;
        noteCoreWaits(process.id);
    }
    if (atMost > peakMemory_) {
        peakMemory_ = std::max(peakMemory_, memoryOf(tree));
    }
}

// Often at first, so that a short run is seen at all, and never so often as to slow the run.
void TreeMeter::sampleUntil(const std::stop_token& stop) {
    std::condition_variable_any never;
    std::unique_lock lock(mutex_);
    double pause = shortestPause;
    double cost = 0;
    while (!never.wait_for(
        lock, stop, std::chrono::duration<double>(std::max(pause, cost / samplingShareOfCore)),
        [&] { return stop.stop_requested(); })) {
        const double before = ownCpuSeconds();
        sample();
        cost = ownCpuSeconds() - before;
        pause = std::min(pause * 1.1, longestPause);
    }
}

void TreeMeter::startSampling() {
    sampler_ = std::jthread([this](const std::stop_token& stop) { sampleUntil(stop); });
}

void TreeMeter::stopSampling() {
    sampler_ = {};
    coresAfter_ = proc::ownCores();
    sample();
}

void TreeMeter::reap(pid_t child) {
    const std::scoped_lock lock(mutex_);
    noteCoreWaits(child);
    if (const auto more = proc::reapCountingTransfers(child)) {
        const proc::Transferred sum = transferred_.value_or(proc::Transferred());
        transferred_ = {sum.read + more->read, sum.written + more->written};
    }
}

void TreeMeter::signalAll(int number) {
    const std::scoped_lock lock(mutex_);
    for (const proc::Process& process : descendants()) {
        ::kill(process.id, number);
    }
}

void TreeMeter::fill(RunFigures& figures) const {
    rusage children{};
    ::getrusage(RUSAGE_CHILDREN, &children);
    const double cpuTime = cpuSecondsIn(children);
    figures.cpuTime = cpuTime;
    // The kernel's mark is of one process only, but misses no peak between two samples.
    figures.peakMemory = std::max(peakMemory_, static_cast<double>(children.ru_maxrss) * 1024);
    if (transferred_) {
        figures.readBytes = transferred_->read;
        figures.writtenBytes = transferred_->written;
    }
    for (const auto& [thread, wait] : coreWaits_) {
        figures.coreWait = figures.coreWait.value_or(0) + wait;
    }
    if (figures.coreWait && coresBefore_ && coresAfter_) {
        const double others =
            coresAfter_->busySeconds - coresBefore_->busySeconds - cpuTime - ownCpuSeconds();
        figures.disturbed =
            CoreContest{coresAfter_->count, figures.time, cpuTime, *figures.coreWait, others}
                .disturbed();
    }
}

} // namespace forerun
