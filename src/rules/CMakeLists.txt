tessera_layer(rules PUBLIC tessera::automaton)

file(GLOB rule_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/examples/rules/*.rule)
tessera_embed(tessera_rules rule_files ${rule_files})
tessera_embed(tessera_rules rule_name_files ${CMAKE_CURRENT_SOURCE_DIR}/names.txt)
