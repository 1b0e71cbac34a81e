/* A game's objects, as the host makes, reads and drives them. Included by ondo.h.
 *
 * These functions are legal between ticks, between the halves of one, and inside `on_created`, `on_removed` (unless
 * the object is `gone`) and any registered function that is not pure. Inside other callbacks they give
 * ONDO_ERROR_STATE. Each does what the block of the same meaning does. A name that the game or the object lacks, or an
 * object that is gone, is ONDO_ERROR_NOT_FOUND; a value of the wrong type is ONDO_ERROR_TYPE. A call that fails changes
 * nothing.
 * After ondo_quit nothing is spawned, sent or run (ONDO_ERROR_STATE).
 *
 * Lengths are the game's units, and angles are degrees. In 2D x is right and y is up, and a rotation is one angle,
 * anticlockwise. In 3D space is left-handed, with x right, y up and z forward, and a rotation is a quaternion of length
 * 1, as x, y, z, w. Transforms are in world space. */
#include "ondo.h" /* first, since the headers that it includes after this one need these types */

#ifndef ONDO_OBJECTS_H
#define ONDO_OBJECTS_H

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Handles and values ---- */

/* Stands for one object, through reloads too, and is safe to use once that is gone. 0 is none. Loading a save gives
 * every object a new one. After a restore, drop those that `on_removed` named: they may be given out again. */
typedef uint64_t ondo_handle;

/* In place of an object: the world, whose variables are the GVars. */
#define ONDO_GLOBALS ((ondo_handle)2)

typedef enum ondo_variant_type {
  ONDO_VARIANT_NONE,
  ONDO_VARIANT_NUMBER,
  ONDO_VARIANT_BOOL,
  ONDO_VARIANT_TEXT,
  ONDO_VARIANT_VECTOR2,
  ONDO_VARIANT_VECTOR3,
  ONDO_VARIANT_ROTATION, /* in 3D; in 2D a rotation is a number */
  ONDO_VARIANT_COLOR,    /* red, green, blue and alpha, from 0 to 1 */
  ONDO_VARIANT_OBJECT
} ondo_variant_type;

/* A value of any type: `(ondo_variant){ONDO_VARIANT_NUMBER, .number = 5}`. Text that the library gives lives until the
 * world next runs a tick or changes its state as a whole. An object that is gone is stored as None. A rotation is
 * stored with length 1; one that has no length is ONDO_ERROR_ARGUMENT. */
typedef struct ondo_variant {
  ondo_variant_type type;
  union {
    double number;
    bool boolean;
    const char *text;
    double vector[4]; /* a vector, a rotation or a color, from its first component */
    ondo_handle object;
  };
} ondo_variant;

/* A message's field, or a state's argument. */
typedef struct ondo_named_variant {
  ondo_symbol name;
  ondo_variant value;
} ondo_named_variant;

/* ---- Creation and removal ---- */

/* The handle works at once, so set its variables and its transform now: it runs On.Ready when the world next settles.
 * ONDO_ERROR_ROOM if the script is at its Capacity, or the world at its `object_cap`. `object` may be NULL. */
ONDO_API ondo_status ondo_object_spawn(ondo_world *world, ondo_symbol script, ondo_handle *object);
/* It goes, with its children, when the world next settles. ONDO_ERROR_ROOM if too many such requests are waiting. */
ONDO_API ondo_status ondo_object_destroy(ondo_world *world, ondo_handle object);

/* Acts now on the spawns, destructions and messages that are waiting, which a tick does anyway after each phase. Only
 * between ticks. */
ONDO_API ondo_status ondo_world_settle(ondo_world *world);

typedef struct ondo_object_info {
  size_t size; /* set by the caller to sizeof(ondo_object_info) */
  ondo_handle handle;
  uint64_t id; /* rises with creation, and is kept in saves */
  ondo_symbol script;
  uint64_t attachment;
  ondo_handle parent;
  int player; /* from 1 */
  bool enabled;
  bool gone; /* only for `on_removed` */
} ondo_object_info;

ONDO_API ondo_status ondo_object_describe(const ondo_world *world, ondo_handle object, ondo_object_info *info);

/* Keeps a value of the host's with the object, at first 0. It is no part of the state: saves and snapshots lack it. */
ONDO_API ondo_status ondo_object_attach(ondo_world *world, ondo_handle object, uint64_t attachment);

