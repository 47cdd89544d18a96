#include "core/instrument/valgrind/tally.h"

#include "core/instrument/valgrind/flops.h"
#include "core/instrument/valgrind/request.h"
#include <span>
#include <utility>

namespace forerun::ma {
namespace {

enum Place : std::uint8_t { Flops, Loads, Stores };

bool isTallying = false;
Work tally{};
Work tallyBeforeStranger{};
/// The threads that are not the program's own, by their numbers. MPI starts its own early.
std::uint64_t strangers = 0;

std::uint64_t bitOf(ThreadId thread) {
    return thread < 64 ? std::uint64_t{1} << thread : 0;
}

Bool answer(ThreadId asking, UWord* arguments, UWord* result) {
    const auto request = static_cast<Request>(arguments[0]);
    if (!isTallying || (request != Request::Begin && request != Request::Read)) {
        return False;
    }
    if (request == Request::Begin) {
        ThreadId thread = VG_INVALID_THREADID;
        Addr unused = 0;
        for (VG_(thread_stack_reset_iter)(&thread);
             VG_(thread_stack_next)(&thread, &unused, &unused) != False;) {
            strangers |= thread != asking ? bitOf(thread) : 0;
        }
    } else {
        *reinterpret_cast<Work*>(arguments[1]) = tally; // NOLINT(performance-no-int-to-ptr)
    }
    *result = 1;
    return True;
}

/// Adds up a block's work as it is translated, and has the block add that before each way out.
class Tallier {
public:
    explicit Tallier(IRSB& block) : out_(deepCopyIRSBExceptStmts(&block)) {
        for (IRStmt* statement : std::span(block.stmts, block.stmts_used)) {
            note(*statement);
            addStmtToIRSB(out_, statement);
        }
        commit();
    }

    IRSB* block() const { return out_; }

private:
    // Valgrind splits a vector's load into one for each lane.
    void access(Place place) { pending_[place] += std::exchange(isCounted_[place], true) ? 0 : 1; }

    void note(const IRStmt& statement) {
        switch (statement.tag) {
        case Ist_IMark:
            isCounted_ = {};
            return;
        case Ist_WrTmp:
            pending_[Flops] += reuse::flopsOf(*statement.Ist.WrTmp.data);
            return statement.Ist.WrTmp.data->tag == Iex_Load ? access(Loads) : void();
        case Ist_LoadG:
            return access(Loads);
        case Ist_Store:
        case Ist_StoreG:
        case Ist_CAS:
            return access(Stores);
        case Ist_Exit:
            return commit();
        default:
            return;
        }
    }

    IRExpr* assign(IRExpr* value) {
        const IRTemp temporary = newIRTemp(out_->tyenv, Ity_I64);
        addStmtToIRSB(out_, IRStmt_WrTmp(temporary, value));
        return IRExpr_RdTmp(temporary);
    }

    void commit() {
        for (const Place place : {Flops, Loads, Stores}) {
            if (const ULong more = std::exchange(pending_[place], 0); more > 0) {
                IRExpr* total = mkIRExpr_HWord(reinterpret_cast<HWord>(&tally[place]));
                IRExpr* before = assign(IRExpr_Load(Iend_LE, Ity_I64, total));
                IRExpr* after = assign(IRExpr_Binop(Iop_Add64, before, mkIRExpr_HWord(more)));
                addStmtToIRSB(out_, IRStmt_Store(Iend_LE, total, after));
            }
        }
    }

    IRSB* out_;
    Work pending_{};
    std::array<bool, 3> isCounted_{};
};

} // namespace

void offerTally() {
    VG_(needs_client_requests)(answer);
    // Only one thread runs at a time, so what a stranger has added can be taken back.
    VG_(track_start_client_code)([](ThreadId, ULong) { tallyBeforeStranger = tally; });
    VG_(track_stop_client_code)([](ThreadId thread, ULong) {
        tally = (strangers & bitOf(thread)) != 0 ? tallyBeforeStranger : tally;
    });
    VG_(track_pre_thread_ll_exit)([](ThreadId thread) { strangers &= ~bitOf(thread); });
}

void startTally() {
    isTallying = true;
}

IRSB* withTally(IRSB& block) {
    return Tallier(block).block();
}

} // namespace forerun::ma
