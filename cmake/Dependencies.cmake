# Finds what the library links to and gathers it in the target refract_dependencies.
# The presets put the folder that scripts/setup fills on CMAKE_PREFIX_PATH; any other copy does as well.
find_package(Threads REQUIRED)
find_package(SDL3 REQUIRED CONFIG)
find_library(WGPU_LIBRARY wgpu_native REQUIRED)
find_path(WGPU_INCLUDE_DIR wgpu.h PATH_SUFFIXES webgpu REQUIRED)
find_path(STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)
find_path(QOI_INCLUDE_DIR qoi.h REQUIRED)
find_path(JSMN_INCLUDE_DIR jsmn.h REQUIRED)

add_library(refract_dependencies INTERFACE)
target_include_directories(refract_dependencies SYSTEM INTERFACE
  ${WGPU_INCLUDE_DIR} ${STB_INCLUDE_DIR} ${QOI_INCLUDE_DIR} ${JSMN_INCLUDE_DIR})
target_link_libraries(refract_dependencies INTERFACE SDL3::SDL3 ${WGPU_LIBRARY} Threads::Threads m)
