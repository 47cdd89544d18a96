// Offers the re-plan that the runner has found, and tells what the runner has done about
// violations.
#pragma once

#include "widgets/document/workspace.h"
#include "widgets/panels/notice_bar.h"

namespace forerun {

struct Run;
struct Wishes;

class FeedbackNotice : public NoticeBar {
    Q_OBJECT

public:
    explicit FeedbackNotice(Workspace& workspace);

    /// For the run on show.
    void showDialog();

private:
    /// What the user has done about one run.
    struct Dealings {
        std::size_t actionsRead = 0;
        std::size_t actionsShown = 0; ///< While it was running.
        double dismissedGain = 0;
        std::string request; ///< Until it is answered.
    };

    void follow();
    bool offer(const Run& run, const Dealings& dealings);
    bool tellActions(const Run& run, const Dealings& dealings);
    void request(std::shared_ptr<const RunSnapshot> snapshot, const Wishes& wishes);

    Workspace& workspace_;
    std::map<std::string, Dealings> dealings_; ///< By the run's id.
    BackgroundJob asking_;
};

} // namespace forerun
