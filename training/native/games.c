/* Whole games on the classic board, and the set-ups for them. training/fast_games.py calls these. */

#include "search.c"

#define PEGS 12
#define MAX_POINTS 24
#define MAX_PLIES 200
#define EVEN_ENOUGH 1.0 /* A lopsided set-up tells nothing about who plays it better. */
#define VARIED_PLIES 6

static uint64_t seed;

static double fraction(void) { /* SplitMix64 */
  uint64_t z = seed += 0x9E3779B97F4A7C15ULL;
  z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9ULL, z = (z ^ z >> 27) * 0x94D049BB133111EBULL;
  return ((z ^ z >> 31) >> 11) * 0x1p-53;
}

static int less_than(int count) { return fraction() * count; }

static int notch_on(int is_across, int edge, int taken) {
  for (;;) {
    int stop = 2 * hole_count + less_than(notch_count);
    if ((is_across ? stops[stop].x : stops[stop].y) == edge && stop != taken) return stop;
  }
}

/* Changes one point of a stroke at a time, and keeps each change that leaves the band no easier. */
static void random_band(Band *band, int start, int end, Mask pegs, double limit, int tries, double greed) {
  double xs[MAX_POINTS + 2] = {stops[start].x, stops[end].x}, ys[MAX_POINTS + 2] = {stops[start].y, stops[end].y}, most = -1;
  for (int count = 2; tries-- > 0 || most < 0;) {
    double x[MAX_POINTS + 2], y[MAX_POINTS + 2];
    int place = 1 + less_than(count - 1), dropped = less_than(3), length = 0, walked = 0;
    for (int i = 0; i < count; i++) {
      if (i == place) x[length] = 0.3 + 8.4 * fraction(), y[length++] = 0.3 + 8.4 * fraction();
      if (i < place || i >= place + dropped || i == count - 1) x[length] = xs[i], y[length++] = ys[i];
    }
    if (length > MAX_POINTS) continue;
    Crossing walk[MAX_CROSSINGS];
    for (int i = 1; i < length; i++) walked += segment_crossings(x[i - 1], y[i - 1], x[i], y[i], walk + walked);
    Band tried;
    tighten(&tried, start, end, walk, walked, pegs);
    double score = COUNT(tried.touched) + greed * (COUNT(pegs & tried.zone) + 0.1 * COUNT(tried.zone));
    if (tried.touched && tried.length <= limit && score >= most)
      *band = tried, most = score, count = length, memcpy(xs, x, sizeof x), memcpy(ys, y, sizeof y);
    if (tries < -200) limit += 0.1; /* Pegs huddled far from the notches allow no short band. */
  }
}

/* Where the top level puts a peg: force_core/engine/setup/placing.py. */
static int roomy_hole(Mask pegs) {
  int best = 0;
  double most = -INFINITY;
  for (Mask open = every_hole & ~pegs; open; open &= open - 1) {
    int hole = __builtin_ctzll(open);
    double x = stops[2 * hole].x, y = stops[2 * hole].y, room = 4, score = fraction();
    for (Mask left = pegs; left; left &= left - 1) {
      double dx = stops[2 * __builtin_ctzll(left)].x - x, dy = stops[2 * __builtin_ctzll(left)].y - y;
      room = fmin(room, dx * dx + dy * dy), score -= 0.15 * (!dx || !dy);
    }
    score += 1.2 * sqrt(room) - 1.5 * fmax(0, hypot(x - 4.5, y - 4.5) - 3.2) - 0.3 * COUNT(pegs & alike[hole]);
    if (score > most) most = score, best = hole;
  }
  return best;
}

/* From short and plain to long and wicked. Of a few, it keeps the one that looks most even. */
static void random_setup(State *s, const Network *network) {
  double limit = fmin(24, 14 + 22 * fraction()), greed = less_than(2) * 2 * fraction(), least = INFINITY;
  int tries = 50 << less_than(5), is_spread = !less_than(3);
  for (int candidates = 2 + less_than(3); candidates--;) {
    State made = {0};
    while (COUNT(made.pegs) < PEGS) made.pegs |= 1ULL << (is_spread ? roomy_hole(made.pegs) : less_than(hole_count));
    for (int i = 0; i < 4; i++) {
      const Band *rival = i < 2 ? NULL : made.bands[i - 2];
      int start = notch_on(i & 1, i & 1 ? 0 : 9, rival ? rival->stops[0] : -1);
      int end = notch_on(i & 1, i & 1 ? 9 : 0, rival ? rival->stops[rival->count - 1] : -1);
      random_band(&made.own[i], start, end, made.pegs, limit, tries, greed), made.bands[i] = &made.own[i];
    }
    double lead = fabs(evaluate(network, &made));
    if (lead < least) least = lead, copy_state(s, &made);
  }
}

