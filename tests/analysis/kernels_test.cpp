// The flops that `analyze` finds, against those of instrumented runs.
#include "core/models/demand/calculator.h"
#include "tests/analysis/instrumented.h"
#include <random>

namespace forerun::test {
namespace {

const std::string kernelHelpers = R"(#define MIN(p, q) ((p) < (q) ? (p) : (q))
#define MAX(p, q) ((p) > (q) ? (p) : (q))
#define SQUARE(v) ((v) * (v))
#define SCALE(v, k) do { v *= s; k += 2; } while (0)
#define UNTIL(i, end) for (; i < (end); i++)
enum { tile = 8 };
static const int halo = 2;
static int least(int p, int q) { if (p < q) return p; return q; }
static real dot(int count, VECTOR(x)) { real t = 0; while (count--) t += x[count] * x[count]; return t; }
static void part(int from, int to, VECTOR(x)) { if (to - from < 2) return; x[0] = dot(to - from, x) / 2; })";

const std::vector<CountedKernel> linearAlgebra{
    {"gemm", R"(int i, j, k;
      for (i = 0; i < n; i++) {
        for (j = 0; j < m; j++) a[i][j] *= s;
        for (k = 0; k < n; k++) for (j = 0; j < m; j++) a[i][j] += s * a[i][k] * a[k][j];
      })"},
    {"lu", R"(for (int i = 0; i < n; i++) {
        for (int j = 0; j < i; j++) {
          for (int k = 0; k < j; k++) a[i][j] -= a[i][k] * a[k][j];
          a[i][j] /= a[j][j];
        }
        for (int j = i; j < n; j++) for (int k = 0; k < i; k++) a[i][j] -= a[i][k] * a[k][j];
      })"},
    {"cholesky", R"(for (int i = 0; i < n; ++i) {
        for (int j = 0; j <= i - 1; ++j) {
          for (int k = 0; k != j; ++k) a[i][j] -= a[i][k] * a[j][k];
          a[i][j] /= a[j][j];
        }
        for (int k = 0; i > k; k += 1) a[i][i] -= SQUARE(a[i][k]);
        a[i][i] = sqrt(fabs(-a[i][i]));
      })"},
    {"backsolve", R"(for (int i = n - 1; i >= 0; i--) {
        for (int j = n - 1; j > i; j = j - 1) x[i] -= a[i][j] * x[j];
        x[i] = x[i] / a[i][i];
      })"},
    {"jacobi", R"(for (int t = 0; t < m; t++) {
        for (int i = 1; i < n - 1; i++) for (int j = halo; j < n - halo; j++)
          a[i][j] = 0.2 * (a[i][j] + a[i][j - 1] + a[i][1 + j] + a[1 + i][j] + a[i - 1][j]);
        for (int i = 1; i < n - 1; i++) x[i]++;
      })"},
    {"nussinov", R"(for (int i = n - 1; i >= 0; i--) for (int j = i + 1; j < n; j++) {
        if (j - 1 >= 0 && i + 1 < n) { if (i < j - 1) s = s + 1; else s = s * 2 + 1; }
        for (int k = i + 1; k < j; k++) s += a[i][k];
      })"},
    {"blocked", R"(for (int ii = 0; ii < n; ii += tile) for (int jj = 0; jj < m; jj += 32)
        for (int kk = 0; kk < n; kk += tile)
          for (int i = ii; i < MIN(ii + tile, n); i++) for (int j = jj; j < least(m, jj + 32); j++)
            for (int k = kk; k < kk + tile && k < n; k++) a[i][j] += a[i][k] * a[k][j];)"},
    {"anyBlock", R"(int size = m + 1;
      for (int ii = 0; ii < n; ii += size) {
        int end = ii + size;
        if (end > n) end = n;
        s *= 2;
        for (int i = ii; i < end; i++) for (int j = 0; j <= i; j++) s += x[j];
      })"},
    {"blockedTriangle", R"(for (int ii = 0; ii < n; ii += 4) for (int jj = ii; jj < n; jj += 4)
        for (int i = ii; i < MIN(n, ii + 4); i++)
          for (int j = MAX(jj, i + 1); j < MIN(n, jj + 4); j++) s += a[i][j];)"},
    {"banded", R"(for (int i = 0; i < n; i++)
        for (int j = MAX(0, i - m); j <= MIN(n - 1, i + m); j++) x[i] += a[i][j] * x[j];)"},
    {"redBlack", R"(for (int i = 1; i < n - 1; i++) for (int j = 1 + i % 2; j < m - 1; j += 2) {
        s += a[i][j];
        if (i & 1) s -= 1;
      })"},
};

