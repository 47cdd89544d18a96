#include "core/base/text.h"
#include "core/formats/native/native.h"
#include "core/formats/native/queue_format.h"
#include "core/pool/processor_format.h"
#include "core/pool/rates_format.h"
#include "core/workflow/time_law.h"

#include <fmt/format.h>

#include <algorithm>

namespace forerun {
namespace {

SlurmTarget readSlurm(const Field& field) {
    field.allowOnly({"partition", "host", "workdir", "options", "fetch"});
    SlurmTarget target{field.textOf("partition"), field.textOf("host"), field.textOf("workdir")};
    for (const Field& option : field.itemsOf("options")) {
        target.options.push_back(option.name());
    }
    if (const auto fetch = field.find("fetch")) {
        if (fetch->text() != "all" && fetch->text() != "needed") {
            fetch->fail(fmt::format("'fetch' is {}", inQuotes(fetch->text())),
                        suggestion(fetch->text(), {"all", "needed"}));
        }
        target.fetchesAll = fetch->text() == "all";
    }
    return target;
}

// A count, "32+" for at least that many, or "unknown".
void readCoreCount(const Field& field, Cluster& cluster) {
    const std::string& text = field.text();
    if (text == "unknown") {
        cluster.coreCount = CoreCount::Unknown;
    } else if (text.ends_with('+')) {
        Tree least = Tree::text(text.substr(0, text.size() - 1));
        least.key = field.key();
        least.line = field.location().line;
        cluster.cores = Field(least, field.location().file).whole(1, mostCores);
        cluster.coreCount = CoreCount::AtLeast;
    } else {
        cluster.cores = field.whole(1, mostCores);
    }
}

double readLoad(const Field& field) {
    const std::string& text = field.text();
    const bool isPercent = text.ends_with('%');
    const auto number = parseNumber(trim(text.substr(0, text.size() - (isPercent ? 1 : 0))));
    const double load = number.value_or(-1) / (isPercent ? 100 : 1);
    if (load < 0 || load >= 1) {
        field.fail(fmt::format("'load' is {}", inQuotes(text)),
                   "give the share that others take, from 0 to below 1, as in 0.25 or 25%");
    }
    return load;
}

Partition readPartition(const Field& field) {
    field.allowOnly({"name", "time_limit", "default"});
    Partition partition{field.require("name").name()};
    if (const auto limit = field.find("time_limit")) {
        partition.timeLimit = limit->positiveAmount(dimension::time);
    }
    if (const auto isDefault = field.find("default")) {
        partition.isDefault = isDefault->truth();
    }
    return partition;
}

Failures readFailures(const Field& field) {
    field.allowOnly({"between", "repair"});
    return {field.require("between").positiveAmount(dimension::time),
            field.require("repair").amount(dimension::time)};
}

Cluster readCluster(const Field& field) {
    field.allowOnly({"name", "nodes", "cores", "speed", "memory", "price", "local", "slurm", "load",
                     "threads", "gpus", "available", "rates", "processor", "queue", "reservations",
                     "failures"});
    Cluster cluster{field.require("name").name(), field.require("nodes").whole(1, mostNodes)};
    if (const auto cores = field.find("cores")) {
        readCoreCount(*cores, cluster);
    }
    if (const auto threads = field.find("threads")) {
        cluster.threads = threads->whole(1, mostCores);
    }
    if (const auto gpus = field.find("gpus")) {
        cluster.gpus = gpus->whole(0, mostCores);
    }
    if (const auto load = field.find("load")) {
        cluster.load = readLoad(*load);
    }
    if (const auto available = field.find("available")) {
        cluster.available = available->truth();
    }
    if (const auto speed = field.find("speed")) {
        cluster.speed = speed->positiveAmount();
    }
    if (const auto memory = field.find("memory")) {
        cluster.memory = memory->positiveAmount(dimension::size);
    }
    if (const auto price = field.find("price")) {
        cluster.price = price->amount();
    }
    if (const auto local = field.find("local")) {
        cluster.local = local->truth();
    }
    if (const auto slurm = field.find("slurm")) {
        cluster.slurm = readSlurm(*slurm);
    }
    if (const auto rates = field.find("rates")) {
        cluster.rates = readRates(*rates);
    }
    if (const auto processor = field.find("processor")) {
        cluster.processor = readProcessor(*processor);
    }
    if (const auto queue = field.find("queue")) {
        cluster.queue = readQueue(*queue);
    }
    if (const auto failures = field.find("failures")) {
        cluster.failures = readFailures(*failures);
    }
    for (const Field& item : field.itemsOf("reservations")) {
        cluster.reservations.push_back(readReservation(item, cluster.nodes));
    }
    return cluster;
}

Channel readChannel(const Field& field) {
    Channel channel;
    if (const auto bandwidth = field.find("bandwidth")) {
        channel.bandwidth = bandwidth->positiveAmount(dimension::rate);
    }
    if (const auto latency = field.find("latency")) {
        channel.latency = latency->amount(dimension::time);
    }
    if (const auto spread = field.find("spread")) {
        channel.spread = readSpread(*spread);
    }
    return channel;
}

ClusterId clusterNamed(const Field& field, const Pool& pool) {
    const auto id = pool.find(field.text());
    if (!id) {
        field.fail(fmt::format("there is no cluster {}", inQuotes(field.text())),
                   suggestion(field.text(), pool.clusterNames()));
    }
    return *id;
}

Link readLink(const Field& field, const Pool& pool) {
    field.allowOnly({"between", "bandwidth", "latency", "spread"});
    const Field between = field.require("between");
    const std::vector<Field> ends = between.items();
    if (ends.size() != 2) {
        between.fail(fmt::format("'between' names {}", counted(ends.size(), "cluster")),
                     "name two, or the same one twice for the network inside it");
    }
    const Link link{clusterNamed(ends[0], pool), clusterNamed(ends[1], pool), readChannel(field)};
    for (const Link& other : pool.links) {
        if (std::minmax(other.first, other.second) == std::minmax(link.first, link.second)) {
            field.fail("these two clusters already have a link", "keep one of the two");
        }
    }
    return link;
}

Tree quantityTree(std::optional<double> value, Dimension of) {
    return value ? Tree::numberOrText(exactQuantity(*value, of)) : Tree();
}

Tree withChannel(Tree map, const Channel& channel) {
    map.setIfAny("bandwidth", quantityTree(channel.bandwidth, dimension::rate));
    map.setIfAny("latency", quantityTree(channel.latency, dimension::time));
    map.setIfAny("spread", channel.spread ? Tree::number(*channel.spread) : Tree());
    return map;
}

Tree coreCountTree(const Cluster& cluster) {
    if (cluster.coreCount == CoreCount::Exact) {
        return Tree::number(cluster.cores);
    }
    return Tree::text(cluster.coreCount == CoreCount::AtLeast ? fmt::format("{}+", cluster.cores)
                                                              : "unknown");
}

Tree partitionsTree(const Pool& pool) {
    Tree list = Tree::list();
    for (const Partition& partition : pool.partitions) {
        Tree& map = list.children.emplace_back(Tree::map());
        map.set("name", Tree::text(partition.name));
        map.setIfAny("time_limit", quantityTree(partition.timeLimit, dimension::time));
        map.setIfAny("default", partition.isDefault ? Tree::truth(true) : Tree());
    }
    return list;
}

Tree clusterTree(const Cluster& cluster) {
    Tree map = Tree::map();
    map.set("name", Tree::text(cluster.name));
    map.set("nodes", Tree::number(cluster.nodes));
    map.set("cores", coreCountTree(cluster));
    map.set("speed", Tree::number(cluster.speed));
    map.setIfAny("memory", quantityTree(cluster.memory, dimension::size));
    map.setIfAny("price", quantityTree(cluster.price, dimension::none));
    map.setIfAny("load", cluster.load > 0 ? Tree::number(cluster.load) : Tree());
    map.setIfAny("threads", cluster.threads > 1 ? Tree::number(cluster.threads) : Tree());
    map.setIfAny("gpus", cluster.gpus > 0 ? Tree::number(cluster.gpus) : Tree());
    map.setIfAny("available", cluster.available ? Tree() : Tree::truth(false));
    map.setIfAny("local", cluster.local ? Tree::truth(true) : Tree());
    if (cluster.slurm) {
        Tree slurm = Tree::map();
        slurm.setIfAny("partition", Tree::text(cluster.slurm->partition));
        slurm.setIfAny("host", Tree::text(cluster.slurm->host));
        slurm.setIfAny("workdir", Tree::text(cluster.slurm->workdir));
        slurm.setIfAny("options", Tree::listOfText(cluster.slurm->options));
        slurm.setIfAny("fetch", cluster.slurm->fetchesAll ? Tree() : Tree::text("needed"));
        map.set("slurm", std::move(slurm));
    }
    if (cluster.rates) {
        map.set("rates", toTree(*cluster.rates));
    }
    if (cluster.processor) {
        map.set("processor", toTree(*cluster.processor));
    }
    Tree reservations = Tree::list();
    for (const Reservation& reservation : cluster.reservations) {
        reservations.children.push_back(toTree(reservation));
    }
    map.setIfAny("queue", toTree(cluster.queue));
    map.setIfAny("reservations", std::move(reservations));
    if (cluster.failures) {
        Tree failures = Tree::map();
        failures.set("between", quantityTree(cluster.failures->between, dimension::time));
        map.set("failures",
                failures.set("repair", quantityTree(cluster.failures->repair, dimension::time)));
    }
    return map;
}

} // namespace

Pool readPool(const Field& root) {
    checkFormatVersion(root, poolFormatVersion);
    root.allowOnly({"version", "name", "clusters", "network", "links", "partitions"});
    Pool pool{root.textOf("name")};
    for (const Field& item : root.itemsOf("clusters")) {
        Cluster cluster = readCluster(item);
        if (pool.find(cluster.name)) {
            item.fail(fmt::format("the cluster name {} is used twice", inQuotes(cluster.name)),
                      "give each cluster its own name");
        }
        if (pool.clusters.size() == mostClusters) {
            item.fail(fmt::format("the pool has more than {}", counted(mostClusters, "cluster")),
                      "put like nodes in one cluster");
        }
        pool.clusters.add(std::move(cluster));
    }
    if (pool.clusters.empty()) {
        root.fail("the pool has no clusters", "list one, as in {name: main, nodes: 4}");
    }
    if (const auto network = root.find("network")) {
        network->allowOnly({"bandwidth", "latency", "spread"});
        pool.network = readChannel(*network);
    }
    for (const Field& item : root.itemsOf("links")) {
        pool.links.push_back(readLink(item, pool));
    }
    for (const Field& item : root.itemsOf("partitions")) {
        pool.partitions.push_back(readPartition(item));
    }
    return pool;
}

Tree toTree(const Pool& pool) {
    Tree clusters = Tree::list();
    for (const Cluster& cluster : pool.clusters) {
        clusters.children.push_back(clusterTree(cluster));
    }
    Tree links = Tree::list();
    for (const auto& [first, second, channel] : pool.links) {
        Tree map = Tree::map();
        map.set("between",
                Tree::listOfText({pool.clusters[first].name, pool.clusters[second].name}));
        links.children.push_back(withChannel(std::move(map), channel));
    }
    Tree root = Tree::map();
    root.set("version", Tree::number(poolFormatVersion));
    root.set("name", Tree::text(pool.name));
    root.set("clusters", std::move(clusters));
    root.setIfAny("network", withChannel(Tree::map(), pool.network));
    root.setIfAny("links", std::move(links));
    root.setIfAny("partitions", partitionsTree(pool));
    return root;
}

} // namespace forerun
