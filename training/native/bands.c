/* Taut bands on a board of up to 64 holes: force_core/geometry/tightening.py, on tables.
   Stops are numbered as in force_core/engine/fast/segments.py. A set of holes is a mask. */

#include <math.h>
#include <stdint.h>
#include <string.h>

typedef uint64_t Mask;

#define RADIUS 0.18
#define TOLERANCE 1e-9
#define RAY_OFFSET 0.001234 /* Columns are crossed just right of their holes, where no run ends. */
#define TAU (2 * M_PI)
#define MAX_STOPS 160
#define MAX_CONTACTS 62
#define MAX_CROSSINGS 512
#define COUNT(mask) __builtin_popcountll(mask)

typedef struct { int8_t x, level, direction; } Crossing; /* `level` is the height, rounded down. */

typedef struct {
  double dx, dy, length, heading, backward_heading;
  Mask covered;
  int crossing_count;
  Crossing crossings[8];
} Run;

typedef struct {
  Mask touched, covered, line, core, zone, hash;
  double length;
  int count;
  uint8_t stops[MAX_CONTACTS + 2];
  float wraps[MAX_CONTACTS + 2];
} Band;

/* As in force_core/engine/fast/lanes.py, but with a byte for each hole. */
typedef struct { union { uint8_t depths[64]; Mask eights[8]; }; Mask left, right; } StraightLine;

static StraightLine lines[32][32];
static struct { double x, y, reach; int side; Mask bit; } stops[MAX_STOPS];
static Run runs[MAX_STOPS][MAX_STOPS];
static int hole_count, notch_count, hole_at[10][10], by_symbol[64];
static Mask every_hole, symbol_holes[6], alike[64], below[10][10];

static int segment_crossings(double x0, double y0, double x1, double y1, Crossing *found) {
  int count = 0, direction = x1 > x0 ? 1 : -1;
  for (int x = direction > 0 ? 1 : 8; x >= 1 && x <= 8; x += direction) {
    double ray = x + RAY_OFFSET;
    if ((x0 < ray) != (x1 < ray))
      found[count++] = (Crossing){x, (int)floor(y0 + (ray - x0) / (x1 - x0) * (y1 - y0)), direction};
  }
  return count;
}

static void measure_run(int a, int b) {
  Run *run = &runs[a][b];
  double x = stops[b].x - stops[a].x, y = stops[b].y - stops[a].y;
  double sidestep = stops[b].reach - stops[a].reach;
  if (!x && !y) return;
  double length = sqrt(x * x + y * y - sidestep * sidestep);
  double dx = x * length + y * sidestep, dy = y * length - x * sidestep, scale = hypot(dx, dy);
  dx /= scale, dy /= scale;
  *run = (Run){dx, dy, length, atan2(dy, dx), atan2(-dy, -dx), stops[a].bit | stops[b].bit};
  double x0 = stops[a].x + stops[a].reach * dy, y0 = stops[a].y - stops[a].reach * dx;
  run->crossing_count = segment_crossings(x0, y0, x0 + length * dx, y0 + length * dy, run->crossings);
  for (int hole = 0; hole < hole_count; hole++) {
    double hx = stops[2 * hole].x - x0, hy = stops[2 * hole].y - y0, along = hx * dx + hy * dy;
    double distance = hypot(fmax(fmax(-along, 0), along - length), hy * dx - hx * dy);
    if (distance <= RADIUS + TOLERANCE) run->covered |= 1ULL << hole;
  }
}

static void measure_line(StraightLine *line, int start, int end) {
  for (int hole = 0; hole < hole_count; hole++) {
    double x = stops[2 * hole].x - stops[start].x, y = stops[2 * hole].y - stops[start].y;
    double offset = y * runs[start][end].dx - x * runs[start][end].dy, distance = fabs(offset);
    line->depths[hole] = 1 + (distance <= 2.05) + (distance <= 1.05) + (distance <= RADIUS + TOLERANCE);
    if (distance > RADIUS + TOLERANCE) *(offset > 0 ? &line->left : &line->right) |= 1ULL << hole;
  }
}

