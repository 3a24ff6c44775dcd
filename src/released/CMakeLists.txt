# Only other people's programs link this; see cmake/Install.cmake.
tessera_layer(released PUBLIC tessera::analysis tessera::cpu)
# Each file sees two meanings of some names, and says which it wants before it includes the second.
set_target_properties(tessera_released PROPERTIES UNITY_BUILD OFF)
