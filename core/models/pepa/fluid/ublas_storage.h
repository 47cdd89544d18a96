// Odeint's Rosenbrock method keeps its numbers in uBLAS, which before Boost 1.75 calls members of
// `std::allocator` that C++20 has removed. This gives its arrays an allocator that has them.
#pragma once

#include <boost/numeric/ublas/storage.hpp>
#include <boost/version.hpp>

#if BOOST_VERSION < 107500

namespace forerun::pepa {

template <class Value>
struct ConstructingAllocator : std::allocator<Value> {
    static void construct(Value* place, const Value& value) { *place = value; }
    static void destroy(Value* /*place*/) {}
};

} // namespace forerun::pepa

template <class Value>
    requires std::is_arithmetic_v<Value>
class boost::numeric::ublas::unbounded_array<Value, std::allocator<Value>>
    : public unbounded_array<Value, forerun::pepa::ConstructingAllocator<Value>> {
public:
    using unbounded_array<Value, forerun::pepa::ConstructingAllocator<Value>>::unbounded_array;
};

#endif
