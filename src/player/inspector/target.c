#include "inspector/target.h"

#include "console.h"

#include <stdlib.h>
#include <string.h>

/* ---- Scripts ---- */

/* Steps `index` past the next script among the declarations. 0 after the last. */
static ondo_symbol next_script(const ondo_world *world, size_t *index) {
  for (ondo_declaration d = {sizeof d}; ondo_declaration_get(world, (*index)++, &d) == ONDO_OK;)
    if (d.kind == ONDO_DECLARED_SCRIPT) return d.name;
  return 0;
}

static ondo_symbol script_named(const ondo_world *world, const char *name, size_t length) {
  size_t index = 0;
  for (ondo_symbol script; (script = next_script(world, &index));) {
    const char *known = ondo_symbol_name(world, script);
    if (strlen(known) == length && !strncmp(known, name, length)) return script;
  }
  return 0;
}

static bool refuse_script(const ondo_world *world, const char *name, size_t length) {
  enum { MOST_NAMES = 20 };
  blob names = {0};
  size_t index = 0, count = 0;
  for (ondo_symbol script; count <= MOST_NAMES && (script = next_script(world, &index)); count++) {
    const char *known = count < MOST_NAMES ? ondo_symbol_name(world, script) : "...";
    if (count) blob_append_text(&names, ", ");
    blob_append_text(&names, known);
  }
  console_error("there is no script '%.*s' to inspect; the game has %s", (int)length, name,
                names.bytes ? names.bytes : "others");
  blob_free(&names);
  return false;
}

static void aim(target *t, ondo_symbol script, uint64_t id, bool takes_any) {
  *t = (target){script, id, takes_any, .handles = t->handles};
}

bool target_parse(target *t, const ondo_world *world, const char *name) {
  const char *mark = strrchr(name, '#');
  const bool has_id =
      mark && mark[1] && !mark[1 + strspn(mark + 1, "0123456789")] && !script_named(world, name, strlen(name));
  const size_t length = has_id ? (size_t)(mark - name) : strlen(name);
  aim(t, script_named(world, name, length), has_id ? strtoull(mark + 1, NULL, 10) : 0, !has_id);
  return t->script || refuse_script(world, name, length);
}

/* ---- Objects ---- */

const ondo_handle *target_list(target *t, ondo_world *world, ondo_symbol script, size_t *count) {
  static const ondo_handle more[1024];
  for (;;) {
    const size_t room = BLOB_COUNT(&t->handles, ondo_handle);
    const ondo_transforms to = {sizeof to, .handles = {t->handles.bytes}};
    const ondo_status status = ondo_transforms_export_kind(world, script, &to, room, count);
    if (status == ONDO_OK) return BLOB_ITEMS(&t->handles, ondo_handle);
    bool grows = status == ONDO_ERROR_ROOM;
    while (grows && BLOB_COUNT(&t->handles, ondo_handle) < *count) grows = blob_append(&t->handles, more, sizeof more);
    if (grows) continue;
    *count = 0;
    return NULL;
  }
}

/* Zero for an object that is gone. */
static ondo_object_info describe(const ondo_world *world, ondo_handle object) {
  ondo_object_info info = {sizeof info};
  ondo_object_describe(world, object, &info);
  return info;
}

/* The object of the script whose id comes first, counting in `direction` from `id` and round. A tag may have the
 * script's name, so others' objects may be listed too. */
static ondo_object_info first_from(target *t, ondo_world *world, ondo_symbol script, uint64_t id, int direction) {
  size_t count;
  const ondo_handle *objects = target_list(t, world, script, &count);
  ondo_object_info best = {0};
  uint64_t least = UINT64_MAX;
  for (size_t i = 0; i < count; i++) {
    const ondo_object_info each = describe(world, objects[i]);
    const uint64_t distance = direction > 0 ? each.id - id : id - each.id;
    if (each.script != script || distance > least) continue;
    best = each;
    least = distance;
  }
  return best;
}

void target_set(target *t, const ondo_world *world, ondo_handle object) {
  const ondo_object_info info = describe(world, object);
  if (!info.handle) return;
  aim(t, info.script, info.id, false);
  t->handle = object;
}

void target_set_main(target *t) { aim(t, 0, 0, true); }

bool target_follow(target *t, ondo_world *world, ondo_object_info *found) {
  if (!t->script) aim(t, next_script(world, &(size_t){0}), 0, true);
  *found = describe(world, t->handle);
  if (found->id != t->id || found->script != t->script) *found = first_from(t, world, t->script, t->id, 1);
  if (found->id != t->id) *found = t->takes_any ? first_from(t, world, t->script, 0, 1) : (ondo_object_info){0};
  if (found->handle) t->id = found->id;
  t->handle = found->handle;
  return t->handle != 0;
}

void target_step_object(target *t, ondo_world *world, int direction) {
  target_set(t, world, first_from(t, world, t->script, t->id + (uint64_t)direction, direction).handle);
}

void target_step_script(target *t, ondo_world *world, int direction) {
  ondo_handle first = 0, last = 0, before = 0, after = 0;
  bool passed = false;
  size_t index = 0;
  for (ondo_symbol script; (script = next_script(world, &index));) {
    const ondo_handle oldest = first_from(t, world, script, 0, 1).handle;
    if (script == t->script) before = last;
    if (oldest && passed && !after) after = oldest;
    if (oldest && !first) first = oldest;
    if (oldest) last = oldest;
    passed |= script == t->script;
  }
  target_set(t, world, direction > 0 ? (after ? after : first) : (before ? before : last));
}

void target_rank(target *t, ondo_world *world, size_t *rank, size_t *count) {
  size_t listed;
  const ondo_handle *objects = target_list(t, world, t->script, &listed);
  *rank = *count = 0;
  for (size_t i = 0; i < listed; i++) {
    const ondo_object_info each = describe(world, objects[i]);
    *count += each.script == t->script;
    *rank += each.script == t->script && each.id <= t->id;
  }
}

void target_free(target *t) { blob_free(&t->handles); }
