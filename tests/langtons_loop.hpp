#pragma once

#include <string_view>

constexpr std::string_view langtons_loop_sketch =
    ".22222222/2o7.o4.o42/2.222222.2/272....2o2/2o2....2o2/2.2....2o2/"
    "272....2o2/2o222222o22222/2.7o.7o.7ooooo2/.2222222222222";