/* At once; On.Enable or On.Disable runs when the world next settles. ONDO_ERROR_ROOM if too many of those wait. */
ONDO_API ondo_status ondo_object_enable(ondo_world *world, ondo_handle object, bool enabled);
/* From 1 to ONDO_MOST_PLAYERS. */
ONDO_API ondo_status ondo_object_set_player(ondo_world *world, ondo_handle object, int player);

/* Every object, Main too, is heard of once as it comes and once as it goes, whatever the cause. Either callback may be
 * NULL. */
typedef struct ondo_listener {
  size_t size; /* sizeof(ondo_listener) */
  void *user;
  /* Just before its On.Ready, or when a load, a restore or an undo has brought it. If memory runs out it
   * comes at the end of a later tick. */
  void (*on_created)(void *user, ondo_world *world, const ondo_object_info *object);
  /* Just after its On.Destroy, while it can still be read. When a load, a reload, a restore or the end of the world has
   * taken it, it is `gone`: only its handle, id, script and attachment are given, and no object may be touched. */
  void (*on_removed)(void *user, ondo_world *world, const ondo_object_info *object);
} ondo_listener;

/* Copies it, in place of any earlier one. ONDO_ERROR_STATE once a game has started. */
ONDO_API ondo_status ondo_listen_to_objects(ondo_world *world, const ondo_listener *listener);

/* ---- Variables ---- */

ONDO_API ondo_status ondo_variable_get(const ondo_world *world, ondo_handle object, ondo_symbol name,
                                       ondo_variant *value);
ONDO_API ondo_status ondo_variable_set(ondo_world *world, ondo_handle object, ondo_symbol name, ondo_variant value);

/* `*count` is the list's length. If that is more than `capacity`, the result is ONDO_ERROR_ROOM. */
ONDO_API ondo_status ondo_list_get(const ondo_world *world, ondo_handle object, ondo_symbol name, ondo_variant *items,
                                   size_t capacity, size_t *count);
/* ONDO_ERROR_ROOM for more items than the list has room for. */
ONDO_API ondo_status ondo_list_set(ondo_world *world, ondo_handle object, ondo_symbol name, const ondo_variant *items,
                                   size_t count);

/* ---- Messages, machines and actions ---- */

/* Fields that are left out have their defaults, and the sender is None. A message that no script sends needs a
 * Message.Declare. An unknown message or field also gives a warning, once. ONDO_ERROR_ROOM at the `message_cap`. */
ONDO_API ondo_status ondo_message_send(ondo_world *world, ondo_handle receiver, ondo_symbol message,
                                       const ondo_named_variant *fields, size_t count);
ONDO_API ondo_status ondo_message_broadcast(ondo_world *world, ondo_symbol message, const ondo_named_variant *fields,
                                            size_t count);
/* For On.DamageTaken. `point` has a component for each of the game's dimensions; NULL for the victim's position. */
ONDO_API ondo_status ondo_object_damage(ondo_world *world, ondo_handle victim, double amount, const double *point);

/* These run the script's blocks before they return, unless blocks that the object's own state or action runs are what
 * called the host: then they join its queue. The object must have settled. */

/* Switches a state machine, or pushes onto a priority machine. */
ONDO_API ondo_status ondo_machine_enter(ondo_world *world, ondo_handle object, ondo_symbol machine, ondo_symbol state,
                                        const ondo_named_variant *arguments, size_t count);
ONDO_API ondo_status ondo_machine_pop(ondo_world *world, ondo_handle object, ondo_symbol machine, ondo_symbol state);
/* The innermost state; 0 while a priority machine is empty. */
ONDO_API ondo_status ondo_machine_current(const ondo_world *world, ondo_handle object, ondo_symbol machine,
                                          ondo_symbol *state);

/* An action that the rules refuse is no failure of the call. */
ONDO_API ondo_status ondo_action_activate(ondo_world *world, ondo_handle object, ondo_symbol action);
ONDO_API ondo_status ondo_action_deactivate(ondo_world *world, ondo_handle object, ondo_symbol action);
ONDO_API ondo_status ondo_action_cancel(ondo_world *world, ondo_handle object, ondo_symbol action);
ONDO_API ondo_status ondo_action_is_active(const ondo_world *world, ondo_handle object, ondo_symbol action,
                                           bool *active);

