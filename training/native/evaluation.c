/* force_core/engine/search/terms.py and network.py. A test holds the two versions equal. */

#include "states.c"

#define SIDE_TERMS 21
#define TERMS (2 * SIDE_TERMS + 1)
#define UNITS 32

/* The score is the first half of the units, less the second. The last row is the biases. */
typedef struct { float weights[TERMS + 1][UNITS]; } Network;

static inline void side_terms(uint8_t *term, Mask pegs, Mask vacant, const Band *a, const Band *b, const Band *c, const Band *d) {
  Mask zone = a->zone | b->zone, other = c->zone | d->zone, touched = a->touched | b->touched;
  Mask line = a->line | b->line, other_line = c->line | d->line, own = pegs & zone;
  Mask targets = vacant & other & ~zone, blockers = own & same_symbol(targets);
  Mask both = a->zone & b->zone, one_way = blockers & ~same_symbol(vacant & zone & ~other);
  int first = COUNT(pegs & a->zone), second = COUNT(pegs & b->zone);
  *term++ = COUNT(own);
  *term++ = COUNT(pegs & (a->core | b->core));
  *term++ = COUNT(pegs & (a->near_line | b->near_line));
  *term++ = COUNT(pegs & line);
  *term++ = COUNT(touched & line);
  *term++ = COUNT(pegs & line & other);
  *term++ = COUNT(touched & ~other);
  *term++ = COUNT(touched & (c->core | d->core));
  *term++ = COUNT(touched & other);
  *term++ = first < second ? first : second;
  *term++ = COUNT(pegs & both);
  *term++ = COUNT(vacant & both);
  *term++ = COUNT(vacant & line);
  *term++ = COUNT(zone & ~other);
  *term++ = !(a->touched && b->touched);
  *term++ = COUNT(blockers);
  *term++ = COUNT(blockers & ~other);
  *term++ = COUNT(blockers & touched & ~other);
  *term++ = COUNT(one_way & touched);
  *term++ = COUNT(own & same_symbol(other_line & vacant & ~line));
  *term++ = COUNT(targets & same_symbol(own));
}

static void terms(uint8_t *term, const State *s) {
  const Band *a = s->bands[0], *b = s->bands[1], *c = s->bands[2], *d = s->bands[3];
  Mask vacant = open_holes(s), shared = (a->zone | b->zone) & (c->zone | d->zone);
  side_terms(term, s->pegs, vacant, a, b, c, d);
  side_terms(term + SIDE_TERMS, s->pegs, vacant, c, d, a, b);
  term[2 * SIDE_TERMS] = COUNT(s->pegs & shared);
}

static float evaluate(const Network *network, const State *s) {
  uint8_t term[TERMS];
  float units[UNITS], score = 0;
  terms(term, s);
  memcpy(units, network->weights[TERMS], sizeof units);
  for (int i = 0; i < TERMS; i++)
    for (int unit = 0; unit < UNITS; unit++) units[unit] += term[i] * network->weights[i][unit];
  for (int unit = 0; unit < UNITS; unit++) score += units[unit] > 0 ? (unit < UNITS / 2 ? units[unit] : -units[unit]) : 0;
  return score;
}

int term_count(void) { return TERMS; }

float score_of(const Network *network, Mask pegs, const uint8_t *packed, uint8_t *term) {
  State s;
  unpack(&s, pegs, packed), terms(term, &s);
  return evaluate(network, &s);
}
