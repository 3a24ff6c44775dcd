tessera_layer(census PUBLIC tessera::analysis tessera::cpu PRIVATE PkgConfig::libmd)

if(TESSERA_SANITIZE)
  # The tests run thousands of soups.
  target_compile_options(tessera_census PRIVATE -O2)
endif()
