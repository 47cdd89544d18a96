// One block in full: its claims with their verdicts, above its lines in the source.
#pragma once

#include "core/models/demand/sums.h"
#include "core/models/symbolic/symbolic_model.h"
#include <QWidget>

class QPlainTextEdit;
class QTextBrowser;

namespace forerun {

class SourcePane : public QWidget {
    Q_OBJECT

public:
    SourcePane();

    /// The formula of `amount` is told also where it is only a sum.
    void showBlock(const SymbolicModel& model, std::size_t block, const demand::BlockSums& sums,
                   std::optional<demand::Amount> amount);

private:
    QString claimsOf(const SymbolicModel& model, std::size_t block, const demand::BlockSums& sums,
                     std::optional<demand::Amount> amount) const;
    void showLines(const SymbolicModel& model, std::size_t block);

    QTextBrowser* claims_;
    QPlainTextEdit* source_;
    std::string shownText_;
};

} // namespace forerun
