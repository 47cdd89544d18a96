#include "widgets/pools/pool_edits.h"

#include "core/base/text.h"
#include "core/execution/benchmark/own_cluster.h"
#include "core/formats/native/field_text.h"
#include "core/formats/native/native.h"
#include "widgets/common/facts/words.h"
#include "widgets/document/edits.h"

#include <algorithm>
#include <set>

namespace forerun {
namespace {

Tree& childNamed(Tree& map, const std::string& key) {
    const auto found = std::ranges::find(map.children, key, &Tree::key);
    return found != map.children.end() ? *found : map.set(key, Tree::map()).children.back();
}

void replaceValue(Tree& map, const std::string& key, const QString& text) {
    std::erase_if(map.children, [&](const Tree& entry) { return entry.key == key; });
    map.setIfAny(key, Tree::text(text.trimmed().toStdString()));
}

} // namespace

void PoolEdits::newPool() {
    Pool pool{.name = tr("new pool").toStdString()};
    pool.clusters.add({.name = tr("cluster").toStdString()});
    Edits(document_).addPool(tr("New pool"), std::move(pool));
}

void PoolEdits::duplicatePool() {
    pool_.name = tr("%1 copy").arg(qt(pool_.name)).toStdString();
    Edits(document_).addPool(tr("Duplicate pool"), pool_);
}

void PoolEdits::renamePool(const QString& name) {
    Project project = document_.project();
    const std::string wanted = name.trimmed().toStdString();
    if (wanted == pool_.name) {
        return;
    }
    if (wanted.empty() || std::ranges::count(project.pools.names(), wanted) > 0) {
        refuse(wanted.empty() ? tr("a pool needs a name")
                              : tr("there is already a pool %1").arg(qt(inQuotes(wanted))),
               tr("give it one of its own"));
        return;
    }
    pool_.name = wanted;
    if (!project.pools.active()) {
        Edits(document_).addPool(tr("Rename pool"), pool_);
        return;
    }
    project.pools.replaceActive(pool_);
    document_.edit(tr("Rename pool"), std::move(project));
}

std::string PoolEdits::addCluster() {
    return append({.name = tr("cluster").toStdString()});
}

std::string PoolEdits::duplicateCluster(ClusterId id) {
    const ClusterId copy(pool_.clusters.size());
    for (const Link& link : std::vector(pool_.links)) {
        if (link.first == id || link.second == id) {
            pool_.links.push_back({link.first == id ? copy : link.first,
                                   link.second == id ? copy : link.second, link.channel});
        }
    }
    return append(pool_.clusters[id]);
}

void PoolEdits::removeCluster(ClusterId id) {
    std::erase_if(pool_.links,
                  [&](const Link& link) { return link.first == id || link.second == id; });
    Tree root = toTree(pool_);
    auto& clusters = childNamed(root, "clusters").children;
    clusters.erase(clusters.begin() + static_cast<std::ptrdiff_t>(id.index()));
    commit(root);
}

void PoolEdits::renameCluster(ClusterId id, const QString& name) {
    pool_.clusters[id].name = name.trimmed().toStdString();
    commit(toTree(pool_));
}

void PoolEdits::setAvailable(ClusterId id, bool available) {
    pool_.clusters[id].available = available;
    commit(toTree(pool_));
}

bool PoolEdits::setTarget(ClusterId id, bool local, std::optional<SlurmTarget> slurm) {
    pool_.clusters[id].local = local;
    pool_.clusters[id].slurm = std::move(slurm);
    return commit(toTree(pool_));
}

std::string PoolEdits::setOwnMeasures(const Rates& rates, const Processor& processor) {
    if (!document_.project().pools.active()) {
        pool_.clusters[ClusterId(0)].name = shortHostName(); // As trials call it.
    }
    std::string name = ownClusterName(pool_);
    commit(toTree(withProcessor(withRates(pool_, name, rates), name, processor)));
    return name;
}

void PoolEdits::addLink(ClusterId from) {
    std::set<std::pair<ClusterId, ClusterId>> linked;
    for (const Link& link : pool_.links) {
        linked.insert({{link.first, link.second}, {link.second, link.first}});
    }
    const std::size_t count = pool_.clusters.size();
    for (std::size_t turn = 0; turn < count * count; ++turn) {
        const ClusterId first((from.index() + (turn / count)) % count);
        const ClusterId second((first.index() + turn + 1) % count);
        if (!linked.contains({first, second})) {
            pool_.links.push_back({first, second, pool_.network});
            commit(toTree(pool_));
            return;
        }
    }
    refuse(tr("every two clusters already have a link"), tr("edit the one that you need"));
}

void PoolEdits::removeLink(std::size_t link) {
    pool_.links.erase(pool_.links.begin() + static_cast<std::ptrdiff_t>(link));
    commit(toTree(pool_));
}

void PoolEdits::setLinkEnd(std::size_t link, std::size_t end, const QString& cluster) {
    if (const auto id = pool_.find(cluster.toStdString())) {
        (end == 0 ? pool_.links[link].first : pool_.links[link].second) = *id;
        commit(toTree(pool_));
    }
}

void PoolEdits::setQueue(ClusterId id, Queue queue) {
    pool_.clusters[id].queue = std::move(queue);
    commit(toTree(pool_));
}

void PoolEdits::setUsualWait(ClusterId id, const QString& text) {
    pool_.clusters[id].queue.rows.clear();
    setClusterValue(id, "queue.wait", text);
}

// It begins as the cluster's last one ends, so that the two do not claim the same nodes.
void PoolEdits::addReservation(ClusterId id) {
    constexpr double hour = 3600;
    std::vector<Reservation>& held = pool_.clusters[id].reservations;
    const Reservation last = held.empty() ? Reservation() : held.back();
    held.push_back({.start = last.start + last.length, .isDated = last.isDated, .length = hour});
    commit(toTree(pool_));
}

void PoolEdits::removeReservation(ClusterId id, std::size_t index) {
    std::vector<Reservation>& held = pool_.clusters[id].reservations;
    held.erase(held.begin() + static_cast<std::ptrdiff_t>(index));
    commit(toTree(pool_));
}

void PoolEdits::moveReservation(ClusterId id, std::size_t index, const QString& cluster) {
    if (const auto other = pool_.find(cluster.toStdString()); other && other != id) {
        pool_.clusters[*other].reservations.push_back(pool_.clusters[id].reservations[index]);
        removeReservation(id, index);
    }
}

void PoolEdits::setReservationValue(ClusterId id, std::size_t index, const std::string& key,
                                    const QString& text) {
    Tree root = toTree(pool_);
    Tree& cluster = childNamed(root, "clusters").children[id.index()];
    replaceValue(childNamed(cluster, "reservations").children[index], key, text);
    commit(root);
}

void PoolEdits::setClusterValue(ClusterId id, const std::string& key, const QString& text) {
    commit([&] { return withClusterField(pool_, {id}, key, text.toStdString()); });
}

// The other of the two starts at a usual value, as one cannot be without it.
void PoolEdits::setFailureValue(ClusterId id, const std::string& key, const QString& text) {
    constexpr Failures usual{365 * 86'400, 3'600};
    std::optional<Failures>& failures = pool_.clusters[id].failures;
    failures = text.trimmed().isEmpty() ? std::nullopt : std::optional(failures.value_or(usual));
    setClusterValue(id, "failures." + key, text);
}

void PoolEdits::setFailures(const std::map<std::string, Failures>& failures) {
    for (const auto& [cluster, own] : failures) {
        pool_.clusters[pool_.find(cluster).value()].failures = own;
    }
    commit(toTree(pool_));
}

void PoolEdits::setChannelValue(std::optional<std::size_t> link, const std::string& key,
                                const QString& text) {
    Tree root = toTree(pool_);
    replaceValue(link ? childNamed(root, "links").children[*link] : childNamed(root, "network"),
                 key, text);
    commit(root);
}

std::string PoolEdits::append(Cluster cluster) {
    const std::string stem = cluster.name;
    for (int number = 2; pool_.find(cluster.name); ++number) {
        cluster.name = stem + "-" + std::to_string(number);
    }
    pool_.clusters.add(cluster);
    commit(toTree(pool_));
    return cluster.name;
}

// The edit goes through the pool file's reader, so that it meets the same rules and messages.
bool PoolEdits::commit(const Tree& root) {
    const std::string noFile;
    return commit([&] { return readPool(Field(root, noFile)); });
}

bool PoolEdits::commit(const std::function<Pool()>& read) {
    try {
        Pool pool = read();
        if (pool != document_.project().pool()) {
            Edits(document_).changePool(std::move(pool));
        }
        return true;
    } catch (const InputError& error) {
        document_.report({error.diagnostic()});
        return false;
    }
}

void PoolEdits::refuse(const QString& problem, const QString& remedy) {
    document_.report({{Severity::Error, {}, problem.toStdString(), remedy.toStdString()}});
}

} // namespace forerun
