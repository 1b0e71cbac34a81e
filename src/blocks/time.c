#include "blocks/families.h"
#include "compile/run.h"

static void lower_number(ondo_lowering *l, ondo_use *use) {
  use->result = ondo_number(ONDO_LOAD(l, ondo_global(use->variant)));
}
static void lower_is_paused(ondo_lowering *l, ondo_use *use) {
  use->result = ondo_bool(ONDO_LOAD(l, ondo_global(ONDO_GLOBAL_PAUSED)));
}

static void lower_elapsed(ondo_lowering *l, ondo_use *use) {
  use->result = ondo_number(ondo_seconds(l, ondo_now(l, ONDO_CLOCK_GAME)));
}

static void lower_pause(ondo_lowering *l, ondo_use *use) {
  ondo_ir_store(l->ir, ondo_global(ONDO_GLOBAL_WANT_PAUSE), ONDO_CONST(l, use->variant));
}

static void lower_toggle_pause(ondo_lowering *l, ondo_use *use) {
  (void)use;
  ondo_place wanted = ondo_global(ONDO_GLOBAL_WANT_PAUSE);
  ondo_ir_store(l->ir, wanted, ONDO_OP1(l, NOT, ONDO_LOAD(l, wanted)));
}

static void lower_set_scale(ondo_lowering *l, ondo_use *use) {
  ondo_ir_store(l->ir, ondo_global(ONDO_GLOBAL_SCALE), use->args[0].at[0]);
}

static void lower_freeze(ondo_lowering *l, ondo_use *use) {
  ondo_place thaw = ondo_global(ONDO_GLOBAL_THAW), span = ondo_span(l, use->args[0].at[0]);
  ondo_place until = ONDO_OP2(l, ADD, span, ondo_now(l, ONDO_CLOCK_REAL));
  ondo_ir_store(l->ir, thaw, ONDO_OP2(l, MAX, ONDO_LOAD(l, thaw), until));
}

static const ondo_block blocks[] = {
    {"Time.Delta", "() -> number", lower_number, ONDO_GLOBAL_DELTA,
     .doc = "The seconds of game time that this tick lasts."},
    {"Time.Elapsed", "() -> number", lower_elapsed, .doc = "Seconds of game time since the start."},
    {"Time.Tick", "() -> number", lower_number, ONDO_GLOBAL_TICK, .doc = "The number of this tick; loading is tick 0."},
    {"Time.IsPaused", "() -> bool", lower_is_paused, .doc = "Whether this tick is paused."},
    {"Time.Pause", "()", lower_pause, true, .doc = "Stops game time, from the next tick."},
    {"Time.Resume", "()", lower_pause, false, .doc = "Ends a pause, from the next tick."},
    {"Time.TogglePause", "()", lower_toggle_pause, .doc = "Pauses or resumes, from the next tick."},
    {"Time.SetScale", "(number scale)", lower_set_scale,
     .doc = "Sets how fast game time runs, from the next tick; 1 is normal."},
    {"Time.Freeze", "(number seconds)", lower_freeze,
     .doc = "Hit-stop: for this many real seconds game time stands still and only input is heard."},
};

const ondo_family ondo_time_family = {"Time", ONDO_BLOCKS(blocks)};
