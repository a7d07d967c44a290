/* The move phase: force_core/engine/fast/states.py. */

#include "bands.c"

#define MAX_MOVES 1024

/* The two bands of the player to move come first. A state's changed bands lie in `own`. */
typedef struct { Mask pegs; const Band *bands[4]; Band own[4]; } State;
typedef struct { uint8_t source, target; } Step;

static inline Mask same_symbol(Mask holes) {
  Mask found = 0;
  for (int symbol = 0; symbol < 6; symbol++) found |= holes & symbol_holes[symbol] ? symbol_holes[symbol] : 0;
  return found;
}

static inline Mask open_holes(const State *s) {
  return every_hole & ~(s->pegs | s->bands[0]->covered | s->bands[1]->covered | s->bands[2]->covered | s->bands[3]->covered);
}

static inline int terminal_value(const State *s) {
  if (!(s->bands[2]->touched | s->bands[3]->touched)) return -1;
  return !(s->bands[0]->touched | s->bands[1]->touched);
}

static void after(State *child, const State *s, Step step) {
  child->pegs = s->pegs ^ (1ULL << step.source) ^ (1ULL << step.target);
  for (int i = 0; i < 4; i++) {
    const Band *band = child->bands[i] = s->bands[i ^ 2];
    if (band->touched >> step.source & 1) retighten(&child->own[i], band, child->pegs), child->bands[i] = &child->own[i];
  }
}

static void copy_state(State *copy, const State *s) {
  copy->pegs = s->pegs;
  for (int i = 0; i < 4; i++) copy->own[i] = *s->bands[i], copy->bands[i] = &copy->own[i];
}

static int steps(const State *s, Step *found) {
  Mask vacant = open_holes(s), held = s->bands[0]->touched | s->bands[1]->touched;
  Mask mine = s->bands[0]->zone | s->bands[1]->zone, theirs = s->bands[2]->zone | s->bands[3]->zone;
  Mask matched = held & same_symbol(vacant), kinds[3] = {theirs & ~mine, ~theirs & ~mine, mine};
  int count = 0;
  for (int kind = 0; kind < 3; kind++)
    for (Mask sources = matched ? matched : held; sources; sources &= sources - 1) {
      int source = __builtin_ctzll(sources);
      for (Mask targets = vacant & kinds[kind] & (matched ? alike[source] : ~0ULL); targets; targets &= targets - 1)
        found[count++] = (Step){source, __builtin_ctzll(targets)};
    }
  return count;
}

/* `packed` has, for each band, its number of stops and then its key. */
static void unpack(State *s, Mask pegs, const uint8_t *packed) {
  s->pegs = pegs;
  for (int i = 0; i < 4; i++, packed += 1 + 2 * *packed) band_of_key(&s->own[i], packed + 1, *packed), s->bands[i] = &s->own[i];
}

/* Says whether the bands fit in `size` bytes. */
static int pack(uint8_t *packed, int size, const State *s) {
  for (int i = 0; i < 4; i++) {
    const Band *band = s->bands[i];
    if ((size -= 1 + 2 * band->count) < 0) return 0;
    *packed++ = band->count;
    for (int j = 0; j < band->count; j++) *packed++ = band->stops[j];
    for (int j = 0; j < band->count; j++) *packed++ = (band->wraps[j] + 1e-5) / TAU;
  }
  return 1;
}

static long count_lines(const State *s, int depth) {
  if (!depth) return 1;
  Step moves[MAX_MOVES];
  long total = 0;
  for (int i = 0, count = terminal_value(s) ? 0 : steps(s, moves); i < count; i++) {
    State child;
    after(&child, s, moves[i]), total += count_lines(&child, depth - 1);
  }
  return total;
}

long perft(Mask pegs, const uint8_t *packed, int depth) {
  State s;
  unpack(&s, pegs, packed);
  return count_lines(&s, depth);
}
