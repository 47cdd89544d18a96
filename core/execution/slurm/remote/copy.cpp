#include "core/execution/slurm/remote/copy.h"

#include "core/base/text.h"
#include "core/workflow/command.h"

#include <fmt/format.h>

namespace forerun::slurm {
namespace {

// "BYTES CHECKSUM" of the names, sizes and times below a path. Some file systems keep only seconds.
constexpr std::string_view stampFunction = R"sh(
unset TAR_OPTIONS
stamp() {
    [ -e "$1" ] || return 0
    local list
    list=$(find -L "$1" -type f -printf '%s %Ts %P\n' -o -type d -printf '0 %P\n' | LC_ALL=C sort)
    echo "$(awk '{ sum += $1 } END { printf "%.0f", sum }' <<<"$list") $(cksum <<<"$list")"
}
)sh";

// A second archive follows if all went well, since a stream that is cut between two members can
// pass for a whole one. Links that lead nowhere are left out.
constexpr std::string_view packScript = R"sh(
for path in "${paths[@]}"; do
    [ ! -e "$path" ] || find -L "$path" ! -type l -print0 || exit 1
done | tar --create --dereference --hard-dereference --no-recursion --null --files-from=- --file=- &&
    tar --create --file=- --directory=/ --no-recursion --mode=700 --transform=s/^dev/.forerun-end/ dev ||
    exit 1)sh";

// A copy that outlived its runner may meet its successor's, hence the lock and the second look.
constexpr std::string_view unpackScript = R"sh(
(umask 077 && mkdir -p .forerun) || exit 1
find .forerun -maxdepth 1 -name 'copy.*' -ctime +2 -exec rm -rf {} + </dev/null
scratch=$(mktemp -d .forerun/copy.XXXXXXXX) || exit 1
trap 'chmod -R u+w "$scratch"; rm -rf "$scratch"' EXIT
mkdir "$scratch/new" && tar --extract --ignore-zeros --no-same-owner --file=- -C "$scratch/new" ||
    exit 1
[ -e "$scratch/new/.forerun-end" ] || fail 'the copy was cut off'
exec 9>>.forerun/copies.lock
flock 9 2>/dev/null
for i in "${!paths[@]}"; do
    path=${paths[i]} new=$scratch/new/${paths[i]}
    [ -e "$new" ] || continue
    if [ -d "$path" ] && [ -d "$new" ]; then
        [ "$(stamp "$path")" != "$(stamp "$new")" ] || continue
        if [ "${merges[i]}" = true ]; then
            cp -al --remove-destination "$new/." "$path/" || exit 1
            continue
        fi
        mv -T "$path" "$scratch/old$i" || exit 1
    fi
    mkdir -p "${path%/*}" && mv -fT "$new" "$path" || exit 1
done)sh";

std::string scriptFor(const std::filesystem::path& folder, const std::vector<Parcel>& parcels,
                      std::string_view body) {
    std::string paths;
    std::string merges;
    for (const Parcel& parcel : parcels) {
        paths += ' ' + shellWord("./" + parcel.path);
        merges += parcel.merges ? " true" : " false";
    }
    return fmt::format("cd {} || exit 1\npaths=({})\nmerges=({}){}{}", shellWord(folder.string()),
                       paths, merges, stampFunction, body);
}

std::vector<std::string> stampsOf(const Host& host, const std::filesystem::path& folder,
                                  const std::vector<Parcel>& parcels, const std::stop_token& stop) {
    constexpr std::string_view body =
        R"sh(for path in "${paths[@]}"; do put "$(stamp "$path")"; done)sh";
    return host.call(scriptFor(folder, parcels, body), stop).fields;
}

} // namespace

void copyPresent(const Route& route, const std::vector<Parcel>& parcels,
                 const std::stop_token& stop) {
    if (parcels.empty()) {
        return;
    }
    if (route.way == Route::Way::ToHost) {
        route.host.send(scriptFor(route.here, parcels, packScript),
                        scriptFor(route.there, parcels, unpackScript), stop);
    } else {
        route.host.receive(scriptFor(route.there, parcels, packScript),
                           scriptFor(route.here, parcels, unpackScript), stop);
    }
}

std::vector<Delivery> copyChanged(const Route& route, const std::vector<Parcel>& parcels,
                                  const std::stop_token& stop) {
    if (parcels.empty()) {
        return {};
    }
    std::vector<std::string> source = stampsOf(Host(), route.here, parcels, stop);
    std::vector<std::string> target = stampsOf(route.host, route.there, parcels, stop);
    if (route.way == Route::Way::FromHost) {
        std::swap(source, target);
    }
    std::vector<Delivery> deliveries;
    std::vector<Parcel> changed;
    for (std::size_t i = 0; i < parcels.size(); ++i) {
        deliveries.push_back({!source.at(i).empty(), !target.at(i).empty()});
        if (!source[i].empty() && source[i] != target[i]) {
            deliveries.back().bytes = parseNumber(source[i].substr(0, source[i].find(' ')));
            changed.push_back(parcels[i]);
        }
    }
    copyPresent(route, changed, stop);
    return deliveries;
}

} // namespace forerun::slurm
