/* Queries, for the families that take a kind. */
#ifndef ONDO_BLOCKS_OBJECT_H
#define ONDO_BLOCKS_OBJECT_H

#include "compile/storage.h"

/* Two things that queries read and that only kernels change, named for ondo_access. */
#define ONDO_POPULATION "@number of objects"
#define ONDO_ENABLED "@set of enabled objects"

ondo_value ondo_nearest(ondo_lowering *l, const ondo_script_set *kind);

#endif
