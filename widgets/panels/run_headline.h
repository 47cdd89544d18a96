// What the headline says of a run: the time remaining, or how it ended.
#pragma once

#include <QCoreApplication>
#include <QStringList>

namespace forerun {

struct RunSnapshot;

class RunHeadline {
    Q_DECLARE_TR_FUNCTIONS(forerun::RunHeadline)

public:
    static QString answerOf(const RunSnapshot& snapshot);
    static QStringList detailsOf(const RunSnapshot& snapshot);

private:
    static QStringList outlookOf(const RunSnapshot& snapshot);
    static QStringList verdictOf(const RunSnapshot& snapshot);
};

} // namespace forerun