/* It keeps the position itself, so that old games can still teach a network with new features. */
typedef struct { Mask pegs; uint8_t bands[164]; Step best; uint8_t has_strayed, plies_left; float score, points; } Sample;

/* The kinds of the two holes of each legal move, the sample's best first. Returns how many moves. */
int describe_moves(const Sample *sample, uint16_t (*found)[2]) {
  State s;
  Description seen;
  Step moves[MAX_MOVES];
  uint16_t kinds[HOLES];
  unpack(&s, sample->pegs, sample->bands), describe_state(&seen, &s);
  for (int i = 0; i < HOLES; i++) kinds[by_symbol[i]] = seen.kinds[i];
  int count = steps(&s, moves);
  for (int i = 0; i < count; i++)
    if (!memcmp(&moves[i], &sample->best, sizeof(Step))) put_first(moves, i);
  for (int i = 0; i < count; i++) found[i][0] = kinds[moves[i].source], found[i][1] = kinds[moves[i].target];
  return count;
}

void describe_samples(int count, const Sample *samples, Description *found) {
  State s;
  for (int i = 0; i < count; i++) unpack(&s, samples[i].pegs, samples[i].bands), describe_state(&found[i], &s);
}

/* Returns the first player's points. A share `overlooked` of the first moves goes unseen, and
   a share `straying` of all moves is random. `samples` may be null. */
static float play(const State *start, const Player *first, const Player *second, double overlooked, double straying, Sample *samples, int *sampled) {
  State s, child;
  Step moves[MAX_MOVES];
  copy_state(&s, start);
  int ply = 0;
  for (int count; ply < MAX_PLIES && !terminal_value(&s) && (count = steps(&s, moves)); ply++) {
    for (int i = 1; i < count; i++) { int j = less_than(i + 1); Step move = moves[i]; moves[i] = moves[j], moves[j] = move; }
    if (ply < VARIED_PLIES) count -= (int)(overlooked * count);
    Step stray = moves[0];
    float score = search(ply & 1 ? second : first, &s, moves, count);
    int has_strayed = fraction() < straying;
    if (samples && !pack(samples[ply].bands, sizeof samples->bands, &s)) return *sampled = 0;
    if (samples) samples[ply].pegs = s.pegs, samples[ply].best = moves[0], samples[ply].score = score, samples[ply].has_strayed = has_strayed;
    after(&child, &s, has_strayed ? stray : moves[0]);
    State next;
    copy_state(&next, &child), copy_state(&s, &next);
  }
  float points = (1 + (ply & 1 ? -terminal_value(&s) : terminal_value(&s))) / 2.0f;
  for (int i = 0; samples && i < ply; i++) samples[i].points = i & 1 ? 1 - points : points, samples[i].plies_left = ply - 1 - i;
  if (sampled) *sampled = ply;
  return points;
}

/* One game from a set-up of its own. Returns how many samples it wrote. */
int self_play(uint64_t game_seed, const Player *both, double straying, Sample *samples) {
  State s;
  int count;
  seed = game_seed, random_setup(&s, both->network), play(&s, both, both, 0, straying, samples, &count);
  return count;
}

/* Likewise, from a given set-up. */
int self_play_from(uint64_t game_seed, const Player *both, Mask pegs, const uint8_t *packed, double straying, Sample *samples) {
  State s;
  int count;
  seed = game_seed, unpack(&s, pegs, packed), play(&s, both, both, 0, straying, samples, &count);
  return count;
}

/* The points of `one` from two games on one set-up, with sides swapped. */
float play_pair(uint64_t game_seed, const Player *one, const Player *other) {
  State s;
  seed = game_seed;
  do random_setup(&s, other->network); while (fabs(evaluate(other->network, &s)) > EVEN_ENOUGH);
  return play(&s, one, other, 0, 0, NULL, NULL) + 1 - play(&s, other, one, 0, 0, NULL, NULL);
}

/* The points of the player to move. */
float play_from(uint64_t game_seed, const Player *both, Mask pegs, const uint8_t *packed, double overlooked) {
  State s;
  seed = game_seed, unpack(&s, pegs, packed);
  return play(&s, both, both, overlooked, 0, NULL, NULL);
}
