#include "core/formats/simgrid/platform.h"

#include "core/base/text.h"
#include "core/formats/simgrid/attributes.h"
#include "core/formats/simgrid/route_map.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace forerun {
namespace simgrid {
namespace {

// Each pair of clusters may need a link, so beyond this many the network is simplified.
constexpr std::size_t mostLinkedClusters = 64;

// A cluster, or a host as a cluster of one.
struct Site {
    Cluster cluster;
    Channel access; ///< From one of its nodes to where its routes start.
    Channel inside;
    bool isHost = false;
};

class PlatformReader {
public:
    PlatformReader(const Source& source, Warnings& warnings)
        : source_(source), warnings_(warnings), document_(source) {}

    Contents read() {
        visit(document_.root());
        if (sites_.empty()) {
            throw InputError(top(), "the platform has no hosts",
                             "open the file with <host> or <cluster>, not the deployment");
        }
        for (const pugi::xml_node route : routeElements_) {
            addRoute(route);
        }
        if (sites_.size() > mostLinkedClusters) {
            joinLikeHosts();
        }
        if (sites_.size() > mostClusters) {
            throw InputError(top(),
                             fmt::format("there are more than {} kinds of host", mostClusters),
                             "describe like hosts as one <cluster>");
        }
        Pool pool{.name = source_.stem()};
        for (const Site& site : sites_) {
            pool.clusters.add(site.cluster);
        }
        addNetwork(pool);
        if (!leftOut_.empty()) {
            warn(fmt::format("the pool leaves out {}", listOf({leftOut_.begin(), leftOut_.end()})),
                 "plans take hosts and links as steady and unshared");
        }
        return {.format = "simgrid", .pool = std::make_shared<const Pool>(std::move(pool))};
    }

private:
    Location top() const { return document_.locationOf(document_.root()); }
    void warn(std::string problem, std::string remedy) {
        warnings_.push_back(warning(top(), std::move(problem), std::move(remedy)));
    }

    void visit(pugi::xml_node parent) {
        for (const pugi::xml_node element : parent.children()) {
            source_.progress().check();
            const std::string_view tag = localName(element);
            if (tag == "zone" || tag == "AS") {
                visit(element);
            } else if (tag == "host" || tag == "peer" || tag == "cluster" || tag == "cabinet") {
                addSite(element, tag == "host" || tag == "peer");
            } else if (tag == "link" || tag == "backbone") {
                links_[document_.require(element, "id")] =
                    channelOf(document_, element, "bandwidth", "latency");
            } else if (tag == "route" || tag == "zoneRoute" || tag == "ASroute") {
                routeElements_.push_back(element);
            } else if (!tag.empty() && tag != "router" && tag != "config" && tag != "prop") {
                leftOut_.emplace(tag);
            }
        }
    }

    void addSite(pugi::xml_node element, bool isHost) {
        constexpr double referenceFlopRate = 1e9;
        const std::string id = document_.require(element, "id");
        if (!siteOf_.emplace(id, id).second) {
            throw InputError(document_.locationOf(element),
                             fmt::format("the id {} is used twice", inQuotes(id)),
                             "give each host and cluster its own");
        }
        const Channel own =
            channelOf(document_, element, localName(element) == "peer" ? "bw_out" : "bw", "lat");
        const Channel access = inSeries(own, channelOf(document_, element, "bb_bw", "bb_lat"));
        sites_.push_back({{.name = id,
                           .nodes = isHost ? 1 : nodesOf(document_, element),
                           .cores = coresOf(document_, element),
                           .speed = flopRateOf(document_, element) / referenceFlopRate},
                          access,
                          inSeries(access, own),
                          isHost});
        const std::string router = fmt::format("{}{}_router{}", element.attribute("prefix").value(),
                                               id, element.attribute("suffix").value());
        siteOf_.emplace(element.attribute("router_id").as_string(router.c_str()), id);
        for (const char* name : {"topo_parameters", "limiter_link", "speed_file", "state_file",
                                 "availability_file", "coordinates"}) {
            if (!element.attribute(name).empty()) {
                leftOut_.emplace(name);
            }
        }
        for (const pugi::xml_node child : element.children()) {
            if (child.type() == pugi::node_element) {
                leftOut_.emplace(localName(child));
            }
        }
    }

