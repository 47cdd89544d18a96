// Snakemake prints a paragraph for each job: "rule NAME:", then indented "key: value" lines.
#pragma once

#include "core/formats/imported/text_scan.h"

#include <map>

namespace forerun::snakemake {

struct Paragraph {
    std::string rule;
    int line = 0;
    std::map<std::string, std::string> values;
};

std::vector<Paragraph> paragraphsOf(const std::vector<NumberedLine>& lines);

/// The items of "a, b". A comma without a blank after it is part of a name.
std::vector<std::string> listedIn(std::string_view text);
/// The pairs of "a=1, b=2".
std::map<std::string, std::string> assignmentsIn(std::string_view text);
/// Drops remarks such as " (send to storage)", in which a file's producer and reader differ.
std::string withoutRemark(std::string path);

} // namespace forerun::snakemake
