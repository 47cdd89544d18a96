#include "core/formats/simgrid/attributes.h"

#include "core/base/amount_limits.h"
#include "core/base/text.h"

#include <fmt/format.h>

#include <cmath>
#include <map>

namespace forerun::simgrid {
namespace {

using Units = std::map<std::string, double, std::less<>>;

Units withPrefixes(const Units& plain) {
    const Units prefixes{{"", 1},        {"k", 1e3},     {"K", 1e3},     {"M", 1e6},
                         {"G", 1e9},     {"T", 1e12},    {"P", 1e15},    {"E", 1e18},
                         {"Ki", 0x1p10}, {"Mi", 0x1p20}, {"Gi", 0x1p30}, {"Ti", 0x1p40},
                         {"kilo", 1e3},  {"mega", 1e6},  {"giga", 1e9},  {"tera", 1e12}};
    Units units{{"", 1}};
    for (const auto& [symbol, worth] : plain) {
        for (const auto& [prefix, factor] : prefixes) {
            units[prefix + symbol] = worth * factor;
        }
    }
    return units;
}

[[noreturn]] void refuseAttribute(const XmlDocument& document, pugi::xml_node element,
                                  const char* name, std::string_view example) {
    throw InputError(document.locationOf(element),
                     fmt::format("'{}' is {}", name, inQuotes(element.attribute(name).value())),
                     fmt::format("write it like {}", example));
}

// Of a list, such as the speeds of a host's power states, the first counts.
std::optional<double> amountIn(std::string_view text, const Units& units, double least) {
    text = trim(text.substr(0, text.find(',')));
    const std::size_t end = text.find_last_of("0123456789.") + 1;
    const auto number = parseNumber(text.substr(0, end));
    const auto unit = units.find(trim(text.substr(end)));
    if (!number || unit == units.end()) {
        return std::nullopt;
    }
    const double amount = *number * unit->second;
    return amount >= least && amount <= largestAmount ? std::optional(amount) : std::nullopt;
}

std::optional<double> wholeIn(std::string_view text) {
    const auto number = parseNumber(trim(text));
    return number && *number == std::floor(*number) ? number : std::nullopt;
}

} // namespace

double flopRateOf(const XmlDocument& document, pugi::xml_node element) {
    static const Units units = withPrefixes({{"f", 1}, {"flops", 1}});
    const char* name = element.attribute("power").empty() ? "speed" : "power";
    const auto rate = amountIn(document.require(element, name), units, 1e-9);
    if (!rate) {
        refuseAttribute(document, element, name, "2.5Gf");
    }
    return *rate;
}

int coresOf(const XmlDocument& document, pugi::xml_node element) {
    const auto cores = wholeIn(element.attribute("core").as_string("1"));
    if (!cores || *cores < 1 || *cores > mostCores) {
        refuseAttribute(document, element, "core", "8");
    }
    return static_cast<int>(*cores);
}

int nodesOf(const XmlDocument& document, pugi::xml_node element) {
    double nodes = 0;
    for (const std::string& range : split(document.require(element, "radical"), ',')) {
        const std::size_t dash = range.find('-');
        const auto first = wholeIn(range.substr(0, dash));
        const auto last = wholeIn(range.substr(dash + 1));
        if (!first || !last || *last < *first || nodes + *last - *first >= mostNodes) {
            refuseAttribute(document, element, "radical",
                            fmt::format("0-9,12, for at most {}", counted(mostNodes, "node")));
        }
        nodes += *last - *first + 1;
    }
    return static_cast<int>(nodes);
}

Channel channelOf(const XmlDocument& document, pugi::xml_node element, const char* bandwidth,
                  const char* latency) {
    static const Units rates = withPrefixes({{"Bps", 1}, {"bps", 0.125}});
    static const Units times{{"", 1},       {"s", 1},  {"ms", 1e-3}, {"us", 1e-6}, {"ns", 1e-9},
                             {"ps", 1e-12}, {"m", 60}, {"h", 3600},  {"d", 86400}, {"w", 604800}};
    Channel channel;
    if (const std::string_view text = element.attribute(bandwidth).value(); !text.empty()) {
        const auto rate = amountIn(text, rates, 0);
        if (!rate) {
            refuseAttribute(document, element, bandwidth, "125MBps");
        }
        // A backbone of zero bandwidth is SimGrid's way to say that there is none.
        channel.bandwidth = *rate >= smallestDivisor ? rate : std::nullopt;
    }
    if (const std::string_view text = element.attribute(latency).value(); !text.empty()) {
        channel.latency = amountIn(text, times, 0);
        if (!channel.latency) {
            refuseAttribute(document, element, latency, "50us");
        }
    }
    return channel;
}

} // namespace forerun::simgrid
