// A cluster's `queue` and `reservations` in a pool file.
#pragma once

#include "core/base/field.h"
#include "core/pool/queue.h"

namespace forerun {

Queue readQueue(const Field& field);
Tree toTree(const Queue& queue);

/// `nodes` are the cluster's.
Reservation readReservation(const Field& field, int nodes);
Tree toTree(const Reservation& reservation);

/// Its start, as a file has it: "2h", or "2030-03-01 09:00:00 +0100" in this computer's zone.
std::string startText(const Reservation& reservation);

} // namespace forerun
