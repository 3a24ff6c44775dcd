tessera_tests(render tessera::render tessera::rules tessera::cpu PNG::PNG JPEG::JPEG GIF::GIF)
