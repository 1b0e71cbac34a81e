/* What the host provides to scripts by name. Included by ondo.h. */
#ifndef ONDO_SERVICES_H
#define ONDO_SERVICES_H

#include "ondo.h"

#endif
