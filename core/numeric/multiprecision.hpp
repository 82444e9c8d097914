// Includes Boost.Multiprecision's binary floats, configured for WebAssembly.
#pragma once

#include <boost/config.hpp>

// WebAssembly has no 128-bit multiplication. Hiding that type makes Boost use 32-bit limbs, which
// are faster there than its default.
#undef BOOST_HAS_INT128

#include <boost/multiprecision/cpp_bin_float.hpp>