/* ---- Transforms and variables, in bulk ---- */

/* One member of each element of the host's array, such as `{&entities[0].position, sizeof entities[0]}`. It need not be
 * aligned. A NULL `first` leaves the member out, and a `stride` of 0 means packed. */
typedef struct ondo_strided {
  void *first;
  size_t stride;
} ondo_strided;

/* A position and a scale have a component for each of the game's dimensions. */
typedef struct ondo_transforms {
  size_t size;          /* sizeof(ondo_transforms) */
  bool doubles;         /* or else the components are floats */
  ondo_strided handles; /* of ondo_handle */
  ondo_strided positions, rotations, scales;

  /* Only for reading. */
  ondo_strided attachments; /* of uint64_t */
  /* As they were when the last tick began; blend from them by ondo_tick_fraction. The world keeps them from the first
   * time that they are asked for. Until it has, and for a new or restored object, they equal the present ones. */
  ondo_strided previous_positions, previous_rotations, previous_scales;

  /* Only for importing: the objects and their children jump there, and nothing blends from where they were. */
  bool teleports;
} ondo_transforms;

/* Fills the arrays, handles too, with the settled objects of a script or a tag, or of all scripts if `kind` is 0.
 * `*count` is how many there are; if that is more than `capacity`, the result is ONDO_ERROR_ROOM. */
ONDO_API ondo_status ondo_transforms_export_kind(ondo_world *world, ondo_symbol kind, const ondo_transforms *to,
                                                 size_t capacity, size_t *count);

/* These two go by the `handles` that the host gives, and pass over an element whose handle is 0 or whose object is
 * gone. Importing carries children along. An element with a number that is not finite, or a rotation of length 0, is
 * passed over too, and the result is then ONDO_ERROR_ARGUMENT although the others were imported. */
ONDO_API ondo_status ondo_transforms_export(ondo_world *world, const ondo_transforms *to, size_t count);
ONDO_API ondo_status ondo_transforms_import(ondo_world *world, const ondo_transforms *from, size_t count);

/* One variable of many objects, such as a velocity. */
typedef struct ondo_variables {
  size_t size; /* sizeof(ondo_variables) */
  ondo_symbol name;
  ondo_variant_type type; /* a number, a vector, a rotation or a color */
  bool doubles;           /* or else the components are floats */
  ondo_strided handles, values;
} ondo_variables;

/* These also pass over an object that has no such variable, or one of another type; if no script has it, the result is
 * ONDO_ERROR_NOT_FOUND. Values are copied as they are. */
ONDO_API ondo_status ondo_variables_export(const ondo_world *world, const ondo_variables *to, size_t count);
ONDO_API ondo_status ondo_variables_import(ondo_world *world, const ondo_variables *from, size_t count);

/* ---- What a game declares ---- */

/* Each with what its `script` and its `owner` are. */
typedef enum ondo_declaration_kind {
  ONDO_DECLARED_SCRIPT,
  ONDO_DECLARED_TAG,      /* a script that has it */
  ONDO_DECLARED_VARIABLE, /* its script, or 0 for a GVar */
  ONDO_DECLARED_MACHINE,  /* its script */
  ONDO_DECLARED_STATE,    /* its script and its machine */
  ONDO_DECLARED_ACTION,   /* its script; groups and combos too */
  ONDO_DECLARED_MESSAGE,
  ONDO_DECLARED_MESSAGE_FIELD, /* no script; its message */
  ONDO_DECLARED_INPUT
} ondo_declaration_kind;

typedef struct ondo_declaration {
  size_t size; /* set by the caller to sizeof(ondo_declaration) */
  ondo_declaration_kind kind;
  ondo_symbol name, script, owner;
  ondo_variant_type type; /* of a variable or its items, a field, or an input action's value */
  size_t capacity;        /* of a list; else 0 */
} ondo_declaration;

/* The game's schema, one entry for each index from 0; past the last, ONDO_ERROR_NOT_FOUND. Legal wherever the world has
 * a game. */
ONDO_API ondo_status ondo_declaration_get(const ondo_world *world, size_t index, ondo_declaration *declaration);

#ifdef __cplusplus
}
#endif

#endif
