#include "core/formats/registry.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/formats/dagman/dagman.h"
#include "core/formats/dot/dot.h"
#include "core/formats/extrap/extrap.h"
#include "core/formats/gnu/gnu.h"
#include "core/formats/hwloc/hwloc_xml.h"
#include "core/formats/hyperfine/hyperfine.h"
#include "core/formats/native/native.h"
#include "core/formats/nextflow/trace.h"
#include "core/formats/pegasus/pegasus.h"
#include "core/formats/simgrid/platform.h"
#include "core/formats/slurm/sacct.h"
#include "core/formats/slurm/slurm.h"
#include "core/formats/snakemake/snakemake.h"
#include "core/formats/stg/stg.h"
#include "core/formats/swf/swf_reader.h"
#include "core/formats/table/record_table.h"
#include "core/formats/table/series_table.h"
#include "core/formats/wfformat/wfformat.h"

#include <fmt/format.h>

#include "core/formats/assertions/trace_reader.h"
#include "core/formats/equations/writers.h"
#include "core/formats/pace/c_writer.h"
#include "core/formats/pace/pace_reader.h"
#include "core/formats/pepa/pepa_file.h"
#include <array>

namespace forerun {
namespace {

struct Reader {
    bool (*recognises)(const Source& source);
    Contents (*read)(const Source& source, Warnings& warnings);
};

// The first that recognises a file reads it. Asking for a file's tree refuses what is neither
// YAML nor JSON, so formats with a syntax of their own belong at the top.
constexpr auto allReaders = std::to_array<Reader>({
    {isAssertionTrace, refuseAssertionTrace},
    {isSnakefile, refuseSnakefile},
    {isPace, readPace},
    {isPepa, readPepa},
    {isSimGridPlatform, readSimGridPlatform},
    {isHwlocXml, readHwlocXml},
    {isSwf, readSwf},
    {isNextflowTrace, readNextflowTrace},
    {isSacct, readSacct},
    {isScontrolNodes, readScontrolNodes},
    {isSlurmConf, readSlurmConf},
    {isSinfo, readSinfo},
    {isDax, readDax},
    {isDot, readDot},
    {isD3dag, readD3dag},
    {isDryRun, readDryRun},
    {isGnuTime, readGnuTime},
    {isJobLog, readJobLog},
    {isBenchmark, readBenchmark},
    {isHyperfineCsv, readHyperfineCsv},
    {isHyperfineSummary, refuseHyperfineSummary},
    {isExtrapText, readExtrapText},
    {isExtrapLines, readExtrapLines},
    {isDagman, readDagman},
    {isStg, readStg},
    {isSeriesTable, readSeriesTable},
    {isRecordTable, readRecordTable},
    {isPegasusYaml, readPegasusYaml},
    {isWfFormat, readWfFormat},
    {isExtrapJson, readExtrapJson},
    {isHyperfineJson, readHyperfineJson},
    {isJobMetadata, readJobMetadata},
    {isRunStats, readRunStats},
    {isNative, readNative},
});

constexpr auto allWriters = std::to_array<Writer>({
    {"yaml", "Forerun's own format", "yaml", writeNativeYaml, nullptr, Writer::Holds::Anything},
    {"json", "Forerun's own format, as JSON", "json", writeNativeJson, nullptr,
     Writer::Holds::Anything},
    {"wfformat", "WfFormat 1.5", "json", writeWfFormat},
    {"dot", "Graphviz DOT", "dot", writeDot},
    {"dagman", "HTCondor DAGMan, with submit files", "dag", writeDagman, dagmanCompanions},
    {"octave", "A model as a function for Octave", "m", writeOctave, nullptr, Writer::Holds::Model},
    {"matlab", "A model as a function for MATLAB", "m", writeOctave, nullptr, Writer::Holds::Model},
    {"python", "A model as a function for Python", "py", writePython, nullptr,
     Writer::Holds::Model},
    {"latex", "A model as equations for LaTeX", "tex", writeLatex, nullptr, Writer::Holds::Model},
    {"c", "A layered model as C, to predict and to steer", "c", writeC, nullptr,
     Writer::Holds::Model},
    {"pace", "A layered model's own text", "pace", writePace, nullptr, Writer::Holds::Model},
    {"pepa", "A PEPA model's own text", "pepa", writePepa, nullptr, Writer::Holds::Model},
});

void requireOursOrAbsent(const std::filesystem::path& path, std::string_view text) {
    std::error_code ignored;
    if (!std::filesystem::exists(std::filesystem::symlink_status(path, ignored))) {
        return;
    }
    const std::string_view mark = text.substr(0, text.find('\n') + 1);
    if (!std::filesystem::is_regular_file(path, ignored) || !readFile(path).starts_with(mark)) {
        throw InputError({path.string()},
                         "the export would replace this file, which it did not write",
                         "move it away, or export under another name");
    }
}

} // namespace

Contents readContents(const Source& source, Warnings& warnings) {
    for (const Reader& reader : allReaders) {
        if (reader.recognises(source)) {
            return reader.read(source, warnings);
        }
    }
    throw InputError({source.file(), 1},
                     "this is not a workflow, pool, model or record that Forerun knows",
                     "open WfFormat, DAX, DAGMan, DOT, STG, Snakemake's output, a Slurm, SimGrid "
                     "or hwloc description, a trace or table of measurements, or YAML or JSON with "
                     "'tasks', 'clusters' or 'payload'");
}

std::vector<std::filesystem::path> saveExport(const Writer& writer, const Contents& contents,
                                              const std::filesystem::path& target,
                                              Warnings& warnings) {
    const std::string text = writer.write(contents, target, warnings);
    const std::vector<CompanionFile> companions = writer.companions != nullptr
                                                      ? writer.companions(contents, target)
                                                      : std::vector<CompanionFile>();
    std::vector<std::filesystem::path> paths;
    for (const CompanionFile& file : companions) {
        paths.push_back(target.parent_path() / file.path);
        requireOursOrAbsent(paths.back(), file.text);
    }
    // The main file comes last, so that it never names a file that is not there.
    for (std::size_t i = 0; i < paths.size(); ++i) {
        std::error_code toldOnWriting;
        std::filesystem::create_directory(paths[i].parent_path(), toldOnWriting);
        writeFile(paths[i], companions[i].text);
    }
    writeFile(target, text);
    return paths;
}

std::span<const Writer> writers() {
    return allWriters;
}

const Writer& findWriter(std::string_view name) {
    std::vector<std::string> known;
    for (const Writer& writer : allWriters) {
        if (writer.name == lowerCase(name)) {
            return writer;
        }
        known.emplace_back(writer.name);
    }
    throw InputError({}, fmt::format("Forerun cannot write {}", inQuotes(name)),
                     fmt::format("choose from {}", listOf(known, known.size())));
}

} // namespace forerun
