# find_package(Forerun) gives these targets:
#
#   Forerun::sensor, Forerun::ma     the sensors, and the modeling assertions
#   Forerun::sensor_fortran, Forerun::ma_fortran
#                                    the same with the module's source; link each to one target only
#   Forerun::mpi                     the wrappers, if Forerun was built with MPI; link them before it
get_filename_component(_forerun_folder "${CMAKE_CURRENT_LIST_DIR}/../../forerun" ABSOLUTE)

foreach(_forerun_part sensor ma mpi)
    set(_forerun_library "${_forerun_folder}/libforerun-${_forerun_part}.so")
    set(_forerun_module "${_forerun_folder}/include/forerun/${_forerun_part}.f90")
    if(TARGET Forerun::${_forerun_part} OR NOT EXISTS "${_forerun_library}")
        continue()
    endif()
    add_library(Forerun::${_forerun_part} SHARED IMPORTED)
    set_target_properties(Forerun::${_forerun_part} PROPERTIES
        IMPORTED_LOCATION "${_forerun_library}"
        INTERFACE_INCLUDE_DIRECTORIES "${_forerun_folder}/include")
    if(EXISTS "${_forerun_module}")
        add_library(Forerun::${_forerun_part}_fortran INTERFACE IMPORTED)
        set_target_properties(Forerun::${_forerun_part}_fortran PROPERTIES
            INTERFACE_SOURCES "${_forerun_module}"
            INTERFACE_LINK_LIBRARIES Forerun::${_forerun_part})
    endif()
endforeach()
