# Tells a target where libclang is, if it is installed. It is not linked, but loaded when needed.
function(forerun_use_libclang target)
    # The operators of an expression can be asked for since version 17.
    set(roots /usr/lib/llvm-19 /usr/lib/llvm-20 /usr/lib/llvm-18 /usr/lib/llvm-17)
    find_path(FORERUN_LIBCLANG_HEADERS clang-c/Index.h PATHS ${roots} PATH_SUFFIXES include
        NO_DEFAULT_PATH)
    find_file(FORERUN_LIBCLANG NAMES libclang.so.1 libclang.so
        PATHS ${FORERUN_LIBCLANG_HEADERS}/../lib NO_DEFAULT_PATH)
    if(NOT FORERUN_LIBCLANG_HEADERS OR NOT FORERUN_LIBCLANG)
        return()
    endif()
    target_include_directories(${target} SYSTEM PRIVATE ${FORERUN_LIBCLANG_HEADERS})
    target_compile_definitions(${target} PRIVATE FORERUN_LIBCLANG="${FORERUN_LIBCLANG}")
    target_link_libraries(${target} PRIVATE ${CMAKE_DL_LIBS})
    if(MPI_CXX_HEADER_DIR)
        target_compile_definitions(${target} PRIVATE FORERUN_MPI_HEADERS="${MPI_CXX_HEADER_DIR}")
    endif()
endfunction()
