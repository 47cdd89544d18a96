#include "tests/analysis/instrumented.h"

#include "core/formats/text/tree_syntax.h"
#include "core/models/registry.h"
#include "tests/support/process.h"
#include <sstream>

namespace forerun::test {
namespace {

constexpr std::string_view preludeInC = R"(double sqrt(double), fabs(double);
int abs(int);
typedef double real;
#define MATRIX(name) real name[n][n]
#define VECTOR(name) real* restrict name
)";

// Indices are not looked at, so any will do.
constexpr std::string_view preludeThatCounts = R"(extern "C" int printf(const char*, ...), abs(int);
static long flops;
struct real {
  real(double = 0) {}
  real operator-() const { return {}; }
  void operator++(int) { ++flops; }
};
#define COUNT(op) static real operator op(real, real) { ++flops; return {}; } \
  static real& operator op##=(real& a, real) { ++flops; return a; }
COUNT(+) COUNT(-) COUNT(*) COUNT(/)
static bool operator>(real, real) { return flops % 2; }
static real sqrt(real) { return {}; }
static real fabs(real) { return {}; }
struct Vector { real any; real& operator[](long) { return any; } };
struct Matrix { Vector any; Vector& operator[](long) { return any; } };
#define MATRIX(name) Matrix name
#define VECTOR(name) Vector name
)";

std::string functionText(const CountedKernel& kernel) {
    return fmt::format("void {}(int n, int m, MATRIX(a), VECTOR(x), real s) {{\n{}\n}}\n",
                       kernel.name, kernel.body);
}

/// The flops of each kernel at each pair of sizes, as text.
std::string flopsOfRuns(const Scratch& folder, const std::vector<CountedKernel>& kernels,
                        const std::string& helpers, const std::vector<int>& sizes) {
    std::string text = std::string(preludeThatCounts) + helpers + '\n';
    std::string calls;
    for (const CountedKernel& kernel : kernels) {
        text += functionText(kernel);
        calls += fmt::format("for (int n : sizes) for (int m : sizes) {{ flops = 0; "
                             "{}(n, m, {{}}, {{}}, 0); printf(\"%ld \", flops); }}\n",
                             kernel.name);
    }
    folder.write("count.cpp", fmt::format("{}int main() {{ int sizes[] = {{{}}};\n{}}}\n", text,
                                          fmt::join(sizes, ","), calls));
    const Exited exited =
        runProgram({"sh", "-c", "g++ -w count.cpp -o count && ./count"}, folder.path());
    return exited.out + exited.err;
}

ModelPointer savedAndRead(const analysis::Analysis& found) {
    const std::string file = "k.model";
    const Tree tree = parseYaml(toYaml(toTree(symbolicModelOf(found))), file);
    return readModel(Field(tree, file)).model;
}

} // namespace

void checkAgainstRuns(const std::vector<CountedKernel>& kernels, const std::string& helpers,
                      const std::vector<int>& sizes) {
    const Scratch folder;
    std::istringstream counted(flopsOfRuns(folder, kernels, helpers, sizes));
    for (const CountedKernel& kernel : kernels) {
        const Trace trace(functionText(kernel));
        Warnings warnings;
        const analysis::Analysis found =
            analyzed(folder, std::string(preludeInC) + helpers + '\n' + functionText(kernel),
                     warnings, {.function = kernel.name});
        CHECK_EQUAL(found.unknowns.empty() ? "" : found.unknowns.front().name, "");
        const ModelPointer model = savedAndRead(found);
        for (const int n : sizes) {
            for (const int m : sizes) {
                const Trace point(fmt::format("n={}, m={}", n, m));
                double flops = -1;
                QVERIFY2(counted >> flops, counted.str().c_str());
                const Scope arguments{{"n", n}, {"m", m}};
                CHECK_EQUAL(model->demands(arguments, {}).find("flops"), flops);
                QVERIFY(model->predict(arguments, {}).time);
            }
        }
    }
}

analysis::Analysis analyzed(const Scratch& folder, const std::string& source, Warnings& warnings,
                            analysis::Request request) {
    request.files.insert(request.files.begin(), folder.write("k.c", source));
    return analysis::analyze(request, warnings);
}

Scope demandsAt(const analysis::Analysis& found, const Scope& arguments) {
    return savedAndRead(found)->demands(arguments, {});
}

} // namespace forerun::test
