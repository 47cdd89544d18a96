// Times one call of MPI, and counts what it sends, for the sensors and for the assertions.
#pragma once

#include "core/instrument/sensor/ledger.h"
#include <optional>

namespace forerun::sensor {

/// It lives as long as the call does. One that MPI makes to itself meanwhile is not counted.
class MpiCall {
public:
    MpiCall();
    MpiCall(const MpiCall&) = delete;
    MpiCall& operator=(const MpiCall&) = delete;
    ~MpiCall();

    bool counts() const { return counts_; }
    /// Nothing for a call that is no message.
    void carry(std::optional<double> bytes) { bytes_ = bytes; }

private:
    const MpiListener* listener_;
    bool counts_;
    std::optional<double> bytes_;
};

} // namespace forerun::sensor
