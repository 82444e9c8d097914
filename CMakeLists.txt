# Builds the C++ core, its tests and its fuzzers, natively or as WebAssembly. Run it through
# `npm run build` or `npm test`, which install the toolchain and pass its folder.
cmake_minimum_required(VERSION 3.28)
project(sumsq LANGUAGES CXX)

set(SUMSQ_TOOLCHAIN "" CACHE PATH "The conda environment that holds the header-only libraries")
set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# The toolchain's include/ folder also holds the host's system headers, which must stay off the
# include path. So only the libraries that we use are symlinked into a separate folder.
set(libraries ${CMAKE_BINARY_DIR}/libraries)
file(MAKE_DIRECTORY ${libraries})
foreach(library boost doctest eigen3/Eigen fast_float)
  cmake_path(GET library FILENAME name)
  file(CREATE_LINK ${SUMSQ_TOOLCHAIN}/include/${library} ${libraries}/${name} SYMBOLIC)
endforeach()
include_directories(SYSTEM ${libraries})
include_directories(${CMAKE_SOURCE_DIR})

# Double-double arithmetic needs every product to be rounded separately, so -ffp-contract=off
# forbids fused multiply-add instructions.
add_compile_options(-ffp-contract=off -Wall -Wextra -Wshadow -Werror
                    -Wno-missing-designated-field-initializers -Wno-missing-field-initializers
                    -Wno-pass-failed)
add_compile_definitions(EIGEN_NO_IO)
# Boost.Math must not promote to long double, which is emulated in WebAssembly. It must also ignore
# errors, because its error messages would link in iostreams.
add_compile_definitions(BOOST_MATH_PROMOTE_DOUBLE_POLICY=false)
foreach(error DOMAIN POLE OVERFLOW ROUNDING EVALUATION)
  add_compile_definitions(BOOST_MATH_${error}_ERROR_POLICY=ignore_error)
endforeach()

if(EMSCRIPTEN)
  add_compile_options(-msimd128 -msse2 -fwasm-exceptions -fno-rtti)
  add_compile_definitions(NDEBUG EMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
  # Linking at -O1 takes only seconds, because Emscripten then skips the Binaryen optimiser.
  # scripts/optimise.mjs runs Binaryen separately.
  add_link_options(-O1 -sASSERTIONS=0 -Wno-version-check -fwasm-exceptions -sALLOW_MEMORY_GROWTH
                   -sMAXIMUM_MEMORY=4GB -sSTACK_SIZE=1MB)
  set(CMAKE_EXECUTABLE_SUFFIX_CXX .cjs)
  set(for_size -Oz)
  # Even the fast code uses -Os, because -O3 would add 15 KB to the first download. The loops that
  # benefit from vectorisation request it explicitly.
  set(for_speed -Os)
else()
  set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
  # The fuzzers' coverage instrumentation is always on. It barely slows the tests, and it lets the
  # tests and the fuzzers share one build of the core.
  add_compile_options(-gline-tables-only ${sanitizers} -fsanitize=fuzzer-no-link)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(${sanitizers} -Wl,-rpath,${SUMSQ_TOOLCHAIN}/lib)
  set(for_size -O0)
  set(for_speed -O1)
endif()

# Parsing the standard library's headers takes most of the time of compiling a short file, so they
# are precompiled.
set(precompiled <algorithm> <array> <cmath> <functional> <map> <memory> <optional> <set> <span>
                <string> <variant> <vector> <boost/describe/enum.hpp>)
function(compile_with target level)
  target_compile_options(${target} PRIVATE ${level})
  target_precompile_headers(${target} PRIVATE ${precompiled})
  # A precompiled header contains its own path, so it differs between clones and would defeat
  # ccache. ccache hashes this .sum file instead, which lists the header's inputs.
  file(WRITE ${CMAKE_BINARY_DIR}/CMakeFiles/${target}.dir/cmake_pch.hxx.pch.sum
       "${SUMSQ_TOOLCHAIN} ${precompiled}")
endfunction()

# Code that runs once per data row is optimised for speed. All other code is optimised for size, to
# keep the download small.
set(per_row
    numeric/decimal numeric/double_double numeric/quadratic_form numeric/vectors numeric/wide
    table/columns table/numbers table/records table/row_index table/line_end table/audit/running_summary table/audit/summary_values
    design/design design/evaluated design/rows design/series design/time_order
    fit/combinations fit/cross_products fit/extent fit/leverage fit/orthonormal fit/row_sizes fit/row_values
    inference/covariance inference/measures inference/ordered inference/own_units
    inference/residual_summary
    diagnostics/box_cox diagnostics/durbin_watson diagnostics/influence diagnostics/lack_of_fit
    diagnostics/spread_tests diagnostics/thinning diagnostics/unusual selection/sweep selection/subsets
    simulation/sampler)
list(TRANSFORM per_row REPLACE "(.+)" "${CMAKE_SOURCE_DIR}/core/\\1.cpp")
file(GLOB_RECURSE per_model CONFIGURE_DEPENDS core/*.cpp)
list(REMOVE_ITEM per_model ${per_row})
add_library(per_row OBJECT ${per_row})
compile_with(per_row ${for_speed})
add_library(per_model OBJECT ${per_model})
compile_with(per_model ${for_size})
# The core is linked as object files and not as an archive. Each `Kind` in core/steps registers
# itself in a static constructor, and the linker would drop unreferenced ones from an archive.
set(core $<TARGET_OBJECTS:per_row> $<TARGET_OBJECTS:per_model>)

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS tests/core/*.cpp)
add_executable(core_tests ${test_sources} ${core})
compile_with(core_tests -O0)

file(GLOB fuzz_sources CONFIGURE_DEPENDS tests/fuzz/*.cpp)
foreach(source ${fuzz_sources})
  cmake_path(GET source STEM name)
  add_executable(fuzz_${name} EXCLUDE_FROM_ALL ${source} ${core})
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
endforeach()

if(EMSCRIPTEN)
  add_library(bindings OBJECT wasm/bindings.cpp)
  add_library(later_bindings OBJECT wasm/later_bindings.cpp)
  foreach(target bindings later_bindings)
    target_compile_options(${target} PRIVATE ${for_size})
    target_precompile_headers(${target} REUSE_FROM per_model)
  endforeach()

  add_library(module_options INTERFACE)
  target_link_libraries(module_options INTERFACE embind)
  target_link_options(module_options INTERFACE --profiling-funcs -Wl,--no-demangle -sMODULARIZE
                      -sEXPORT_ES6 -sENVIRONMENT=web -sDYNAMIC_EXECUTION=0 -sFILESYSTEM=0
                      -fno-rtti -sTEXTDECODER=2 -sINCOMING_MODULE_JS_API=instantiateWasm)

  add_executable(engine ${core})
  target_link_libraries(engine bindings later_bindings module_options)
  set_target_properties(engine PROPERTIES OUTPUT_NAME core SUFFIX .js)

  # The `first_fit` program is linked but never run. The functions that the linker keeps in it are
  # the ones that a first fit can reach, and the build puts those in the first download.
  add_library(core_archive STATIC ${core})
  add_executable(first_fit $<TARGET_OBJECTS:bindings>)
  target_link_libraries(first_fit core_archive module_options)
  target_link_options(first_fit PRIVATE -sERROR_ON_UNDEFINED_SYMBOLS=0 -sWARN_ON_UNDEFINED_SYMBOLS=0)
  set_target_properties(first_fit PROPERTIES SUFFIX .js)

  add_executable(declare wasm/declare.cpp ${core})
  target_compile_options(declare PRIVATE -O0 -frtti)
endif()
