tessera_tests(render tessera::render tessera::rules tessera::cpu PNG::PNG GIF::GIF)
