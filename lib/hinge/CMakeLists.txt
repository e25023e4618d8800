# The parts of the library: the one list of its folders, and of what each uses.
include(${PROJECT_SOURCE_DIR}/lib/cmake/parts.cmake)

# These two are headers that stay inside the library, so its users need neither.
find_package(nlohmann_json 3.11 CONFIG REQUIRED)
find_path(PROTOZERO_INCLUDE_DIR protozero/pbf_reader.hpp REQUIRED)
set(json $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)

hinge_add_part(base "Errors, limits, the budget of work, threads, and the Host"
  LINKS fmt::fmt Threads::Threads
  PUBLIC budget error files host limits memory threads)
hinge_add_part(text "Spans, characters and TeX groups"
  USES base LINKS PkgConfig::utf8proc
  PUBLIC span)
hinge_add_part(exact "Fractions, decimal text and matrices"
  USES base LINKS Boost::headers PkgConfig::gmp
  PUBLIC decimal elimination matrix matrix_text random rational signs verdict)
hinge_add_part(enclosure "Rigorous bounds on irrational values"
  USES exact LINKS PkgConfig::mpfr
  PUBLIC enclosure)
hinge_add_part(network "Tensors, layers, the forward pass, gradients, counts and linear collapse"
  USES exact
  PUBLIC activation architecture collapse counting forward gradient network numbers optimiser products
    sizes softmax tensor tensor_arithmetic layers/attention layers/convolution layers/dense
    layers/dropout layers/embedding layers/flatten layers/nonlinearity layers/norm layers/plan
    layers/pool layers/recurrent layers/window)
hinge_add_part(regions "Piecewise-linear functions, and the region engine"
  USES network
  PUBLIC box_regions piecewise_linear region_table witness)
hinge_add_part(bounds "Branch and bound over linear relaxations of a large network"
  USES regions)
hinge_add_part(fitting "Least squares, the best single ReLU, and gradient descent"
  USES network
  PUBLIC best_relu least_squares samples training)
hinge_add_part(figures "Diagrams, plots and tables, as strings"
  USES regions
  PUBLIC axis diagram number_grid palette plot region_map svg table text)
hinge_add_part(syntax "The expression tree, the printed literal, statements and the lenient notation"
  USES exact text
  PUBLIC expression literal)
hinge_add_part(symbolic "A real number as a graph: its operations, bounds, slopes and lowering"
  USES enclosure regions syntax
  PUBLIC extended formula real)
hinge_add_part(onnx "Reading and running a model that was exported as ONNX"
  USES symbolic
  PUBLIC onnx program)
hinge_add_part(evaluate "The interpreter and the built-in functions"
  USES figures fitting onnx symbolic syntax
  PUBLIC calculations context evaluator format scope value)
hinge_add_part(proof "Deciding claims: the methods of proof, and the solver"
  USES bounds evaluate
  PUBLIC decide proof)
hinge_add_part(report "The one Diagnostic, the codes of the rules, and the formats of a report"
  USES exact text LINKS ${json}
  PUBLIC codes diagnostic formats report)
hinge_add_part(claims "From statements to verdicts, working and hints"
  USES proof report
  PUBLIC inclusions result session)
hinge_add_part(document "A reader for each format, and one model of a lesson"
  USES report syntax LINKS PkgConfig::md4c ${json}
  PUBLIC document latex_books)
hinge_add_part(marks "Bound values"
  USES claims document)
hinge_add_part(prose "Unmarked text, with a file for each rule"
  USES claims document)
hinge_add_part(check "Checking and mending whole lessons"
  USES marks prose
  PUBLIC check)

target_compile_features(hinge_base PUBLIC cxx_std_20)
target_include_directories(hinge_base PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/lib>)
target_include_directories(hinge_onnx SYSTEM PRIVATE ${PROTOZERO_INCLUDE_DIR})

add_library(hinge_library INTERFACE)
target_link_libraries(hinge_library INTERFACE hinge_check)
add_library(hinge::hinge ALIAS hinge_library)
hinge_describe_parts(${PROJECT_BINARY_DIR}/parts)

# Unoptimised, training is a hundred times slower, and a debug build's chapters would take minutes.
set_source_files_properties(fitting/training.cpp PROPERTIES COMPILE_OPTIONS -O3 SKIP_PRECOMPILE_HEADERS ON)
