/* The input module on its own: a map, a state and devices, with no script around them. */
#ifndef ONDO_TESTS_INPUT_RIG_H
#define ONDO_TESTS_INPUT_RIG_H

#include "input/input.h"

#include "unit.h"

/* The ready-made actions. */
enum { MOVE, LOOK, FIRE, JUMP, PAUSE };

typedef struct rig {
  ondo_memory memory;
  ondo_arena arena;
  ondo_texts texts;
  ondo_schema schema;
  ondo_state state;
  ondo_input_map map;
  ondo_devices devices;
  ondo_input input;
} rig;

/* Declare what the test needs between this and rig_start. */
static inline void rig_open(rig *r) {
  *r = (rig){.arena.memory = &r->memory, .devices = {.queue.memory = &r->memory, .typed.memory = &r->memory}};
  assert_true(ondo_texts_init(&r->texts, &r->memory));
  ondo_schema_init(&r->schema, &r->arena);
  ondo_clock_declare(&r->schema.globals, &r->arena);
  ondo_input_map_init(&r->map, &r->arena);
}

static inline void rig_start(rig *r) {
  ondo_input_map_lay_out(&r->map, &r->arena, &r->schema.globals);
  assert_true(ondo_state_init(&r->state, &r->schema, &r->memory, &r->texts));
  assert_true(ondo_input_init(&r->input, &r->map, &r->devices, &r->state));
}

static inline void rig_close(rig *r) {
  ondo_input_free(&r->input);
  ondo_devices_free(&r->devices);
  ondo_state_free(&r->state);
  ondo_texts_free(&r->texts);
  ondo_arena_free(&r->arena);
  assert_int_equal(r->memory.bytes, 0);
}

static inline void rig_bind(rig *r, int action, int player, const char *text) {
  ondo_input_action *declared = &r->map.actions[action];
  ondo_binding binding = ondo_binding_blank();
  ondo_problem problem;
  if (!ondo_binding_parse(&binding, declared->shape, text, &problem)) fail_msg("%s", problem.text);
  binding.player = player;
  ONDO_PUSH(&r->arena, declared->bindings, binding);
}

static inline int rig_declare(rig *r, const char *name, ondo_input_shape shape) {
  const ondo_input_action *action = ondo_input_map_declare(&r->map, &r->arena, name, shape, (ondo_where){0});
  return (int)(action - r->map.actions);
}

/* `actions` has a bit for each. */
static inline void rig_mode(rig *r, const char *name, unsigned actions) {
  ondo_input_mode mode = {.name = name};
  for (int action = 0; actions >> action; action++)
    if (actions >> action & 1) ONDO_PUSH(&r->arena, mode.actions, action);
  ONDO_PUSH(&r->arena, r->map.modes, mode);
}

static inline int rig_text(rig *r, const char *text) {
  return ondo_text_id(ondo_texts_intern(&r->texts, text, strlen(text)));
}

static inline void rig_push(rig *r, ondo_input_event event) {
  assert_int_equal(ondo_devices_push(&r->devices, &event), ONDO_OK);
}

static inline void rig_key(rig *r, const char *name, bool down) {
  rig_push(r, (ondo_input_event){ONDO_INPUT_KEY, ondo_input_code(ONDO_INPUT_KEY, name), down});
}

static inline void rig_tick(rig *r) {
  ondo_clock_advance(r->state.globals, 60);
  assert_true(ondo_input_tick(&r->input));
}

static inline const ondo_reading *rig_reading(const rig *r, int player, int action) {
  return ondo_input_reading(&r->input, player, action);
}

#endif
