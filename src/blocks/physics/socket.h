/* The scripts' sockets, for the blocks that name one. */
#ifndef ONDO_BLOCKS_PHYSICS_SOCKET_H
#define ONDO_BLOCKS_PHYSICS_SOCKET_H

#include "compile/storage.h"
#include "space/sockets.h"

/* Only kernels touch the sockets' cells, and they declare all of them as this. */
#define ONDO_JOINTS "@joints"

/* The forms of a value about a socket: the running object's, or another's. */
#define ONDO_OF_SOCKET(result) "(text socket) -> " result "; (object part, text socket) -> " result

ondo_sockets *ondo_sockets_of(ondo_lowering *l);
/* Of an ondo_socket_cell, as scripts spell it. */
const char *ondo_socket_cell_name(int cell);

/* A kernel that reads the joints, and has the sockets as its data. */
ondo_kernel_spec ondo_joints_reader(ondo_lowering *l, ondo_kernel *kernel);
/* The end that a kernel's arguments name from `first` on. Its data are the sockets. */
static inline ondo_end ondo_end_given(const ondo_kernel_call *call, int first) {
  return ondo_end_find(call->data, &call->runtime->state, call->in[first], call->in[first + 1]);
}

/* For such a kernel: why two ends that exist cannot be joined, or NULL. */
const char *ondo_join_obstacle(const ondo_kernel_call *call, ondo_end own, ondo_end other);

/* Appends the handle and the name, and checks the name. A NULL `part` is the object that blocks run as. */
void ondo_append_end(ondo_lowering *l, const ondo_value *part, const ondo_value *name, ondo_place **cells);
/* The same for a block with the forms of ONDO_OF_SOCKET. Returns its `part`. */
const ondo_value *ondo_append_own_end(ondo_lowering *l, const ondo_use *use, ondo_place **cells);
/* For `(socket, other, otherSocket)`: both ends, and then both poses. */
enum { ONDO_PAIR_POSES = 4 };
void ondo_append_pair(ondo_lowering *l, const ondo_use *use, ondo_place **cells);

/* The world pose of a socket, whose part's pose is in these cells. */
static inline ondo_pose ondo_socket_pose(const ondo_socket *socket, const double *cells, int dimensions) {
  ondo_pose part = ondo_pose_from_cells(cells, dimensions);
  return ondo_pose_compose(&part, &socket->local, dimensions);
}

/* The index of a type, or -1. */
int ondo_socket_type_find(const ondo_sockets *sockets, double name);
/* Reports that there is no such type. */
void ondo_socket_type_unknown(ondo_lowering *l, const char *name);

#endif
