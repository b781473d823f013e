# Each C file in programs/ is a page that the tests beside this file drive.
add_custom_target(web_tests)
file(GLOB programs CONFIGURE_DEPENDS programs/*.c)
foreach(source IN LISTS programs)
  cmake_path(GET source STEM name)
  refract_add_web_program(${name} SOURCES ${source} DESTINATION ${CMAKE_BINARY_DIR}/test-site)
  target_link_options(${name} PRIVATE -O1)
  add_dependencies(web_tests ${name}_page)
endforeach()
