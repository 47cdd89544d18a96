// Quantities and text, as people write and read them.
#include "core/base/text.h"
#include "core/base/units.h"
#include "tests/support/checks.h"
#include "tests/support/random_cases.h"

#include <cmath>

namespace forerun::test {

class UnitsAndTextTest : public QObject {
    Q_OBJECT

private slots:
    void readsQuantities() {
        const std::vector<std::tuple<std::string, Dimension, double>> cases{
            {"90", dimension::time, 90},           {"2min", dimension::time, 120},
            {" 1.5 h ", dimension::time, 5400},    {"1h 30min 5s", dimension::time, 5405},
            {"2d", dimension::time, 172800},       {"250ms", dimension::time, 0.25},
            {"1e3", dimension::size, 1000},        {"120MB", dimension::size, 120e6},
            {"1kB", dimension::size, 1000},        {"1KiB", dimension::size, 1024},
            {"2GiB", dimension::size, 2147483648}, {"125MB/s", dimension::rate, 125e6},
            {"10Gbit/s", dimension::rate, 1.25e9}};
        for (const auto& [text, of, value] : cases) {
            const Trace trace(text);
            CHECK_EQUAL(parseQuantity(text, of), value);
        }
    }

    void refusesWhatIsAmbiguousOrNotFinite() {
        for (const char* text :
             {"", "min", "5m", "8G", "1Gb", "1,5", "1 000", "inf", "nan", "1e999", "1e308d",
              "1MB 2kB", "1h 30", "2s/s", "1:30", "1h -30min", "+-1"}) {
            const Trace trace(text);
            QVERIFY(!parseQuantity(text));
        }
        QVERIFY(!parseQuantity("2GiB", dimension::time));
        QVERIFY(!parseQuantity("2MB", dimension::rate));
    }

    void exactTextReadsBackExactly() {
        CHECK_EQUAL(exactQuantity(0x1p37, dimension::size), "128GiB");
        CHECK_EQUAL(exactQuantity(125e6, dimension::rate), "125MB/s");
        Dice dice(1);
        for (int round = 0; round < 2000; ++round) {
            const double digits = dice.between(0, 99999);
            const double value = digits * std::pow(10, dice.between(-12, 14));
            const Dimension of =
                dice.pick({dimension::none, dimension::time, dimension::size, dimension::rate});
            CHECK_EQUAL(parseQuantity(exactQuantity(value, of), of), value);
        }
    }

    void writesForPeople() {
        CHECK_EQUAL(formatDuration(0), "0 s");
        CHECK_EQUAL(formatDuration(0.0123), "12.3 ms");
        CHECK_EQUAL(formatDuration(0.99999), "1 s");
        CHECK_EQUAL(formatDuration(90), "90 s");
        CHECK_EQUAL(formatDuration(840), "14 min");
        CHECK_EQUAL(formatDuration(30 * 3600), "30 h");
        CHECK_EQUAL(formatDurationRange(720, 1020), "12–17 min");
        CHECK_EQUAL(formatBytes(999999), "1 MB");
        CHECK_EQUAL(formatMemory(1536), "1.5 KiB");
        CHECK_EQUAL(formatCoreTime(11520), "3.2 core-hours");
        CHECK_EQUAL(formatNumber(1234567.8), "1,234,568");
        CHECK_EQUAL(formatPercent(0.021), "2.1%");
        CHECK_EQUAL(formatChance(0.9496), "94.9%");
        CHECK_EQUAL(formatChance(0.95), "95%");
        CHECK_EQUAL(formatChance(0.99999), "99.9%");
        CHECK_EQUAL(counted(1, "task") + ", " + counted(1200, "task"), "1 task, 1,200 tasks");
        CHECK_EQUAL(listOf({"a", "b", "c"}, 2), "'a', 'b' and 1 more");
    }

    void readsOnlyWholeFiniteNumbers() {
        CHECK_EQUAL(parseNumber(" +1.5e3 "), 1500);
        for (const char* text : {"", "1x", "0x10", "+-1", "nan", "inf", "1e400", "1,5"}) {
            QVERIFY2(!parseNumber(text), text);
        }
    }

    void cutsBetweenCharacters() {
        CHECK_EQUAL(shortened("größer", 6), "größer");
        CHECK_EQUAL(shortened("größer", 4), "grö…");
        CHECK_EQUAL(split("a,,b,", ','), Texts{"a", "", "b", ""});
    }

    void spellsOutWhatIsNotText() {
        CHECK_EQUAL(printable("größe 日本 😀"), "größe 日本 😀");
        CHECK_EQUAL(printable("a\n\x1b[2J"), "a\\n\\x1b[2J");
        // A stray byte, a cut character, a control, an overlong form, a surrogate, a non-character,
        // and a code past the last.
        for (const char* bytes : {"\xe9", "\xe2\x82", "\xc2\x9b", "\xe0\x80\x80", "\xed\xa0\x80",
                                  "\xef\xbf\xbf", "\xf4\x90\x80\x80"}) {
            std::string spelled;
            for (const char byte : std::string_view(bytes)) {
                spelled += fmt::format("\\x{:02x}", static_cast<unsigned char>(byte));
            }
            CHECK_EQUAL(printable(bytes + std::string("z")), spelled + "z");
        }
    }

    void suggestsOnlyNearWords() {
        const Texts known{"time", "memory", "cores"};
        CHECK_EQUAL(closestWord("tiem", known), "time");
        CHECK_EQUAL(closestWord("MEMROY", known), "memory");
        CHECK_EQUAL(suggestion("speed", known), "choose from 'time', 'memory' and 'cores'");
    }
};

FORERUN_SUITE(UnitsAndTextTest)

} // namespace forerun::test

#include "units_and_text_test.moc"
