# What `cmake --install` and CPack put on a machine, once the target `installables` is built.
include(GNUInstallDirs)

# The program's own commands under another main, so that the manual cannot drift from them.
add_executable(outflank_manual EXCLUDE_FROM_ALL main.cpp completions.cpp man_page.cpp
               "$<FILTER:$<TARGET_OBJECTS:outflank>,EXCLUDE,/main\\.cpp>")
get_target_property(libraries outflank LINK_LIBRARIES)
target_link_libraries(outflank_manual PRIVATE ${libraries})
outflank_use_precompiled(outflank_manual standard_headers)

set(made ${CMAKE_CURRENT_BINARY_DIR})
add_custom_target(installables
    COMMAND outflank_manual ${made}
    COMMAND gzip -9nf ${made}/outflank.6
    COMMAND gzip -9nc ${PROJECT_SOURCE_DIR}/CHANGELOG.md > ${made}/changelog.gz
    COMMAND ${PROJECT_SOURCE_DIR}/scripts/notices program ${made}/NOTICES.txt
    DEPENDS outflank
    VERBATIM)

set(share ${CMAKE_INSTALL_DATADIR})
install(TARGETS outflank)
install(FILES ${made}/outflank.6.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES ${made}/outflank.bash DESTINATION ${share}/bash-completion/completions RENAME outflank)
install(FILES ${made}/outflank.fish DESTINATION ${share}/fish/vendor_completions.d)
install(FILES ${made}/_outflank DESTINATION ${share}/zsh/vendor-completions)
install(FILES outflank.desktop DESTINATION ${share}/applications)
install(FILES ../web/public/icon.svg DESTINATION ${share}/icons/hicolor/scalable/apps
        RENAME outflank.svg)
install(FILES ../LICENSE TYPE DOC RENAME copyright)
install(FILES ../README.md ${made}/changelog.gz ${made}/NOTICES.txt TYPE DOC)
install(DIRECTORY ../docs TYPE DOC)
# For `outflank host`. scripts/package builds the site first, where it can.
install(DIRECTORY ${PROJECT_BINARY_DIR}/site DESTINATION ${share}/outflank OPTIONAL)
install(FILES nginx.conf DESTINATION ${share}/outflank)
install(FILES outflank-host@.service DESTINATION lib/systemd/system)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_CONTACT "The Outflank developers <outflank@packages.invalid>")
set(CPACK_PACKAGE_DESCRIPTION
    "A board in the browser or the terminal, with a ladder of opponents, a coach
that explains moves, lessons, puzzles, an exact solver and a library of games.")
set(CPACK_ARCHIVE_FILE_NAME outflank-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_FILE_NAME ${CPACK_ARCHIVE_FILE_NAME})
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
# Debian keeps the section games for programs in /usr/games, which is not on every PATH.
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS xdg-utils)
include(CPack)
