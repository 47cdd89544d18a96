#include "tests/support/suite.h"

#include <QTest>

#include <map>

namespace forerun::test {
namespace {

auto& suites() {
    static std::map<QString, std::function<std::unique_ptr<QObject>()>> all;
    return all;
}

} // namespace

bool addSuite(const char* file, std::function<std::unique_ptr<QObject>()> make) {
    suites()[QString::fromUtf8(file).section('/', -2).remove("_test.cpp")] = std::move(make);
    return true;
}

int runSuites(QStringList arguments) {
    const bool named = arguments.size() > 1 && !arguments[1].startsWith('-');
    const QString wanted = named ? arguments.takeAt(1) : QString();
    if (named && !suites().contains(wanted)) {
        qCritical("There is no suite %s", qPrintable(wanted));
        return 1;
    }
    int failures = 0;
    for (const auto& [name, make] : suites()) {
        if (!named || name == wanted) {
            failures += QTest::qExec(make().get(), arguments);
        }
    }
    return failures > 0 ? 1 : 0;
}

} // namespace forerun::test