const std::vector<CountedKernel> flowsOfControl{
    {"unrolled", R"(int i = 0;
      for (; i + 3 < n; i += 4) s += x[i] + x[i + 1] + x[i + 2] + x[i + 3];
      UNTIL(i, n) s += x[i] * 2;
      for (; i-- > m;) s /= 3;)"},
    {"halves", R"(int half = n / 2, rest = (m - 7) / 3;
      for (int i = half; i < n; i++) for (int j = rest; j < i >> 1; j++) s += 1;
      for (int i = 0; i < (m - 5) % 4 + n / (m + 1); i++) s *= 2;)"},
    {"whiles", R"(int i = 0, k = n;
      while (i < n) { int j = i; do { s += x[j]; j += 3; } while (j < m); i++; }
      while (k > 0) { k -= 2; if (k % 3 == 0) continue; s *= 2; }
      for (k = 0; k < m;) SCALE(s, k);)"},
    {"jumps", R"(if (n < 3) return;
      for (int i = 0; i < n; i++) {
        if (i == 2) continue;
        for (int j = 0;; j++) { s += 1; if (j == i || j > m) break; s *= 2; }
        if (i > 2 * m) return;
      }
      s = s * s + s;)"},
    {"innerReturn", R"(for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) {
        if (i + j > m) return;
        s += 1;
      }
      s -= 1;)"},
    {"cases", R"(for (int i = 0; i < n; i++) switch (i % 4) {
        case 0: s += 1;
        case 1: s *= 2; break;
        default: s = i > m ? s / 2 : s * s * s; break;
        case 3: if (!(i < m)) continue; s -= 1;
      })"},
    {"calls", R"(for (int i = 0; i < n; i++) { part(i, m, x); s += dot(abs(n - 2 * i), x); })"},
    {"doubling", R"(for (int h = 1; h < n; h *= 2) for (int i = 0; i < m; i++) s += 1;
      for (int h = m; h > 0; h >>= 1) s *= 2;
      for (int h = 3; h <= n; h <<= 2) s -= 2;)"},
    {"flattened", R"(for (int i = 0; i < n * m; i++) s += 1;
      for (int i = 0, j = n; i < j; i++, j--) s *= 2;
      for (unsigned i = n; i > 0; --i) s -= 2 * (int)sizeof(s + s) * s;)"},
    {"pointers", R"(real room[128], *start = room + 2;
      for (real* p = start; p < start + n; p++) for (real* q = &start[m]; q > p; q -= 2) *p += *q;
      for (real *p = start, *end = p + m; p != end;) s *= *p++;)"},
    {"evenArms", R"(for (int i = 0; i < n; i++) {
        if (x[i] > s) s += x[i]; else s -= 1;
        s = fabs(x[i] - 1) > s ? x[i] : s;
      })"},
};

/// Nests with bounds, steps and conditions that are affine in the sizes and the outer indices.
class RandomNest {
public:
    explicit RandomNest(unsigned seed) : random_(seed) {}

