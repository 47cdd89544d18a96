#include "core/models/layered/hardware.h"

#include "core/base/amount_limits.h"
#include "core/base/text.h"
#include "core/base/units.h"
#include "core/models/demand/tariff.h"
#include <fmt/format.h>

namespace forerun::layered {
namespace {

double amountIn(const Statement& statement, std::string_view text, Dimension of = dimension::none) {
    statement.requireBlock(false);
    const auto value = parseQuantity(trim(text), of);
    if (!value || *value < smallestDivisor || *value > largestAmount) {
        statement.fail(fmt::format("{} is {}", inQuotes(statement.word), inQuotes(trim(text))),
                       of == dimension::none ? "give a number above zero"
                                             : std::string(howToWrite(of)));
    }
    return *value;
}

int countIn(const Statement& statement, int most) {
    const double value = amountIn(statement, statement.rest);
    if (value != std::floor(value) || value > most) {
        statement.fail(fmt::format("{} is {}", inQuotes(statement.word), inQuotes(statement.rest)),
                       fmt::format("give a whole number up to {}", most));
    }
    return static_cast<int>(value);
}

Supply supplyIn(const Statement& statement) {
    const auto [latency, bandwidth] =
        statement.around(statement.rest, ",", statement.word + " 2us, 10GB/s");
    return {amountIn(statement, latency, dimension::time),
            amountIn(statement, bandwidth, dimension::rate)};
}

void readCpu(const Statement& part, Hardware& hardware) {
    Processor& processor = *hardware.machine.processor;
    for (const Statement& entry : part.block) {
        double* figure = entry.word == "ghz"       ? &processor.gigahertz
                         : entry.word == "ipc"     ? &processor.instructionsOfCycle
                         : entry.word == "stretch" ? &hardware.stretch
                                                   : nullptr;
        if (figure == nullptr) {
            entry.refuse({"ghz", "ipc", "stretch"});
        }
        *figure = amountIn(entry, entry.rest);
    }
}

void readMemory(const Statement& part, Processor& processor) {
    processor.caches.clear();
    for (const Statement& entry : part.block) {
        if (entry.word == "main") {
            processor.memory.bandwidth = amountIn(entry, entry.rest, dimension::rate);
        } else if (entry.word == "cache") {
            const auto [size, bandwidth] = entry.around(entry.rest, ",", "cache 32KiB, 150GB/s");
            processor.caches.push_back({{amountIn(entry, size, dimension::size)},
                                        {0, amountIn(entry, bandwidth, dimension::rate)}});
        } else {
            entry.refuse({"cache", "main"});
        }
    }
    std::ranges::sort(processor.caches, {},
                      [](const CacheLevel& level) { return level.cache.bytes; });
}

void readNetwork(const Statement& part, Machine& machine) {
    for (const Statement& entry : part.block) {
        if (entry.word == "local") {
            machine.processor->messages = supplyIn(entry);
        } else if (entry.word == "remote") {
            const Supply supply = supplyIn(entry);
            machine.network = {supply.bandwidth, supply.latency};
        } else {
            entry.refuse({"local", "remote"});
        }
    }
}

} // namespace

Hardware readHardware(const Statement& definition) {
    Hardware hardware{definition.place,
                      {.name = definition.nameIn(definition.rest),
                       .processor = demand::usualProcessor(),
                       .cores = 1}};
    for (const Statement& part : definition.block) {
        if (part.word == "nodes") {
            hardware.nodes = countIn(part, mostNodesOfTask);
        } else if (part.word == "cores") {
            hardware.machine.cores = countIn(part, mostCores);
        } else if (part.word == "speed") {
            hardware.machine.speed = amountIn(part, part.rest);
        } else if (part.word == "cpu" || part.word == "memory" || part.word == "network") {
            part.requireBlock(true);
            part.word == "cpu"      ? readCpu(part, hardware)
            : part.word == "memory" ? readMemory(part, *hardware.machine.processor)
                                    : readNetwork(part, hardware.machine);
        } else {
            part.refuse({"nodes", "cores", "speed", "cpu", "memory", "network"});
        }
    }
    return hardware;
}

std::string hardwareText(const Machine& machine) {
    std::string name = isLetter(machine.name.empty() ? '0' : machine.name.front())
                           ? machine.name
                           : "host_" + machine.name;
    std::ranges::replace_if(name, std::not_fn(isNameCharacter), '_');
    const Processor& processor = machine.processor.value();
    const auto rate = [](double value) { return exactQuantity(value, dimension::rate); };
    std::string text = fmt::format(
        "hardware {} {{\n    cores {}\n    cpu {{ ghz {}; ipc {} }}\n    memory {{\n", name,
        machine.cores.value_or(1), processor.gigahertz, processor.instructionsOfCycle);
    for (const auto& [cache, supply] : processor.caches) {
        text += fmt::format("        cache {}, {}\n", exactQuantity(cache.bytes, dimension::size),
                            rate(supply.bandwidth));
    }
    text += fmt::format("        main {}\n    }}\n", rate(processor.memory.bandwidth));
    if (processor.messages) {
        text += fmt::format("    network {{ local {}, {} }}\n",
                            exactQuantity(processor.messages->latency, dimension::time),
                            rate(processor.messages->bandwidth));
    }
    return text + "}\n";
}

} // namespace forerun::layered
