// Rule bases against published outputs and closed forms, and the places of their faults.
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/contracts/rules/rule_base.h"
#include "tests/support/checks.h"
#include "tests/support/files.h"
#include "tests/support/random_cases.h"

namespace forerun::test {
namespace {

const std::string verdictVariable =
    "var contract (-1, 2) { set triangle OK (1, 1, 1); set triangle VIOLATED (0, 1, 1); }\n";

const std::string timeRules =
    "var timeRatio (0, 10) { set trapez LOW (0, 1, 0, 1); set trapez HIGH (2, 10, 1, 0); }\n" +
    verdictVariable +
    "if (timeRatio == LOW) { contract = OK; }\nif (timeRatio == HIGH) { contract = VIOLATED; }\n";

const std::string distanceRules =
    "var distanceFromCentroid (0, 100) { set trapez SHORT (0, .3, 0, .3);\n"
    "  set trapez LONG (.6, 100, .3, 0); }\n" +
    verdictVariable +
    "if (distanceFromCentroid == SHORT) { contract = OK; }\n"
    "if (distanceFromCentroid == LONG) { contract = VIOLATED; }\n";

const std::string shortFll = R"(# no operators are named
InputVariable: x
  range: 0 1
  term: BIG Ramp 0 1
OutputVariable: y
  range: 0 2
  term: ONE Triangle 0 1 2
RuleBlock: all
  rule: if x is BIG then y is ONE
)";

/// The centroid of the two triangles of `verdictVariable`, cut at these heights, summed in slices.
double centroidOf(double ok, double violated) {
    double area = 0;
    double moment = 0;
    for (int slice = 0; slice < 20'000; ++slice) {
        const double x = -1 + (3 * (slice + 0.5) / 20'000);
        const double height =
            std::max({0.0, std::min(ok, 1 - std::abs(x - 1)), std::min(violated, 1 - std::abs(x))});
        area += height;
        moment += height * x;
    }
    return moment / area;
}

std::string with(std::string text, const std::string& from, const std::string& to) {
    return text.replace(text.rfind(from), from.size(), to);
}

} // namespace

class RulesTest : public QObject {
    Q_OBJECT

private slots:
    void bothLanguagesGiveThePublishedOutputs() {
        SKIP_WITHOUT_DATA();
        const Texts rows = split(trim(readFile(dataPath("contracts/expected.csv"))), '\n');
        QVERIFY(rows.size() > 20);
        for (const std::string& row : std::span(rows).subspan(1)) {
            const Trace trace(row);
            const Texts cells = split(row, ',');
            for (const std::string& text : {readFile(dataPath("contracts/" + cells[0] + ".fll")),
                                            cells[0] == "distance" ? distanceRules : timeRules}) {
                const RuleBase rules(text, "r");
                const Scope outputs =
                    rules.evaluate({{rules.inputs().at(0).name, parseNumber(cells[1]).value()}});
                CHECK_NEAR(outputs.find("contract").value(), parseNumber(cells[2]).value_or(0),
                           0.001);
            }
        }
    }

    void andIsTheMinimumAndBindsTighterThanOr() {
        std::string text = "/* Keywords of FLL\n are plain names here. */" + verdictVariable;
        for (const char* name : {"is", "very", "and"}) {
            text += fmt::format("var {} (0, 1) {{ set trapez not (1, 1, 1, 0) }} // x\n", name);
        }
        const RuleBase rules(
            text + "if (is == not || very == not && and == not) contract = OK;\n"
                   "if ((is != not || very == not) && and == not) { contract = VIOLATED } # y",
            "r");
        Dice dice(1);
        for (int round = 0; round < 50; ++round) {
            const double a = dice.between(1, 99) / 100.0;
            const double b = dice.between(1, 99) / 100.0;
            const double c = dice.between(1, 99) / 100.0;
            CHECK_NEAR(
                rules.evaluate({{"is", a}, {"very", b}, {"and", c}}).find("contract").value(),
                centroidOf(std::max(a, std::min(b, c)), std::min(std::max(1 - a, b), c)), 1e-4);
        }
    }

    void theWorstInputIsAViolationAndSilenceIsUnknown() {
        const RuleBase rules(timeRules, "r");
        CHECK_NEAR(rules.evaluate({{"timeRatio", 1e9}}).find("contract").value(), 0, 1e-6);
        CHECK_NEAR(rules.evaluate({{"timeRatio", -5}}).find("contract").value(), 1, 1e-6);
        QVERIFY(!rules.evaluate({}).find("contract"));
        CHECK_NEAR(RuleBase(shortFll, "r").evaluate({{"x", 0.5}}).find("y").value(), 1, 1e-6);
        QVERIFY(!RuleBase(shortFll, "r").evaluate({{"x", 0}}).find("y"));
    }

    void aFaultHasItsLineAndColumn() {
        CHECK_REFUSED(
            RuleBase(with(timeRules, "HIGH", "HIHG"), "r"),
            "r:4: error: at column 18, 'HIHG' is not a set of 'timeRatio'; did you mean 'HIGH'?");
        CHECK_REFUSED(RuleBase(with(timeRules, "==", "="), "r"),
                      "r:4: error: at column 15, '=' is out of place; write '=='");
        CHECK_REFUSED(RuleBase(with(timeRules, "(2, 10", "(20, 10"), "r"),
                      "r:1: error: at column 70, these numbers");
        CHECK_REFUSED(RuleBase(with(timeRules, "}\n", "\n\n"), "r"),
                      "r:4: error: at column 46, the rules end too soon");
        CHECK_REFUSED(RuleBase(verdictVariable, "r"), "write 'var' or 'if'");
        CHECK_REFUSED(RuleBase(timeRules + "if " + std::string(5000, '('), "r"), "too large");
        CHECK_REFUSED(RuleBase(with(shortFll, "BIG", "HUGE"), "r"), "r:9: error: at column 17,");
        CHECK_REFUSED(RuleBase(with(shortFll, "Ramp", "Slope"), "r"), "r:4: error: at column 13,");
        CHECK_REFUSED(RuleBase(with(shortFll, "0 2\n", "2 0\n"), "r"), "r:6: error:");
        CHECK_REFUSED(RuleBase(shortFll.substr(0, shortFll.find("RuleBlock")), "r"), "incomplete");
    }

    void damageIsRefusedOrReadSoundly() {
        for (unsigned seed = 0; seed < 3000; ++seed) {
            Dice dice(seed);
            std::string text = dice.oneIn(2) ? timeRules : shortFll;
            text.replace(dice.index(text.size()), dice.index(6),
                         dice.pick<std::string>({"", "(", ")", "\n", " ", ":", "-", "1e99", "nan",
                                                 "/*", " and ", "\xff"}));
            const Trace trace(text);
            refusalOf([&] { RuleBase(text, "r").evaluate({{"timeRatio", 1.5}, {"x", 0.5}}); });
        }
    }
};

FORERUN_SUITE(RulesTest)

} // namespace forerun::test

#include "rules_test.moc"
