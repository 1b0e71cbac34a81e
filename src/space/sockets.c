#include "space/sockets.h"

#include <math.h>

ondo_end ondo_end_find(const ondo_sockets *sockets, const ondo_state *state, double handle, double name) {
  const ondo_slot *part = ondo_object_find(state, handle);
  if (!part) return (ondo_end){0};
  ONDO_EACH (socket, sockets->by_script[part->script])
    if (ondo_text_id(socket->name) == name) return (ondo_end){part, socket};
  return (ondo_end){0};
}

static bool names(const ondo_state *state, ondo_end end, ondo_end partner) {
  return *ondo_end_cell(state, end, ONDO_SOCKET_PARTNER) == partner.part->handle &&
         *ondo_end_cell(state, end, ONDO_SOCKET_PARTNER_SOCKET) == ondo_text_id(partner.socket->name);
}

ondo_link ondo_link_at(const ondo_sockets *sockets, const ondo_state *state, ondo_end end) {
  if (!end.part || *ondo_end_cell(state, end, ONDO_SOCKET_PARTNER) == 0) return (ondo_link){0};
  ondo_end partner = ondo_end_find(sockets, state, *ondo_end_cell(state, end, ONDO_SOCKET_PARTNER),
                                   *ondo_end_cell(state, end, ONDO_SOCKET_PARTNER_SOCKET));
  if (!partner.part || partner.part == end.part || !names(state, partner, end)) return (ondo_link){0};
  double own = *ondo_end_cell(state, end, ONDO_SOCKET_KIND), theirs = *ondo_end_cell(state, partner, ONDO_SOCKET_KIND);
  for (ondo_link_kind kind = 0; kind < ONDO_LINK_KINDS; kind++) {
    double name = ondo_text_id(sockets->kinds[kind]);
    if (own == name && theirs == 0) return (ondo_link){end, partner, kind};
    if (theirs == name && own == 0) return (ondo_link){partner, end, kind};
  }
  return (ondo_link){0};
}

static void clear(ondo_runtime *runtime, ondo_end end) {
  ondo_will_change(runtime, end.part);
  for (int cell = 0; cell < ONDO_SOCKET_CELLS; cell++) *ondo_end_cell(&runtime->state, end, cell) = 0;
}

static void point_at(ondo_runtime *runtime, ondo_end end, ondo_end partner) {
  clear(runtime, end);
  *ondo_end_cell(&runtime->state, end, ONDO_SOCKET_PARTNER) = partner.part->handle;
  *ondo_end_cell(&runtime->state, end, ONDO_SOCKET_PARTNER_SOCKET) = ondo_text_id(partner.socket->name);
}

void ondo_link_make(ondo_runtime *runtime, ondo_end holder, ondo_end other, const double *cells) {
  point_at(runtime, holder, other);
  point_at(runtime, other, holder);
  for (int cell = ONDO_SOCKET_KIND; cell < ONDO_SOCKET_CELLS; cell++)
    *ondo_end_cell(&runtime->state, holder, cell) = cells[cell];
}

void ondo_link_remove(ondo_runtime *runtime, ondo_link link) {
  if (!link.holder.part) return;
  clear(runtime, link.holder);
  clear(runtime, link.other);
}

ondo_point ondo_link_axis(const ondo_state *state, ondo_link link) {
  int dimensions = state->schema->dimensions;
  ondo_point axis = {{0}};
  for (int i = 0; i < dimensions; i++) axis.at[i] = *ondo_end_cell(state, link.holder, ONDO_SOCKET_AXIS + i);
  double squared = ondo_point_dot(axis, axis);
  if (!isnormal(squared)) return (ondo_point){{dimensions == 2, 0, dimensions == 3}};
  return ondo_point_scaled(axis, 1 / sqrt(squared));
}
