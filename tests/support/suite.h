// Lets many Qt Test classes share one executable.
#pragma once

#include <QObject>

#include <functional>
#include <memory>

namespace forerun::test {

bool addSuite(const char* file, std::function<std::unique_ptr<QObject>()> make);

/// Runs every suite, or with a first argument such as "math/expression" only that file's. Further
/// arguments go to Qt Test.
int runSuites(QStringList arguments);

} // namespace forerun::test

/// Ends a FOLDER/NAME_test.cpp, before the include of its .moc file.
#define FORERUN_SUITE(Class)                                                                       \
    const bool added##Class = forerun::test::addSuite(__FILE__, std::make_unique<Class>);
