cmake_minimum_required(VERSION 3.25)
project(refract VERSION 0.1.0 LANGUAGES C DESCRIPTION "raylib's API, and more, on WebGPU")

option(REFRACT_BUILD_EXAMPLES "Build the examples, tools and benchmarks" ${PROJECT_IS_TOP_LEVEL})
option(REFRACT_BUILD_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(REFRACT_STRICT "Treat warnings in the library's source as errors" OFF)

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)

include(cmake/Dependencies.cmake)
add_subdirectory(src)

# Set by the sanitize preset: every program gets the sanitizers' settings compiled in, however it is started.
if(REFRACT_SANITIZED)
  add_library(sanitizer_settings OBJECT tests/sanitizers.c)
  link_libraries(sanitizer_settings)
endif()

if(REFRACT_BUILD_EXAMPLES)
  include(cmake/Programs.cmake)
endif()
if(REFRACT_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
