# What runs inside or beside a user's program. The programs look for it at ../lib/forerun, in the
# build folder as when installed.
set(folder lib/forerun)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${folder})
include_directories(${PROJECT_SOURCE_DIR})

install(DIRECTORY include DESTINATION ${folder})
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/${folder})
file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/include ${PROJECT_BINARY_DIR}/${folder}/include SYMBOLIC)

add_custom_target(instrument)

# The engine for reuse distances, which the core runs on trace files.
file(GLOB engine_sources CONFIGURE_DEPENDS reuse/*.cpp)
add_library(core_instrument STATIC ${engine_sources})
target_compile_options(core_instrument PRIVATE -O2)

# These are loaded into programs of any language and compiler, so they bring their own C++ runtime,
# show only their functions, and take no sanitizer.
string(REGEX REPLACE "-f(no-)?sanitize[^ ]*" "" CMAKE_CXX_FLAGS "${CMAKE_CXX_FLAGS}")
function(forerun_instrument_library name sources)
    file(GLOB files CONFIGURE_DEPENDS ${sources}/*.cpp)
    add_library(${name} SHARED ${files})
    set_target_properties(${name} PROPERTIES
        CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON INSTALL_RPATH $ORIGIN)
    target_link_options(${name} PRIVATE
        -static-libstdc++ -static-libgcc LINKER:--exclude-libs,ALL,--gc-sections)
    add_dependencies(instrument ${name})
    install(TARGETS ${name} LIBRARY DESTINATION ${folder})
endfunction()

forerun_instrument_library(forerun-sensor sensor)
forerun_instrument_library(forerun-ma assertions)
target_link_libraries(forerun-ma PRIVATE forerun-sensor ${CMAKE_DL_LIBS})

# How other projects find these. The files hold no absolute path, so they serve the build folder too.
include(CMakePackageConfigHelpers)
file(GLOB descriptions CONFIGURE_DEPENDS package/*.pc.in)
foreach(description ${descriptions})
    cmake_path(GET description STEM name)
    configure_file(${description} ${PROJECT_BINARY_DIR}/lib/pkgconfig/${name}.pc @ONLY)
endforeach()
configure_file(package/ForerunConfig.cmake ${PROJECT_BINARY_DIR}/lib/cmake/Forerun/ForerunConfig.cmake
    COPYONLY)
write_basic_package_version_file(${PROJECT_BINARY_DIR}/lib/cmake/Forerun/ForerunConfigVersion.cmake
    COMPATIBILITY AnyNewerVersion)
install(DIRECTORY ${PROJECT_BINARY_DIR}/lib/pkgconfig ${PROJECT_BINARY_DIR}/lib/cmake DESTINATION lib)

set(MPI_CXX_SKIP_MPICXX ON)
find_package(MPI COMPONENTS CXX)
if(MPI_CXX_FOUND)
    forerun_instrument_library(forerun-mpi mpi)
    target_link_libraries(forerun-mpi PRIVATE
        forerun-sensor MPI::MPI_CXX Boost::headers ${CMAKE_DL_LIBS})
    add_executable(forerun-pingpong pingpong/main.cpp)
    target_link_libraries(forerun-pingpong PRIVATE MPI::MPI_CXX)
    set_target_properties(forerun-pingpong PROPERTIES
        RUNTIME_OUTPUT_DIRECTORY ${CMAKE_LIBRARY_OUTPUT_DIRECTORY})
    add_dependencies(instrument forerun-pingpong)
    install(TARGETS forerun-pingpong RUNTIME DESTINATION ${folder})
endif()

pkg_check_modules(papi IMPORTED_TARGET papi)
if(papi_FOUND)
    target_compile_definitions(forerun-ma PRIVATE FORERUN_HAS_PAPI)
    target_link_libraries(forerun-ma PRIVATE PkgConfig::papi)
    add_executable(forerun-counters counters/main.cpp sensor/line.cpp)
    target_link_libraries(forerun-counters PRIVATE PkgConfig::papi)
    set_target_properties(forerun-counters PROPERTIES
        RUNTIME_OUTPUT_DIRECTORY ${CMAKE_LIBRARY_OUTPUT_DIRECTORY})
    add_dependencies(instrument forerun-counters)
    install(TARGETS forerun-counters RUNTIME DESTINATION ${folder})
endif()

pkg_check_modules(valgrind valgrind)
if(valgrind_FOUND)
    pkg_get_variable(platform valgrind platform)
    pkg_get_variable(load_address valgrind valt_load_address)
    pkg_get_variable(prefix valgrind prefix)
    find_file(FORERUN_VALGRIND_PRELOAD vgpreload_core-${platform}.so
        HINTS ${prefix}/libexec/valgrind ${valgrind_LIBRARY_DIRS})
endif()
if(platform STREQUAL amd64-linux AND FORERUN_VALGRIND_PRELOAD)
    file(GLOB tool_sources CONFIGURE_DEPENDS valgrind/*.cpp reuse/*.cpp)
    list(FILTER tool_sources EXCLUDE REGEX "/heap\\.cpp$")
    set(tool forerun-${platform})
    add_executable(${tool} ${tool_sources})
    target_include_directories(${tool} SYSTEM PRIVATE ${valgrind_INCLUDE_DIRS})
    target_compile_definitions(${tool} PRIVATE
        VGA_amd64=1 VGO_linux=1 VGP_amd64_linux=1 VGPV_amd64_linux_vanilla=1)
    target_compile_options(${tool} PRIVATE -O2 -fno-pic -fno-exceptions -fno-rtti
        -fno-stack-protector -U_FORTIFY_SOURCE -U_GLIBCXX_ASSERTIONS)
    target_link_options(${tool} PRIVATE -fuse-ld=bfd -static -no-pie -nodefaultlibs -nostartfiles
        LINKER:-u,_start,--build-id=none,-Ttext-segment=${load_address},--wrap=vgPlain_di_notify_mmap)
    target_link_libraries(${tool} PRIVATE ${valgrind_LDFLAGS} gcc-sup-${platform})
    set_target_properties(${tool} PROPERTIES
        RUNTIME_OUTPUT_DIRECTORY ${CMAKE_LIBRARY_OUTPUT_DIRECTORY})
    add_dependencies(instrument ${tool})
    # Valgrind wants this beside a tool.
    set(preload ${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/vgpreload_core-${platform}.so)
    file(CREATE_LINK ${FORERUN_VALGRIND_PRELOAD} ${preload} SYMBOLIC)
    install(TARGETS ${tool} RUNTIME DESTINATION ${folder})
    install(FILES ${preload} DESTINATION ${folder})
endif()
