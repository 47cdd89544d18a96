#include "app/workbench/consent.h"

#include <QCryptographicHash>

namespace forerun {
namespace {

/// Lengths go in too, so that no two lists of texts run together into the same bytes.
class ConsentHash {
public:
    void add(std::string_view text) {
        addCount(text.size());
        hash_.addData(QByteArrayView(text));
    }
    void add(const std::vector<std::string>& texts) {
        addCount(texts.size());
        for (const std::string& text : texts) {
            add(text);
        }
    }
    void addCount(std::size_t count) { hash_.addData(QByteArray::number(qulonglong{count}) + ':'); }

    void addTargets(const Pool& pool) {
        for (const Cluster& cluster : pool.clusters) {
            if (const auto& slurm = cluster.slurm) {
                add({"slurm", slurm->host, slurm->partition, slurm->workdir});
                add(slurm->options);
            } else if (cluster.local) {
                add("local");
            }
        }
    }

    QString result() const { return QString::fromLatin1(hash_.result().toHex()); }

private:
    QCryptographicHash hash_{QCryptographicHash::Sha256};
};

} // namespace

QString consentDigestOf(const Workflow& workflow, const Pool& pool) {
    ConsentHash hash;
    hash.add({"workflow", workflow.workdir.string(), workflow.recorded ? "recorded" : ""});
    hash.addCount(workflow.parameters.size());
    for (const Parameter& parameter : workflow.parameters) {
        hash.add(parameter.name);
        hash.add(parameter.values);
    }
    hash.addCount(workflow.steps.size());
    for (const Step& step : workflow.steps) {
        hash.add(step.command);
        for (const Implementation& way : step.implementations) {
            hash.add({"implementation", way.name, way.command});
        }
        hash.addCount(step.loops.size());
        for (const Loop& loop : step.loops) {
            hash.add(loop.variable);
            hash.add(loop.parameter);
            hash.add(loop.bounds ? toString(loop.bounds->first) + ".." + toString(loop.bounds->last)
                                 : "");
            hash.add(loop.values);
        }
        for (const std::vector<FileSpec>* files : {&step.inputs, &step.outputs}) {
            hash.addCount(files->size()); // They may be copied to other hosts, or replaced.
            for (const FileSpec& file : *files) {
                hash.add(file.path);
            }
        }
    }
    hash.addTargets(pool);
    return hash.result();
}

QString consentDigestOf(const PreparedRun& run) {
    ConsentHash hash;
    hash.add("run");
    hash.add(run.plan.workdir.string());
    hash.addCount(run.recipes.size());
    for (const Recipe& recipe : run.recipes) {
        hash.add(recipe.command);
        hash.add(recipe.inputs);
        hash.add(recipe.outputs);
    }
    hash.addTargets(run.plan.pool);
    return hash.result();
}

QString withViolationCommand(const QString& digest, const RunHeading& run) {
    if (!run.options.reactions.has(Action::Command)) {
        return digest;
    }
    ConsentHash hash;
    hash.add({"on violation", digest.toStdString(), run.options.reactions.command});
    return hash.result();
}

ConsentBasis::ConsentBasis(Document& document) : document_(document) {
    connect(&document, &Document::opened, this, &ConsentBasis::takeActiveWorkflow);
    connect(&document, &Document::recovered, this, &ConsentBasis::takeActiveWorkflow);
    connect(&document.history(), &QUndoStack::indexChanged, this, [this](int index) {
        if (index < historyIndex_) { // What was undone may be what made it safe.
            basis_ = {};
        }
    });
}

std::shared_ptr<const Workflow> ConsentBasis::workflow() const {
    return basis_.id == document_.project().workflows.activeId ? basis_.value : nullptr;
}

void ConsentBasis::takeActiveWorkflow() {
    const Shelf<Workflow>& shelf = document_.project().workflows;
    const auto active = std::ranges::find(shelf.entries, shelf.activeId, &Entry<Workflow>::id);
    // A redo could bring back what a file held.
    const bool usable = active != shelf.entries.end() && !document_.history().canRedo();
    basis_ = usable ? *active : Entry<Workflow>();
    historyIndex_ = document_.history().index();
}

} // namespace forerun
