#include "present/bursts.h"

#include "base/maths.h"
#include "present/present.h"

/* When the table is full its oldest quarter goes, so that a flood costs one move in many. */
enum { MOST_BURSTS = 1024, DROPPED_BURSTS = MOST_BURSTS / 4 };

/* A spark is as long as its path in this many seconds. */
#define SPARK_EXPOSURE 0.04

const ondo_effect ondo_plain_effect = {.count = 12,
                                       .life = {0.3, 0.6},
                                       .speed = {1, 4},
                                       .size = {0.2, 0.2},
                                       .end_size = {0.2, 0.2},
                                       .colors = {1, {{1, 1, 1, 1}}},
                                       .spread = 360,
                                       .layer = 1000};

void ondo_bursts_declare(ondo_show *show, ondo_schema *schema, ondo_arena *arena) {
  static const ondo_field fields[] = {{"@effect", ONDO_TYPE_TEXT},       {"@place", ONDO_TYPE_VECTOR2},
                                      {"@direction", ONDO_TYPE_VECTOR2}, {"@size", ONDO_TYPE_NUMBER},
                                      {"@tint", ONDO_TYPE_COLOR},        {"@start", ONDO_TYPE_NUMBER},
                                      {"@awake", ONDO_TYPE_BOOL},        {"@serial", ONDO_TYPE_NUMBER}};
  show->burst_table = ondo_schema_add_table(schema, arena, "@bursts");
  ondo_layout_add_all(&schema->pools[show->burst_table], arena, fields, ONDO_COUNT(fields), NULL);
  show->bursts_played = ondo_layout_add(&schema->globals, arena, (ondo_field){"@bursts", ONDO_TYPE_NUMBER}, NULL);
}

static ondo_pool *table_of(const ondo_runtime *runtime) {
  return &runtime->state.pools[runtime->present->show->burst_table];
}

void ondo_bursts_clear(ondo_runtime *runtime) { table_of(runtime)->count = 0; }

/* Seconds on the burst's clock, `back` of a tick ago. */
static double time_of(const ondo_runtime *runtime, bool awake, double back) {
  ondo_clock clock = awake ? ONDO_CLOCK_AWAKE : ONDO_CLOCK_GAME;
  return runtime->state.globals[ONDO_GLOBAL_NOW + clock] / ONDO_SUBTICKS / runtime->settings->rate -
         back * ondo_tick_seconds(runtime, clock);
}

void ondo_bursts_add(ondo_runtime *runtime, const double *cells, ondo_where where) {
  ondo_pool *table = table_of(runtime);
  double *globals = runtime->state.globals;
  if (!isfinite(cells[ONDO_BURST_POSITION] + cells[ONDO_BURST_POSITION + 1])) {
    ondo_report_once(runtime->reporter, ONDO_WARNING, where,
                     "this effect is not shown, because its position is not finite");
    return;
  }
  if (table->count >= MOST_BURSTS) {
    table->count -= DROPPED_BURSTS;
    ondo_pool_move(table, 0, DROPPED_BURSTS, table->count);
  }
  int row = ondo_pool_append(table, runtime->state.memory);
  if (row < 0) {
    ondo_runtime_out_of_memory(runtime, where);
    return;
  }
  for (int i = 0; i < ONDO_BURST_BORN; i++) ondo_pool_column(table, i)[row] = cells[i];
  /* As this tick began, so that it has opened a little by the time that a hit-stop holds it. */
  ondo_pool_column(table, ONDO_BURST_BORN)[row] = time_of(runtime, globals[ONDO_GLOBAL_PAUSED], 1);
  ondo_pool_column(table, ONDO_BURST_AWAKE)[row] = globals[ONDO_GLOBAL_PAUSED];
  ondo_pool_column(table, ONDO_BURST_SERIAL)[row] = globals[runtime->present->show->bursts_played]++;
}

static const ondo_effect *effect_of(const ondo_runtime *runtime, int row) {
  const char *name = ondo_text_in(&runtime->state, ondo_pool_column(table_of(runtime), ONDO_BURST_EFFECT)[row]);
  return ondo_show_find(runtime->present->show, ONDO_NAMED_EFFECT, 0, name);
}

static double age_of(const ondo_runtime *runtime, int row, double back) {
  const ondo_pool *table = table_of(runtime);
  return time_of(runtime, ondo_pool_column(table, ONDO_BURST_AWAKE)[row], back) -
         ondo_pool_column(table, ONDO_BURST_BORN)[row];
}

void ondo_bursts_expire(ondo_runtime *runtime) {
  ondo_pool *table = table_of(runtime);
  int kept = 0;
  for (int row = 0; row < table->count; row++) {
    const ondo_effect *effect = effect_of(runtime, row);
    if (!effect) effect = &ondo_plain_effect;
    if (age_of(runtime, row, 1) < effect->duration + effect->life.high) ondo_pool_move(table, kept++, row, 1);
  }
  table->count = kept;
}

