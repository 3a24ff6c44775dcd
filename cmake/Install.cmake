# What `cmake --install` and `cpack` deliver. The component "program" is the viewer; "core" is the
# layers without OpenGL, for find_package(Tessera).

install(TARGETS tessera COMPONENT program)
install(FILES packaging/tessera.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications
        COMPONENT program)
install(FILES packaging/tessera.svg
        DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps COMPONENT program)
install(FILES packaging/tessera-types.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages
        RENAME tessera.xml COMPONENT program)
# Libraries from outside the system's folders, as in a conda environment, stay findable.
set_target_properties(tessera PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)

set(documents ${CMAKE_INSTALL_DATADIR}/doc/tessera)
install(FILES LICENSE DESTINATION ${documents} RENAME copyright COMPONENT program)
install(FILES third_party/README.md DESTINATION ${documents} RENAME third-party.md
        COMPONENT program)
install(DIRECTORY docs/ DESTINATION ${documents} COMPONENT program)
# These are compiled into the program, so their notices travel with it where Debian has them.
foreach(package fonts-inter libcli11-dev libglm-dev libimgui-dev libjpeg-dev nlohmann-json3-dev
                python3-glad)
  install(FILES /usr/share/doc/${package}/copyright DESTINATION ${documents}/licences
          RENAME ${package} COMPONENT program OPTIONAL)
endforeach()

foreach(layer platform support automaton rules analysis formats circuit dense cpu released)
  install(TARGETS tessera_${layer} EXPORT TesseraTargets COMPONENT core)
endforeach()

# Installs a header of src/. Later versions must keep what it declares, and where it is found: if
# further paths are given, programs include it by those.
function(tessera_publish header)
  set(root ${CMAKE_INSTALL_INCLUDEDIR}/tessera)
  get_filename_component(folder ${header} DIRECTORY)
  install(FILES src/${header}.hpp DESTINATION ${root}/${folder} COMPONENT core)
  foreach(alias IN LISTS ARGN)
    get_filename_component(folder ${alias} DIRECTORY)
    file(CONFIGURE OUTPUT public/${alias}.hpp CONTENT "#include \"${header}.hpp\"\n")
    install(FILES ${PROJECT_BINARY_DIR}/public/${alias}.hpp DESTINATION ${root}/${folder}
            COMPONENT core)
  endforeach()
endfunction()

foreach(header cells geometry grid pattern rule soup)
  tessera_publish(automaton/${header})
endforeach()
tessera_publish(support/error)
tessera_publish(support/progress automaton/progress)
tessera_publish(analysis/identify automaton/identify)
tessera_publish(analysis/population_trend automaton/population_trend)
tessera_publish(formats/pattern_file)
tessera_publish(released/rule_text automaton/rule_text rules/rule_text)
tessera_publish(released/engine automaton/engine automaton/reference_engine cpu/cpu_engine
                engines/cpu/cpu_engine)

include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Tessera)
write_basic_package_version_file(TesseraConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(EXPORT TesseraTargets NAMESPACE tessera:: DESTINATION ${package_folder} COMPONENT core)
install(FILES packaging/TesseraConfig.cmake ${PROJECT_BINARY_DIR}/TesseraConfigVersion.cmake
        DESTINATION ${package_folder} COMPONENT core)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME tessera)
set(CPACK_PACKAGE_CONTACT "The Tessera contributors")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} Tessera program /)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Paint, run, rewind and identify patterns in Conway's Life and related rules.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# OpenGL is opened at run time, where dpkg-shlibdeps cannot see it.
set(CPACK_DEBIAN_PACKAGE_DEPENDS libgl1)
include(CPack)
