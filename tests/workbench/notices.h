// Reads and answers the notice bars of a window under test.
#pragma once

#include "tests/widgets/driver.h"
#include "widgets/document/edits.h"

#include <QPushButton>

namespace forerun::test {

inline constexpr int noticePatienceMs = 120'000;

/// The text of every bar that is shown.
inline QString noticesOf(const Driver& driver) {
    QString text;
    for (const NoticeBar* bar : driver.window.findChildren<NoticeBar*>()) {
        text += bar->isVisible() ? bar->text() : QString();
    }
    return text;
}

inline void answerNotice(const Driver& driver, const QString& button) {
    driver.settle();
    QTest::mouseClick(&driver.named<QPushButton>(button), Qt::LeftButton);
    driver.settle();
}

inline void chooseAlgorithmIn(Driver& driver, const std::string& name) {
    Edits(driver.workspace.document).chooseAlgorithm(name);
    driver.settle();
}

/// Opens the diamond, and saves it as a project.
inline QString savedDiamond(Driver& driver) {
    QString file = qt(driver.scratch.path("diamond.forerun").string());
    driver.openDiamond();
    driver.workspace.document.save(file);
    driver.settle();
    return file;
}

} // namespace forerun::test
