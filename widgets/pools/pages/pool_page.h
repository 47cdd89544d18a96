// A page of the Resources view. It follows the project.
#pragma once

#include "widgets/common/answer_page.h"

namespace forerun {

class PoolPage : public AnswerPage {
    Q_OBJECT

protected:
    PoolPage(Workspace& workspace, const QString& activity) : AnswerPage(workspace, activity) {
        connect(&workspace.document, &Document::projectChanged, this, &PoolPage::follow);
    }

    /// The project has changed, or the page's own settings have.
    virtual void study(const Project& project) = 0;

    void follow() override {
        if (const Project& project = workspace().document.project();
            isVisible() && project != studied_) {
            abandonWork();
            studied_ = project;
            study(project);
        }
    }

    void forget() override { studied_.reset(); }

private:
    std::optional<Project> studied_;
};

} // namespace forerun
