#pragma once

#include "gpu/sheet.hpp"

#include <array>

namespace tessera::gpu {

/// The two sheets that a GPU engine's passes go back and forth between, and everything that is
/// done with them but stepping.
class TextureField : public Field {
public:
    /// Throws InputError, with the amount needed, if there is no room.
    TextureField(Layout plan, Workshop& workshop);

    void edit(const Cells& cells, Edit edit) override;
    Cells read(const Rect& region) override { return now().read(region); }
    void finish() override { gpu::finish(); }
    Statistics statistics() override { return now().statistics(); }
    std::vector<std::uint8_t> overview(const Viewport& viewport) override;

    /// The overview, left on the GPU in the first rows and columns of an r8 texture.
    void draw_overview(const Viewport& viewport, Texture& target) {
        now().draw_overview(viewport, target);
    }

protected:
    /// An edit has changed stored cells in this rectangle.
    virtual void disturbed(const Rect& /*cells*/) {}

    [[nodiscard]] Workshop& workshop() { return workshop_; }
    /// 0 or 1: which sheet holds the current generation.
    [[nodiscard]] std::size_t parity() const { return parity_; }
    [[nodiscard]] Sheet& now() { return sheets_[parity_]; }
    [[nodiscard]] Sheet& next() { return sheets_[1 - parity_]; }
    void swap_sheets() { parity_ = 1 - parity_; }

    /// The real cells and their ghosts.
    [[nodiscard]] const Rect& with_ghosts() const { return with_ghosts_; }
    /// A shader that includes seam.glsl, with the stitches set.
    [[nodiscard]] Program& seam_program(std::string_view file);

private:
    using Chunk = Cells::Chunks::value_type;

    /// Applies chunks that all lie in one district.
    void edit_district(const std::vector<const Chunk*>& chunks, Edit edit);

    Workshop& workshop_;
    std::array<Sheet, 2> sheets_;
    std::size_t parity_ = 0;
    /// An edit draws the old cells and the patch into `edited_`, and copies that back.
    Texture patch_;
    Texture edited_;
    Texture stitches_;
    Rect with_ghosts_;
};

} // namespace tessera::gpu
