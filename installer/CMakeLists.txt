# What `cmake --install` and the packages hold. The programs find each other side by side.
include(GNUInstallDirs)

add_custom_command(OUTPUT vitrinectl.1 vitrinectl.bash DEPENDS vitrinectl
    COMMAND vitrinectl man > vitrinectl.1
    COMMAND vitrinectl completion > vitrinectl.bash)
add_custom_target(vitrine-manual ALL DEPENDS vitrinectl.1 vitrinectl.bash)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME headless)
install(TARGETS vitrinectl vitrine-node)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/vitrinectl.1 vitrine-node.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/vitrinectl.bash RENAME vitrinectl
    DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(DIRECTORY ../docs ../examples DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/vitrine-headless
    PATTERN __pycache__ EXCLUDE)
install(FILES ../README.md ../README.pt-BR.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/vitrine-headless)

if(VITRINE_WINDOW)
    set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME window)
    install(TARGETS vitrine)
    install(FILES vitrine.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    install(FILES vitrine.bash RENAME vitrine DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
    install(FILES vitrine.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES local.vitrine.Vitrine.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
    install(FILES ../resources/icons/vitrine.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
endif()
