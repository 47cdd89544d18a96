#include "core/execution/slurm/slurm_executor.h"

#include "core/base/cancellation.h"
#include "core/base/text.h"
#include "core/execution/slurm/session.h"

#include <fmt/format.h>

namespace forerun {
namespace slurm {
namespace {

constexpr int triesOfSetUp = 3;

class SlurmExecutor : public Executor {
public:
    SlurmExecutor(const RunContext& run, ClusterId cluster)
        : run_(run), cluster_(cluster), troubles_(run_, cluster),
          thread_([this](const std::stop_token& stop) { work(stop); }) {}

    void launch(std::vector<Order> orders) override {
        const std::scoped_lock lock(mutex_);
        mail_.orders.insert(mail_.orders.end(), orders.begin(), orders.end());
        wakeLocked();
    }

    void cancel(std::vector<AttemptId> attempts) override {
        const std::scoped_lock lock(mutex_);
        mail_.cancelled = std::move(attempts);
        stopSetUp_.request_stop();
        wakeLocked();
    }

    void stop(AttemptId attempt) override {
        const std::scoped_lock lock(mutex_);
        mail_.stopped.insert(attempt);
        wakeLocked();
    }

    void exclude(const std::vector<std::string>& nodes) override {
        const std::scoped_lock lock(mutex_);
        excluded_ = nodes;
        wakeLocked();
    }

    void hold(const HoldOrders& holds) override {
        const std::scoped_lock lock(mutex_);
        if (holds != holds_) {
            holds_ = holds;
            wakeLocked();
        }
    }

private:
    struct Mail {
        std::vector<Order> orders;
        std::optional<std::vector<AttemptId>> cancelled;
        std::set<AttemptId> stopped;
    };

    void wakeLocked() {
        woken_ = true;
        changed_.notify_all();
    }

    // While the host is in trouble, only a cancel is a reason to try it before the time.
    void awaitMail(std::optional<double> dueTime, const std::stop_token& stop) {
        constexpr double day = 86400;
        const std::chrono::duration<double> pause(dueTime ? *dueTime - run_.now() : day);
        std::unique_lock lock(mutex_);
        changed_.wait_for(lock, stop, pause,
                          [&] { return mail_.cancelled || (woken_ && failures_ == 0); });
        woken_ = false;
        held_.orders.insert(held_.orders.end(), mail_.orders.begin(), mail_.orders.end());
        held_.cancelled = std::move(mail_.cancelled);
        held_.stopped.merge(mail_.stopped);
        mail_ = {};
    }

    std::vector<std::string> excluded() {
        const std::scoped_lock lock(mutex_);
        return excluded_;
    }

    HoldOrders holds() {
        const std::scoped_lock lock(mutex_);
        return holds_;
    }

    std::optional<Site> findSite(const std::stop_token& stop) {
        if (auto site = knownSite(run_.folder, cluster_); site || held_.cancelled) {
            return site;
        }
        const std::stop_callback forward(stop, [this] { stopSetUp_.request_stop(); });
        return setUpSite(run_, cluster_, stopSetUp_.get_token());
    }

    std::optional<double> step(std::optional<Session>& session, const std::stop_token& stop) {
        if (!session && (!held_.orders.empty() || held_.cancelled || !holds().empty())) {
            if (const std::optional<Site> site = findSite(stop)) {
                session.emplace(run_, cluster_, *site, troubles_, stop, [this] {
                    const std::scoped_lock lock(mutex_);
                    wakeLocked();
                });
            }
        }
        const Mail mail = std::exchange(held_, {});
        if (!session) {
            for (const AttemptId attempt : mail.cancelled.value_or(std::vector<AttemptId>())) {
                tellCancelled(run_, attempt);
            }
            return std::nullopt;
        }
        session->exclude(excluded());
        session->hold(holds());
        session->add(mail.orders);
        for (const AttemptId attempt : mail.stopped) {
            session->stop(attempt);
        }
        if (mail.cancelled) {
            session->cancel(*mail.cancelled);
        }
        return session->step();
    }

    // Once a site is set up, jobs may be out there, and only its answer can end their attempts.
    std::optional<double> suffer(const HostError& error, std::optional<Session>& session) {
        if (++failures_ < triesOfSetUp || session) {
            troubles_.set(Troubles::Source::Host, error.what());
            if (session) {
                session->stepWithoutHost();
            }
            return run_.now() + backOff_.next();
        }
        const std::string cause =
            fmt::format("the cluster {} cannot be used: {}",
                        inQuotes(run_.plan.pool.clusters[cluster_].name), error.what());
        recover();
        for (const Order& order : std::exchange(held_.orders, {})) {
            tellNotSubmitted(run_, order.attempt, cause, Retry::Never);
        }
        return std::nullopt;
    }

    void recover() {
        failures_ = 0;
        backOff_.reset();
        troubles_.set(Troubles::Source::Host, "");
    }

    void serve(const std::stop_token& stop) {
        std::optional<Session> session;
        std::optional<double> dueTime;
        for (awaitMail(dueTime, stop); !stop.stop_requested(); awaitMail(dueTime, stop)) {
            try {
                dueTime = step(session, stop);
                recover();
            } catch (const HostError& error) {
                dueTime = suffer(error, session);
            } catch (const Cancelled&) {
                dueTime.reset(); // The reason is in the mail, or is the stop itself.
            }
        }
    }

    void work(const std::stop_token& stop) {
        try {
            serve(stop);
        } catch (const InputError& error) {
            run_.inbox.giveUp(error.diagnostic());
        } catch (const std::exception& error) {
            run_.inbox.giveUp({.problem = fmt::format("driving Slurm failed: {}", error.what()),
                               .remedy = "resume the run"});
        }
    }

    RunContext run_;
    ClusterId cluster_;
    Troubles troubles_;
    Mail held_; ///< Taken from the mail, until there is a session to give it to.
    BackOff backOff_;
    int failures_ = 0;

    std::mutex mutex_;
    std::condition_variable_any changed_;
    Mail mail_;
    std::vector<std::string> excluded_;
    HoldOrders holds_;
    bool woken_ = false;
    std::stop_source stopSetUp_;
    std::jthread thread_;
};

} // namespace
} // namespace slurm

std::unique_ptr<Executor> makeSlurmExecutor(const RunContext& run, ClusterId cluster) {
    return std::make_unique<slurm::SlurmExecutor>(run, cluster);
}

} // namespace forerun
