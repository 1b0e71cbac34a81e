/* Particle effects. A table has one row for each burst, and a particle is worked out from its burst's seed and age. */
#ifndef ONDO_PRESENT_BURSTS_H
#define ONDO_PRESENT_BURSTS_H

#include "present/show.h"

typedef enum ondo_particle_shape {
  ONDO_PARTICLE_CIRCLE,
  ONDO_PARTICLE_BOX,
  ONDO_PARTICLE_RING,
  ONDO_PARTICLE_SPARK
} ondo_particle_shape;

typedef struct ondo_range {
  double low, high;
} ondo_range;

enum { ONDO_MOST_PARTICLES = 1000, ONDO_MOST_PARTICLE_COLORS = 8 };

typedef struct ondo_palette {
  int count;
  double colors[ONDO_MOST_PARTICLE_COLORS][4];
} ondo_palette;

typedef struct ondo_effect {
  ondo_named named;
  int count;
  ondo_particle_shape shape;
  bool additive;
  ondo_range life, speed, radius, spin, size, end_size;
  ondo_palette colors, end_colors; /* with no end color a particle fades out */
  double duration, spread, drag, gravity[2], softness, layer;
} ondo_effect;

/* What an effect is until its options say otherwise. */
extern const ondo_effect ondo_plain_effect;

/* The columns of a burst. VFX.Play gives those before the time. */
enum {
  ONDO_BURST_EFFECT,
  ONDO_BURST_POSITION,
  ONDO_BURST_DIRECTION = ONDO_BURST_POSITION + 2,
  ONDO_BURST_SCALE = ONDO_BURST_DIRECTION + 2,
  ONDO_BURST_TINT,
  ONDO_BURST_BORN = ONDO_BURST_TINT + 4,
  ONDO_BURST_AWAKE, /* it was played during a pause, and goes on in one */
  ONDO_BURST_SERIAL,
  ONDO_BURST_CELLS
};

void ondo_bursts_declare(ondo_show *show, ondo_schema *schema, ondo_arena *arena);
void ondo_bursts_add(ondo_runtime *runtime, const double *cells, ondo_where where);
void ondo_bursts_expire(ondo_runtime *runtime);
void ondo_bursts_clear(ondo_runtime *runtime);
void ondo_bursts_paint(ondo_runtime *runtime);

#endif
