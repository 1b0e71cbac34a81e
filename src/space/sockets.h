/* Sockets, and the joints between them as far as they are state.
 *
 * Each socket has cells that name its partner. A joint holds only while both ends exist and name each other, so nothing
 * is cleaned up when a part goes, and its joints are back when it is. The end that made the joint is its holder, and
 * keeps its kind and settings. */
#ifndef ONDO_SPACE_SOCKETS_H
#define ONDO_SPACE_SOCKETS_H

#include "space/frame.h"

#define ONDO_SOCKETS_PART "sockets"

enum { ONDO_MOST_SOCKETS = 64, ONDO_MOST_SOCKET_TYPES = 64 };

typedef enum ondo_link_kind {
  ONDO_LINK_FIXED,
  ONDO_LINK_HINGE,
  ONDO_LINK_CONFIGURABLE,
  ONDO_LINK_KINDS
} ondo_link_kind;

/* A socket's cells. */
typedef enum ondo_socket_cell {
  ONDO_SOCKET_PARTNER,
  ONDO_SOCKET_PARTNER_SOCKET,
  ONDO_SOCKET_KIND,  /* empty unless this end is the holder */
  ONDO_SOCKET_TWIST, /* the angle at which the two were joined */
  ONDO_SOCKET_BREAK_FORCE,
  ONDO_SOCKET_BREAK_TORQUE,
  ONDO_SOCKET_COLLIDE,
  ONDO_SOCKET_MIN,
  ONDO_SOCKET_MAX,
  ONDO_SOCKET_SPEED,
  ONDO_SOCKET_TORQUE,
  ONDO_SOCKET_STIFFNESS,
  ONDO_SOCKET_DAMPING,
  ONDO_SOCKET_REST,
  ONDO_SOCKET_TURNS,
  ONDO_SOCKET_AXIS,
  ONDO_SOCKET_CELLS = ONDO_SOCKET_AXIS + 3
} ondo_socket_cell;

typedef struct ondo_socket {
  const char *name;
  ondo_where where;
  int type;
  ondo_pose local;
  double radius;
  int column; /* of its first cell */
} ondo_socket;

typedef struct ondo_socket_type {
  const char *name;
  uint64_t fits; /* a bit for each type */
} ondo_socket_type;

typedef struct ondo_sockets {
  const char *kinds[ONDO_LINK_KINDS];
  const ondo_script_set *parts; /* the scripts that have any */
  ondo_socket_type types[ONDO_MOST_SOCKET_TYPES];
  int type_count;
  ondo_socket *by_script[];
} ondo_sockets;

/* One object's socket, until the pools next change. Both are NULL for none. */
typedef struct ondo_end {
  const ondo_slot *part;
  const ondo_socket *socket;
} ondo_end;

static inline double *ondo_end_cell(const ondo_state *state, ondo_end end, int cell) {
  return ondo_object_cell(state, end.part, end.socket->column + cell);
}

/* ---- Joints (sockets.c) ---- */

/* `name` is a text's cell. */
ondo_end ondo_end_find(const ondo_sockets *sockets, const ondo_state *state, double handle, double name);

typedef struct ondo_link {
  ondo_end holder, other; /* none while the socket is free */
  ondo_link_kind kind;
} ondo_link;

/* The joint at an end, which may be none. */
ondo_link ondo_link_at(const ondo_sockets *sockets, const ondo_state *state, ondo_end end);
/* Joins two free ends. `cells` are the holder's, of which those from ONDO_SOCKET_KIND on are read. */
void ondo_link_make(ondo_runtime *runtime, ondo_end holder, ondo_end other, const double *cells);
void ondo_link_remove(ondo_runtime *runtime, ondo_link link);
/* The way that it slides, within the other end's socket. Its length is 1. */
ondo_point ondo_link_axis(const ondo_state *state, ondo_link link);

static inline bool ondo_sockets_fit(const ondo_sockets *sockets, int type, int other_type) {
  return sockets->types[type].fits >> other_type & 1;
}

/* ---- Geometry (snap.c). A socket's axis is its own z. ---- */

/* `rotation`, turned further about its own axis. */
void ondo_rotation_twist(const double *rotation, double degrees, int dimensions, double *out);
/* How far one socket's world pose is turned about the axis of another's: from -180 to 180. */
double ondo_twist_between(const ondo_pose *socket, const ondo_pose *base, int dimensions);
/* The pose of a part once its socket lies on `target`, turned about the axis. */
ondo_pose ondo_snap(const ondo_pose *part, const ondo_socket *socket, const ondo_pose *target, double degrees,
                    int dimensions);

/* A search among the free sockets of enabled objects. Ties go to the older object, and then to the earlier socket. */
typedef struct ondo_socket_search {
  const ondo_sockets *sockets;
  const ondo_runtime *runtime;
  double skipped; /* a handle */

  ondo_end found;
  const ondo_socket *own;
  double squared; /* the distance */
} ondo_socket_search;

/* `types` has a bit for each that will do. */
void ondo_search_point(ondo_socket_search *search, ondo_point point, double radius, uint64_t types);
/* For a free socket of the skipped object, which is at `pose`, and one that fits it within the larger radius. */
void ondo_search_pair(ondo_socket_search *search, const ondo_pose *pose);

#endif
