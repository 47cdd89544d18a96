forerun_layer(base PUBLIC fmt::fmt)
target_precompile_headers(core_base PRIVATE
    <algorithm> <cmath> <functional> <map> <memory> <optional> <span> <stop_token> <string>
    <unordered_map> <vector> <filesystem> <fmt/format.h>)
set_source_files_properties(base/version.cpp PROPERTIES
    COMPILE_DEFINITIONS FORERUN_VERSION="${PROJECT_VERSION}")

forerun_layer(instrument)
forerun_layer(math USES core/base PRIVATE Boost::headers PCH core_base)
forerun_layer(workflow USES core/math PRIVATE Boost::headers PCH core_base)
forerun_layer(pool USES core/math PRIVATE PkgConfig::hwloc PCH core_base)
forerun_layer(timeline USES core/workflow core/pool PCH core_base)
forerun_layer(chart USES core/timeline PCH core_base)
forerun_layer(prediction USES core/workflow core/pool PCH core_base)
forerun_layer(records USES core/prediction core/timeline PRIVATE Boost::headers PCH core_base)
forerun_layer(models USES core/instrument core/records
    PRIVATE Eigen3::Eigen Boost::headers PCH core_base)
# Unoptimised, fmt's pragmas in the precompiled header break the intrinsics that Eigen includes.
set_source_files_properties(models/pepa/exact/balance.cpp models/reuse/regions.cpp
    models/scaling/judge.cpp planning/draws.cpp planning/sweeper.cpp
    PROPERTIES SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON)
forerun_layer(scheduling USES core/prediction core/timeline PCH core_base)
forerun_layer(planning USES core/records core/scheduling PRIVATE Eigen3::Eigen PCH core_base)
# Position-independent code would otherwise not inline a call within one file of these hot loops.
target_compile_options(core_models PRIVATE -fno-semantic-interposition)
target_compile_options(core_scheduling PRIVATE -fno-semantic-interposition)
target_compile_options(core_planning PRIVATE -fno-semantic-interposition)
forerun_layer(contracts USES core/math PRIVATE PkgConfig::fuzzylite PCH core_base)
forerun_layer(formats USES core/models core/planning core/chart
    PRIVATE nlohmann_json::nlohmann_json pugixml yaml-cpp PCH core_base)
forerun_layer(analysis USES core/formats PCH core_base)
forerun_use_libclang(core_analysis)
forerun_layer(execution USES core/contracts core/formats PRIVATE Boost::headers PCH core_base)
# Rates are compared between machines, so they must not depend on the type of build.
set_source_files_properties(execution/benchmark/calibration.cpp execution/benchmark/rates.cpp
    PROPERTIES COMPILE_OPTIONS -O2 SKIP_PRECOMPILE_HEADERS ON)

# The keeper is copied to clusters and starts once for each task, so it needs no shared library.
file(GLOB keeper_sources CONFIGURE_DEPENDS execution/keeper/*.cpp)
add_executable(forerun-keeper ${keeper_sources} base/text.cpp base/utf8.cpp
    execution/file_descriptor.cpp execution/host.cpp execution/sensors.cpp execution/spawn.cpp
    records/record.cpp)
forerun_compile_by_folder(forerun-keeper)
target_include_directories(forerun-keeper PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(forerun-keeper PRIVATE fmt::fmt-header-only)
if(NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    target_link_options(forerun-keeper PRIVATE -static -s LINKER:--gc-sections)
endif()
add_executable(forerun-runner execution/runner/main.cpp)
target_link_libraries(forerun-runner PRIVATE core_execution)
add_dependencies(forerun-runner forerun-keeper instrument)
install(TARGETS forerun-keeper forerun-runner)

# FFTW is loaded as this program runs, so nothing links it.
forerun_layer(fftw USES core/execution PRIVATE Eigen3::Eigen ${CMAKE_DL_LIBS})
set_source_files_properties(fftw/model/codelet_fit.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
add_executable(forerun-fftw fftw/helper/main.cpp)
target_link_libraries(forerun-fftw PRIVATE core_fftw)
set_target_properties(forerun-fftw PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/forerun)
install(TARGETS forerun-fftw RUNTIME DESTINATION lib/forerun)

forerun_layer(doctor USES core/analysis core/fftw PRIVATE ${CMAKE_DL_LIBS} PCH core_base)

forerun_layer(project USES core/execution core/planning PRIVATE Qt6::Core Qt6::Sql)
