#pragma once

#include <boost/config.hpp>

// WebAssembly has no 128-bit product, so limbs of 32 bits are quicker than Boost's choice.
#undef BOOST_HAS_INT128

#include <boost/multiprecision/cpp_bin_float.hpp>
