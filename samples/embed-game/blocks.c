/* What the engine offers to scripts, as Host.IsGrounded, Host.FloorBelow and Host.Fade: one function of each sort. */
#include "game.h"

/* With `self`, the attachment leads straight to the caller's entity. */
static ondo_status is_grounded(ondo_call *call) {
  const game *g = call->user;
  call->result.boolean = call->self_attachment && g->entities[call->self_attachment - 1].grounded;
  return ONDO_OK;
}

/* Pure, since no entity changes during a phase. One call serves many objects, and their handlers stay batched. */
static void floor_below(const ondo_columns *columns) {
  const double *x = columns->arguments[0], *y = columns->arguments[1], *z = columns->arguments[2];
  for (size_t i = 0; i < columns->count; i++)
    columns->results[0][i] = physics_floor_below(columns->user, (vec3){x[i], y[i], z[i]});
}

/* Pending: the script waits until blocks_step finishes the call. */
static ondo_status start_fade(ondo_call *call) {
  game *g = call->user;
  if (g->fade.ticket) ondo_call_finish(g->world, g->fade.ticket, NULL); /* a newer fade takes over */
  g->fade.ticket = call->ticket;
  g->fade.goal = clamp(call->arguments[0].number, 0, 1);
  g->fade.speed = fabsf(g->fade.goal - g->fade.darkness) / fmaxf(call->arguments[1].number, 0.001f);
  return ONDO_PENDING;
}

/* Nobody waits any more, so nobody would bring the light back. */
static void cancel_fade(const ondo_call *call) {
  game *g = call->user;
  if (call->ticket != g->fade.ticket) return;
  g->fade.ticket = 0;
  g->fade.darkness = 0;
}

void blocks_step(game *g, float seconds) {
  if (!g->fade.ticket) return;
  const float step = g->fade.speed * seconds;
  g->fade.darkness = clamp(g->fade.goal, g->fade.darkness - step, g->fade.darkness + step);
  if (g->fade.darkness != g->fade.goal) return;
  ondo_call_finish(g->world, g->fade.ticket, NULL);
  g->fade.ticket = 0;
}

ondo_status blocks_register(game *g) {
  const ondo_function_desc pure = {
      .size = sizeof pure, .signature = "FloorBelow(position point) -> number", .columns = floor_below, .user = g};
  const ondo_function_desc pending = {.size = sizeof pending,
                                      .signature = "Fade(number darkness, number seconds = 0.3)",
                                      .function = start_fade,
                                      .cancel = cancel_fade,
                                      .user = g};
  ondo_status status = ondo_register(g->world, "IsGrounded(self) -> bool", is_grounded, g);
  if (!status) status = ondo_register_function(g->world, &pure);
  if (!status) status = ondo_register_function(g->world, &pending);
  return status;
}
