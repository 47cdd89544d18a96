// Copies files and folders to and from a host, with `tar`.
#pragma once

#include "core/execution/slurm/remote/host.h"

#include <filesystem>

namespace forerun::slurm {

/// A file or folder, from the two folders of a `Route`.
struct Parcel {
    std::string path;
    bool merges = false; ///< It is a folder that others write to, and so must not be replaced.
};

struct Route {
    enum class Way : std::uint8_t { ToHost, FromHost };

    const Host& host;
    std::filesystem::path here;
    std::filesystem::path there;
    Way way = Way::ToHost;
};

struct Delivery {
    bool atSource = false;
    bool atTarget = false;       ///< Before the copy.
    std::optional<double> bytes; ///< If it was copied.
};

/// Copies those that the source has, unless the target's have the same sizes and times. Each
/// arrives whole or not at all, with links followed. Throws `HostError` and `Cancelled`.
std::vector<Delivery> copyChanged(const Route& route, const std::vector<Parcel>& parcels,
                                  const std::stop_token& stop);

/// Copies those that the source has, in one round trip.
void copyPresent(const Route& route, const std::vector<Parcel>& parcels,
                 const std::stop_token& stop);

} // namespace forerun::slurm
