// Models as functions, evaluated by the real Octave and Python.
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/formats/registry.h"
#include "core/models/scaling/fit.h"
#include "core/models/scaling/scaling_model.h"
#include "tests/support/builders.h"
#include "tests/support/checks.h"
#include "tests/support/files.h"
#include "tests/support/process.h"
#include "tests/support/random_cases.h"

namespace forerun::test {
namespace {

/// Gathers questions, so that each interpreter starts once.
class Exports {
public:
    void save(const std::string& name, const Contents& contents) {
        Warnings warnings;
        saveExport(findWriter("octave"), contents, folder_.path(name + ".m"), warnings);
        saveExport(findWriter("python"), contents, folder_.path(name + ".py"), warnings);
    }

    void expect(const std::string& name, const Scope& point, const std::string& result,
                double value) {
        Texts fields;
        Texts keys;
        for (const auto& [parameter, given] : point.entries()) {
            fields.push_back(fmt::format("'{}', {}", parameter, given));
            keys.push_back(fmt::format("'{}': {}", parameter, given));
        }
        octave_ += fmt::format("printf('%.17g\\n', {}(struct({})).{});\n", name, join(fields, ", "),
                               result);
        python_ += fmt::format("import {0}; print({0}.{0}({{{1}}})['{2}'])\n", name,
                               join(keys, ", "), result);
        expected_.emplace_back(name, value);
    }

    void check() const {
        folder_.write("ask.m", octave_);
        folder_.write("ask.py", python_);
        for (const Texts& command :
             {Texts{"octave-cli", "--norc", "ask.m"}, Texts{"python3", "ask.py"}}) {
            const Exited exited = runProgram(command, folder_.path());
            const Trace trace(command.front() + ": " + exited.err);
            const Texts lines = split(trim(exited.out), '\n');
            CHECK_EQUAL(lines.size(), expected_.size());
            for (std::size_t at = 0; const auto& [name, value] : expected_) {
                const Trace which(readFile(folder_.path(name + ".py")).substr(0, 900));
                CHECK_NEAR(parseNumber(lines[at++]).value_or(NAN), value,
                           1e-9 * std::max(std::abs(value), 1e-3));
            }
        }
    }

private:
    Scratch folder_;
    std::string octave_;
    std::string python_;
    std::vector<std::pair<std::string, double>> expected_;
};

/// Its names are reserved in one language or another. It is defined everywhere.
std::string portableFormula(Dice& dice, int depth) {
    if (depth == 0) {
        return dice.pick<std::string>({"end", "lambda", "min", "2", "0.75", "-3", "1KiB"});
    }
    const auto form = dice.pick<std::string>(
        {"({} + {})", "({} - {})", "({} * {})", "({} / (1 + abs({})))", "(-({})^2 + {})",
         "(2^-min(abs({}), 9)^0.5 * {})", "({} < {})", "({} >= {} != 1)", "({} == {})",
         "({} && {})", "({} || {})", "if({} > 1, {}, 4)", "max({}, {})", "mod({}, 7 + ({} > 0))",
         "(ceil({} / 4) - floor({} / 2))", "(sqrt(abs({})) * log(2 + abs({})))",
         "(log2(1 + abs({})) - log10(1 + exp(min({}, 3))))"});
    const std::string first = portableFormula(dice, dice.between(0, depth - 1));
    return fmt::format(fmt::runtime(form), first, portableFormula(dice, depth - 1));
}

} // namespace

class EquationsTest : public QObject {
    Q_OBJECT

private slots:
    void theExamplesGiveOurOwnValues() {
        Exports exports;
        for (const auto& [name, points] :
             {std::pair("cg",
                        std::vector<Scope>{
                            {{"na", 150000}, {"nonzer", 15}, {"niter", 75}, {"nprocs", 128}},
                            {{"na", 1401}, {"nonzer", 7}, {"niter", 1}, {"nprocs", 1}}}),
              {"adi",
               {{{"problem_size", 162}, {"niter", 400}, {"nprocs", 1024}},
                {{"problem_size", 12}, {"niter", 1}, {"nprocs", 1}}}}}) {
            const Contents contents =
                contentsFrom(readFile(examplePath(fmt::format("{0}/{0}.model", name))));
            exports.save(name, contents);
            for (const Scope& point : points) {
                for (const Scope own = contents.models.begin()->second.model->demands(point, {});
                     const auto& [result, value] : own.entries()) {
                    exports.expect(name, point, result, value);
                }
            }
        }
        exports.check();
    }

