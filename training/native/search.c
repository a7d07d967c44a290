/* force_core/engine/search/alphabeta.py and ordering.py, with their constants as a player's settings. */

#include "evaluation.c"

#define WIN 1000.0f
#define PROVED 500.0f
#define NULL_WINDOW 1e-4f
#define TABLE_SIZE (1 << 16)

typedef struct {
  const Network *network;
  int nodes, frontier_width, full_depth_width, width_per_ply, futility_depth;
  float futility_margin, futility_margin_per_ply, bonus_per_doubling, same_peg_penalty;
} Player;

typedef struct { Mask key; int depth; float low, high; Step first; } Entry;

static Entry table[TABLE_SIZE];
static Mask salt; /* A new one for each search empties the table. */
static int history[2][64][64];
static long nodes, node_limit;
static const Player *player;

static inline float delayed(float score, int plies) { return score > PROVED ? score - plies : score < -PROVED ? score + plies : score; }
static inline int is_spent(void) { return nodes >= node_limit; }

static void sort_by(Step *moves, float *keys, int count) {
  for (int i = 1; i < count; i++)
    for (int j = i; j && keys[j] < keys[j - 1]; j--) {
      Step move = moves[j]; moves[j] = moves[j - 1], moves[j - 1] = move;
      float key = keys[j]; keys[j] = keys[j - 1], keys[j - 1] = key;
    }
}

static void put_first(Step *moves, int index) {
  Step move = moves[index];
  memmove(moves + 1, moves, index * sizeof move), moves[0] = move;
}

static float first_look(const State *s, Step step, int ply) {
  State child;
  after(&child, s, step), nodes++;
  int result = terminal_value(&child);
  return result ? -result * (WIN - ply - 1) : -evaluate(player->network, &child);
}

static int ordered(const State *s, Step *moves, Step first, int ply) {
  Description seen;
  float priors[HOLES], keys[MAX_MOVES];
  int count = steps(s, moves), better[HOLES] = {0};
  describe_state(&seen, s);
  for (int i = 0; i < HOLES; i++) priors[by_symbol[i]] = player->network->priors[seen.kinds[i]];
  for (int i = 0; i < count; i++) {
    int successes = history[ply & 1][moves[i].source][moves[i].target];
    keys[i] = -priors[moves[i].source] - priors[moves[i].target] - (successes ? player->bonus_per_doubling * log2f(1 + successes) : 0);
  }
  sort_by(moves, keys, count);
  for (int i = 0; i < count; i++) keys[i] += player->same_peg_penalty * better[moves[i].source]++;
  sort_by(moves, keys, count);
  for (int i = 0; i < count; i++)
    if (moves[i].source == first.source && moves[i].target == first.target) put_first(moves, i);
  return count;
}

static float node(const State *s, int depth, float alpha, float beta, int ply);

static float child_score(const State *s, Step step, int depth, float alpha, float beta, int ply, int rank) {
  State child;
  after(&child, s, step), nodes++;
  int result = terminal_value(&child);
  if (result) return -result * (WIN - ply - 1);
  if (rank && alpha > -INFINITY) {
    float narrow = -alpha - NULL_WINDOW, score;
    if (rank >= player->full_depth_width && depth > 2) {
      int shallower = depth - (depth > 4 && rank >= 2 * player->full_depth_width ? 3 : 2);
      if ((score = -node(&child, shallower, narrow, -alpha, ply + 1)) <= alpha) return score;
    }
    if (beta - alpha > 3 * NULL_WINDOW && (score = -node(&child, depth - 1, narrow, -alpha, ply + 1)) <= alpha) return score;
  }
  return -node(&child, depth - 1, -beta, -alpha, ply + 1);
}

static float node(const State *s, int depth, float alpha, float beta, int ply) {
  if (is_spent()) return 0;
  Mask key = s->pegs * 0xD6E8FEB86659FD93ULL + salt + s->bands[0]->hash + 3 * s->bands[1]->hash + 5 * s->bands[2]->hash + 7 * s->bands[3]->hash;
  Entry *entry = &table[key >> 48];
  Step first = {0, 0}, moves[MAX_MOVES];
  if (entry->key == key) {
    float low = delayed(entry->low, ply), high = delayed(entry->high, ply);
    if ((entry->depth >= depth || low > PROVED) && (low >= beta || low == high)) return low;
    if ((entry->depth >= depth || high < -PROVED) && high <= alpha) return high;
    first = entry->first;
  }
  Mask own_pegs = (s->bands[0]->touched | s->bands[1]->touched) & ~(s->bands[2]->zone | s->bands[3]->zone);
  if (ply > 1 && depth <= player->futility_depth && own_pegs && -PROVED < beta && beta < PROVED) {
    float score = evaluate(player->network, s) - player->futility_margin - player->futility_margin_per_ply * (depth - 1);
    if (score >= beta) return score;
  }
  int count = ordered(s, moves, first, ply);
  int width = player->frontier_width + (depth > 1 ? player->width_per_ply * depth : 0);
  if (!count) return 0;
  float best = -INFINITY;
  for (int rank = 0; rank < count && best < beta && (rank < width || best <= -PROVED); rank++) {
    float score = depth == 1 ? first_look(s, moves[rank], ply) : child_score(s, moves[rank], depth, fmaxf(alpha, best), beta, ply, rank);
    if (score > best) best = score, first = moves[rank];
  }
  if (best > alpha) history[ply & 1][first.source][first.target] += depth * depth;
  float kept = delayed(best, -ply);
  *entry = (Entry){key, depth, best > alpha ? kept : -INFINITY, best < beta ? kept : INFINITY, first};
  return best;
}

/* Leaves the best of `moves` first, and returns its score. */
static float search(const Player *searcher, const State *s, Step *moves, int count) {
  player = searcher, salt += 0x9E3779B97F4A7C15ULL, nodes = 0, node_limit = searcher->nodes;
  memset(history, 0, sizeof history);
  float keys[MAX_MOVES];
  for (int i = 0; i < count; i++) keys[i] = -first_look(s, moves[i], 0);
  sort_by(moves, keys, count);
  float best = -keys[0];
  for (int depth = 2; depth <= 40 && fabsf(best) < PROVED; depth++) {
    float alpha = -INFINITY;
    Step chosen = moves[0];
    for (int i = 0; i < count; i++) {
      float score = child_score(s, moves[i], depth, alpha, INFINITY, 0, i / 2);
      if (is_spent()) return moves[0] = chosen, best;
      if (score > alpha) {
        alpha = score, put_first(moves, i);
        if (score > -PROVED) chosen = moves[0], best = score;
      }
    }
    best = alpha;
  }
  return best;
}
