/* A program at work on its state: the tick, and settling. */
#ifndef ONDO_WORLD_SIMULATION_H
#define ONDO_WORLD_SIMULATION_H

#include "compile/program.h"
#include "construct/builds.h"
#include "history/history.h"
#include "input/input.h"
#include "physics/bodies.h"
#include "present/present.h"
#include "runtime/saves.h"
#include "space/space.h"
#include "world/delivery.h"

/* What the host lends to a game. */
typedef struct ondo_host {
  ondo_memory *memory;
  ondo_reporter *reporter;
  void (*on_log)(void *user, const char *line, size_t length);
  void *user;
  uint32_t seed;
  ondo_execution execution;
  ondo_devices *devices;
  const ondo_physics *physics;
  ondo_saves *saves;
  ondo_caps caps;

  ondo_witness witness;
  void (*on_replaced)(void *owner); /* the state, as a whole; it gets the witness's owner, and may be NULL */

  double (*clock)(void *user); /* NULL unless handlers are timed */
  void *clock_user;
} ondo_host;

/* What one handler has taken. */
typedef struct ondo_effort {
  double seconds;
  uint64_t passes;
} ondo_effort;

typedef struct ondo_simulation {
  const ondo_program *program;
  ondo_runtime runtime;
  ondo_vm vm;
  ondo_input input;
  ondo_space space;
  ondo_bodies bodies;
  ondo_present present;
  ondo_history history;
  ondo_builds builds;
  const ondo_host *host;
  bool started, over;

  /* ondo_vm_pass, or that between two looks at the clock: a tick that is not timed does not even ask whether it is. */
  bool (*pass)(ondo_vm *vm, const ondo_routine *routine, ondo_rows rows);
  ondo_effort *efforts; /* by handler */

  /* For settling. */
  ondo_rows *chosen; /* by script: the objects that the present stage is about */
  ondo_buffer keys, rows;
  ondo_courier courier;
  ondo_where last_ran;
  bool warned_restless;
} ondo_simulation;

/* Every family of blocks that needs no Lua, as an array. */
const ondo_family **ondo_core_families(ondo_arena *arena);

/* After a failure the simulation must still be freed. It must not move. */
bool ondo_simulation_init(ondo_simulation *simulation, const ondo_program *program, ondo_texts *texts,
                          const ondo_host *host);
void ondo_simulation_free(ondo_simulation *simulation);

/* Zeroes the efforts, and goes by the host's clock from now on. */
void ondo_simulation_restart_timing(ondo_simulation *simulation);

/* Tick 0. */
void ondo_simulation_start(ondo_simulation *simulation);
/* A tick, in two halves round the physics step. The first gives the seconds that the step covers. */
double ondo_simulation_begin_tick(ondo_simulation *simulation);
void ondo_simulation_end_tick(ondo_simulation *simulation);
void ondo_simulation_quit(ondo_simulation *simulation);
bool ondo_simulation_running(const ondo_simulation *simulation);

/* Within this layer. Runs a stage's handlers over the chosen objects or, with NULL, over all that take events. */
void ondo_run_stage(ondo_simulation *simulation, ondo_phase stage, const ondo_rows *chosen);
/* One pass, unless the handler is switched off. */
void ondo_run_handler(ondo_simulation *simulation, const ondo_handler *handler, ondo_rows rows);
/* One pass over the receivers of the runtime's inbox. */
void ondo_run_for_inbox(ondo_simulation *simulation, const ondo_handler *handler);
void ondo_settle(ondo_simulation *simulation);
/* Acts on a Scene.Load. */
void ondo_change_scene(ondo_simulation *simulation);

/* For a game with parts: at the end of a tick; before the parts go with their scene or the run; and after a scene. */
void ondo_serve_builds(ondo_simulation *simulation);
void ondo_save_last_builds(ondo_simulation *simulation);
void ondo_forget_builds(ondo_simulation *simulation);

#endif
