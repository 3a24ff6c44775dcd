#pragma once

#include "engines/engines.hpp"

#include <functional>

/// The reference and some fast engines, given the same calls.
class Lockstep {
public:
    /// Every engine and shape. One that cannot start here fails the test.
    Lockstep();
    explicit Lockstep(std::unique_ptr<tessera::Engine> engine);

    [[nodiscard]] tessera::Engine& reference() { return *reference_; }

    /// Makes a call on the fast engines only, or on the reference too.
    void on_fast(const std::function<void(tessera::Engine&)>& call);
    void on_all(const std::function<void(tessera::Engine&)>& call);

    void load(const tessera::Pattern& pattern);
    /// Switches to the kernels of long runs.
    void tune();
    /// Steps, and requires equal cells and statistics.
    void step(tessera::Generation count);
    void require_agreement();

private:
    std::unique_ptr<tessera::Engine> reference_;
    bool uses_opengl_ = false;
    std::vector<tessera::EngineVariant> fast_;
};
