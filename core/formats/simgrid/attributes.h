// The amounts in SimGrid's attributes, with its units. What does not fit is an `InputError`.
#pragma once

#include "core/formats/text/xml.h"
#include "core/pool/pool.h"

namespace forerun::simgrid {

/// Flop/s of one core, in its first power state.
double flopRateOf(const XmlDocument& document, pugi::xml_node element);
int coresOf(const XmlDocument& document, pugi::xml_node element);
/// How many numbers a radical such as "0-9,12" lists.
int nodesOf(const XmlDocument& document, pugi::xml_node element);
/// From the two attributes named, either of which may be absent.
Channel channelOf(const XmlDocument& document, pugi::xml_node element, const char* bandwidth,
                  const char* latency);

} // namespace forerun::simgrid
