// A line for a formula. It completes names, and underlines a fault where it is while you type.
#pragma once

#include "core/math/expression.h"

#include <QLineEdit>

class QCompleter;
class QStringListModel;

namespace forerun {

class FormulaEdit : public QLineEdit {
    Q_OBJECT

public:
    struct Fault {
        qsizetype start = 0; ///< In the line's characters.
        qsizetype length = 0;
        QString message;
    };

    FormulaEdit();

    /// The names to offer. Others are faults, unless `othersAllowed`.
    void setNames(std::vector<std::string> names, bool othersAllowed = false);
    /// Nothing while the line is empty, faulty, or not a single formula.
    const std::optional<Expression>& formula() const { return formula_; }
    const std::optional<Fault>& fault() const { return fault_; }

signals:
    /// The formula or the fault is new.
    void checked();

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void check();
    void findUnknownName(const Expression& parsed);
    qsizetype wordStart() const;
    void offerCompletions();
    void complete(const QString& word);

    std::vector<std::string> names_;
    bool othersAllowed_ = false;
    std::optional<Expression> formula_;
    std::optional<Fault> fault_;
    QStringListModel* words_;
    QCompleter* completer_;
};

} // namespace forerun
