#include "app/workbench/example_notice.h"

#include "core/execution/demo/examples.h"
#include "widgets/common/facts/words.h"
#include "widgets/panels/start_page.h"

#include <QDir>

namespace forerun {
namespace {

std::filesystem::path ownCopyOf(const std::filesystem::path& example) {
    return toPath(QDir::homePath()) / "forerun-examples" / example.filename();
}

} // namespace

ExampleNotice::ExampleNotice(Workspace& workspace)
    : NoticeBar(tr("Running an example")), document_(workspace.document),
      job_(workspace.activity, tr("Copying the example")) {
    connect(&document_, &Document::projectChanged, this, &QWidget::hide);
    connect(&job_, &BackgroundJob::failed, this,
            [this](const Diagnostic& error) { document_.report({error}); });
}

bool ExampleNotice::offerCopyOf(const std::filesystem::path& workdir, std::function<void()> then) {
    const auto isIt = [&](const StartPage::Example& example) {
        return QFileInfo(example.files.first()).dir() == QDir(workdir);
    };
    if (std::ranges::none_of(StartPage::examples(), isIt)) {
        return false;
    }
    ask(tr("A run writes files, so this example needs a folder of your own: %1")
            .arg(qt(ownCopyOf(workdir).string())),
        {{tr("&Copy It There"), [this, workdir, then = std::move(then)] { copy(workdir, then); }},
         {tr("&Not Now"), [this] { hide(); }}});
    return true;
}

void ExampleNotice::copy(const std::filesystem::path& from, const std::function<void()>& then) {
    hide();
    job_.start([this, from, to = ownCopyOf(from), then](const Progress&) {
        copyExample(from, to);
        return [this, from, to, then] {
            Project project = document_.project();
            if (const auto active = project.workflows.active(); active && active->workdir == from) {
                Workflow moved = *active;
                moved.workdir = to;
                project.workflows.replaceActive(std::move(moved));
                document_.edit(tr("Work in a copy of the example"), std::move(project));
                then();
            }
        };
    });
}

} // namespace forerun
