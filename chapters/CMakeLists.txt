# Every folder named NN_name is a chapter. Its test*.cpp files become the test test_NN_name, and
# its main.cpp the program NN_name; any other .cpp file goes into both.
add_subdirectory(../lib/book ${PROJECT_BINARY_DIR}/lib/book)
add_custom_target(chapters)
add_dependencies(chapters verdicts)

file(GLOB programs CONFIGURE_DEPENDS [0-9][0-9]_*/main.cpp)
foreach(program IN LISTS programs)
  cmake_path(GET program PARENT_PATH folder)
  cmake_path(GET folder FILENAME name)
  file(GLOB tests CONFIGURE_DEPENDS ${folder}/test*.cpp)
  file(GLOB shared CONFIGURE_DEPENDS ${folder}/*.cpp)
  list(REMOVE_ITEM shared ${program} ${tests})

  add_executable(${name} ${program} ${shared})
  target_link_libraries(${name} PRIVATE hinge_book)
  add_test(NAME ${name} COMMAND ${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(${name} PROPERTIES FIXTURES_SETUP chapter_outputs)

  hinge_add_test(test_${name} SOURCES ${tests} ${shared} LINK hinge_book_claim)
  target_include_directories(test_${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  set_tests_properties(test_${name} PROPERTIES FIXTURES_SETUP chapter_evidence)

  add_dependencies(chapters ${name} test_${name})
endforeach()

target_link_libraries(09_temperatures PRIVATE temperature_reader)
target_link_libraries(test_09_temperatures PRIVATE temperature_reader)
