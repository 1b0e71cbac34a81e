/* How a block is defined. This one description gives the Lua spelling, the type checks, the documentation and the
 * random games of the tests.
 *
 *   {"Transform.Move", "(position direction, number speed = 1)", lower_move, .doc = "Moves by ..."}
 *
 * A name is `Space.Name` or `Name`; `:Name` is a method of values and `Owner:Name` a method of the block Owner, both
 * with their receiver as first parameter. A final `.*` takes any key, which comes as a `name` parameter, and `.*=` is
 * an assignment to it.
 *
 * Forms are overloads, separated by `;`, and the first that fits is taken. One with `-> type` is a value, one without
 * a statement. Braces in place of parentheses take one table of options. They may also end a form, as in `(name name,
 * {...})`, and a last option of `blocks` gets the table's items. `x?` is optional, `x = 1` has a default, and `type...
 * x` takes the remaining arguments. Parameter types:
 *
 *   number bool text vector2 vector3 color object   a value of that type
 *   position rotation   whichever the game's space uses
 *   condition           a bool, but not a plain Lua one
 *   vector any          some vector, or any type but a list; all such parameters are made the same type
 *   value               anything that can be shown, each on its own
 *   list item           a list, and a value of its item type
 *   variable            somewhere to write; see ondo_value.storage
 *   name kind           text written in the script; a kind also gives ondo_value.scripts
 *   blocks table function lua   left as nodes for the block to deal with
 *   fixed T             known at load
 *   later T             not computed until the block asks, with ondo_lower_as */
#ifndef ONDO_COMPILE_BLOCK_H
#define ONDO_COMPILE_BLOCK_H

#include <stdbool.h>
#include <stddef.h>

typedef struct ondo_lowering ondo_lowering;
typedef struct ondo_use ondo_use;

typedef enum ondo_role {
  ONDO_ROLE_CODE,       /* a statement or a value */
  ONDO_ROLE_EVENT,      /* becomes a handler with .Do, and also takes .Restart and .SkipWhileBusy */
  ONDO_ROLE_DECLARATION /* takes effect by being written; each modifier changes it rather than making a new one */
} ondo_role;

/* When a handler runs. Within a round of settling the stages come in this order. */
typedef enum ondo_phase {
  ONDO_PHASE_RESUME,
  ONDO_PHASE_EXPIRE, /* actions whose duration is over */
  ONDO_PHASE_RETRY,  /* buffered activations */
  ONDO_PHASE_INPUT,
  ONDO_PHASE_UPDATE,
  ONDO_PHASE_PHYSICS,
  ONDO_PHASE_CONTACT,
  ONDO_PHASE_LATE,
  ONDO_PHASE_SHOW, /* live Draw options, once the tick has settled */
  ONDO_PHASE_QUIT,
  ONDO_PHASE_CALLED, /* no pass: other code runs it, at once */

  /* These follow a reload, or the loading of a save. */
  ONDO_PHASE_MEND, /* the engine's own repairs to what was carried over */
  ONDO_PHASE_RELOADED,
  ONDO_PHASE_LOADED,

  ONDO_PHASE_BIRTH, /* the engine's own preparations for a new object */
  ONDO_PHASE_READY,
  ONDO_PHASE_FIRST_STATE,
  ONDO_PHASE_SPAWNED,
  ONDO_PHASE_MESSAGE,
  ONDO_PHASE_DISABLE,
  ONDO_PHASE_ENABLE,
  ONDO_PHASE_DESTROY,
  ONDO_PHASE_DESTROYED,
  ONDO_PHASE_HISTORY_RECORDED,
  ONDO_PHASE_HISTORY_CHANGED,

  /* These come at the end of a tick, each followed by settling. */
  ONDO_PHASE_BUILD_LOADED,
  ONDO_PHASE_BUILD_REFUSED,
  ONDO_PHASE_TARGET_CHANGED,
  ONDO_PHASE_PART_CORRECT,
  ONDO_PHASE_TARGET_COMPLETE,
  ONDO_PHASE_COUNT
} ondo_phase;

enum ondo_block_flags {
  ONDO_BLOCK_PROPERTY = 1 << 0, /* spelt without a call: Object.None, v.x */
  ONDO_BLOCK_WAITS = 1 << 1,    /* it may suspend its handler */
  ONDO_BLOCK_RUNS_LUA = 1 << 2, /* plain tables among its arguments stay Lua's own, and snippets may follow */
  ONDO_BLOCK_FIRST = 1 << 3,    /* a declaration that the others depend on; there are no layouts yet */
  ONDO_BLOCK_ALWAYS = 1 << 4,   /* an event that is heard while paused */
  ONDO_BLOCK_PRIVATE = 1 << 5,  /* built only by Ondo's own Lua */
  ONDO_BLOCK_NAMED = 1 << 6,    /* a declaration that, as a value, is its name: its first argument */
  ONDO_BLOCK_PRECIOUS = 1 << 7, /* an event that must not be skipped by accident while its handler waits */
  ONDO_BLOCK_CHOOSES = 1 << 8   /* it only gives one of its arguments, so inference sees through it */
};

typedef struct ondo_block {
  const char *name;
  const char *forms;
  /* Emits its code. It runs once for each round of type inference, so it must leave no other trace. For an event it
   * emits the test and calls ondo_handler_fire, and NULL fires on every pass. For a declaration it adds routines. */
  void (*lower)(ondo_lowering *l, ondo_use *use);
  int variant; /* tells apart blocks that share a function */
  const char *doc;
  const char *chain; /* its modifiers, as forms with a name in front */
  ondo_role role;
  ondo_phase phase; /* of an event */
  unsigned flags;
  void (*declare)(ondo_lowering *l, ondo_use *use); /* runs once, before anything is lowered */
  const char *home;                                 /* of an event's value: where it belongs, such as "On.Message" */
  const char *chain_doc; /* a line for each modifier, as in "At: Where it starts.\nInto: ..." */
} ondo_block;

typedef struct ondo_family {
  const char *title;
  const ondo_block *blocks;
  int count;
  /* Optional. The first runs once, after all declarations; the second for each script, after its handlers have been
   * lowered. */
  void (*declared)(ondo_lowering *l);
  void (*lowered)(ondo_lowering *l);
  bool stateless; /* its blocks only compute, so an ONDO_BLOCK_FIRST declaration may use them */
} ondo_family;

#define ONDO_BLOCKS(array) .blocks = (array), .count = (int)(sizeof(array) / sizeof *(array))

#endif
