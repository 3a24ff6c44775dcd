tessera_layer(script PUBLIC tessera::profile tessera::search tessera::formats tessera::world
              PRIVATE ${LUA_LIBRARIES})
target_include_directories(tessera_script SYSTEM PRIVATE ${LUA_INCLUDE_DIR})
tessera_embed(tessera_script lua_files ${CMAKE_CURRENT_SOURCE_DIR}/lua/prelude.lua)
