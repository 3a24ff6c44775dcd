#pragma once

#include "automaton/engine.hpp"
#include "engines/dense/layout.hpp"

#include <memory>

namespace tessera {

enum class Edit { write, erase };

/// The cells of one Layout, on a processor or a GPU: the part of a fast engine that is particular
/// to its hardware. It starts empty, takes the world's coordinates, and checks nothing.
class Field {
public:
    /// Of the viewports that it takes.
    static constexpr int max_level = 12;

    explicit Field(Layout layout) : layout_{std::move(layout)} {}
    virtual ~Field() = default;
    Field(const Field&) = delete;
    Field& operator=(const Field&) = delete;

    [[nodiscard]] const Layout& layout() const { return layout_; }

    /// Writes the non-zero cells of `cells`, or kills them. All of them are real cells.
    virtual void edit(const Cells& cells, Edit edit) = 0;
    [[nodiscard]] virtual Cells read(const Rect& region) = 0;

    /// Makes one pass, of 1 to `most` generations, and says how many. Of a very long pass it may
    /// make only a part, and give 0; the same call then goes on with it. The rule is a phase.
    virtual int advance(const Rule& rule, int most) = 0;
    /// Waits for the passes made so far.
    virtual void finish() {}

    [[nodiscard]] virtual Statistics statistics() = 0;
    [[nodiscard]] virtual std::vector<std::uint8_t> overview(const Viewport& viewport) = 0;
    virtual bool draw_overview(const Viewport& /*viewport*/, gl::Texture& /*target*/) {
        return false;
    }

private:
    Layout layout_;
};

/// What a run repays: no compiling, a kernel that compiles quickly, or the fastest.
enum class RunLength { brief, moderate, lasting };

/// Makes fields, and keeps what outlives them, such as threads and compiled kernels.
class Backend {
public:
    Backend() = default;
    virtual ~Backend() = default;
    Backend(const Backend&) = delete;
    Backend& operator=(const Backend&) = delete;

    [[nodiscard]] virtual std::string_view name() const = 0;
    [[nodiscard]] virtual bool supports(const Rule& rule) const = 0;
    /// Throws InputError, with the amount needed, if there is no room.
    [[nodiscard]] virtual std::unique_ptr<Field> make_field(Layout layout) = 0;
    /// Whether the first pass under a rule takes far longer than the others.
    [[nodiscard]] virtual bool compiles_kernels() const { return false; }
    /// The width in cells after which the seams between a compiled kernel's workers repeat.
    [[nodiscard]] virtual Coordinate tile_width() const { return 0; }
    virtual void expect_run(const Rule& /*rule*/, RunLength /*length*/) {}
};

/// What one pass did. A tile may sleep through a pass only if the same pass made the cells that
/// it would overwrite.
struct Pass {
    Rule rule;
    int generations = 0;

    bool operator==(const Pass&) const = default;
};

} // namespace tessera
