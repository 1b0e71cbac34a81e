/* For the families that read or change which objects there are. */
#ifndef ONDO_BLOCKS_OBJECT_H
#define ONDO_BLOCKS_OBJECT_H

/* Two things that queries read and that only kernels change, named for ondo_access. */
#define ONDO_POPULATION "@number of objects"
#define ONDO_ENABLED "@set of enabled objects"

#endif