    void anyFormulaKeepsItsValue() {
        Exports exports;
        for (unsigned seed = 0; seed < 250; ++seed) {
            Dice dice(seed);
            const std::string text = portableFormula(dice, 4);
            const Scope point{{"end", 1.0 * dice.between(2, 9)},
                              {"lambda", dice.between(1, 30) / 8.0},
                              {"min", -1.5}};
            const std::string name = fmt::format("f{}", seed);
            if (const double value = *evaluate(parseExpression(text), point);
                std::abs(value) < 1e12) {
                exports.save(name, contentsFrom(fmt::format(
                                       "{{kind: symbolic, payload: {{inputs: [end, lambda, min], "
                                       "program: {{name: p}}, quantities: {{q: '{}'}}}}}}",
                                       text)));
                exports.expect(name, point, "q", value);
            }
        }
        exports.check();
    }

    void aFormulaModelHasItsCoresByDefault() {
        Exports exports;
        exports.save("f", contentsFrom("{kind: formula, payload: {time: 1min + time / cores, "
                                       "memory: 2KiB * time, output_size: memory}}"));
        exports.expect("f", {{"time", 12}, {"memory", 7}}, "time", 72);
        exports.expect("f", {{"time", 12}, {"memory", 7}, {"cores", 4}}, "time", 63);
        exports.expect("f", {{"time", 12}, {"memory", 7}}, "memory", 24576);
        exports.expect("f", {{"time", 12}, {"memory", 7}}, "output_size", 7);
        exports.check();
    }

    void aFittedModelGivesTheMedianThatPredictDoes() {
        Exports exports;
        for (unsigned seed = 0; seed < 12; ++seed) {
            Dice dice(seed);
            Series series{{"n", "m"}};
            for (int n = 1; n <= 12; ++n) {
                for (const double m : {1.0 * (seed % 2), 4.0, 9.0}) {
                    const double jump = seed % 3 == 0 && n > 6 ? 8 : 1;
                    series.samples.push_back(
                        {{1.0 * n, m},
                         jump * (3 + (n * n) + (2 * m)) * dice.between(90, 110) / 100});
                }
            }
            const auto model = std::make_shared<ScalingModel>(ScalingModel::Laws{
                .time = scaling::fitLaw(series), .transfer = {.home = {.speed = 2}}});
            const std::string name = fmt::format("f{}", seed);
            exports.save(name, {.models = {{"m", {model}}}});
            for (const Scope& point : {Scope{{"n", 3}, {"m", 5}}, Scope{{"n", 200}, {"m", 40}},
                                       Scope{{"n", 0.25}, {"m", 1}}}) {
                exports.expect(name, point, "time", model->predict(point, {}).time->range().median);
            }
        }
        exports.check();
    }

    void namesAreMadeSafe() {
        const Contents contents =
            contentsFrom("{kind: formula, payload: {time: {'a$b\"\\': größe^2 / x_1}}}");
        Warnings warnings;
        const std::string octave = findWriter("matlab").write(contents, "my-model.m", warnings);
        CHECK_CONTAINS(octave, "function result = my_model(given)");
        QVERIFY(std::ranges::all_of(octave, [](char c) { return c > 0 && c != '$'; }));
        CHECK_EQUAL(warnings.size(), 3U);
        CHECK_CONTAINS(findWriter("python").write(contents, "class.py", warnings), "def class_(");
        CHECK_CONTAINS(
            findWriter("latex").write(contents, "a.tex", warnings),
            "\\textit{time\\_a\\$b\"\\symbol{92}} &= \\frac{\\textit{größe}^{2}}{\\textit{x\\_1}}");
        CHECK_REFUSED(findWriter("octave").write(contentsFrom("tasks: [{id: a}]"), "a.m", warnings),
                      "one model");
    }
};

FORERUN_SUITE(EquationsTest)

} // namespace forerun::test

#include "equations_test.moc"
