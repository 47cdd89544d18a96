#include "core/formats/snakemake/snakemake.h"

namespace forerun {

bool isSnakefile(const Source& source) {
    const std::filesystem::path file = source.file();
    return file.filename() == "Snakefile" || file.extension() == ".smk";
}

Contents refuseSnakefile(const Source& source, Warnings& /*warnings*/) {
    throw InputError({source.file(), 1},
                     "a Snakefile is a program, and Forerun runs none to open a file",
                     "open the log of a run from .snakemake/log, or what `snakemake --dag` prints");
}

} // namespace forerun
