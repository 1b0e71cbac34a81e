/* What the blocks of builds and targets share. */
#ifndef ONDO_BLOCKS_BUILD_BUILD_H
#define ONDO_BLOCKS_BUILD_BUILD_H

#include "compile/handler.h"
#include "construct/builds.h"

#define ONDO_BUILD_EVENT(stage) .role = ONDO_ROLE_EVENT, .phase = ONDO_PHASE_##stage, .flags = ONDO_BLOCK_ALWAYS

/* NULL, after an error, in a game without parts. */
const ondo_build_model *ondo_builds_of(ondo_lowering *l, const ondo_use *use);
/* For a block whose variant is an ondo_build_verb. */
void ondo_lower_build_request(ondo_lowering *l, ondo_use *use);
/* For an event that carries nothing. */
void ondo_lower_build_event(ondo_lowering *l, ondo_use *use);

#endif