    std::string loop(int depth) {
        const std::string index = fmt::format("i{}", depth);
        const std::string from = affine(depth);
        const std::string to = pick(5) > 0 ? affine(depth)
                                           : fmt::format("{}({}, {})", pick(2) == 0 ? "MIN" : "MAX",
                                                         affine(depth), affine(depth));
        const int step = pick(4) == 0 ? 2 + pick(2) : 1;
        const bool rises = pick(3) > 0;
        std::string body = statement(depth + 1);
        body += pick(3) == 0 ? statement(depth + 1) : "";
        return fmt::format("for (int {0} = {1}; {0} {2}{3} {4}; {0} {5}= {6}) {{\n{7}}}\n", index,
                           rises ? from : "n + " + from, rises ? '<' : '>', pick(2) == 0 ? "=" : "",
                           rises ? "m + " + to : to, rises ? '+' : '-', step, body);
    }

private:
    int pick(int choices) { return static_cast<int>(random_() % static_cast<unsigned>(choices)); }

    std::string affine(int depth) {
        std::string text = std::to_string(pick(7) - 3);
        text += std::array{"", "", " + n", " - m"}[pick(4)];
        for (int outer = 0; outer < depth; ++outer) {
            if (pick(depth + 1) == 0) {
                text +=
                    fmt::format(" {} i{}", std::array{"+", "+", "+", "-", "+ 2 *"}[pick(5)], outer);
            }
        }
        return text;
    }

    std::string statement(int depth) {
        std::string work = depth < 3 && pick(4) > 0
                               ? loop(depth)
                               : std::array{"s += x[0];\n", "s = s * s - 1;\n"}[pick(2)];
        if (pick(4) > 0) {
            return work;
        }
        const std::string test = std::array{"<", ">=", "==", "!="}[pick(4)];
        const std::string limit = affine(depth - 1);
        return fmt::format("if (i{} {} {}) {{ {} }}\n", depth - 1, test, limit, work);
    }

    std::mt19937 random_;
};

} // namespace

class AnalyzedKernelsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { SKIP_WITHOUT_LIBCLANG(); }

    void linearAlgebraIsExact() {
        checkAgainstRuns(linearAlgebra, kernelHelpers, {0, 1, 2, 3, 4, 5, 8, 9, 33, 70});
    }

    void everyFlowOfControlIsExact() {
        checkAgainstRuns(flowsOfControl, kernelHelpers, {0, 1, 2, 3, 4, 5, 6, 7, 12, 16, 17, 48});
    }

    void randomAffineNestsAreExact() {
        const int count = qEnvironmentVariableIsSet("FORERUN_NESTS")
                              ? qEnvironmentVariableIntValue("FORERUN_NESTS")
                              : 40;
        std::vector<CountedKernel> nests;
        for (int seed = 0; seed < count; ++seed) {
            nests.push_back({fmt::format("nest{}", seed), RandomNest(seed).loop(0)});
        }
        checkAgainstRuns(nests, kernelHelpers, {0, 1, 2, 3, 5, 8, 13, 22});
    }

    void theBlocksOfATriangleAddUp() {
        const Scratch folder;
        Warnings warnings;
        const demand::Outline outline = analyzed(folder, R"(void f(int n, double a[n][n]) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < i; j++)
      if (j > 2)
        a[i][j] += a[j][i];
})",
                                                 warnings)
                                            .outline;
        CHECK_EQUAL(outline.pathOf(3), "for i/for j/if");
        CHECK_EQUAL(outline.blocks[2].place.line, 3);
        const demand::Calculator calculator(outline);
        const auto figures = calculator.at({{"n", 10}});
        CHECK_NEAR(figures.inAll(2)[demand::Amount::Iterations].value, 45, 1e-9);
        CHECK_NEAR(figures.inAll(3)[demand::Amount::Flops].value, 21, 1e-9);
        CHECK_EQUAL(figures.inAll()[demand::Amount::Loads].value, 42);
        CHECK_EQUAL(figures.inAll()[demand::Amount::Stores].value, 21);
        CHECK_EQUAL(calculator.at({{"n", 0}}).inAll(3)[demand::Amount::Flops].value, 0);
    }
};

FORERUN_SUITE(AnalyzedKernelsTest)

} // namespace forerun::test

#include "kernels_test.moc"
