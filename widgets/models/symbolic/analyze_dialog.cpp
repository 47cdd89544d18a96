#include "widgets/models/symbolic/analyze_dialog.h"

#include "core/analysis/analysis.h"
#include "core/analysis/source/flags.h"
#include "core/base/text.h"
#include "widgets/common/facts/words.h"
#include "widgets/common/form.h"
#include "widgets/common/manual_page.h"
#include <QLineEdit>

namespace forerun {
namespace {

/// A name with a space in it is one file, if there is such a file.
std::vector<std::string> sourceFilesOf(const Trial& grid) {
    const std::string text = join(grid.command, " ");
    std::error_code ignored;
    std::vector<std::string> files = std::filesystem::exists(grid.folder / text, ignored)
                                         ? std::vector{text}
                                         : analysis::wordsOfLine(text);
    for (std::string& file : files) {
        file = grid.folder / file;
    }
    return files;
}

} // namespace

AnalyzeDialog::AnalyzeDialog(Workspace& workspace, QWidget* parent)
    : ProgramDialog(workspace, parent,
                    {.title = tr("Analyze Source"),
                     .activity = tr("Analyzing"),
                     .command = tr("C files, as in lu.c"),
                     .introduction = tr("Counts the flops, accesses and messages of a function and "
                                        "of what it calls. Nothing is run."),
                     .afterStop = tr("Stopped."),
                     .commandLabel = tr("Source")}),
      function_(form().addLine(tr("Function"), tr("the outermost"))),
      flags_(form().addLine(tr("Flags"), tr("any -D and -I beyond compile_commands.json"))),
      settings_(form().addLine(tr("Unknowns"), tr("as in trips_12=n/2; taken_15=0.1"))),
      profile_(form().addLine(tr("Profile"), tr("gcov's text or JSON, to fill unknowns"))) {
    setManualPage(*this, "analyze");
}

QString AnalyzeDialog::remarkOn(const std::vector<std::string>& openUnknowns) {
    return openUnknowns.empty()
               ? QString()
               : tr("The model was added, with parameters for what depends on data: %1. To fill "
                    "them, write their values or name a profile, and start again.")
                     .arg(qt(listOf(openUnknowns)));
}

ProgramDialog::Work AnalyzeDialog::workFor(const Trial& grid) {
    if (grid.command.empty()) {
        return refuse(tr("Name the C file to analyze."));
    }
    analysis::Request request{
        .files = sourceFilesOf(grid),
        .function = function_->text().trimmed().toStdString(),
        .flags = analysis::harmlessFlags(analysis::wordsOfLine(flags_->text().toStdString()),
                                         grid.folder)};
    for (const QString& setting : settings_->text().trimmed().split(u';', Qt::SkipEmptyParts)) {
        request.settings.push_back(setting.toStdString());
    }
    if (const QString profile = profile_->text().trimmed(); !profile.isEmpty()) {
        request.profiles.push_back(grid.folder / toPath(profile));
    }
    return [request](const Progress& progress, const Teller& /*tell*/) {
        Made made;
        const analysis::Analysis found = analysis::analyze(request, made.warnings, progress);
        made.stored = symbolicModelOf(found);
        made.name = found.outline.name();
        std::vector<std::string> open;
        for (const analysis::Unknown& unknown : found.unknowns) {
            if (!unknown.value) {
                open.push_back(unknown.name);
                made.warnings.push_back(warning(unknown.place,
                                                unknown.name + " stands for " + unknown.meaning,
                                                "fill it, or give it when you ask the model"));
            }
        }
        made.remark = remarkOn(open);
        return made;
    };
}

} // namespace forerun
