# The conformance suite: every fast engine, in every shape, against the reference.
tessera_tests(engines tessera::workspace hwy::hwy)
set_tests_properties(engines PROPERTIES ENVIRONMENT TESSERA_GL_DEBUG=1)
