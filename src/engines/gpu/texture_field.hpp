#pragma once

#include "engines/gpu/generation_buffer.hpp"

#include <array>

namespace tessera::gpu {

/// The two buffers that a GPU engine's passes go back and forth between, and everything that is
/// done with them but stepping.
class TextureField : public Field {
public:
    /// Throws InputError, with the amount needed, if there is no room.
    TextureField(Layout plan, GpuBackend& backend);

    void edit(const Cells& cells, Edit edit) override;
    Cells read(const Rect& region) override;
    void finish() override;
    Statistics statistics() override;
    std::vector<std::uint8_t> overview(const Viewport& viewport) override;
    bool draw_overview(const Viewport& viewport, gl::Texture& target) override {
        now().draw_overview(viewport, target);
        return true;
    }

protected:
    /// An edit has changed stored cells in this rectangle.
    virtual void disturbed(const Rect& /*cells*/) {}

    [[nodiscard]] GpuBackend& backend() { return backend_; }
    /// 0 or 1: which buffer holds the current generation.
    [[nodiscard]] std::size_t parity() const { return parity_; }
    [[nodiscard]] GenerationBuffer& now() { return buffers_[parity_]; }
    [[nodiscard]] GenerationBuffer& next() { return buffers_[1 - parity_]; }
    void swap_buffers() { parity_ = 1 - parity_; }

    /// The real cells and their ghosts.
    [[nodiscard]] const Rect& with_ghosts() const { return with_ghosts_; }
    /// A shader that includes seam.glsl, with the stitches set.
    [[nodiscard]] gl::Program& seam_program(std::string_view file);

private:
    using Chunk = Cells::Chunks::value_type;

    /// Cells that a driver may have lost must never pass for a result.
    void require_intact();
    /// Applies chunks that all lie in one district.
    void edit_district(const std::vector<const Chunk*>& chunks, Edit edit);

    GpuBackend& backend_;
    std::array<GenerationBuffer, 2> buffers_;
    std::size_t parity_ = 0;
    /// An edit draws the old cells and the patch into `edited_`, and copies that back.
    gl::Texture patch_;
    gl::Texture edited_;
    gl::Texture stitches_;
    Rect with_ghosts_;
    bool lost_ = false;
};

} // namespace tessera::gpu
