// PEPA's dialects, and what is refused.
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/math/random.h"
#include "core/models/pepa/exact/state_space.h"
#include "tests/support/builders.h"
#include "tests/support/checks.h"
#include "tests/support/files.h"
#include "tests/support/pepa_cases.h"

namespace forerun::test {
namespace {

std::size_t pepaStatesOf(const std::string& text) {
    return pepa::derive(pepaFrom(text)).chain.size();
}

const std::string flipFlop = "P = (a, 1).Q; Q = (b, 2).P;\n";

} // namespace

class PepaLanguageTest : public QObject {
    Q_OBJECT

private slots:
    void readsEachDialect_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("states");
        const auto row = [](const char* name, const std::string& text, int states) {
            QTest::newRow(name) << QString::fromStdString(text) << states;
        };
        row("marked rates", "%r = 1; %s := 2 * r;\n#P = (a, r).(b, s).P; P", 2);
        row("percent comments", "% prose\n%r = 0;\nr = 1;\n%P = Stop;\nP = (a, r).(b, r).P; P", 2);
        row("commented-out rate", "%r = 0;\nr = 1;\nP = (a, r).(b, r).P; P", 2);
        row("block comments", "{- x -} /* y */ " + flipFlop + "P // z", 2);
        row("primes and quotes",
            "r' = 1e-3 ** 2; P = (a, r').P'; P' = (b, 1).\"P 2\"; \"P 2\" = Stop; P", 3);
        row("an array counts", flipFlop + "P[5]", 6);
        row("copies do not", flipFlop + "P || P <> P;", 8);
        row("wildcard", flipFlop + "P <*> P", 2);
        row("hiding", flipFlop + "P/<a> <*> P/{a}", 4);
        row("renaming", flipFlop + "(P & {a: c}) <b> P", 4);
        row("cooperating array", flipFlop + "P[3][a, b]", 2);
        row("named system", flipFlop + "N = 2; S = P <a, b> P; S[N]", 4);
        row("twins", "P = (a, 1).(c, 1).P + (b, 1).(c, 1).P; P", 2);
        row("a name is not its body", "P = (a, 1).(c, 1).P + (b, 1).Q; Q = (c, 1).P; P", 3);
        row("condition", "P = (a, if Q then 0 else 1).Q; Q = (b, 1).P; P <> P", 3);
        row("groups",
            flipFlop + "R = (a, T, 2).R;\nG{P[2] | Q} <a> H{R}\nODEs(stopTime = 1) { E[G:P]; }", 4);
        row("later constants", "r = s; s = 1 / 2min; P = (a, r).stop; P[0] <> P", 2);
    }
    void readsEachDialect() {
        QFETCH(QString, text);
        QFETCH(int, states);
        CHECK_EQUAL(pepaStatesOf(text.toStdString()), static_cast<std::size_t>(states));
        CHECK_EQUAL(contentsFrom(text.toStdString()).format, "pepa");
    }

    void refusesWithLineAndColumn() {
        const std::vector<std::pair<std::string, std::string>> cases{
            {"P = (a, 1).R;\nP", ":1: error: at column 12, the process 'R' is not defined"},
            {"rate = 1;\nP = (a, 2 * rat).P; P",
             ":2: error: at column 13, the rate 'rat' is not defined; did you mean 'rate'"},
            {flipFlop + " Q = Stop; P",
             ":2: error: at column 2, the process 'Q' is defined twice, first on line 1"},
            {"r = 1;\nr = 2; P = (a, r).P; P",
             ":2: error: at column 1, the rate 'r' is defined twice"},
            {"P = (a, 1).P + Q;\nQ = P; P", "unguarded"},
            {"P = P <> P; P", ":1: error: at column 5, the recursion of 'P' is unguarded"},
            {"P = (a, 1).P;\nQ = (b, T).Q; P <> Q",
             ":2: error: at column 9, the passive action 'b' has no active partner"},
            {"P = (a, T).P; P <a> P", "no active partner"},
            {"P = (a, T).P; Q = (a, 1).Q; P/<a> <a> Q", "no active partner"},
            {"P = (a, T).P; Q = (a, 1).(a, T).Q; P <a> Q", "no active partner"},
            {"r = 1 - 3; // é\n/* é */ P = (a, r).P; P",
             ":2: error: at column 17, the rate 'r' is -2"},
            {"P = (a, 1 / 0).P; P", "finite"},
            {"P = (a, 1 + T).P; P", "neither a rate nor a passive one"},
            {"r = s; s = r; P = (a, r).P; P", "defined by itself"},
            {"r = 1\nP = (a, r).P; P", ":2: error: at column 1, ';' should come before 'P'"},
            {"P = (a, 1 +).P; P", ":1: error: at column 12, the formula ends too early"},
            {flipFlop + "P[2.5]", ":2: error: at column 3, the size is 2.5"},
            {flipFlop, "the system equation is missing"},
            {flipFlop + "P Q", "the end of the model should come before 'Q'"},
            {"P = (a, 1).(P <> P); P", "only around whole components"},
            {"/* " + flipFlop, "not closed"},
            {"// forerun: untill Q\n" + flipFlop + "P", "did you mean 'until'"},
        };
        for (const auto& entry : cases) {
            const Trace trace(entry.first);
            CHECK_REFUSED(pepaStatesOf(entry.first), entry.second);
        }
        CHECK_REFUSED(pepaFrom("rate = 1; " + flipFlop + "P", {{{"rte", 2}}}),
                      "did you mean 'rate'");
    }

    void refusesWhatNestsOrExpandsWithoutBound() {
        std::string aliases;
        std::string doubling = "C0 = (a, 1).C0; S0 = C0;";
        std::string chain = "P = ";
        for (int level = 1; level <= 5'000; ++level) {
            aliases += fmt::format("A{} = A{};", level - 1, level);
            doubling += level > 60 ? ""
                                   : fmt::format("C{0} = C{1} + C{1}; S{0} = S{1} <> S{1};", level,
                                                 level - 1);
            chain += "(a, 1).";
        }
        CHECK_REFUSED(pepaFrom(aliases + "A5000 = Stop; A0"), "nested more than");
        CHECK_REFUSED(pepaFrom(flipFlop + std::string(100'000, '(')), "nested more than");
        CHECK_REFUSED(pepaFrom(doubling + "C60"), "the components have more than");
        CHECK_REFUSED(pepaFrom(doubling + "S60"), "the components have more than");
        CHECK_EQUAL(pepaFrom(chain + "P; P").allSlots.size(), 5'000U);
    }

    void aDamagedTextIsReadOrRefused() {
        const std::string whole = readFile(examplePath("failures/jobs-failure.pepa"));
        constexpr std::string_view signs = "()[]{}<>.,;=+*/%#&|\"'T0 \n";
        for (unsigned seed = 0; seed < 1'500; ++seed) {
            Random random(seed);
            std::string text = whole;
            text.replace(random.below(text.size()), random.below(3), random.below(2),
                         signs[random.below(signs.size())]);
            const Trace trace(text);
            const std::string verdict = refusalOf([&] { pepaFrom(text); });
            QVERIFY(verdict == "accepted" || verdict.find("at column") != std::string::npos);
        }
    }

    void warnsOfAnActionThatCannotHappen() {
        CHECK_CONTAINS(textOf(pepaFrom(flipFlop + "R = (c, 1).R; P <a> R").warnings),
                       "only one side of this cooperation has 'a'");
    }
};

FORERUN_SUITE(PepaLanguageTest)

} // namespace forerun::test

#include "pepa_language_test.moc"
