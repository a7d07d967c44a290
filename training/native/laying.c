/* The best-scoring band, by simulated annealing on a stroke. It is many times quicker than the
   beam search of force_core/engine/setup/laying.py, and training/laying.py supplies every weight. */

#include "games.c"

#define LONGEST 23.99
#define MOST_CORNERS 14
#define HEAT 0.15

/* `lines` has a row for each pair of notches, with the score of each hole in the zone, and then
   the score of the pair itself. */
typedef struct {
  int start_count, end_count, starts[8], ends[8];
  float lines[8][8][HOLES + 1], touched[HOLES], per_slack;
} ScoreTables;

typedef struct { int start, end, count; double x[MOST_CORNERS + 1], y[MOST_CORNERS + 1]; } Stroke;

static double sum_over(const float *scores, Mask holes) {
  double sum = 0;
  for (; holes; holes &= holes - 1) sum += scores[__builtin_ctzll(holes)];
  return sum;
}

static double nudged(double place) { return fmin(8.7, fmax(0.3, place + 3 * fraction() - 1.5)); }

/* Another notch, a corner nudged, or a few corners replaced by one or none. */
static Stroke changed(const Stroke *old, const ScoreTables *score_tables) {
  Stroke new = *old;
  double choice = fraction();
  if (choice < 0.07) new.start = less_than(score_tables->start_count);
  else if (choice < 0.14) new.end = less_than(score_tables->end_count);
  else if (choice < 0.45 && old->count > 2) {
    int i = 1 + less_than(old->count - 2);
    new.x[i] = nudged(old->x[i]), new.y[i] = nudged(old->y[i]);
  } else {
    int place = 1 + less_than(old->count - 1), dropped = less_than(3), adds = less_than(4) && old->count < MOST_CORNERS;
    new.count = 0;
    for (int i = 0; i < old->count; i++) {
      if (i == place && adds) new.x[new.count] = 0.3 + 8.4 * fraction(), new.y[new.count++] = 0.3 + 8.4 * fraction();
      if (i < place || i >= place + dropped || i == old->count - 1) new.x[new.count] = old->x[i], new.y[new.count++] = old->y[i];
    }
  }
  int start = score_tables->starts[new.start], end = score_tables->ends[new.end];
  new.x[0] = stops[start].x, new.y[0] = stops[start].y;
  new.x[new.count - 1] = stops[end].x, new.y[new.count - 1] = stops[end].y;
  return new;
}

/* Writes the band's stops, then the whole turns at each. Returns how many stops it has. */
int hardest_band(uint64_t band_seed, const ScoreTables *score_tables, Mask pegs, int tries, uint8_t *key) {
  seed = band_seed;
  Stroke stroke = {less_than(score_tables->start_count), less_than(score_tables->end_count), 2};
  Band band, best;
  double current = -INFINITY, most = -INFINITY;
  for (int tried = 0; tried < tries || most == -INFINITY; tried++) {
    Stroke next = changed(&stroke, score_tables);
    Crossing walk[MAX_CROSSINGS];
    int start = score_tables->starts[next.start], end = score_tables->ends[next.end], walked = 0;
    for (int i = 1; i < next.count; i++) walked += segment_crossings(next.x[i - 1], next.y[i - 1], next.x[i], next.y[i], walk + walked);
    tighten(&band, start, end, walk, walked, pegs);
    if (!band.touched || band.length > LONGEST) continue;
    const float *line = score_tables->lines[next.start][next.end];
    double value = line[HOLES] + sum_over(line, band.zone) + sum_over(score_tables->touched, band.touched) + score_tables->per_slack * (band.length - runs[start][end].length);
    if (value >= current + HEAT * (1 - (double)tried / tries) * log(fraction())) current = value, stroke = next;
    if (value > most) most = value, best = band;
  }
  for (int i = 0; i < best.count; i++) key[i] = best.stops[i], key[best.count + i] = (best.wraps[i] + 1e-5) / TAU;
  return best.count;
}
