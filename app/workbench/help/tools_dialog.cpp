#include "app/workbench/help/tools_dialog.h"

#include "core/doctor/tools.h"
#include "widgets/common/controls.h"
#include "widgets/common/facts/words.h"
#include "widgets/common/icons.h"
#include "widgets/common/manual_page.h"
#include "widgets/common/text_table_model.h"

#include <QDialogButtonBox>
#include <QTableView>

namespace forerun {

ToolsDialog::ToolsDialog(Activity& activity, QWidget* parent)
    : QDialog(parent), looking_(activity, tr("Looking for tools")) {
    setManualPage(*this, "installing");
    setWindowTitle(tr("Optional Tools"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(820, 420);
    auto* tools = new TextTableModel({{tr("Tool")}, {tr("Enables")}, {tr("State")}}, this);
    QTableView* table = plainTable(windowTitle());
    table->setModel(tools);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->setContentsMargins(8, 8, 8, 8);
    tightColumn(this, {table, buttons});
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    looking_.start([tools, table](const Progress&) {
        return [tools, table, all = optionalTools()] {
            std::vector<TextTableModel::Row> rows;
            for (const OptionalTool& tool : all) {
                rows.push_back({{qt(tool.name)},
                                {qt(tool.enables).remove(u'`')},
                                {.text = tool.isFound() ? tr("found") : qt(tool.remedy),
                                 .icon = icon(tool.isFound() ? QStringLiteral("finished")
                                                             : QStringLiteral("pending"))}});
            }
            tools->setRows(std::move(rows));
            table->resizeColumnsToContents();
        };
    });
}

} // namespace forerun
