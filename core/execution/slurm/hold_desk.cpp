#include "core/execution/slurm/hold_desk.h"

#include "core/execution/slurm/reservations.h"
#include "core/execution/slurm/verdict.h"

namespace forerun::slurm {

HoldDesk::HoldDesk(const RunContext& run, ClusterId cluster, Ledger& ledger, std::stop_token stop)
    : run_(run), cluster_(cluster), ledger_(ledger), stop_(std::move(stop)) {}

// One whose answer was lost may be in the queue all the same, and then shows there by its name.
void HoldDesk::note(const Batch& allocation) {
    const SbatchAnswer::Kind kind = allocation.answer.kind;
    if ((kind == SbatchAnswer::Kind::Accepted || kind == SbatchAnswer::Kind::Unknown) &&
        noted_.insert(allocation.number).second) {
        open_.insert_or_assign(allocation.hold.value(), allocation);
        isSeen_ = false;
    }
}

void HoldDesk::see(const Survey& survey) {
    for (auto entry = open_.begin(); entry != open_.end();) {
        SbatchAnswer& answer = entry->second.answer;
        const auto listed = survey.jobs.find({entry->second.number, 0});
        const bool isListed = listed != survey.jobs.end();
        if (isListed && !isOver(listed->second.state) && listed->second.state != "COMPLETING") {
            answer = {SbatchAnswer::Kind::Accepted, listed->second.id};
            ++entry;
            continue;
        }
        if (!answer.job.empty()) {
            run_.inbox.tell(
                JobEnded{run_.now(), cluster_, answer.job, isListed ? listed->second.state : ""});
        }
        entry = open_.erase(entry);
    }
    isSeen_ = true;
}

void HoldDesk::open(HoldId id, const HoldOrder& order) {
    const Batch batch = ledger_.submitAllocation(id, order);
    note(batch);
    if (batch.answer.kind == SbatchAnswer::Kind::Accepted) {
        run_.inbox.tell(JobSubmitted{run_.now(), cluster_, batch.answer.job});
    } else if (batch.answer.kind != SbatchAnswer::Kind::Unknown) {
        run_.inbox.tell(ActionTaken{
            .time = run_.now(),
            .done = false,
            .text = "Slurm refused an allocation, so its tasks are jobs of their own: " +
                    cited(batch.answer.words) + '.'});
    }
}

void HoldDesk::tend() {
    if (!isSeen_) {
        see(ledger_.survey({}));
    }
    for (auto entry = held_.begin(); entry != held_.end();) {
        if (wanted_.contains(entry->first)) {
            ++entry;
            continue;
        }
        giveBack(run_, entry->first, entry->second.hold, stop_);
        open_.erase(entry->first);
        entry = held_.erase(entry);
    }
    for (const auto& [id, order] : wanted_) {
        if (!held_.contains(id) && order.hold.kind != Hold::Kind::Reservation &&
            !open_.contains(id)) {
            open(id, order);
        }
        held_.try_emplace(id, order);
    }
}

Batch HoldDesk::submit(const std::vector<Order>& orders) {
    const auto terms = orders.front().hold ? held_.find(*orders.front().hold) : held_.end();
    if (terms == held_.end()) {
        return ledger_.submit(orders, "");
    }
    const auto& [id, order] = *terms;
    if (const auto allocation = open_.find(id);
        allocation != open_.end() && !allocation->second.answer.job.empty()) {
        return ledger_.handTo(allocation->second, order, orders);
    }
    const double seconds = run_.plan.itinerary.legs[orders.front().attempt.task].time.mean();
    const bool fits =
        order.hold.kind == Hold::Kind::Reservation && run_.now() + seconds <= order.hold.time.end;
    return ledger_.submit(orders, fits ? reservationNameOf(run_.plan, id, order.hold) : "");
}

bool HoldDesk::isStranded(const Order& order, const ListedJob& job) const {
    const auto terms = order.hold ? held_.find(*order.hold) : held_.end();
    const bool isPast = terms == held_.end() || run_.now() > terms->second.hold.time.end;
    const bool hasLostIt = job.reason == "ReservationDeleted" || job.reason == "ResvDeleted" ||
                           (isPast && job.reason == "Reservation");
    return order.hold && (job.state == "RESV_DEL_HOLD" || (job.state == "PENDING" && hasLostIt));
}

} // namespace forerun::slurm