/* `holes` has x, y and a symbol's number for each hole, and `notches` has x and y. */
void set_board(int holes_given, const int *holes, int notches_given, const int *notches) {
  hole_count = holes_given, notch_count = notches_given;
  for (int hole = 0; hole < hole_count; hole++) {
    int x = holes[3 * hole], y = holes[3 * hole + 1];
    for (int clockwise = 0; clockwise < 2; clockwise++) {
      int side = 1 - 2 * clockwise;
      stops[2 * hole + clockwise] = (typeof(stops[0])){x, y, side * RADIUS, side, 1ULL << hole};
    }
    hole_at[x][y] = hole, every_hole |= 1ULL << hole;
    symbol_holes[holes[3 * hole + 2]] |= 1ULL << hole;
    for (int level = y; level < 10; level++) below[x][level] |= 1ULL << hole;
  }
  for (int hole = 0; hole < hole_count; hole++) alike[hole] = symbol_holes[holes[3 * hole + 2]];
  for (int notch = 0; notch < notch_count; notch++)
    stops[2 * hole_count + notch] = (typeof(stops[0])){notches[2 * notch], notches[2 * notch + 1]};
  for (int a = 0; a < 2 * hole_count + notch_count; a++)
    for (int b = 0; b < 2 * hole_count + notch_count; b++) measure_run(a, b);
  for (int a = 0; a < notch_count; a++)
    for (int b = 0; b < notch_count; b++) measure_line(&lines[a][b], 2 * hole_count + a, 2 * hole_count + b);
  for (int symbol = 0, count = 0; symbol < 6; symbol++)
    for (Mask left = symbol_holes[symbol]; left; left &= left - 1) by_symbol[count++] = __builtin_ctzll(left);
}

/* Every crossing of a column by the band, its arcs round the pegs included. */
static int band_crossings(const Band *band, Crossing *found) {
  const double ray = acos(RAY_OFFSET / RADIUS);
  int count = 0;
  for (int i = 1; i < band->count; i++) {
    const Run *run = &runs[band->stops[i - 1]][band->stops[i]];
    memcpy(found + count, run->crossings, sizeof run->crossings);
    count += run->crossing_count;
    int side = stops[band->stops[i]].side, x = stops[band->stops[i]].x, y = stops[band->stops[i]].y;
    if (!side) break;
    double from = side * run->heading - M_PI / 2, to = from + band->wraps[i];
    for (double turn = -TAU; turn - ray < to; turn += TAU) {
      if (from < turn - ray) found[count++] = (Crossing){x, y - (side > 0), 1};
      if (from < turn + ray && turn + ray < to) found[count++] = (Crossing){x, y - (side < 0), -1};
    }
  }
  return count;
}

/* Works out the masks and the lengths from the stops and the wraps. */
static void describe(Band *band) {
  const Run *straight = &runs[band->stops[0]][band->stops[band->count - 1]];
  Mask touched = 0, covered = 0, hash = band->stops[0], ones = 0, twos = 0, fours = 0;
  double length = 0;
  for (int i = 1; i < band->count; i++) {
    const Run *run = &runs[band->stops[i - 1]][band->stops[i]];
    touched |= stops[band->stops[i]].bit, covered |= run->covered;
    length += run->length + RADIUS * band->wraps[i];
    hash = (hash * 0x9E3779B97F4A7C15ULL >> 7 ^ hash << 13) + band->stops[i] + 256 * (int)(band->wraps[i] / TAU);
  }
  Crossing loop[MAX_CROSSINGS];
  int count = band_crossings(band, loop);
  for (int i = 0; i < straight->crossing_count; i++)
    loop[count] = straight->crossings[i], loop[count++].direction *= -1;
  for (int i = 0; i < count; i++) { /* A three-bit counter of windings for each hole. */
    Mask under = below[loop[i].x][loop[i].level], flip = loop[i].direction > 0 ? 0 : ~0ULL;
    Mask carry = (ones ^ flip) & under;
    ones ^= under, fours ^= (twos ^ flip) & carry, twos ^= carry;
  }
  band->touched = touched, band->covered = covered, band->hash = hash * 0x9E3779B97F4A7C15ULL;
  band->line = touched ? straight->covered : 0;
  band->core = touched ? straight->covered | ones | twos | fours : 0;
  band->zone = band->core | touched;
  band->length = length;
}

typedef struct { Band *band; double heading, level; int gates[2 * MAX_CROSSINGS], gate_count; } Pull;

static void add_leg(Pull *pull, int stop, double heading) {
  Band *band = pull->band;
  int last = band->count - 1;
  if (last > MAX_CONTACTS) return; /* Only a random stroke, far too long to be legal. */
  band->wraps[last] = stops[band->stops[last]].side * (heading - pull->heading);
  band->stops[last + 1] = stop, band->wraps[last + 1] = 0, band->count++, pull->heading = heading;
}

static int deepest(const Pull *pull, int first, int last) {
  const Run *run = &runs[first][last];
  double a = stops[first].reach * run->dy, b = stops[last].x - stops[first].x + stops[last].reach * run->dy;
  double low = a < b ? a : b, high = a < b ? b : a, greatest = -TOLERANCE;
  int found = -1;
  for (int i = 0; i < pull->gate_count; i++) {
    int gate = pull->gates[i];
    double x = stops[gate].x - stops[first].x, y = stops[gate].y - stops[first].y, reach = stops[gate].reach;
    double depth = stops[gate].side * (reach - (y * run->dx - x * run->dy + stops[first].reach));
    if (depth <= greatest || gate == first || gate == last) continue;
    double across = x + reach * run->dy, along = x * run->dx + y * run->dy;
    if (low <= across && across <= high && (depth > TOLERANCE || (0 < along && along < run->length)))
      found = gate, greatest = depth;
  }
  return found;
}

