/* Parents and children.
 *
 * Every object's columns hold its world pose, so nothing else need know of the hierarchy. A table has a link for each
 * child, which remembers both poses as they last were. After a pass, a child that differs from that has moved itself,
 * and gets a new place within its parent; a child whose parent differs is carried along. */
#ifndef ONDO_SPACE_HIERARCHY_H
#define ONDO_SPACE_HIERARCHY_H

#include "space/frame.h"

/* Adds the table and each script's columns, unless the game has them. */
void ondo_hierarchy_declare(ondo_settings *settings, ondo_arena *arena);

static inline bool ondo_hierarchy_in_use(const ondo_runtime *runtime) {
  return runtime->settings->link_table && runtime->state.pools[runtime->settings->link_table].count;
}

typedef struct ondo_adoption {
  double child, parent; /* with no parent, the child is only let go */
  double name;          /* for ondo_hierarchy_child; the empty text for its script's */
  ondo_pose child_pose, parent_pose;
  bool local; /* `child_pose` is within the parent, and the child is moved there */
} ondo_adoption;

/* One that would make a circle is refused, with a warning. */
void ondo_hierarchy_adopt(ondo_runtime *runtime, const ondo_adoption *adoption, ondo_where where);
/* Lets go of an object's parent, and of its children, whose end is requested. */
void ondo_hierarchy_remove(ondo_runtime *runtime, double handle);

/* These give handles, 0 for none. */
double ondo_hierarchy_parent(const ondo_runtime *runtime, double handle);
/* The one of that name that has been its child the longest. */
double ondo_hierarchy_child(const ondo_runtime *runtime, double handle, double name);
double ondo_hierarchy_first_child(const ondo_runtime *runtime, double handle);
double ondo_hierarchy_next_sibling(const ondo_runtime *runtime, double handle);

/* The next after `at` in a walk of the descendants of `top`, parents first; it passes over those of `at` unless it
 * `descends`. */
double ondo_hierarchy_next_within(const ondo_runtime *runtime, double top, double at, bool descends);

/* An object's link as plain cells: these, and then three poses. All are zero if it has no parent. */
enum {
  ONDO_LINK_PARENT,
  ONDO_LINK_NAME,
  ONDO_LINK_LOCAL,
  ONDO_MOST_LINK_CELLS = ONDO_LINK_LOCAL + 3 * ONDO_MOST_POSE_CELLS
};
static inline int ondo_link_width(int dimensions) { return ONDO_LINK_LOCAL + 3 * ondo_pose_width(dimensions); }
void ondo_hierarchy_read_link(const ondo_runtime *runtime, double handle, double *cells);
/* It is let go if that parent is gone, or would make a circle. False if memory ran out. */
bool ondo_hierarchy_write_link(ondo_runtime *runtime, double handle, const double *cells);
/* For an object whose row was copied from an earlier time: it has no parent and no children. */
void ondo_hierarchy_reset(ondo_runtime *runtime, double handle);

/* Carries every child along with its parent. */
void ondo_hierarchy_follow(ondo_runtime *runtime);
/* The same, where only objects of this script and of the `others` can have moved; NULL stands for any. */
void ondo_hierarchy_follow_scripts(ondo_runtime *runtime, int script, const ondo_script_set *others);
/* Only this object and its descendants. */
void ondo_hierarchy_follow_from(ondo_runtime *runtime, double top);
/* Where an object will be after that, as far as `viewer`, which is at `viewer_pose`, can tell in the present pass. */
ondo_pose ondo_hierarchy_foresee(const ondo_runtime *runtime, const ondo_slot *object, double viewer,
                                 const ondo_pose *viewer_pose);

/* For a state from elsewhere, in a game that has the table. */
bool ondo_hierarchy_is_sound(const ondo_settings *settings, const ondo_state *state);
/* Drops the links of objects that are gone, and asks their children to go too. False if memory ran out. */
bool ondo_hierarchy_repair(const ondo_settings *settings, ondo_state *state);

#endif
