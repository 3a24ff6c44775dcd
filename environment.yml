# Everything that builds and tests Tessera, for systems without Debian's packages.
# scripts/test-conda uses it; see docs/install.md.
name: tessera
channels:
  - conda-forge
dependencies:
  - c-compiler
  - cxx-compiler
  - cmake >=3.22
  - ninja
  - pkg-config
  - python
  - catch2
  - cli11
  - fmt
  - font-ttf-ubuntu
  - fontconfig
  - giflib
  - glad
  - glfw
  - glm
  - imgui
  - libegl-devel
  - libgl-devel
  - libhwy
  - libjpeg-turbo
  - libmd
  - libpng
  - libzip
  - lua 5.4.*
  - nlohmann_json
  - zlib
