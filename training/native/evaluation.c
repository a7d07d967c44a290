/* force_core/engine/search/features.py and network.py. A test holds the two versions equal. */

#include "states.c"

#define UNITS 32
#define KINDS 20000
#define HOLES 60
#define HOLES_OF_A_SYMBOL 10
#define PEG_COUNTS 13
#define EMPTIER_COUNTS 5
#define SLACKS 16
#define RACES (PEG_COUNTS * PEG_COUNTS * PEG_COUNTS)
#define BAND_COUNTS (4 * PEG_COUNTS * EMPTIER_COUNTS * SLACKS)
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define EACH_UNIT for (int unit = 0; unit < UNITS; unit++)

/* training/network.py has summed the features' rows for every kind and every count. */
typedef struct {
  float kinds[KINDS][UNITS], first_bias[UNITS];
  float counts[RACES + BAND_COUNTS][UNITS], second_bias[UNITS], links[UNITS][UNITS];
  float priors[KINDS]; /* For ordering moves. */
} Network;

/* Indexes of rows: the holes' symbol by symbol, and the race's before the four bands'. */
typedef struct { uint16_t kinds[HOLES], counts[5]; } Description;

/* A byte of 0 or 1 for each of eight bits. */
static inline Mask bytes_of(uint8_t bits) {
  return ((bits * 0x0101010101010101ULL & 0x8040201008040201ULL) + 0x7F7F7F7F7F7F7F7FULL) >> 7 & 0x0101010101010101ULL;
}

static inline int hardness(const Band *band, Mask pegs) { return 64 * COUNT(pegs & band->zone) + COUNT(band->zone); }

static inline void describe_state(Description *found, const State *s) {
  union { Mask eights[8]; uint8_t of[64]; } digits[4], has_peg;
  Mask zones[2] = {0, 0};
  for (int i = 0; i < 4; i++) {
    int is_swapped = hardness(s->bands[i & 2], s->pegs) < hardness(s->bands[i | 1], s->pegs);
    const Band *band = s->bands[i ^ is_swapped];
    int start = band->stops[0], end = band->stops[band->count - 1];
    const StraightLine *line = &lines[start - 2 * HOLES][end - 2 * HOLES];
    Mask pegs = s->pegs & band->zone;
    int fewer = MIN(MIN(COUNT(pegs & line->left), COUNT(pegs & line->right)), EMPTIER_COUNTS - 1);
    int slack = MIN((int)(band->length - runs[start][end].length + 0.01), SLACKS - 1);
    found->counts[1 + i] = RACES + ((i * PEG_COUNTS + COUNT(pegs)) * EMPTIER_COUNTS + fewer) * SLACKS + slack;
    zones[i / 2] |= pegs;
    for (int j = 0; j < 8; j++)
      digits[i].eights[j] = 2 * (line->eights[j] & 7 * bytes_of(band->core >> 8 * j)) + bytes_of(band->covered >> 8 * j);
  }
  found->counts[0] = (COUNT(zones[0]) * PEG_COUNTS + COUNT(zones[1])) * PEG_COUNTS + COUNT(zones[0] & zones[1]);
  uint16_t kinds[64];
  for (int j = 0; j < 8; j++) has_peg.eights[j] = bytes_of(s->pegs >> 8 * j);
  for (int hole = 0; hole < 64; hole++)
    kinds[hole] = 2000 * digits[0].of[hole] + 200 * digits[1].of[hole] + 20 * digits[2].of[hole] + 2 * digits[3].of[hole] + has_peg.of[hole];
  for (int i = 0; i < HOLES; i++) found->kinds[i] = kinds[by_symbol[i]];
}

typedef float Eight __attribute__((vector_size(32), aligned(4)));
#define EACH_EIGHT for (int e = 0; e < UNITS / 8; e++)
#define EIGHTS(row) ((Eight *)(row))

static float evaluate(const Network *network, const State *s) {
  Description seen;
  describe_state(&seen, s);
  float pooled[UNITS] = {0}, units[UNITS], score = 0;
  Eight sums[UNITS / 8];
  for (int first = 0; first < HOLES; first += HOLES_OF_A_SYMBOL) {
    EACH_EIGHT sums[e] = EIGHTS(network->first_bias)[e];
    for (int i = 0; i < HOLES_OF_A_SYMBOL; i++) EACH_EIGHT sums[e] += EIGHTS(network->kinds[seen.kinds[first + i]])[e];
    EACH_EIGHT EIGHTS(pooled)[e] += (Eight)((sums[e] > 0) & (typeof(sums[e] > 0))sums[e]);
  }
  EACH_EIGHT sums[e] = EIGHTS(network->second_bias)[e];
  for (int i = 0; i < 5; i++) EACH_EIGHT sums[e] += EIGHTS(network->counts[seen.counts[i]])[e];
  EACH_UNIT EACH_EIGHT sums[e] += pooled[unit] * EIGHTS(network->links[unit])[e];
  EACH_EIGHT EIGHTS(units)[e] = (Eight)((sums[e] > 0) & (typeof(sums[e] > 0))sums[e]);
  for (int unit = 0; unit < UNITS / 2; unit++) score += units[unit] - units[UNITS / 2 + unit];
  return score;
}

float score_of(const Network *network, Mask pegs, const uint8_t *packed) {
  State s;
  unpack(&s, pegs, packed);
  return evaluate(network, &s);
}
