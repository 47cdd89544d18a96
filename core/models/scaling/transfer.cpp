#include "core/models/scaling/transfer.h"

#include "core/pool/rates_format.h"

#include <algorithm>
#include <cmath>

namespace forerun::scaling {
namespace {

/// A short benchmark is not the task: this is how far their ratios tend to lie apart.
constexpr double doubtOfRates = 0.15;
/// A task that is off the CPU and moves less than this is waiting for something else.
constexpr double leastDiskRate = 1e6;

// Nothing that records hold shows cache misses. A task that fits a cache has none to speak of, and
// the share is taken to rise with the logarithm of its memory from there.
double memoryShareAt(double peakBytes) {
    constexpr double cache = 32e6;
    constexpr double full = 2e9;
    constexpr double mostShare = 0.3;
    return mostShare *
           std::clamp(std::log(std::max(peakBytes, cache) / cache) / std::log(full / cache), 0.0,
                      1.0);
}

double factorByRates(const Dependence& shares, const Rates& from, const Rates& to) {
    const double disk = from.disk && to.disk ? *from.disk / *to.disk : 1;
    return 1 + (shares.cpu * ((from.cpu / to.cpu) - 1)) +
           (shares.memory * ((from.memory / to.memory) - 1)) + (shares.disk * (disk - 1));
}

Dependence readDependence(const Field& field) {
    field.allowOnly({"cpu", "memory", "disk"});
    const Dependence shares{field.require("cpu").amount(), field.require("memory").amount(),
                            field.require("disk").amount()};
    if (shares.cpu + shares.memory + shares.disk > 1 + 1e-9) {
        field.fail("the shares add up to more than 1", "make them smaller");
    }
    return shares;
}

} // namespace

Dependence dependenceOf(const RecordGroup& group) {
    Dependence sum{.cpu = 0};
    double total = 0;
    for (const Record* record : group.records) {
        if (record->outcome != Outcome::Succeeded || record->disturbed || !record->time ||
            !record->cpuTime) {
            continue;
        }
        const double busy = std::min(*record->time, *record->cpuTime);
        const double idle = *record->time - busy;
        const double moved = record->readBytes.value_or(0) + record->writtenBytes.value_or(0);
        const double memoryShare = memoryShareAt(record->peakMemory.value_or(0));
        sum.cpu += busy * (1 - memoryShare);
        sum.memory += busy * memoryShare;
        sum.disk += std::min(idle, moved / leastDiskRate);
        total += *record->time;
    }
    return total > 0 ? Dependence{sum.cpu / total, sum.memory / total, sum.disk / total}
                     : Dependence();
}

Slowdown Transfer::to(const Machine& machine) const {
    if (!home.name.empty() && machine.name == home.name) {
        return {machine.name};
    }
    if (const auto known = std::ranges::find(measured, machine.name, &Slowdown::machine);
        known != measured.end()) {
        return *known;
    }
    if (home.rates && machine.rates) {
        return {machine.name, factorByRates(dependence, *home.rates, *machine.rates),
                *home.rates == *machine.rates ? 0 : doubtOfRates};
    }
    return {machine.name, home.speed / machine.speed};
}

Transfer readTransfer(const Field& field) {
    field.allowOnly({"name", "speed", "rates", "depends_on", "elsewhere"});
    Transfer transfer{{field.textOf("name")}};
    if (const auto speed = field.find("speed")) {
        transfer.home.speed = speed->positiveAmount();
    }
    if (const auto rates = field.find("rates")) {
        transfer.home.rates = readRates(*rates);
    }
    if (const auto shares = field.find("depends_on")) {
        transfer.dependence = readDependence(*shares);
    }
    for (const Field& entry : field.entriesOf("elsewhere")) {
        entry.allowOnly({"factor", "doubt"});
        transfer.measured.push_back({entry.key(), entry.require("factor").positiveAmount(),
                                     entry.require("doubt").amount()});
    }
    return transfer;
}

Tree toTree(const Transfer& transfer) {
    Tree shares = Tree::map();
    shares.set("cpu", Tree::number(transfer.dependence.cpu));
    shares.set("memory", Tree::number(transfer.dependence.memory));
    shares.set("disk", Tree::number(transfer.dependence.disk));
    Tree elsewhere = Tree::map();
    for (const Slowdown& slowdown : transfer.measured) {
        Tree entry = Tree::map();
        entry.set("factor", Tree::number(slowdown.factor));
        entry.set("doubt", Tree::number(slowdown.doubt));
        elsewhere.set(slowdown.machine, std::move(entry));
    }
    Tree tree = Tree::map();
    tree.setIfAny("name", Tree::text(transfer.home.name));
    tree.set("speed", Tree::number(transfer.home.speed));
    tree.setIfAny("rates", transfer.home.rates ? toTree(*transfer.home.rates) : Tree());
    tree.set("depends_on", std::move(shares));
    tree.setIfAny("elsewhere", std::move(elsewhere));
    return tree;
}

} // namespace forerun::scaling