    std::string endOf(pugi::xml_node route, const char* end, const char* gateway) const {
        std::string name = document_.require(route, end);
        if (!siteOf_.contains(name)) {
            name = route.attribute(gateway).as_string(name.c_str());
        }
        const auto site = siteOf_.find(name);
        return site == siteOf_.end() ? name : site->second;
    }

    void addRoute(pugi::xml_node route) {
        Channel channel;
        for (const pugi::xml_node part : route.children("link_ctn")) {
            const std::string id = document_.require(part, "id");
            const auto link = links_.find(id);
            if (link == links_.end()) {
                throw InputError(document_.locationOf(part),
                                 fmt::format("there is no link {}", inQuotes(id)),
                                 "add a <link> with that id");
            }
            channel = inSeries(channel, link->second);
        }
        routes_.add(endOf(route, "src", "gw_src"), endOf(route, "dst", "gw_dst"), channel);
    }

    void joinLikeHosts() {
        std::vector<Site> joined;
        std::map<std::pair<int, double>, std::size_t> groups;
        for (const Site& site : sites_) {
            const std::pair key(site.cluster.cores, site.cluster.speed);
            if (!site.isHost || groups.emplace(key, joined.size()).second) {
                joined.push_back(site);
                continue;
            }
            Site& group = joined[groups[key]];
            if (++group.cluster.nodes == 2) {
                group.inside = routes_.channelsFrom(group.cluster.name)[site.cluster.name];
            }
        }
        if (joined.size() < sites_.size()) {
            warn("like hosts are joined into clusters, each with the name and routes of its first",
                 "check the links if their routes differ");
        }
        sites_ = std::move(joined);
    }

    std::vector<Link> routedLinks(std::size_t& unrouted) const {
        std::vector<Link> links;
        for (std::size_t from = 0; from < std::min(sites_.size(), mostLinkedClusters); ++from) {
            source_.progress().check();
            const Site& site = sites_[from];
            if (site.cluster.nodes > 1) {
                links.push_back({ClusterId(from), ClusterId(from), site.inside});
            }
            const auto reached = routes_.channelsFrom(site.cluster.name);
            for (std::size_t to = from + 1; to < sites_.size(); ++to) {
                const auto route = reached.find(sites_[to].cluster.name);
                if (route == reached.end()) {
                    ++unrouted;
                    continue;
                }
                links.push_back(
                    {ClusterId(from), ClusterId(to),
                     inSeries(inSeries(site.access, route->second), sites_[to].access)});
            }
        }
        return links;
    }

    // The slowest route stands for the network, and every route that differs gets a link.
    void addNetwork(Pool& pool) {
        std::size_t unrouted = 0;
        pool.links = routedLinks(unrouted);
        std::erase_if(pool.links, [](const Link& link) { return !link.channel.bandwidth; });
        if (!pool.links.empty()) {
            pool.network = std::ranges::max(pool.links, {}, [](const Link& link) {
                               return link.channel.seconds(1e9);
                           }).channel;
        }
        std::erase_if(pool.links, [&](const Link& link) { return link.channel == pool.network; });
        if (sites_.size() > mostLinkedClusters) {
            pool.links.clear();
            warn(fmt::format("with more than {} clusters, one slow route stands for all",
                             mostLinkedClusters),
                 "add the links that matter by hand");
        } else if (unrouted > 0) {
            warn(fmt::format("no route was found for {} of clusters, so the pool's network applies",
                             counted(unrouted, "pair")),
                 "add their links by hand");
        }
    }

    const Source& source_;
    Warnings& warnings_;
    XmlDocument document_;
    std::vector<Site> sites_;
    std::map<std::string, std::string> siteOf_; ///< By its own id and by its router's.
    std::map<std::string, Channel> links_;
    std::vector<pugi::xml_node> routeElements_;
    RouteMap routes_;
    std::set<std::string> leftOut_;
};

} // namespace
} // namespace simgrid

bool isSimGridPlatform(const Source& source) {
    return xmlRootName(source.text()) == "platform";
}

Contents readSimGridPlatform(const Source& source, Warnings& warnings) {
    return simgrid::PlatformReader(source, warnings).read();
}

} // namespace forerun
