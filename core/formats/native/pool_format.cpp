#include "core/base/text.h"
#include "core/formats/native/native.h"

#include <fmt/format.h>

namespace forerun {
namespace {

SlurmTarget readSlurm(const Field& field) {
    field.allowOnly({"partition", "host"});
    return {field.textOf("partition"), field.textOf("host")};
}

Cluster readCluster(const Field& field) {
    field.allowOnly({"name", "nodes", "cores", "speed", "memory", "price", "local", "slurm"});
    Cluster cluster{field.require("name").name(), field.require("nodes").whole(1, mostNodes)};
    if (const auto cores = field.find("cores")) {
        cluster.cores = cores->whole(1, mostCores);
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
    field.allowOnly({"between", "bandwidth", "latency"});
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
    return map;
}

Tree clusterTree(const Cluster& cluster) {
    Tree map = Tree::map();
    map.set("name", Tree::text(cluster.name));
    map.set("nodes", Tree::number(cluster.nodes));
    map.set("cores", Tree::number(cluster.cores));
    map.set("speed", Tree::number(cluster.speed));
    map.setIfAny("memory", quantityTree(cluster.memory, dimension::size));
    map.setIfAny("price", quantityTree(cluster.price, dimension::none));
    map.setIfAny("local", cluster.local ? Tree::truth(true) : Tree());
    if (cluster.slurm) {
        Tree slurm = Tree::map();
        slurm.setIfAny("partition", Tree::text(cluster.slurm->partition));
        slurm.setIfAny("host", Tree::text(cluster.slurm->host));
        map.set("slurm", std::move(slurm));
    }
    return map;
}

} // namespace

Pool readPool(const Field& root) {
    checkFormatVersion(root, poolFormatVersion);
    root.allowOnly({"version", "name", "clusters", "network", "links"});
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
        network->allowOnly({"bandwidth", "latency"});
        pool.network = readChannel(*network);
    }
    for (const Field& item : root.itemsOf("links")) {
        pool.links.push_back(readLink(item, pool));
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
    return root;
}

} // namespace forerun
