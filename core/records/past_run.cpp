#include "core/records/past_run.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <unordered_set>

namespace forerun {
namespace {

double submissionOf(const Record& record) {
    return record.start.value_or(0) - record.wait.value_or(0);
}

// Jobs that run side by side may share a name, and are no retries of one another.
bool isRetryOf(const Record& record, const Record& earlier) {
    constexpr double rounding = 1; // Many sources print whole seconds.
    return earlier.outcome != Outcome::Succeeded &&
           (record.attempt > earlier.attempt ||
            submissionOf(record) + rounding >=
                earlier.start.value_or(0) + earlier.time.value_or(0));
}

int countIn(const Record& record, const std::string& name, int most) {
    return static_cast<int>(
        std::clamp<double>(std::ceil(record.values.find(name).value_or(1)), 1, most));
}

class Teller {
public:
    Teller(RunStory& story, const RecordSet& set, const HostSplitter& hostsOf)
        : story_(story), set_(set), hostsOf_(hostsOf) {}

    void tell(const Record& record) {
        const TaskId task = taskOf(record);
        const double start = record.start.value_or(0) - story_.began;
        story_.events.emplace_back(TaskReady{std::max(0.0, start - record.wait.value_or(0)), task});
        story_.events.emplace_back(TaskStarted{start, task, placeOf(record)});
        story_.events.emplace_back(
            TaskEnded{start + record.time.value_or(0), task, endingOf(record.outcome)});
    }

private:
    struct Namesakes {
        TaskId last;
        const Record* lastRecord = nullptr;
        int count = 0;
    };

    TaskId taskOf(const Record& record) {
        const std::string& name = record.name.empty() ? record.kind : record.name;
        Namesakes& namesakes = byName_[name];
        const Record* earlier = namesakes.lastRecord;
        if (earlier == nullptr || earlier->kind != record.kind || !isRetryOf(record, *earlier)) {
            std::string own = name;
            while (!taken_.emplace(own).second) {
                own = fmt::format("{} #{}", name, ++namesakes.count + 1);
            }
            namesakes.last = story_.jobs.add({std::move(own), record.kind});
        }
        namesakes.lastRecord = &record;
        return namesakes.last;
    }

    ClusterId siteOf(const Record& record) {
        const std::string* partition = record.label("partition");
        partition = partition != nullptr ? partition : record.label("queue");
        const std::string& machine = record.machine.empty() ? set_.name : record.machine;
        const std::string& name = partition != nullptr ? *partition : machine;
        const auto [site, isNew] = sites_.try_emplace(name, story_.sites.size());
        if (isNew) {
            story_.sites.add({name});
        }
        return site->second;
    }

    Place placeOf(const Record& record) {
        Place place{siteOf(record), {}, countIn(record, "cores", mostCores)};
        std::vector<std::string> hosts = hostsOf_(record.host);
        if (hosts.empty()) { // All its cores go to the one row for unnamed hosts.
            place.cores *= countIn(record, "nodes", mostNodesOfTask);
            place.cores = std::min(place.cores, mostCores);
            hosts.emplace_back();
        }
        hosts.resize(std::min<std::size_t>(hosts.size(), mostNodesOfTask));
        std::vector<std::string>& known = story_.sites[place.cluster].hosts;
        for (const std::string& host : hosts) {
            const auto [node, isNew] =
                nodes_.try_emplace({place.cluster, host}, static_cast<int>(known.size()));
            if (isNew) {
                known.push_back(host);
            }
            place.nodes.push_back(node->second);
        }
        return place;
    }

    RunStory& story_;
    const RecordSet& set_;
    const HostSplitter& hostsOf_;
    std::unordered_map<std::string, Namesakes> byName_;
    std::unordered_set<std::string> taken_;
    std::unordered_map<std::string, ClusterId> sites_;
    std::map<std::pair<ClusterId, std::string>, int> nodes_;
};

// Nodes were numbered as they turned up. Shorter names come first, so that n2 is before n10.
void sortHosts(RunStory& story) {
    IdVector<ClusterId, std::vector<int>> newIndex;
    const auto order = [](const std::string& host) {
        const std::string_view stem =
            std::string_view(host).substr(0, host.find_last_not_of("0123456789") + 1);
        return std::tuple(stem, host.size(), std::string_view(host));
    };
    for (RunStory::Site& site : story.sites) {
        const std::vector<std::string> unsorted = site.hosts;
        std::ranges::sort(site.hosts, {}, order);
        std::vector<int>& indices = newIndex[newIndex.add({})];
        for (const std::string& host : unsorted) {
            const auto found = std::ranges::lower_bound(site.hosts, order(host), {}, order);
            indices.push_back(static_cast<int>(found - site.hosts.begin()));
        }
    }
    for (Event& event : story.events) {
        if (auto* started = std::get_if<TaskStarted>(&event)) {
            std::vector<int>& nodes = started->place.nodes;
            for (int& node : nodes) {
                node = newIndex[started->place.cluster][node];
            }
            std::ranges::sort(nodes);
            nodes.erase(std::ranges::unique(nodes).begin(), nodes.end());
        }
    }
}

} // namespace

Ending endingOf(Outcome outcome) {
    switch (outcome) {
    case Outcome::Succeeded:
        return Ending::Done;
    case Outcome::Failed:
        return Ending::Failed;
    case Outcome::Unfinished:
        return Ending::NotYet;
    default:
        return Ending::Stopped;
    }
}

bool isDated(const Record& record) {
    return record.start && record.time && !record.cached;
}

bool tellsOfRun(const RecordSet& set) {
    return set.tellsOfTasks() && std::ranges::any_of(set.records, isDated);
}

RunStory storyOf(const RecordSet& set, const HostSplitter& hostsOf) {
    RunStory story;
    for (const Record& record : set.records) {
        if (isDated(record)) {
            const double submitted = submissionOf(record);
            story.began = story.attempts.empty() ? submitted : std::min(story.began, submitted);
            story.attempts.push_back(&record);
        } else {
            ++(record.cached ? story.cached : story.undated);
        }
    }
    std::ranges::stable_sort(story.attempts, {}, [](const Record* record) {
        return std::pair(record->start.value_or(0), record->attempt);
    });
    Teller teller(story, set, hostsOf);
    for (const Record* record : story.attempts) {
        teller.tell(*record);
    }
    sortHosts(story);
    return story;
}

} // namespace forerun
