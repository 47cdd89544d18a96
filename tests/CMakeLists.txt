find_package(Qt6 6.4 REQUIRED COMPONENTS Test)

# Public test data is read in place. Tests that need it report a skip where it is absent.
set(FORERUN_DATA ${PROJECT_SOURCE_DIR}/../shared/data CACHE PATH "Public data for tests and benchmarks")

forerun_layer(support USES core/fftw core/project PUBLIC Qt6::Test)
target_compile_definitions(tests_support PUBLIC
    FORERUN_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
    FORERUN_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}"
    FORERUN_DATA_DIR="${FORERUN_DATA}")

# One executable from every FOLDER/NAME_test.cpp, and a ctest entry FOLDER/NAME for each.
function(forerun_test_program program main)
    add_executable(${program} ${main})
    set_target_properties(${program} PROPERTIES AUTOMOC ON)
    target_link_libraries(${program} PRIVATE tests_support)
    target_precompile_headers(${program} PRIVATE
        <QTest> <filesystem> <map> <random> <stop_token> <unordered_map> <fmt/format.h>)
    # Otherwise moc overlooks a test that is added to an existing build.
    file(REMOVE ${CMAKE_CURRENT_BINARY_DIR}/${program}_autogen/timestamp)
    foreach(folder ${ARGN})
        file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/*.cpp)
        target_sources(${program} PRIVATE ${sources})
        list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
        list(TRANSFORM sources REPLACE "_test\\.cpp$" "")
        foreach(name ${sources})
            add_test(NAME ${name} COMMAND ${program} ${name})
        endforeach()
    endforeach()
    forerun_compile_by_folder(${program})
    # Their time goes into the product, and optimising them takes longer than it saves.
    target_compile_options(${program} PRIVATE $<IF:$<CONFIG:Release>,-Og,-O0>)
endfunction()

forerun_test_program(core-tests support/core/main.cpp
    analysis architecture base chart cli contracts execution fftw formats fuzz instrument math models packaging planning
    pool prediction project records runs scheduling slurm stored timeline workflow)
target_link_libraries(core-tests PRIVATE core_analysis)
add_dependencies(core-tests forerun)

if(CMAKE_CXX_FLAGS MATCHES fuzzer)
    add_executable(fuzz fuzz/entry/main.cpp fuzz/targets.cpp support/files.cpp)
    target_compile_definitions(fuzz PRIVATE $<TARGET_PROPERTY:tests_support,COMPILE_DEFINITIONS>)
    target_link_libraries(fuzz PRIVATE core_analysis core_execution Qt6::Test)
    target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
endif()

if(FORERUN_WORKBENCH)
    forerun_test_program(gui-tests support/gui/main.cpp journeys widgets workbench)
    target_link_libraries(gui-tests PRIVATE app_workbench)
    add_dependencies(gui-tests forerun-workbench)

    file(GLOB benchmark_sources CONFIGURE_DEPENDS benchmarks/*.cpp)
    add_executable(benchmarks EXCLUDE_FROM_ALL ${benchmark_sources})
    target_link_libraries(benchmarks PRIVATE tests_support app_workbench nlohmann_json::nlohmann_json)
    forerun_compile_by_folder(benchmarks)
    add_dependencies(benchmarks forerun-workbench)
endif()
