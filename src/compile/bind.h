/* Between walking the graph (lower.c) and binding arguments (bind.c), which call each other. */
#ifndef ONDO_COMPILE_BIND_H
#define ONDO_COMPILE_BIND_H

#include "compile/lower.h"

/* What a block is wanted as. A target is somewhere to write. */
typedef enum ondo_usage { ONDO_AS_VALUE, ONDO_AS_STATEMENT, ONDO_AS_TARGET, ONDO_AS_ANYTHING } ondo_usage;

/* As ondo_bind, among the forms that suit the usage. */
bool ondo_bind_as(ondo_lowering *l, const ondo_node *node, ondo_usage at, ondo_use *use);
ondo_value ondo_lower_node(ondo_lowering *l, const ondo_node *node, ondo_usage at);

#endif
