// The fuzzer's seeds reach their parsers, and survive small damage.
#include "core/base/files.h"
#include "core/math/random.h"
#include "tests/fuzz/targets.h"
#include "tests/support/checks.h"

namespace forerun::test {

class SeedsTest : public QObject {
    Q_OBJECT

private slots:
    void eachSeedIsAcceptedAndItsDamageIsRefusedAtWorst() {
        for (const auto& [name, target] : fuzzTargets()) {
            for (const auto& seed : std::filesystem::directory_iterator(
                     FORERUN_SOURCE_DIR "/tests/fuzz/seeds/" + name)) {
                const std::string whole = readFile(seed.path());
                QVERIFY2(tryOn(target, whole), seed.path().c_str());
                Random random(1);
                for (int round = 0; round < 100; ++round) {
                    std::string bytes = whole;
                    bytes.replace(random.below(bytes.size()), random.below(4), whole,
                                  random.below(whole.size()), random.below(6));
                    const Trace trace(bytes);
                    QVERIFY_THROWS_NO_EXCEPTION(tryOn(target, bytes));
                }
            }
        }
    }
};

FORERUN_SUITE(SeedsTest)

} // namespace forerun::test

#include "seeds_test.moc"
