/* What the scripts' Body declarations say. */
#ifndef ONDO_PHYSICS_MODEL_H
#define ONDO_PHYSICS_MODEL_H

#include "ondo_physics.h"
#include "space/sockets.h"

#define ONDO_BODIES_PART "bodies"

/* A body's fields, beside its transform. */
typedef enum ondo_body_field {
  ONDO_BODY_VELOCITY,
  ONDO_BODY_SPIN,
  ONDO_BODY_FORCE, /* gathered for the next step */
  ONDO_BODY_TORQUE,
  /* Where the last step left a kinematic body, if it took part as one. */
  ONDO_BODY_WAS_KINEMATIC,
  ONDO_BODY_LAST_POSITION,
  ONDO_BODY_LAST_ROTATION,
  ONDO_BODY_FIELDS
} ondo_body_field;

/* One script's. */
typedef struct ondo_body_model {
  bool declared;
  ondo_where where;
  ondo_body_desc desc;            /* as far as all its objects agree */
  const ondo_script_set *ignores; /* NULL for none */
  int columns[ONDO_BODY_FIELDS];
} ondo_body_model;

typedef struct ondo_body_models {
  double gravity[3];
  const ondo_sockets *sockets; /* NULL unless some body has one */
  ondo_body_model by_script[];
} ondo_body_models;

#endif
