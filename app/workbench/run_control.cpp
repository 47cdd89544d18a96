#include "app/workbench/run_control.h"

#include "app/workbench/feedback/remembered_reactions.h"
#include "app/workbench/preferences.h"
#include "core/base/files.h"
#include "core/execution/launch/control.h"
#include "core/execution/launch/prepare.h"
#include "core/execution/run/run.h"
#include "core/project/informed_pool.h"
#include "widgets/document/runs/rehearsal_cache.h"

#include <QRandomGenerator>

namespace forerun {
namespace {

using preferences::Digests;

PreparedRun preparedFrom(const Project& project, LaunchOptions options, Warnings& warnings,
                         const Progress& progress) {
    options.algorithm = project.algorithm;
    const auto workflow = project.workflows.active();
    return prepareRun(workflow, *project.models,
                      poolToPlanOn(project, workflow.get(), warnings, progress.silent()), options,
                      warnings, progress);
}

// A round speed at which the rehearsal can be followed, and is soon over.
double fittingSpeedFor(const RunPlan& plan) {
    constexpr double secondsToWatch = 20;
    const double exact =
        std::max(1.0, plan.plannedFinish.value_or(Range()).median / secondsToWatch);
    const double unit = std::pow(10, std::floor(std::log10(exact)));
    return std::round(exact / unit) * unit;
}

} // namespace

struct RunControl::Launch {
    std::shared_ptr<const Workflow> workflow;
    std::shared_ptr<PreparedRun> run;
    Warnings warnings;
    QString workflowDigest;
    QString basisDigest;
    QString runDigest;
};

RunControl::RunControl(Workspace& workspace, QWidget& window)
    : workspace_(workspace), window_(window), basis_(workspace.document), exampleNotice_(workspace),
      preparing_(workspace.activity, tr("Preparing the run")),
      acting_(workspace.activity, tr("Calling the runner"), BackgroundJob::Stopping::Never) {
    for (const BackgroundJob* job : {&preparing_, &acting_}) {
        connect(job, &BackgroundJob::failed, this,
                [this](const Diagnostic& error) { workspace_.document.report({error}); });
    }
}

void RunControl::run(Review review) {
    Document& document = workspace_.document;
    document.report({});
    // Preparing runs nothing, and the user cannot adopt commands without seeing them.
    const LaunchOptions options{
        .run = {.keepGoing = preferences::keepsGoing(),
                .reactions = rememberedReactions(*document.project().workflows.active())},
        .adoptCommands = true,
        .project = toPath(document.path()),
        .effort = workspace_.forecaster.effort()};
    preparing_.start([this, review, options, project = document.project(),
                      basis = basis_.workflow()](const Progress& progress) {
        Launch launch{project.workflows.active()};
        launch.run = std::make_shared<PreparedRun>(
            preparedFrom(project, options, launch.warnings, progress));
        const Pool pool = project.pool();
        launch.workflowDigest = consentDigestOf(*launch.workflow, pool);
        launch.basisDigest = basis ? consentDigestOf(*basis, pool) : launch.workflowDigest;
        launch.runDigest = consentDigestOf(*launch.run);
        return [this, launch, review] { offer(launch, review); };
    });
}

void RunControl::runExample() {
    exampleNotice_.copy(workspace_.document.project().workflows.active()->workdir,
                        [this] { run(Review::Never); });
}

void RunControl::offer(const Launch& launch, Review review) {
    using Reason = LaunchDialog::Reason;
    if (exampleNotice_.offerCopyOf(launch.workflow->workdir, [this, review] { run(review); })) {
        return;
    }
    const Warnings known = workspace_.forecaster.problems();
    Warnings warnings = launch.warnings;
    std::erase_if(warnings, [&](const Diagnostic& own) {
        return std::ranges::count(known, own.problem, &Diagnostic::problem) > 0;
    });
    const bool agreed = preferences::has(Digests::Agreed, launch.workflowDigest) ||
                        preferences::has(Digests::Agreed, launch.basisDigest);
    if (review == Review::Never || (agreed && review == Review::IfNeeded)) {
        workspace_.document.report(warnings);
        start(launch);
        return;
    }
    const Reason unseen = launch.workflow->recorded ? Reason::Recorded : Reason::Unseen;
    LaunchDialog* dialog = ask(launch.run, agreed ? Reason::Asked : unseen, warnings);
    connect(dialog, &QDialog::accepted, this, [this, dialog, launch] {
        preferences::setKeepsGoing(dialog->keepsGoing());
        rememberReactions(*launch.workflow, dialog->reactions());
        launch.run->plan.options.keepGoing = dialog->keepsGoing();
        launch.run->plan.options.reactions = dialog->reactions();
        start(launch);
    });
}

LaunchDialog* RunControl::ask(std::shared_ptr<const PreparedRun> run, LaunchDialog::Reason reason,
                              const Warnings& warnings) {
    auto* dialog = new LaunchDialog(std::move(run), reason, warnings, &window_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
    return dialog;
}

void RunControl::start(const Launch& launch) {
    preferences::add(Digests::Agreed, launch.workflowDigest);
    preferences::add(Digests::Agreed, withViolationCommand(launch.runDigest, launch.run->plan));
    preferences::add(Digests::Awaited, QString::fromStdString(launch.run->plan.id));
    if (workspace_.document.project().workflows.active() == launch.workflow) {
        basis_.takeActiveWorkflow();
    }
    act([run = launch.run] { return launchRun(std::move(*run)); });
}

void RunControl::rehearse() {
    workspace_.document.report({});
    const LaunchOptions options{
        .run = {.rehearsal = Rehearsal{.seed = QRandomGenerator::global()->generate()}},
        .effort = workspace_.forecaster.effort()};
    preparing_.start([this, options, project = workspace_.document.project(),
                      speed = preferences::rehearsalSpeed()](const Progress& progress) {
        Warnings toldByThePlan;
        auto run =
            std::make_shared<PreparedRun>(preparedFrom(project, options, toldByThePlan, progress));
        if (std::optional<Rehearsal>& rehearsal = run->plan.options.rehearsal;
            rehearsal && speed != preferences::instantSpeed) {
            rehearsal->speed =
                speed == preferences::fittingSpeed ? fittingSpeedFor(run->plan) : speed;
        }
        return [this, run] {
            act([run] {
                const auto folder =
                    makeRoomForRehearsal({run->plan.workflowName, run->plan.workdir});
                return launchRun(std::move(*run), folder);
            });
        };
    });
}

void RunControl::cancel(const std::filesystem::path& folder) {
    act([folder] {
        cancelRun(folder);
        return folder;
    });
}

// The folder may come from anyone, and holds commands of its own.
void RunControl::resume(const std::filesystem::path& folder) {
    workspace_.document.report({});
    preparing_.start([this, folder](const Progress&) {
        auto run = std::make_shared<PreparedRun>(PreparedRun{*openRun(folder).plan});
        const bool rehearsal = run->plan.options.rehearsal.has_value();
        if (!rehearsal) {
            run->recipes = readRecipes({folder}, run->plan);
        }
        return [this, folder, run, rehearsal,
                digest = withViolationCommand(consentDigestOf(*run), run->plan)] {
            const auto go = [this, folder, digest] {
                preferences::add(Digests::Agreed, digest);
                act([folder] {
                    resumeRun(folder);
                    return folder;
                });
            };
            if (rehearsal || preferences::has(Digests::Agreed, digest)) {
                go();
            } else {
                connect(ask(run, LaunchDialog::Reason::Resuming), &QDialog::accepted, this, go);
            }
        };
    });
}

void RunControl::act(std::function<std::filesystem::path()> action) {
    acting_.start([this, action = std::move(action)](const Progress&) {
        return [this, folder = action()] { workspace_.monitor.show(folder); };
    });
}

} // namespace forerun
