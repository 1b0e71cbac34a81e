/* Each object's queue of requests. It is empty between passes, so it lies in scratch columns. */
#ifndef ONDO_BLOCKS_BEHAVIOUR_QUEUE_H
#define ONDO_BLOCKS_BEHAVIOUR_QUEUE_H

#include "blocks/behaviour/behaviour.h"

/* What ondo_queue_take gives in place of a request. */
enum { ONDO_QUEUE_EMPTY = -1, ONDO_QUEUE_RUNAWAY = -2 };

/* How many objects may be serving requests for each other at once. */
enum { ONDO_MOST_NESTED_OBJECTS = 64 };

/* Gives the script a queue. */
void ondo_queue_need(ondo_lowering *l, ondo_behaviour *behaviour);

/* The kernels' data is the ondo_behaviour. These three work on the running object. */
ondo_kernel_spec ondo_queue_spec(ondo_kernel *kernel, const ondo_behaviour *behaviour);
/* (whether it is open already[, request, arguments...]) */
ondo_kernel ondo_queue_put;
/* (whether to drop everything) -> request, arguments...; the queue closes when it gives no request. */
ondo_kernel ondo_queue_take;
/* () -> the names in it as text, its first request */
ondo_kernel ondo_queue_describe;

/* (what ondo_queue_describe gave), after a runaway. */
ondo_kernel ondo_queue_report;
/* (object, request, arguments...): opaque. Serves it at once unless the object's queue is open. */
ondo_kernel ondo_queue_send;

#endif
