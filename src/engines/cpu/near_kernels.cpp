#include "engines/cpu/near_kernels.hpp"

#include "engines/cpu/instruction_sets.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engines/cpu/near_kernels.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

#include "engines/cpu/vector_gates.hpp"

HWY_BEFORE_NAMESPACE();
namespace tessera::cpu::HWY_NAMESPACE {
namespace {

/// A vector of words, and the same with each cell replaced by its neighbour on either side.
template <class Vector>
struct Sideways {
    Vector cells;
    Vector west;
    Vector east;
};

/// Two rows, one above the other.
template <class Vector>
struct RowPair {
    Vector upper;
    Vector lower;
};

#if HWY_TARGET == HWY_SCALAR
template <class Tag, class Vector>
HWY_INLINE Vector looked_up(Tag tag, const NearRule& rule, const Sideways<Vector>& above,
                            const Sideways<Vector>& own, const Sideways<Vector>& below) {
    Word lives = 0;
    for (int x = 0; x < word_bits; ++x) {
        const auto at = [x](Vector cells) { return (hn::GetLane(cells) >> x) & 1U; };
        const auto row = [&](const Sideways<Vector>& of) {
            return at(of.west) + 2 * at(of.cells) + 4 * at(of.east);
        };
        lives |= ((Word{rule.by_block[row(above) + 8 * row(own)]} >> row(below)) & 1U) << x;
    }
    return hn::Set(tag, lives);
}
#elif HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3_DL
/// The three cells around bit `bit` of each byte, from bit `to` up. The other bits mean nothing.
template <int bit, int to, class Vector>
HWY_INLINE Vector three_cells(const Sideways<Vector>& row) {
    constexpr int right = (bit < 6 ? bit : bit - 2) - to;
    if constexpr (right >= 0) {
        return hn::ShiftRight<right>(bit < 6 ? row.west : row.east);
    } else {
        return hn::ShiftLeft<-right>(row.west);
    }
}

/// A byte with one bit set, which the three cells around bit `bit` of that byte of the row pick.
/// One shift serves four bits, since a shuffle's index has six.
template <int bit, class Vector>
HWY_INLINE __m512i picked_bit(const Sideways<Vector>& row) {
    alignas(64) static constexpr auto bits = [] {
        std::array<std::uint8_t, 64> table{};
        for (unsigned index = 0; index < table.size(); ++index) {
            table[index] = static_cast<std::uint8_t>(1U << (index >> bit % 4) % 8);
        }
        return table;
    }();
    return _mm512_permutexvar_epi8((bit < 4 ? row.west : hn::ShiftRight<2>(row.east)).raw,
                                   _mm512_load_si512(bits.data()));
}

/// One shuffle reaches all 64 bytes of a table here, and both rows have the same index. This does
/// the cells from bit `bit` of every byte on.
template <int bit = 0, class Vector>
HWY_INLINE RowPair<Vector> looked_up(const NearRule& rule, const Sideways<Vector>& above,
                                     const RowPair<Sideways<Vector>>& own,
                                     const Sideways<Vector>& below) {
    const hn::DFromV<Vector> tag;
    if constexpr (bit == 8) {
        return {hn::Zero(tag), hn::Zero(tag)};
    } else {
        const Vector index = gate<choice>(hn::Set(tag, 0x07070707), three_cells<bit, 0>(own.upper),
                                          three_cells<bit, 3>(own.lower));
        const auto added = [&](Vector lives, const auto& table, __m512i wanted) HWY_ATTR {
            const __m512i byte =
                _mm512_permutexvar_epi8(index.raw, _mm512_load_si512(table.data()));
            return Vector{_mm512_mask_add_epi8(lives.raw, _mm512_test_epi8_mask(byte, wanted),
                                               lives.raw,
                                               _mm512_set1_epi8(static_cast<char>(1U << bit)))};
        };
        const auto [upper, lower] = looked_up<bit + 1>(rule, above, own, below);
        return {added(upper, rule.by_lower_rows, picked_bit<bit>(above)),
                added(lower, rule.by_block, picked_bit<bit>(below))};
    }
}
#else
/// The three cells around bit `bit` of each byte, in its low bits.
template <int bit, class Vector>
HWY_INLINE Vector three_cells(const Sideways<Vector>& row) {
    return hn::And(hn::ShiftRight<(bit < 6 ? bit : bit - 2)>(bit < 6 ? row.west : row.east),
                   hn::Set(hn::DFromV<Vector>{}, 0x07070707));
}

template <int bit, class Bytes, class Vector>
HWY_INLINE auto has_bit(Bytes bytes, Vector words) {
    return hn::TestBit(hn::BitCast(bytes, words), hn::Set(bytes, 1U << bit));
}

/// Looks up one cell of every byte at a time, from bit `bit` on. `west` and `centre` are of that
/// cell, and `lives` has the outcomes so far in its top bits.
template <int bit, class Vector, class Mask, class Outcomes>
HWY_INLINE Outcomes looked_up_from(const NearRule& rule, const Sideways<Vector>& above,
                                   const Sideways<Vector>& own, const Sideways<Vector>& below,
                                   Mask west, Mask centre, Outcomes lives) {
    const hn::DFromV<Outcomes> bytes;
    const Mask east = has_bit<bit>(bytes, own.east);
    const Outcomes index = hn::Or(hn::BitCast(bytes, three_cells<bit>(above)),
                                  hn::IfThenElseZero(west, hn::Set(bytes, 8)));
    const auto in = [&](std::size_t table) HWY_ATTR {
        return hn::TableLookupBytes(hn::LoadDup128(bytes, &rule.by_block[16 * table]), index);
    };
    const Outcomes byte = hn::IfThenElse(east, hn::IfThenElse(centre, in(3), in(2)),
                                         hn::IfThenElse(centre, in(1), in(0)));
    const hn::Repartition<std::uint64_t, decltype(bytes)> eights;
    const Outcomes wanted =
        hn::TableLookupBytes(hn::BitCast(bytes, hn::Set(eights, 0x8040201008040201)),
                             hn::BitCast(bytes, three_cells<bit>(below)));
    // The mean with 255 or 0 shifts that in as the top bit.
    lives = hn::AverageRound(lives, hn::VecFromMask(bytes, hn::TestBit(byte, wanted)));
    if constexpr (bit == 7) {
        return lives;
    } else {
        // NOLINTNEXTLINE(readability-suspicious-call-argument): the next cell is one to the east
        return looked_up_from<bit + 1>(rule, above, own, below, centre, east, lives);
    }
}

template <class Tag, class Vector>
HWY_INLINE Vector looked_up(Tag tag, const NearRule& rule, const Sideways<Vector>& above,
                            const Sideways<Vector>& own, const Sideways<Vector>& below) {
    const hn::Repartition<std::uint8_t, Tag> bytes;
    return hn::BitCast(tag, looked_up_from<0>(rule, above, own, below, has_bit<0>(bytes, own.west),
                                              has_bit<0>(bytes, own.cells), hn::Zero(bytes)));
}
#endif

#if !HWY_ARCH_X86 || HWY_TARGET > HWY_AVX3_DL
template <class Vector>
HWY_INLINE RowPair<Vector> looked_up(const NearRule& rule, const Sideways<Vector>& above,
                                     const RowPair<Sideways<Vector>>& own,
                                     const Sideways<Vector>& below) {
    const hn::DFromV<Vector> tag;
    return {looked_up(tag, rule, above, own.upper, own.lower),
            looked_up(tag, rule, own.upper, own.lower, below)};
}
#endif

constexpr hn::CappedTag<Word, line_words> line_tag;
using Line = hn::Vec<decltype(line_tag)>;
constexpr std::ptrdiff_t line_lanes = hn::MaxLanes(line_tag);

#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
/// Each lane takes the one `distance` lanes on.
template <int distance>
HWY_INLINE Line turned(Line words) {
    return Line{_mm512_alignr_epi32(words.raw, words.raw, (distance + line_lanes) % line_lanes)};
}
#endif

HWY_INLINE Sideways<Line> along_line(const Word* words) {
    const Line cells = hn::Load(line_tag, words);
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
    // A vector is a whole line here, so a load one word along would cross into the next.
    const Line before = turned<-1>(cells);
    const Line after = turned<1>(cells);
#else
    const Line before = hn::LoadU(line_tag, words - 1);
    const Line after = hn::LoadU(line_tag, words + 1);
#endif
    return {cells, straddle<word_bits - 1>(before, cells), straddle<1>(cells, after)};
}

HWY_INLINE bool is_empty(const RowPair<Sideways<Line>>& rows) {
    const auto any = [](const Sideways<Line>& row)
                         HWY_ATTR { return hn::Or(hn::Or(row.west, row.east), row.cells); };
    return hn::AllTrue(line_tag,
                       hn::Eq(hn::Or(any(rows.upper), any(rows.lower)), hn::Zero(line_tag)));
}

HWY_INLINE void look_up_down(const NearRule& rule, const Word* in, Word* out, int rows) {
    const auto pair_at = [&](std::ptrdiff_t row) HWY_ATTR {
        return RowPair<Sideways<Line>>{along_line(in + row * line_words),
                                       along_line(in + (row + 1) * line_words)};
    };
    RowPair top = pair_at(0);
    bool top_empty = is_empty(top);
    for (std::ptrdiff_t row = 2; row < rows; row += 2) {
        const RowPair bottom = pair_at(row);
        const bool bottom_empty = is_empty(bottom);
        const RowPair<Line> next =
            top_empty && bottom_empty
                ? RowPair<Line>{hn::Zero(line_tag), hn::Zero(line_tag)}
                : looked_up(rule, top.upper, {top.lower, bottom.upper}, bottom.lower);
        hn::Store(next.upper, line_tag, out + row * line_words);
        hn::Store(next.lower, line_tag, out + (row + 1) * line_words);
        top = bottom;
        top_empty = bottom_empty;
    }
}

HWY_INLINE void step_life_down(const Word* in, Word* out, int rows) {
    const auto sums_at = [&](std::ptrdiff_t row) HWY_ATTR {
        const auto [cells, west, east] = along_line(in + row * line_words);
        return sum_of(cells, west, east);
    };
    RowSums above = sums_at(0);
    RowSums own = sums_at(1);
#pragma GCC unroll 4
    for (std::ptrdiff_t row = 2; row < rows; ++row) {
        const RowSums below = sums_at(row);
        hn::Store(lives_in_life(total_of(above, own, below),
                                hn::Load(line_tag, in + (row - 1) * line_words)),
                  line_tag, out + row * line_words);
        above = own;
        own = below;
    }
}

void step_window(const NearRule& rule, const Word* in, Word* out, int rows) {
    for (std::ptrdiff_t lane = 0; lane < line_words; lane += line_lanes) {
        rule.kernel == Kernel::life ? step_life_down(in + lane, out + lane, rows)
                                    : look_up_down(rule, in + lane, out + lane, rows);
    }
}

HWY_INLINE Line dying_at(std::span<Word* const> planes, std::ptrdiff_t at) {
    Line dying = hn::Zero(line_tag);
    for (const Word* plane : planes.subspan(1)) {
        dying = hn::Or(dying, hn::LoadU(line_tag, plane + at));
    }
    return dying;
}

void alive(std::span<Word* const> planes, Word* out, std::ptrdiff_t words) {
    for (std::ptrdiff_t at = 0; at < words; at += line_lanes) {
        hn::StoreU(hn::AndNot(dying_at(planes, at), hn::LoadU(line_tag, planes[0] + at)), line_tag,
                   out + at);
    }
}

void age(int states, std::span<Word* const> from, const Word* lives, Word* const* to,
         std::ptrdiff_t words) {
    for (std::ptrdiff_t at = 0; at < words; at += line_lanes) {
        const Line dying = dying_at(from, at);
        Line next_alive = hn::AndNot(dying, hn::LoadU(line_tag, lives + at));
        // No state is higher than the last, so only the last has all of the last one's bits.
        Line last = hn::LoadU(line_tag, from.back() + at);
        for (auto bits = static_cast<unsigned>(states - 1); bits != 0; bits &= bits - 1) {
            last = hn::And(last, hn::LoadU(line_tag, from[std::countr_zero(bits)] + at));
        }
        Line carry = hn::AndNot(next_alive, hn::Or(dying, hn::LoadU(line_tag, from[0] + at)));
        for (std::size_t plane = 0; plane < from.size(); ++plane) {
            const Line bit = hn::LoadU(line_tag, from[plane] + at);
            hn::StoreU(hn::Or(hn::AndNot(last, hn::Xor(bit, carry)), next_alive), line_tag,
                       to[plane] + at);
            carry = hn::And(carry, bit);
            next_alive = hn::Zero(line_tag);
        }
    }
}

// In a column, each word is a whole row.

template <class Vector>
HWY_INLINE Sideways<Vector> in_column(Vector cells) {
    return {cells, hn::Add(cells, cells), hn::ShiftRight<1>(cells)};
}

template <class Vector>
HWY_INLINE BlockTotal<Vector> total_in_column(Vector above, Vector own, Vector below) {
    const auto [ones, twos] = sum_of(above, own, below);
    using Sums = RowSums<Vector>;
    return total_of(Sums{hn::Add(ones, ones), hn::Add(twos, twos)}, Sums{ones, twos},
                    Sums{hn::ShiftRight<1>(ones), hn::ShiftRight<1>(twos)});
}

/// Whether the centre lives if the block's total is twice `pairs`, plus `ones`.
template <class Vector>
HWY_INLINE Vector lives_with(const NearRule& rule, std::size_t pairs, Vector ones, Vector centre) {
    const hn::DFromV<Vector> tag;
    const auto& even = rule.by_total[2 * pairs];
    const auto& odd = rule.by_total[2 * pairs + 1];
    return gate<choice>(ones, gate<choice>(centre, hn::Set(tag, odd[1]), hn::Set(tag, odd[0])),
                        gate<choice>(centre, hn::Set(tag, even[1]), hn::Set(tag, even[0])));
}

template <class Vector>
HWY_INLINE Vector lives_by_totals(const NearRule& rule, const BlockTotal<Vector>& total,
                                  Vector centre) {
    const auto& [ones, carry, twos, fours] = total;
    const Vector odd =
        gate<choice>(fours, lives_with(rule, 3, ones, centre), lives_with(rule, 1, ones, centre));
    const Vector ends =
        gate<choice>(fours, lives_with(rule, 4, ones, centre), lives_with(rule, 0, ones, centre));
    const Vector even =
        gate<choice>(hn::Xor(carry, fours), lives_with(rule, 2, ones, centre), ends);
    return gate<choice>(hn::Xor(carry, twos), odd, even);
}

/// Rows, with room around them for what reads beyond.
template <std::size_t most_rows>
class Column {
public:
    explicit Column(std::ptrdiff_t count) {
        rows()[-1] = 0;
        std::fill_n(rows() + count, line_words, 0);
    }
    Word* rows() { return &words_[line_words]; }

private:
    alignas(64) std::array<Word, line_words + most_rows + line_words> words_;
};

#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
// A square is only two vectors, so finding out which rows are needed would cost more than stepping
// them all. While it is stepped, one has its even rows and the other its odd ones.

HWY_INLINE void arrange(const Word* in, Word* out) {
    const Line top = hn::LoadU(line_tag, in);
    const Line bottom = hn::LoadU(line_tag, in + line_lanes);
    hn::Store(hn::ConcatEven(line_tag, bottom, top), line_tag, out);
    hn::Store(hn::ConcatOdd(line_tag, bottom, top), line_tag, out + line_lanes);
}

HWY_INLINE void put_in_order(const Word* in, Word* out) {
    const Line even = hn::Load(line_tag, in);
    const Line odd = hn::Load(line_tag, in + line_lanes);
    const __m512i top = _mm512_setr_epi32(0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
    const __m512i bottom = _mm512_add_epi32(top, _mm512_set1_epi32(line_lanes / 2));
    hn::StoreU(Line{_mm512_permutex2var_epi32(even.raw, top, odd.raw)}, line_tag, out);
    hn::StoreU(Line{_mm512_permutex2var_epi32(even.raw, bottom, odd.raw)}, line_tag,
               out + line_lanes);
}

/// Which cells live in arranged squares, of those that are at least `margin` from their edges.
HWY_INLINE void step_middles(const NearRule& rule, int /*margin*/, const Word* in, Word* out,
                             std::ptrdiff_t rows) {
    for (std::ptrdiff_t y = 0; y < rows; y += Square::side) {
        const Line even = hn::Load(line_tag, in + y);
        const Line odd = hn::Load(line_tag, in + y + line_lanes);
        const Line above = turned<-1>(odd);
        const Line below = turned<1>(even);
        RowPair<Line> next;
        if (rule.kernel == Kernel::life) {
            next = {lives_in_life(total_in_column(above, even, odd), even),
                    lives_in_life(total_in_column(even, odd, below), odd)};
        } else if (rule.kernel == Kernel::totals) {
            next = {lives_by_totals(rule, total_in_column(above, even, odd), even),
                    lives_by_totals(rule, total_in_column(even, odd, below), odd)};
        } else {
            next = looked_up(rule, in_column(above), {in_column(even), in_column(odd)},
                             in_column(below));
        }
        hn::Store(next.upper, line_tag, out + y);
        hn::Store(next.lower, line_tag, out + y + line_lanes);
    }
}
#else
// A square's rows stay in their order.

HWY_INLINE void arrange(const Word* in, Word* out) {
    if (in != out) {
        std::memcpy(out, in, sizeof(Square));
    }
}

HWY_INLINE void put_in_order(const Word* in, Word* out) {
    arrange(in, out);
}

/// Calls `use` with a function from rows, and those above and below them, to the cells that live.
template <class Use>
HWY_INLINE void with_kernel(const NearRule& rule, Use use) {
    if (rule.kernel == Kernel::life) {
        use([](auto above, auto own, auto below)
                HWY_ATTR { return lives_in_life(total_in_column(above, own, below), own); });
    } else if (rule.kernel == Kernel::totals) {
        use([&](auto above, auto own, auto below) HWY_ATTR {
            return lives_by_totals(rule, total_in_column(above, own, below), own);
        });
    } else {
        use([&](auto above, auto own, auto below) HWY_ATTR {
            return looked_up(line_tag, rule, in_column(above), in_column(own), in_column(below));
        });
    }
}

/// Which cells of some rows live. It goes on to the end of a vector, and reads a row beyond.
HWY_INLINE void step_column(const NearRule& rule, const Word* HWY_RESTRICT in,
                            Word* HWY_RESTRICT out, std::ptrdiff_t rows) {
    with_kernel(rule, [&](auto lives) HWY_ATTR {
        for (std::ptrdiff_t y = 0; y < rows; y += line_lanes) {
            hn::StoreU(lives(hn::LoadU(line_tag, in + y - 1), hn::LoadU(line_tag, in + y),
                             hn::LoadU(line_tag, in + y + 1)),
                       line_tag, out + y);
        }
    });
}

/// A bit for each row of a square that has a cell in one of these columns.
HWY_INLINE Word occupied_rows(const Word* rows, Word columns) {
    Word occupied = 0;
#pragma GCC unroll 4
    for (int y = 0; y < Square::side; y += line_lanes) {
        const auto cells = hn::And(hn::Load(line_tag, rows + y), hn::Set(line_tag, columns));
        std::array<std::uint8_t, 8> bits{};
        hn::StoreMaskBits(line_tag, hn::Eq(cells, hn::Zero(line_tag)), bits.data());
        occupied |= Word{bits.front()} << y;
    }
    return ~occupied;
}

/// Which cells live in squares, of those that are at least `margin` from their edges. Most squares
/// are nearly empty, so it only steps the rows that have a cell in reach.
HWY_INLINE void step_middles(const NearRule& rule, int margin, const Word* in, Word* out,
                             std::ptrdiff_t rows) {
    // Under Life a row costs less than finding out whether it is needed.
    if (rule.kernel == Kernel::life) {
        step_column(rule, in, out, rows);
        return;
    }
    const Word inside = ~Word{0} << margin & ~Word{0} >> margin;
    for (const Word* end = in + rows; in < end; in += Square::side, out += Square::side) {
        const Word occupied = occupied_rows(in, inside << 1U | inside >> 1U);
        const Word wanted = (occupied | occupied << 1U | occupied >> 1U) & inside;
#pragma GCC unroll 4
        for (int y = 0; y < Square::side; y += line_lanes) {
            hn::Store(hn::Zero(line_tag), line_tag, out + y);
        }
        if (wanted != 0) {
            const int top = std::countr_zero(wanted);
            step_column(rule, in + top, out + top, static_cast<int>(std::bit_width(wanted)) - top);
        }
    }
}
#endif

void step_squares(std::span<const NearRule> phases, std::size_t first, std::span<Square> squares,
                  int generations) {
    // Enough that a generation's first rows are in the cache when the next needs them.
    constexpr std::size_t batch = 16;
    for (std::size_t done = 0; done < squares.size(); done += batch) {
        const std::span some = squares.subspan(done, std::min(batch, squares.size() - done));
        const std::ptrdiff_t rows = std::ssize(some) * Square::side;
        Column<batch * Square::side> even{rows};
        Column<batch * Square::side> odd{rows};
        Word* now = even.rows();
        Word* next = odd.rows();
        for (std::size_t at = 0; at < some.size(); ++at) {
            arrange(some[at].rows.data(), now + at * Square::side);
        }
        for (int generation = 0; generation < generations; ++generation) {
            step_middles(phases[(first + generation) % phases.size()], generation + 1, now, next,
                         rows);
            std::swap(now, next);
        }
        for (std::size_t at = 0; at < some.size(); ++at) {
            put_in_order(now + at * Square::side, some[at].rows.data());
        }
    }
}

void step_quarters(std::span<const NearRule> phases, std::size_t first,
                   const std::array<const Word*, 4>& quarters, int generations, Word* middle) {
    constexpr int half = Square::side / 2;
    constexpr hn::Rebind<std::uint16_t, decltype(line_tag)> half_tag;
    const auto planes = static_cast<std::size_t>(phases.front().planes);
    Column<Square::side> even{Square::side};
    Column<Square::side> odd{Square::side};
    Word* now = even.rows();
    Word* next = odd.rows();
    alignas(64) std::array<std::array<Word, Square::side>, 8> bits;
    std::array<Word*, 8> state{now};
    for (std::size_t plane = 0; plane < planes; ++plane) {
        state[plane] = planes > 1 ? bits[plane].data() : now;
#pragma GCC unroll 4
        for (int y = 0; y < Square::side; y += line_lanes) {
            const auto* const* pair = &quarters[y < half ? 0 : 2];
            const std::size_t row = plane * half + y % half;
            const auto west =
                hn::LoadU(half_tag, reinterpret_cast<const std::uint16_t*>(pair[0]) + row);
            const auto east =
                hn::LoadU(half_tag, reinterpret_cast<const std::uint16_t*>(pair[1]) + row);
            hn::Store(hn::Or(hn::PromoteTo(line_tag, west),
                             hn::ShiftLeft<half>(hn::PromoteTo(line_tag, east))),
                      line_tag, state[plane] + y);
        }
        arrange(state[plane], state[plane]);
    }
    for (int left = generations; left > 0; --left) {
        const NearRule& rule = phases[first];
        first = first + 1 == phases.size() ? 0 : first + 1;
        if (planes > 1) {
            alive({state.data(), planes}, now, Square::side);
        }
        step_middles(rule, half / 2 + 1 - left, now, next, Square::side);
        if (planes > 1) {
            age(rule.states, {state.data(), planes}, next, state.data(), Square::side);
        } else {
            std::swap(now, next);
            state.front() = now;
        }
    }
    for (std::size_t plane = 0; plane < planes; ++plane) {
        put_in_order(state[plane], state[plane]);
#pragma GCC unroll 2
        for (int y = 0; y < half; y += line_lanes) {
            const auto rows =
                hn::And(hn::ShiftRight<half / 2>(hn::LoadU(line_tag, state[plane] + half / 2 + y)),
                        hn::Set(line_tag, 0xFFFF));
            // Highway 1.0.3's TruncateTo gives wrong 16-bit lanes where there is AVX-512 VBMI.
            constexpr hn::RebindToSigned<decltype(line_tag)> signed_tag;
            hn::StoreU(hn::DemoteTo(half_tag, hn::BitCast(signed_tag, rows)), half_tag,
                       reinterpret_cast<std::uint16_t*>(middle) + plane * half + y);
        }
    }
}

// A row is a lane. With n vectors, row y is in vector y mod n, so a row's neighbours are in the
// vectors beside it, and only the first and the last vector need their lanes moved. What comes in
// from beyond the edges is wrong, but does not reach the middle in 16 generations.
constexpr hn::CappedTag<std::uint64_t, 8> row_tag;
constexpr hn::Rebind<std::uint32_t, decltype(row_tag)> half_tag;
using Rows = hn::Vec<decltype(row_tag)>;
constexpr std::size_t side = 64;
constexpr std::size_t row_lanes = hn::MaxLanes(row_tag);
constexpr std::size_t vectors = side / row_lanes;
using LargeSquare = Rows[vectors]; // NOLINT(modernize-avoid-c-arrays): keeps the vectors' alignment

/// Puts the even rows first, and the odd ones after them, until each is `ways` from the next.
template <std::size_t ways>
HWY_INLINE void deal([[maybe_unused]] LargeSquare& square) {
#if HWY_TARGET != HWY_SCALAR
    if constexpr (ways > 1) {
        LargeSquare dealt;
#pragma GCC unroll 16
        for (std::size_t pair = 0; pair < vectors / 2; ++pair) {
            dealt[pair] = hn::ConcatEven(row_tag, square[2 * pair + 1], square[2 * pair]);
            dealt[vectors / 2 + pair] =
                hn::ConcatOdd(row_tag, square[2 * pair + 1], square[2 * pair]);
        }
#pragma GCC unroll 16
        for (std::size_t at = 0; at < vectors; ++at) {
            square[at] = dealt[at];
        }
        deal<ways / 2>(square);
    }
#endif
}

using Sums = RowSums<Rows>;

/// Each lane takes the sums of the one `distance` lanes on.
template <std::size_t distance>
HWY_INLINE Sums rotated(const Sums& sums) {
    static constexpr auto lanes = [] {
        std::array<std::int64_t, row_lanes> sources{};
        for (std::size_t lane = 0; lane < row_lanes; ++lane) {
            sources[lane] = static_cast<std::int64_t>((lane + distance) % row_lanes);
        }
        return sources;
    }();
    const auto indices = hn::SetTableIndices(row_tag, lanes.data());
    return {hn::TableLookupLanes(sums.ones, indices), hn::TableLookupLanes(sums.twos, indices)};
}

HWY_INLINE Rows next_rows(const Sums& above, const Sums& own, const Sums& below, Rows cells) {
    return lives_in_life(total_of(above, own, below), cells);
}

void step_life_quarters(std::span<const NearRule> /*phases*/, std::size_t /*first*/,
                        const std::array<const Word*, 4>& quarters, int generations, Word* middle) {
    LargeSquare square;
#pragma GCC unroll 16
    for (std::size_t at = 0; at < vectors; ++at) {
        const std::size_t y = at * row_lanes;
        const Rows west =
            hn::PromoteTo(row_tag, hn::LoadU(half_tag, quarters[y / 32 * 2] + y % 32));
        const Rows east =
            hn::PromoteTo(row_tag, hn::LoadU(half_tag, quarters[y / 32 * 2 + 1] + y % 32));
        square[at] = hn::Or(west, hn::ShiftLeft<32>(east));
    }
    deal<vectors>(square);
    for (int generation = 0; generation < generations; ++generation) {
        Sums own = sums_along(square[0]);
        const Sums last = sums_along(square[vectors - 1]);
        const Sums after_last = rotated<1>(own);
        Sums above = rotated<row_lanes - 1>(last);
#pragma GCC unroll 16
        for (std::size_t at = 0; at < vectors - 2; ++at) {
            const Sums below = sums_along(square[at + 1]);
            square[at] = next_rows(above, own, below, square[at]);
            above = own;
            own = below;
        }
        square[vectors - 2] = next_rows(above, own, last, square[vectors - 2]);
        above = own;
        square[vectors - 1] = next_rows(above, last, after_last, square[vectors - 1]);
    }
    deal<row_lanes>(square);
#pragma GCC unroll 16
    for (std::size_t at = 0; at < vectors / 2; ++at) {
        hn::StoreU(hn::TruncateTo(half_tag, hn::ShiftRight<16>(square[vectors / 4 + at])), half_tag,
                   middle + at * row_lanes);
    }
}

const NearKernels* target_near_kernels() {
    static constexpr NearKernels all{
        step_quarters, step_life_quarters, step_squares, step_window, alive, age};
    return &all;
}

} // namespace
} // namespace tessera::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tessera::cpu {

const NearKernels& near_kernels() {
    return *TESSERA_DISPATCH(target_near_kernels)();
}

} // namespace tessera::cpu
#endif
