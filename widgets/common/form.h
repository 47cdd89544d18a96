// Labelled fields that commit when the user leaves them or presses Enter, with one place below the
// field at fault for what is wrong with it.
#pragma once

#include "widgets/common/formula_edit.h"

#include <QFormLayout>

class QLabel;

namespace forerun {

class Form : public QWidget {
    Q_OBJECT

public:
    /// Makes the edit, and returns why it was refused, or nothing.
    using Commit = std::function<QString(const std::string& text)>;

    Form();

    QLineEdit* addLine(const QString& label, const QString& hint, Commit commit = {});
    FormulaEdit* addFormula(const QString& label, const QString& hint, Commit commit = {});
    /// Several lines; Ctrl+Enter commits.
    QWidget* addText(const QString& label, const QString& hint, Commit commit);
    void addRow(const QString& label, QWidget* widget);

    /// Shows a field's value, unless the user is in the middle of changing it. Nothing means that
    /// the things being edited differ in it.
    void setValue(QWidget* field, const std::optional<std::string>& value);
    void setRowVisible(QWidget* field, bool visible);
    /// Commits what has been typed and not yet committed; what is refused is dropped.
    void finishEditing();
    /// An empty message clears it.
    void showFault(QWidget* field, const QString& message);

private:
    struct Entry {
        Commit commit;
        QString hint;
        QString shown;
    };

    void addField(const QString& label, const QString& hint, QWidget* field, Commit commit);
    void commit(QWidget* field);
    bool eventFilter(QObject* watched, QEvent* event) override;

    QFormLayout* rows_;
    QLabel* fault_;
    QWidget* faulty_ = nullptr;
    std::map<QWidget*, Entry> entries_;
};

} // namespace forerun
