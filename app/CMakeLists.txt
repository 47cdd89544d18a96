forerun_layer(cli USES core/doctor core/project PRIVATE CLI11::CLI11 PCH core_base)
add_executable(forerun cli/main.cpp)
target_link_libraries(forerun PRIVATE app_cli Qt6::Core)
add_dependencies(forerun forerun-fftw forerun-runner)
install(TARGETS forerun)

if(FORERUN_WORKBENCH)
    forerun_layer(workbench
        USES core/doctor
             widgets/dag widgets/gantt widgets/models widgets/monitor widgets/panels widgets/pools
        PCH widgets_document)
    set_target_properties(app_workbench PROPERTIES AUTOMOC ON)
    add_executable(forerun-workbench workbench/main.cpp)
    target_link_libraries(forerun-workbench PRIVATE app_workbench)
    add_dependencies(forerun-workbench forerun-fftw forerun-runner)
    install(TARGETS forerun-workbench)
endif()
