#include "tests/support/trial_slurm.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/execution/launch/control.h"
#include "core/execution/launch/prepare.h"
#include "core/project/open.h"
#include "core/workflow/command.h"
#include "tests/support/builders.h"

#include <QStandardPaths>

#include <unistd.h>

namespace forerun::test {
namespace {

namespace fs = std::filesystem;

constexpr const char* trySlurm = FORERUN_SOURCE_DIR "/packaging/try-slurm";

std::string pathWith(const fs::path& folder) {
    return folder.string() + ':' + qgetenv("PATH").toStdString();
}

} // namespace

ScopedVariable::ScopedVariable(const char* name, const std::string& value) : name_(name) {
    if (qEnvironmentVariableIsSet(name)) {
        before_ = qgetenv(name);
    }
    qputenv(name, QByteArray::fromStdString(value));
}

ScopedVariable::~ScopedVariable() {
    if (before_) {
        qputenv(name_, *before_);
    } else {
        qunsetenv(name_);
    }
}

StandIn::StandIn(const std::string& program, const std::string& script) {
    const QString real = QStandardPaths::findExecutable(QString::fromStdString(program));
    const fs::path file = scratch_.write(
        program, fmt::format("#!/bin/bash\nreal={} here={}\n{}\n", shellWord(real.toStdString()),
                             shellWord(folder().string()), script));
    fs::permissions(file, fs::perms::owner_all);
    path_.emplace("PATH", pathWith(folder()));
}

TrialSlurm::TrialSlurm(const Texts& options) {
    Texts command{trySlurm, "start", "--owner", std::to_string(::getpid())};
    command.insert(command.end(), options.begin(), options.end());
    command.push_back(path());
    if (const Exited started = runProgram(command, "/"); started.status != 0) {
        failure_ = "Slurm cannot start here: " + started.err;
    }
    configuration_.emplace("SLURM_CONF", path("slurm.conf"));
    path_.emplace("PATH", pathWith(path("bin")));
}

TrialSlurm::~TrialSlurm() {
    if (failure_.empty()) {
        order("stop");
    }
}

fs::path TrialSlurm::path(std::string_view relative) const {
    return absolutePath(scratch_.path("slurm") / relative);
}

void TrialSlurm::order(const std::string& command) const {
    const Exited outcome = runProgram({trySlurm, command, path()}, "/");
    QVERIFY2(outcome.status == 0, (command + ": " + outcome.err).c_str());
}

std::string TrialSlurm::ask(const std::string& command) const {
    return runProgram({"bash", "-c", ". ./env; exec 2>&1; " + command}, path()).out;
}

Texts TrialSlurm::endedJobsOf(const Run& run) const {
    waitUntil([&] { return ask("squeue -h").empty(); });
    Texts lines = split(readFile(path("completed-jobs.txt")), '\n');
    std::erase_if(lines, [&](const auto& line) { return line.find(run.plan->id) == line.npos; });
    return lines;
}

Bench::~Bench() {
    if (run_.plan) {
        try {
            cancelRun(run_.folder.root);
            awaitEnd(run_.folder.root);
        } catch (const std::exception& error) {
            qWarning("%s", error.what());
            killRunner();
        }
    }
}

fs::path Bench::path(std::string_view relative) const {
    fs::create_directories(scratch_.path(folderName));
    return absolutePath(scratch_.path(folderName) / relative);
}

void Bench::write(std::string_view relative, std::string_view content) const {
    scratch_.write((fs::path(folderName) / relative).string(), content);
}

std::string Bench::read(std::string_view relative) const {
    return fs::exists(path(relative)) ? readFile(path(relative)) : "";
}

void Bench::launch(const std::string& workflow, const std::string& pool) {
    write("workflow.yaml", workflow);
    Warnings warnings;
    const Project project = openFile(path("workflow.yaml"), warnings).project;
    run_ = openRun(launchRun(prepareRun(project.workflows.active(), *project.models, poolFrom(pool),
                                        {.algorithm = "heft"}, warnings)));
}

void Bench::await(const std::function<bool(const Run&)>& condition) {
    waitUntil([&] {
        refresh(run_);
        return condition(run_);
    });
}

std::string Bench::end() {
    run_ = awaitEnd(run_.folder.root);
    std::string text = std::string(nameOf(run_.state)) + run_.interruption;
    for (const Diagnostic& failure : run_.failures()) {
        text += '\n' + failure.text();
    }
    return text;
}

TaskId Bench::task(std::string_view name) const {
    for (const TaskId id : run_.plan->tasks.ids()) {
        if (run_.plan->tasks[id].name == name) {
            return id;
        }
    }
    throw std::invalid_argument("no task " + std::string(name));
}

std::vector<AttemptFacts> Bench::attemptsOf(std::string_view name) const {
    std::vector<AttemptFacts> attempts;
    for (const std::uint32_t position : run_.history.of(task(name)).attempts) {
        attempts.push_back(run_.history.attempts()[position]);
    }
    return attempts;
}

std::string Bench::logOf(std::string_view name) const {
    const std::vector<AttemptFacts> attempts = attemptsOf(name);
    return attempts.empty() ? "" : read(run_.folder.logOf(*run_.plan, attempts.back().id).string());
}

std::string trialPool(const std::string& keys) {
    return "clusters: [{name: trial, nodes: 3, cores: 4, memory: 2000MiB, slurm: {partition: main" +
           (keys.empty() ? "" : ", " + keys) + "}}]";
}

} // namespace forerun::test
