// Hands cells between the invocations of a team. What the first and the last lane get from beyond
// the team is wrong, and spreads no further than their own words in a pass.

#if HALOS_SHUFFLED

void exchange_halos(Texel first, Texel last, out Texel left, out Texel right) {
    uint lane = gl_SubgroupInvocationID;
    uint to_the_left = (lane - 1u) % TEAM + lane / TEAM * TEAM;
    uint to_the_right = (lane + 1u) % TEAM + lane / TEAM * TEAM;
    for (int plane = 0; plane < PLANES; ++plane) {
        left.planes[plane] = subgroupShuffle(last.planes[plane], to_the_left);
        right.planes[plane] = subgroupShuffle(first.planes[plane], to_the_right);
    }
}

#else

// A lane's last word is its first, if it has only one.
const int last_word = WORDS > 1 ? 1 : 0;
// Exchanges take the two halves in turn, so one barrier each is enough.
shared uvec4 edge_words[2][last_word + 1][PLANES][LANES];
int turn = 0;

void exchange_halos(Texel first, Texel last, out Texel left, out Texel right) {
    uint lane = gl_LocalInvocationID.x;
    for (int plane = 0; plane < PLANES; ++plane) {
        edge_words[turn][0][plane][lane] = first.planes[plane];
        edge_words[turn][last_word][plane][lane] = last.planes[plane];
    }
    barrier();
    for (int plane = 0; plane < PLANES; ++plane) {
        left.planes[plane] = edge_words[turn][last_word][plane][(lane - 1u) % uint(LANES)];
        right.planes[plane] = edge_words[turn][0][plane][(lane + 1u) % uint(LANES)];
    }
    turn ^= 1;
}

#endif
