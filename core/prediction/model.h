// What every kind of performance model offers. Nothing that plans knows more about a model.
#pragma once

#include "core/base/tree.h"
#include "core/math/distribution.h"
#include "core/math/scope.h"
#include "core/pool/pool.h"

#include "core/prediction/equations.h"
#include <map>
#include <memory>

namespace forerun {

/// What a task is given to run on. The default is one core of the reference machine.
struct Allocation {
    Machine machine;
    int nodes = 1;
    int cores = 1;   ///< On each node.
    double load = 0; ///< The share of those cores that others take, below 1.
};

/// Whatever is absent is unknown. Nothing here is negative or infinite.
struct Prediction {
    std::optional<Distribution> time;
    std::optional<Distribution> memory;      ///< On each node.
    std::optional<Distribution> outputBytes; ///< Of all outputs together.
    std::string source;                      ///< What it rests on, or why the time is unknown.
    bool extrapolated = false;
    /// Of the time, that one iteration of the main loop takes. A contract holds each to that.
    std::optional<double> iterationShare;
    std::string implementation; ///< The way to do the task that this is for, if it has a name.

    bool operator==(const Prediction&) const = default;
};

/// Immutable, and so safe to share between threads. Kinds are listed in core/models/registry.cpp,
/// and tests/models/conformance_test.cpp holds each of them to what is said here.
class Model {
public:
    virtual ~Model() = default;

    virtual std::string_view kind() const = 0;
    /// The problem parameters that it needs. Cores and nodes come from the allocation instead.
    virtual std::vector<std::string> parameters() const = 0;
    /// The machines that it knows by name, and so predicts for whatever their speed is.
    virtual std::vector<std::string> machines() const = 0;
    /// The model in one line, for people.
    virtual std::string summary() const = 0;

    /// What needs a parameter that `arguments` lacks is unknown. Where the arguments are outside
    /// the model's domain it throws an `InputError`, which the caller gives a location.
    virtual Prediction predict(const Scope& arguments, const Allocation& allocation) const = 0;
    /// The slope of the mean time along each parameter, `cores` and `nodes`. Empty if the time is
    /// unknown.
    virtual Scope sensitivities(const Scope& arguments, const Allocation& allocation) const = 0;

    /// What one rank does on any machine, such as "flops", as far as its kind knows.
    virtual Scope demands(const Scope& /*arguments*/, const Allocation& /*allocation*/) const {
        return {};
    }
    /// How often one rank misses in that cache. Unknown unless its kind knows how it uses memory.
    virtual std::optional<Range> misses(const Scope& /*arguments*/,
                                        const Allocation& /*allocation*/,
                                        const Cache& /*cache*/) const {
        return std::nullopt;
    }
    /// How many processes the arguments ask for, if they do.
    virtual std::optional<double> ranks(const Scope& /*arguments*/) const { return std::nullopt; }

    /// Nothing if its kind cannot be written as formulas.
    virtual std::optional<Equations> equations(Readership /*readership*/) const {
        return std::nullopt;
    }

    /// What users should know before they rely on it, a sentence each.
    virtual std::vector<std::string> caveats() const { return {}; }

    /// All that its kind needs to make the same model again.
    virtual Tree payload() const = 0;
};

using ModelPointer = std::shared_ptr<const Model>;

/// A model as it is kept in a file or a project.
struct StoredModel {
    ModelPointer model;
    Tree provenance;    ///< Free-form: what it was made from, when and how.
    std::string origin; ///< The file that it was read from.
};

using ModelLibrary = std::map<std::string, StoredModel>;

} // namespace forerun