/* ---- Particles ---- */

typedef struct burst {
  const ondo_effect *effect;
  double cells[ONDO_BURST_CELLS];
  double heading, age;
  uint64_t seed;
} burst;

/* From 0 to below 1. */
static double roll(uint64_t *dice) {
  return (double)(ondo_hash_scramble(*dice += 0x9e3779b97f4a7c15U) >> 11) * 0x1p-53;
}
static double within(ondo_range range, double share) { return ondo_mix(range.low, range.high, share); }

static void color_particle(const burst *b, double chance, double progress, ondo_draw *draw) {
  const ondo_palette *starts = &b->effect->colors, *ends = &b->effect->end_colors;
  const double *start = starts->colors[(int)(chance * starts->count)], *end = ends->colors[(int)(chance * ends->count)];
  double color[4];
  for (int i = 0; i < 4; i++)
    color[i] = (ends->count ? ondo_mix(start[i], end[i], progress) : start[i]) * b->cells[ONDO_BURST_TINT + i];
  ondo_color_pack(draw->color, color, ends->count ? 1 : 1 - progress * progress);
}

static void paint_particle(ondo_canvas *canvas, const burst *b, int index) {
  const ondo_effect *effect = b->effect;
  uint64_t dice = ondo_hash_add(b->seed, (uint64_t)index);
  double age = b->age - effect->duration * index / effect->count, life = within(effect->life, roll(&dice));
  if (!(age >= 0 && age < life)) return;

  /* Under drag, speed decays by `left`. `coast` is its integral over the age, and `fall` that of `coast`. */
  double drag = effect->drag, left = 1, coast = age, fall = age * age / 2;
  if (drag * age > 1e-6) {
    left = exp(-drag * age);
    coast = (1 - left) / drag;
    fall = (age - coast) / drag;
  }
  double angle = b->heading + effect->spread * (roll(&dice) - 0.5), scale = b->cells[ONDO_BURST_SCALE];
  double speed = within(effect->speed, roll(&dice)), radius = within(effect->radius, roll(&dice)), at[2], tail[2];
  const double way[] = {ondo_cos_degrees(angle), ondo_sin_degrees(angle)};
  for (int i = 0; i < 2; i++) {
    at[i] = b->cells[ONDO_BURST_POSITION + i] + scale * (way[i] * (radius + speed * coast) + effect->gravity[i] * fall);
    tail[i] = at[i] - scale * (way[i] * speed * left + effect->gravity[i] * coast) * SPARK_EXPOSURE;
  }

  double bulk = roll(&dice), progress = age / life;
  float size = (float)fabs(scale * ondo_mix(within(effect->size, bulk), within(effect->end_size, bulk), progress));
  ondo_draw draw = {.additive = effect->additive,
                    .x = (float)at[0],
                    .y = (float)at[1],
                    .width = size,
                    .height = size,
                    .layer = (float)effect->layer,
                    .softness = (float)(effect->softness * size / 2),
                    .asset = -1};
  color_particle(b, roll(&dice), progress, &draw);
  if (effect->shape == ONDO_PARTICLE_RING) draw.outline = size / 12;
  if (effect->shape == ONDO_PARTICLE_SPARK) ondo_draw_span(&draw, tail, at, size);
  if (effect->shape == ONDO_PARTICLE_BOX) {
    draw.shape = ONDO_SHAPE_BOX;
    draw.angle = (float)(within(effect->spin, roll(&dice)) * age);
  }
  ondo_canvas_add(canvas, &draw);
}

void ondo_bursts_paint(ondo_runtime *runtime) {
  static const double missing_tint[] = {1, 0, 1, 1};
  const ondo_pool *table = table_of(runtime);
  ondo_canvas *canvas = &runtime->present->canvas;
  for (int row = 0; row < table->count; row++) {
    burst b = {effect_of(runtime, row), .age = fmax(age_of(runtime, row, 1 - canvas->view.fraction), 0)};
    for (int i = 0; i < ONDO_BURST_CELLS; i++) b.cells[i] = ondo_pool_column(table, i)[row];
    if (!b.effect) {
      b.effect = &ondo_plain_effect;
      memcpy(b.cells + ONDO_BURST_TINT, missing_tint, sizeof missing_tint);
    }
    b.heading = ondo_atan2_degrees(b.cells[ONDO_BURST_DIRECTION + 1], b.cells[ONDO_BURST_DIRECTION]);
    b.seed = ondo_hash_add(ondo_double_bits(runtime->state.globals[ONDO_GLOBAL_SEED]),
                           ondo_double_bits(b.cells[ONDO_BURST_SERIAL]));
    for (int i = 0; i < b.effect->count; i++) paint_particle(canvas, &b, i);
  }
}