/* A piece of the band that runs only left or only right. */
static void pull_piece(Pull *pull, int end, int direction) {
  int start = pull->band->stops[pull->band->count - 1], ahead[64] = {end}, waiting = start != end;
  while (waiting) {
    int caught = deepest(pull, start, ahead[waiting - 1]);
    if (caught >= 0 && waiting < 64) { ahead[waiting++] = caught; continue; }
    const Run *run = &runs[start][ahead[--waiting]];
    add_leg(pull, start = ahead[waiting], pull->level + (direction > 0 ? run->heading : run->backward_heading));
  }
}

static inline int undoes(Crossing a, Crossing b) { return a.x == b.x && a.level == b.level && a.direction != b.direction; }
static inline int peg_stop(int x, int y, int side) { return 2 * hole_at[x][y] + (side < 0); }

/* Lowers a crossing onto the nearest peg beneath, so that those through one gap are equal. */
static inline Crossing in_gap(Crossing crossing, const int *heights) {
  crossing.level = 31 - __builtin_clz((heights[crossing.x] & ((2 << crossing.level) - 1)) | 1);
  return crossing;
}

static void tighten(Band *band, int start, int end, const Crossing *walk, int walked, Mask pegs) {
  int heights[10] = {0}, count = 0;
  for (Mask left = pegs; left; left &= left - 1) {
    int stop = 2 * __builtin_ctzll(left);
    heights[(int)stops[stop].x] |= 1 << (int)stops[stop].y;
  }
  Crossing room[MAX_CROSSINGS + 2], *kept = room + 1;
  for (int i = 0; i < walked; i++) {
    Crossing crossing = in_gap(walk[i], heights);
    if (count && undoes(kept[count - 1], crossing)) count--; else kept[count++] = crossing;
  }
  if (stops[start].x >= 1 && stops[start].x <= 8) { /* Its ends lie on columns. */
    Crossing first = in_gap((Crossing){stops[start].x, stops[start].y, -1}, heights);
    Crossing last = in_gap((Crossing){stops[end].x, stops[end].y, 1}, heights);
    if (!count && undoes(first, last)) kept[count++] = first;
    else {
      int needs_first = !(count && undoes(first, kept[0]));
      if (!(count && undoes(last, kept[count - 1]))) kept[count++] = last;
      if (needs_first) *--kept = first, count++;
    }
  }

  Pull pull;
  pull.band = band, pull.heading = pull.level = pull.gate_count = 0;
  band->count = 1, band->stops[0] = start;
  for (int i = 0; i < count; i++) {
    int x = kept[i].x, level = kept[i].level, direction = kept[i].direction, above = heights[x] >> (level + 1);
    if (level) pull.gates[pull.gate_count++] = peg_stop(x, level, -direction);
    if (above) pull.gates[pull.gate_count++] = peg_stop(x, level + 1 + __builtin_ctz(above), direction);
    if (i == count - 1) pull_piece(&pull, end, direction);
    else if (kept[i + 1].x == x) { /* A U-turn touches every peg between its two gaps. */
      int goal = kept[i + 1].level, step = goal > level ? 1 : -1, side = step * direction, is_first = 1;
      for (int y = level + (step > 0); step > 0 ? y <= goal : y > goal; y += step) {
        if (!(heights[x] >> y & 1)) continue;
        if (is_first) pull_piece(&pull, peg_stop(x, y, side), direction);
        else add_leg(&pull, peg_stop(x, y, side), pull.level + side * M_PI / 2);
        is_first = 0;
      }
      pull.gate_count = 0, pull.level += side * M_PI;
    }
  }
  describe(band);
}

static void retighten(Band *band, const Band *before, Mask pegs) {
  Crossing walk[MAX_CROSSINGS];
  int walked = band_crossings(before, walk);
  tighten(band, before->stops[0], before->stops[before->count - 1], walk, walked, pegs);
}

/* `key` is a `Shape`'s: the stops, then the whole turns at each. */
static void band_of_key(Band *band, const uint8_t *key, int count) {
  band->count = count;
  memcpy(band->stops, key, count);
  band->wraps[0] = band->wraps[count - 1] = 0;
  for (int i = 1; i < count - 1; i++) {
    double bend = stops[key[i]].side * (runs[key[i]][key[i + 1]].heading - runs[key[i - 1]][key[i]].heading);
    band->wraps[i] = bend - TAU * floor((bend + 1e-7) / TAU) + TAU * key[count + i];
  }
  describe(band);
}
