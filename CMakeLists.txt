# Run through `npm run build` or `npm test`, which install the toolchain and pass its folder.
cmake_minimum_required(VERSION 3.28)
project(sumsq LANGUAGES CXX)

set(SUMSQ_TOOLCHAIN "" CACHE PATH "The conda environment that holds the header-only libraries")
set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# The environment's include/ also holds the host's headers, so link in only the libraries we use.
set(libraries ${CMAKE_BINARY_DIR}/libraries)
file(MAKE_DIRECTORY ${libraries})
foreach(library boost doctest eigen3/Eigen fast_float)
  cmake_path(GET library FILENAME name)
  file(CREATE_LINK ${SUMSQ_TOOLCHAIN}/include/${library} ${libraries}/${name} SYMBOLIC)
endforeach()
include_directories(SYSTEM ${libraries})
include_directories(${CMAKE_SOURCE_DIR})

# Double-double arithmetic needs every product rounded on its own, so nothing may be fused.
add_compile_options(-ffp-contract=off -Wall -Wextra -Wshadow -Werror
                    -Wno-missing-designated-field-initializers -Wno-missing-field-initializers)
add_compile_definitions(EIGEN_NO_IO)
# Long double is emulated in WebAssembly, and Boost's error texts would link in iostreams.
add_compile_definitions(BOOST_MATH_PROMOTE_DOUBLE_POLICY=false)
foreach(error DOMAIN POLE OVERFLOW ROUNDING EVALUATION)
  add_compile_definitions(BOOST_MATH_${error}_ERROR_POLICY=ignore_error)
endforeach()

if(EMSCRIPTEN)
  add_compile_options(-Oz -msimd128 -msse2 -fwasm-exceptions)
  add_compile_definitions(NDEBUG)
  add_link_options(-fwasm-exceptions -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB -sSTACK_SIZE=1MB)
else()
  set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_compile_options(-O1 -gline-tables-only ${sanitizers})
  # Coverage for the fuzzers costs the tests little, and saves a second build of the core.
  add_compile_options(-fsanitize=fuzzer-no-link)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(${sanitizers} -Wl,-rpath,${SUMSQ_TOOLCHAIN}/lib)
endif()

file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS core/*.cpp)
# Objects, not an archive, so that the linker keeps the kinds of step that register themselves.
add_library(core OBJECT ${core_sources})

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS tests/core/*.cpp)
add_executable(core_tests ${test_sources})
target_link_libraries(core_tests core)
target_compile_options(core_tests PRIVATE -O0)

file(GLOB fuzz_sources CONFIGURE_DEPENDS tests/fuzz/*.cpp)
foreach(source ${fuzz_sources})
  cmake_path(GET source STEM name)
  add_executable(fuzz_${name} EXCLUDE_FROM_ALL ${source})
  target_link_libraries(fuzz_${name} core)
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
endforeach()

if(EMSCRIPTEN)
  # Code that runs once per row is compiled for speed, the rest for a small download.
  set_source_files_properties(
    core/numeric/decimal.cpp core/numeric/double_double.cpp core/numeric/wide.cpp
    core/table/columns.cpp core/table/numbers.cpp core/table/records.cpp
    core/table/row_index.cpp core/table/line_end.cpp
    core/design/design.cpp core/design/evaluated.cpp core/design/rows.cpp
    core/design/series.cpp
    core/fit/combinations.cpp core/fit/cross_products.cpp core/fit/row_values.cpp core/inference/residual_summary.cpp
    PROPERTIES COMPILE_OPTIONS -O3)

  set_target_properties(core_tests PROPERTIES SUFFIX .cjs)

  set(generated ${CMAKE_SOURCE_DIR}/wasm/generated)
  add_executable(engine wasm/bindings.cpp)
  target_link_libraries(engine core embind)
  target_link_options(engine PRIVATE -O3 -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web
                      -sDYNAMIC_EXECUTION=0 -sFILESYSTEM=0 -sTEXTDECODER=2
                      -sINCOMING_MODULE_JS_API=instantiateWasm)
  # Engines optimise a function only between calls, so Binaryen must not fold a loop's body into it.
  target_link_options(engine PRIVATE
                      -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=50)
  set_target_properties(engine PROPERTIES OUTPUT_NAME core RUNTIME_OUTPUT_DIRECTORY ${generated})

  add_executable(declare wasm/declare.cpp)
  target_link_libraries(declare core)
  set_target_properties(declare PROPERTIES SUFFIX .cjs)
  add_custom_command(OUTPUT ${generated}/core.d.ts DEPENDS declare
                     COMMAND ${CMAKE_COMMAND} -E make_directory ${generated}
                     COMMAND node $<TARGET_FILE:declare> > ${generated}/core.d.ts)
  add_custom_target(declarations DEPENDS ${generated}/core.d.ts)
endif()
