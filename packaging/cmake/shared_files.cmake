# What is installed below share/.

# The programs look for these at ../share/forerun, in the build folder as when installed.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/forerun)
foreach(source resources/examples docs README.md)
    cmake_path(GET source FILENAME name)
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${source} ${PROJECT_BINARY_DIR}/share/forerun/${name} SYMBOLIC)
endforeach()
install(DIRECTORY resources/examples docs DESTINATION share/forerun USE_SOURCE_PERMISSIONS)
install(FILES README.md DESTINATION share/forerun)

# The command line describes itself.
add_custom_command(OUTPUT share/forerun.1 share/forerun.bash
    COMMAND forerun man > share/forerun.1
    COMMAND forerun completion > share/forerun.bash
    DEPENDS forerun)
add_custom_target(descriptions ALL DEPENDS share/forerun.1 share/forerun.bash)
install(FILES ${PROJECT_BINARY_DIR}/share/forerun.1 resources/man/forerun-keeper.1 resources/man/forerun-runner.1
        DESTINATION share/man/man1)
install(FILES ${PROJECT_BINARY_DIR}/share/forerun.bash DESTINATION share/bash-completion/completions
        RENAME forerun)

if(FORERUN_WORKBENCH)
    set(id org.forerun.Workbench)
    install(FILES resources/man/forerun-workbench.1 DESTINATION share/man/man1)
    install(FILES resources/desktop/${id}.desktop DESTINATION share/applications)
    install(FILES resources/desktop/${id}.metainfo.xml DESTINATION share/metainfo)
    install(FILES resources/desktop/forerun.xml DESTINATION share/mime/packages)
    install(FILES resources/icons/forerun.svg DESTINATION share/icons/hicolor/scalable/apps)
endif()
