/* What machines, actions and trees share in `ondo explain`. */
#ifndef ONDO_BLOCKS_BEHAVIOUR_EXPLAIN_H
#define ONDO_BLOCKS_BEHAVIOUR_EXPLAIN_H

#include "compile/lower.h"

/* Writes text for the inside of a Graphviz string. */
void ondo_dot_escape(ondo_buffer *out, const char *text);
/* Opens a labelled cluster; the caller closes it with "  }\n". */
void ondo_dot_cluster(ondo_buffer *out, const char *id, const char *script, const char *name);
/* Has `explain` call `write` for the present script. */
void ondo_explain_with(ondo_lowering *l, void (*write)(ondo_buffer *, ondo_explain_format, const void *),
                       const void *data);

#endif
