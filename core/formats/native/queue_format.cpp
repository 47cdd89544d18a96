#include "core/formats/native/queue_format.h"

#include "core/base/text.h"
#include "core/workflow/time_law.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <ctime>

namespace forerun {
namespace {

Tree durationTree(double seconds) {
    return Tree::numberOrText(exactQuantity(seconds, dimension::time));
}

WaitLaw readPercentiles(const Field& field) {
    const std::vector<Field> items = field.items();
    WaitLaw::Quantiles quantiles{};
    for (std::size_t i = 0; i < std::min(items.size(), quantiles.size()); ++i) {
        quantiles[i] = items[i].amount(dimension::time);
    }
    if (items.size() != quantiles.size() || !std::ranges::is_sorted(quantiles)) {
        field.fail("'percentiles' are not seven times in rising order",
                   "give the 5th, 25th, 50th, 75th, 90th, 95th and 99th, or give 'wait'");
    }
    return WaitLaw(quantiles);
}

Queue::Row readWaitRow(const Field& field) {
    Queue::Row row;
    if (const auto cores = field.find("cores")) {
        row.cores = cores->positiveAmount();
    }
    if (const auto time = field.find("time")) {
        row.time = time->positiveAmount(dimension::time);
    }
    const auto spread = field.find("spread");
    if (const auto percentiles = field.find("percentiles")) {
        if (spread || field.find("wait")) {
            field.fail("the wait is given twice", "give 'wait' and 'spread', or 'percentiles'");
        }
        row.wait = readPercentiles(*percentiles);
    } else {
        row.wait =
            WaitLaw(Distribution(field.require("wait").amount(dimension::time),
                                 spread ? std::optional(readSpread(*spread)) : std::nullopt));
    }
    return row;
}

Tree waitRowTree(const Queue::Row& row) {
    Tree map = Tree::map();
    map.setIfAny("cores", std::isfinite(row.cores) ? Tree::number(row.cores) : Tree());
    map.setIfAny("time", std::isfinite(row.time) ? durationTree(row.time) : Tree());
    if (const auto& declared = row.wait.declared()) {
        map.set("wait", durationTree(declared->mean()));
        return map.setIfAny("spread",
                            declared->spread() ? Tree::number(*declared->spread()) : Tree());
    }
    Tree percentiles = Tree::list();
    for (const double level : WaitLaw::levels) {
        percentiles.children.push_back(Tree::number(row.wait.quantile(level)));
    }
    return map.set("percentiles", std::move(percentiles));
}

// Without a zone it is this computer's time, as Slurm prints it.
std::optional<double> unixTimeOf(std::string text) {
    std::ranges::replace(text, 'T', ' ');
    for (const std::string_view form :
         {"%Y-%m-%d %H:%M:%S %z", "%Y-%m-%d %H:%M %z", "%Y-%m-%d %H:%M:%S", "%Y-%m-%d %H:%M"}) {
        std::tm parts{.tm_isdst = -1};
        const char* end = ::strptime(text.c_str(), std::string(form).c_str(), &parts);
        if (end != nullptr && *end == '\0') {
            const long offset = parts.tm_gmtoff;
            const int day = parts.tm_mday;
            const std::time_t time =
                form.ends_with('z') ? ::timegm(&parts) - offset : std::mktime(&parts);
            return parts.tm_mday == day ? std::optional(static_cast<double>(time)) : std::nullopt;
        }
    }
    return std::nullopt;
}

} // namespace

Queue readQueue(const Field& field) {
    field.allowOnly({"log", "name", "wait", "spread", "waits"});
    Queue queue{field.textOf("log"), field.textOf("name")};
    for (const Field& item : field.itemsOf("waits")) {
        item.allowOnly({"cores", "time", "wait", "spread", "percentiles"});
        queue.rows.push_back(readWaitRow(item));
    }
    if (field.find("wait") || field.find("spread")) {
        queue.rows.push_back(readWaitRow(field));
    }
    std::ranges::stable_sort(queue.rows, {},
                             [](const Queue::Row& row) { return std::pair(row.cores, row.time); });
    return queue;
}

Tree toTree(const Queue& queue) {
    Tree rows = Tree::list();
    std::ranges::transform(queue.rows, std::back_inserter(rows.children), waitRowTree);
    Tree map = Tree::map();
    map.setIfAny("log", Tree::text(queue.log));
    map.setIfAny("name", Tree::text(queue.name));
    return map.setIfAny("waits", std::move(rows));
}

Reservation readReservation(const Field& field, int nodes) {
    field.allowOnly({"name", "nodes", "start", "duration"});
    Reservation reservation{.name = field.textOf("name"),
                            .nodes = field.require("nodes").whole(1, nodes),
                            .length = field.require("duration").positiveAmount(dimension::time)};
    if (const auto start = field.find("start")) {
        const auto date = unixTimeOf(start->text());
        const auto seconds = date ? date : parseQuantity(start->text(), dimension::time);
        if (!(seconds >= 0)) {
            start->fail(fmt::format("'start' is {}", inQuotes(start->text())),
                        "give a date and a time such as 2030-03-01 09:00, or a time from the "
                        "start of the run such as 2h");
        }
        reservation.start = *seconds;
        reservation.isDated = date.has_value();
    }
    return reservation;
}

Tree toTree(const Reservation& reservation) {
    Tree map = Tree::map();
    map.setIfAny("name", Tree::text(reservation.name));
    map.set("nodes", Tree::number(reservation.nodes));
    map.set("start", Tree::numberOrText(startText(reservation)));
    return map.set("duration", durationTree(reservation.length));
}

std::string startText(const Reservation& reservation) {
    if (!reservation.isDated) {
        return exactQuantity(reservation.start, dimension::time);
    }
    const auto time = static_cast<std::time_t>(reservation.start);
    std::tm parts{};
    ::localtime_r(&time, &parts);
    std::array<char, 64> text{};
    return {text.data(), std::strftime(text.data(), text.size(), "%Y-%m-%d %H:%M:%S %z", &parts)};
}

} // namespace forerun
