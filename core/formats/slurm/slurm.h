// Pools from what a Slurm site shows its users: slurm.conf, `sinfo` and `scontrol show nodes`.
#pragma once

#include "core/formats/contents.h"
#include "core/formats/text/source.h"

namespace forerun {

bool isSlurmConf(const Source& source);
Contents readSlurmConf(const Source& source, Warnings& warnings);

bool isSinfo(const Source& source);
Contents readSinfo(const Source& source, Warnings& warnings);

bool isScontrolNodes(const Source& source);
Contents readScontrolNodes(const Source& source, Warnings& warnings);

} // namespace forerun
