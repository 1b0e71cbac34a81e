#include "blocks/families.h"
#include "blocks/geometry.h"
#include "blocks/present/named.h"
#include "blocks/present/options.h"
#include "blocks/present/show.h"
#include "blocks/transform.h"
#include "present/bursts.h"

#define LONGEST 600 /* seconds */
#define LARGEST 1e6

/* A number, or `{ low, high }`. */
static ondo_range read_range(ondo_lowering *l, const ondo_use *use, const char *name, double least, double most,
                             ondo_range otherwise) {
  const ondo_node *node = ondo_option_node(use->node, name);
  if (!node) return otherwise;
  const char *title = ondo_option_title(l, use, name);
  bool pair = node->kind == ONDO_NODE_TABLE;
  if (pair && (ONDO_LENGTH(node->items) != 2 || node->entries)) {
    ONDO_LOWER_ERROR(l, "%s is a number, or a range such as { 1, 2 }", title);
    return otherwise;
  }
  double a = ondo_number_within(l, pair ? node->items[0] : node, title, least, most);
  double b = pair ? ondo_number_within(l, node->items[1], title, least, most) : a;
  return a < b ? (ondo_range){a, b} : (ondo_range){b, a};
}

static void read_fixed(ondo_lowering *l, const ondo_value *value, const char *title, double *cells) {
  if (!ondo_is_constant(l, value, cells)) ondo_symptom(l->compiler, l->where, "%s must be known at load", title);
}

/* A color, or an array of them. */
static void read_palette(ondo_lowering *l, const ondo_use *use, const char *name, ondo_palette *palette) {
  const ondo_node *node = ondo_option_node(use->node, name);
  if (!node) return;
  const char *title = ondo_option_title(l, use, name);
  bool several = node->kind == ONDO_NODE_TABLE && node->items;
  if (several && ONDO_LENGTH(node->items) > ONDO_MOST_PARTICLE_COLORS) {
    ONDO_LOWER_ERROR(l, "%s has more than %d colors", title, ONDO_MOST_PARTICLE_COLORS);
    return;
  }
  palette->count = several ? ONDO_LENGTH(node->items) : 1;
  for (int i = 0; i < palette->count; i++) {
    ondo_value color = ondo_lower_as(l, several ? node->items[i] : node, ONDO_TYPE_COLOR, title);
    read_fixed(l, &color, title, palette->colors[i]);
  }
}

/* A number pulls towards the bottom of the picture. */
static void read_gravity(ondo_lowering *l, const ondo_use *use, double *gravity) {
  const char *title = ondo_option_title(l, use, "gravity");
  ondo_value given = ondo_option(l, use, "gravity"), flat = {ONDO_TYPE_VECTOR2};
  if (given.type == ONDO_TYPE_NUMBER) {
    flat.at[1] = ONDO_OP1(l, NEGATE, given.at[0]);
  } else if (given.type) {
    given = ondo_convert(l, given, ondo_accepted_type(l, ONDO_ACCEPTS_POSITION), title);
    ondo_flatten(&given, flat.at);
  }
  read_fixed(l, &flat, title, gravity);
}

static void declare_effect(ondo_lowering *l, ondo_use *use) {
  static const char *const shapes[] = {"circle", "box", "ring", "spark", NULL};
  ondo_effect *declared = ondo_named_declare(l, ONDO_NAMED_EFFECT, use->args[0].node->text, sizeof *declared);
  ondo_effect effect = ondo_plain_effect;
  effect.named = declared->named;
  effect.count = ondo_option_whole(l, use, "count", 0, ONDO_MOST_PARTICLES, effect.count);
  effect.shape = (ondo_particle_shape)ondo_option_choice(l, use, "shape", shapes, ONDO_PARTICLE_CIRCLE);
  effect.additive = ondo_option_is_additive(l, use);
  effect.life = read_range(l, use, "life", 0, LONGEST, effect.life);
  effect.speed = read_range(l, use, "speed", -LARGEST, LARGEST, effect.speed);
  effect.radius = read_range(l, use, "radius", 0, LARGEST, effect.radius);
  effect.spin = read_range(l, use, "spin", -LARGEST, LARGEST, effect.spin);
  effect.size = read_range(l, use, "size", 0, LARGEST, effect.size);
  effect.end_size = read_range(l, use, "endSize", 0, LARGEST, effect.size);
  read_palette(l, use, "color", &effect.colors);
  read_palette(l, use, "endColor", &effect.end_colors);
  read_gravity(l, use, effect.gravity);
  effect.duration = ondo_option_within(l, use, "duration", 0, LONGEST, effect.duration);
  effect.spread = ondo_option_within(l, use, "spread", 0, 360, effect.spread);
  effect.drag = ondo_option_within(l, use, "drag", 0, LARGEST, effect.drag);
  effect.softness = ondo_option_within(l, use, "softness", 0, 1, effect.softness);
  effect.layer = ondo_option_within(l, use, "layer", -LARGEST, LARGEST, effect.layer);
  *declared = effect;
}

static void add_burst(ondo_kernel_call *call) { ondo_bursts_add(call->runtime, call->in, call->where); }

static void lower_play(ondo_lowering *l, ondo_use *use) {
  static const double white[] = {1, 1, 1, 1};
  ondo_value at, facing, scale = ondo_number(ONDO_CONST(l, 1)), tint = ondo_constant(l, ONDO_TYPE_COLOR, white);
  ondo_named_check(l, ONDO_NAMED_EFFECT, &use->args[0]);
  if (!ondo_modifier_value(l, use, "At", &at)) at = ondo_read_own_pose(l, ONDO_POSITION);
  if (!ondo_modifier_value(l, use, "Facing", &facing)) facing = ondo_forward(l, ondo_read_own_pose(l, ONDO_ROTATION));
  ondo_modifier_value(l, use, "Scale", &scale);
  ondo_modifier_value(l, use, "Color", &tint);
  ondo_place cells[ONDO_BURST_BORN] = {[ONDO_BURST_EFFECT] = use->args[0].at[0], [ONDO_BURST_SCALE] = scale.at[0]};
  ondo_flatten(&at, cells + ONDO_BURST_POSITION);
  ondo_flatten(&facing, cells + ONDO_BURST_DIRECTION);
  memcpy(cells + ONDO_BURST_TINT, tint.at, sizeof tint.at);
  ondo_ir_kernel(l->ir, (ondo_kernel_spec){add_burst, .flags = ONDO_KERNEL_ORDERED}, cells, ONDO_COUNT(cells), NULL, 0);
}

static const ondo_block blocks[] = {
    {"VFX.Effect",
     "(name name, {fixed number count?, name shape?, later value life?, later value speed?, fixed number spread?, "
     "later value radius?, later value size?, later value endSize?, later value color?, later value endColor?, "
     "later any gravity?, fixed number drag?, later value spin?, fixed number duration?, fixed number softness?, "
     "name blend?, fixed number layer?})",
     .role = ONDO_ROLE_DECLARATION, .declare = declare_effect, .doc = "Names a burst of particles."},
    {"VFX.Play", "(text effect)", lower_play,
     .chain = "At(position at); Facing(position direction); Color(color tint); Scale(number scale)",
     .doc = "Sets off an effect, by default where this object is and the way that it faces.",
     .chain_doc = "At: Where it goes off.\n"
                  "Facing: The way that it points.\n"
                  "Color: Tints its particles.\n"
                  "Scale: Makes it this many times as large."},
};

const ondo_family ondo_particle_family = {"Effects", ONDO_BLOCKS(blocks)};
