#include "core/pool/processor_format.h"

#include "core/base/text.h"

#include <fmt/format.h>

#include <bit>
#include <cmath>

namespace forerun {
namespace {

constexpr double fastestClock = 100;
constexpr int mostWays = 1 << 30;
constexpr int longestLine = 1 << 30;

bool isLineSize(double bytes) {
    return bytes >= 1 && bytes <= longestLine && bytes == std::floor(bytes) &&
           std::has_single_bit(static_cast<unsigned>(bytes));
}

int readLineSize(const Field& entry, std::string_view key, int usual) {
    const auto field = entry.find(key);
    if (field && !isLineSize(field->amount(dimension::size))) {
        field->fail(fmt::format("{} is {}", field->label(), inQuotes(field->text())),
                    fmt::format("give a power of two, such as {}", usual));
    }
    return field ? static_cast<int>(field->amount(dimension::size)) : usual;
}

int readWays(const Field& entry) {
    const auto ways = entry.find("ways");
    return ways ? ways->whole(0, mostWays) : 0;
}

void readIfGiven(const Field& entry, std::string_view key, Dimension of, double& value) {
    if (const auto field = entry.find(key)) {
        value = field->positiveAmount(of);
    }
}

Supply readSupply(const Field& entry) {
    constexpr double longestLatency = 1e-3;
    const Field latency = entry.require("latency");
    if (latency.positiveAmount(dimension::time) > longestLatency) {
        latency.fail(
            fmt::format("'latency' is {}", formatDuration(latency.amount(dimension::time))),
            "give its unit, as in 4ns");
    }
    return {latency.amount(dimension::time),
            entry.require("bandwidth").positiveAmount(dimension::rate)};
}

Tree amountTree(double value, Dimension of) {
    return Tree::numberOrText(exactQuantity(value, of));
}

Tree withSupply(Tree map, const Supply& supply) {
    map.set("latency", amountTree(supply.latency, dimension::time));
    map.set("bandwidth", amountTree(supply.bandwidth, dimension::rate));
    return map;
}

} // namespace

Processor readProcessor(const Field& field) {
    field.allowOnly(
        {"core", "ghz", "ipc", "caches", "memory", "overlap", "tlb", "fresh_memory", "messages"});
    Processor processor{.core = field.textOf("core"),
                        .gigahertz = field.require("ghz").positiveAmount()};
    if (processor.gigahertz > fastestClock) {
        field.require("ghz").fail(fmt::format("'ghz' is {}", processor.gigahertz),
                                  "give it in GHz, as in 2.7");
    }
    readIfGiven(field, "ipc", dimension::none, processor.instructionsOfCycle);
    readIfGiven(field, "overlap", dimension::none, processor.overlap);
    readIfGiven(field, "fresh_memory", dimension::rate, processor.freshMemoryRate);
    for (const Field& entry : field.require("caches").items()) {
        entry.allowOnly({"size", "ways", "line", "latency", "bandwidth"});
        const Cache cache{entry.require("size").positiveAmount(dimension::size), readWays(entry),
                          readLineSize(entry, "line", Cache().lineBytes)};
        if (!processor.caches.empty() && cache.bytes <= processor.caches.back().cache.bytes) {
            entry.fail("this cache is no larger than the one before",
                       "list the data caches from the first level on");
        }
        processor.caches.push_back({cache, readSupply(entry)});
    }
    if (processor.caches.empty()) {
        field.fail("the processor has no cache", "list them, as `forerun calibrate` does");
    }
    if (const auto memory = field.find("memory")) {
        memory->allowOnly({"latency", "bandwidth"});
        processor.memory = readSupply(*memory);
    }
    if (const auto messages = field.find("messages")) {
        messages->allowOnly({"latency", "bandwidth"});
        processor.messages = readSupply(*messages);
    }
    if (const auto tlb = field.find("tlb")) {
        tlb->allowOnly({"entries", "ways", "page", "latency"});
        const int page = readLineSize(*tlb, "page", 4096);
        processor.tlb = {tlb->require("entries").positiveAmount() * page, readWays(*tlb), page};
        readIfGiven(*tlb, "latency", dimension::time, processor.tlbLatency);
    }
    return processor;
}

Tree toTree(const Processor& processor) {
    const auto waysTree = [](const Cache& cache) {
        return cache.ways > 0 ? Tree::number(cache.ways) : Tree();
    };
    Tree caches = Tree::list();
    for (const auto& [cache, supply] : processor.caches) {
        Tree entry = Tree::map();
        entry.set("size", amountTree(cache.bytes, dimension::size));
        entry.setIfAny("ways", waysTree(cache));
        entry.set("line", Tree::number(cache.lineBytes));
        caches.children.push_back(withSupply(std::move(entry), supply));
    }
    Tree map = Tree::map();
    map.setIfAny("core", Tree::text(processor.core));
    map.set("ghz", Tree::number(processor.gigahertz));
    map.set("ipc", Tree::number(processor.instructionsOfCycle));
    map.set("caches", std::move(caches));
    map.set("memory", withSupply(Tree::map(), processor.memory));
    map.set("overlap", Tree::number(processor.overlap));
    if (processor.tlb) {
        Tree tlb = Tree::map();
        tlb.set("entries", Tree::number(processor.tlb->lines()));
        tlb.setIfAny("ways", waysTree(*processor.tlb));
        tlb.set("page", amountTree(processor.tlb->lineBytes, dimension::size));
        tlb.set("latency", amountTree(processor.tlbLatency, dimension::time));
        map.set("tlb", std::move(tlb));
    }
    map.set("fresh_memory", amountTree(processor.freshMemoryRate, dimension::rate));
    map.setIfAny("messages",
                 processor.messages ? withSupply(Tree::map(), *processor.messages) : Tree());
    return map;
}

Cache parseCache(std::string_view text) {
    const std::vector<std::string> parts = split(text, ',');
    const auto part = [&](std::size_t at, Dimension of, double usual) {
        return at < parts.size() ? parseQuantity(trim(parts[at]), of).value_or(-1) : usual;
    };
    const double bytes = part(0, dimension::size, -1);
    const double ways = part(1, dimension::none, 0);
    const double line = part(2, dimension::size, Cache().lineBytes);
    if (parts.size() > 3 || !isLineSize(line) || ways < 0 || ways > mostWays ||
        ways != std::floor(ways) || bytes < line * std::max(ways, 1.0)) {
        throw InputError({}, fmt::format("{} is no cache", inQuotes(text)),
                         "write its size, ways and line, as in 32KiB,8,64; 0 ways are any number");
    }
    return {bytes, static_cast<int>(ways), static_cast<int>(line)};
}

std::string describe(const Cache& cache) {
    return fmt::format("{}, {}, lines of {}", formatMemory(cache.bytes),
                       cache.ways > 0 ? counted(cache.ways, "way") : "fully associative",
                       formatMemory(cache.lineBytes));
}

} // namespace forerun
