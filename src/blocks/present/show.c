#include "blocks/present/show.h"

#include "present/bursts.h"
#include "present/marks.h"

ondo_show *ondo_show_of(ondo_lowering *l) {
  ondo_compiler *compiler = l->compiler;
  ondo_show *show = ondo_part_need(compiler, ONDO_PRESENT_PART, sizeof *show);
  if (show->scripts) return show;
  show->width = compiler->program->width;
  show->height = compiler->program->height;
  show->by_name.arena = compiler->arena;
  show->scripts = ONDO_NEW(compiler->arena, ondo_script_columns, ONDO_LENGTH(compiler->scripts));
  return show;
}

ondo_scenery *ondo_scenery_of(ondo_lowering *l) { return ondo_part_need(l->compiler, "scenery", sizeof(ondo_scenery)); }

void ondo_show_lay_out(ondo_lowering *l) {
  ondo_show *show = ondo_show_of(l);
  ondo_schema *schema = &l->compiler->program->settings.schema;
  ondo_camera_declare(show, schema, l->compiler->arena);
  ondo_mixer_declare(show, schema, l->compiler->arena);
  ondo_bursts_declare(show, schema, l->compiler->arena);
  ondo_marks_declare(show, schema, l->compiler->arena);
}

void ondo_show_finish_script(ondo_lowering *l) { ondo_show_of(l)->scenery = ondo_scenery_of(l); }

/* ---- Assets ---- */

/* Without `.` and doubled slashes, so that one file is one asset. NULL if it might lead out of the game's folder. */
static const char *plain_path(ondo_arena *arena, const char *path) {
  if (*path == '/' || strpbrk(path, "\\:") || strlen(path) != ondo_text_length(path)) return NULL;
  char *plain = ONDO_NEW(arena, char, strlen(path) + 1), *end = plain;
  for (size_t length; *path; path += length + (path[length] == '/')) {
    length = strcspn(path, "/");
    if (length == 2 && !strncmp(path, "..", 2)) return NULL;
    if (!length || (length == 1 && *path == '.')) continue;
    if (end > plain) *end++ = '/';
    end = (char *)memcpy(end, path, length) + length;
  }
  return *plain ? plain : NULL;
}

int ondo_asset_need(ondo_lowering *l, ondo_asset_kind kind, const ondo_node *path) {
  ondo_compiler *compiler = l->compiler;
  ondo_show *show = ondo_show_of(l);
  const char *plain = plain_path(compiler->scratch, path->text);
  if (!plain) {
    ONDO_LOWER_ERROR(l, "'%s' is not a file in the game's folder; write a path such as \"art/hero.png\", without '..'",
                     path->text);
    return -1;
  }
  const char *full = ondo_name(compiler, "%s%s", compiler->folder, plain);
  ONDO_EACH (asset, show->assets)
    if (asset->kind == kind && asset->path == full) return (int)(asset - show->assets);
  ONDO_PUSH(compiler->arena, show->assets, (ondo_asset){kind, full, l->where.file, l->where.line});
  return ONDO_LENGTH(show->assets) - 1;
}

/* ---- The picture is flat ---- */

void ondo_flatten(const ondo_value *vector, ondo_place *cells) {
  cells[0] = vector->at[0];
  cells[1] = vector->at[vector->type == ONDO_TYPE_VECTOR3 ? 2 : 1];
}

ondo_value ondo_on_the_ground(ondo_lowering *l, const ondo_place *cells) {
  return ondo_convert(l, (ondo_value){ONDO_TYPE_VECTOR2, .at = {cells[0], cells[1]}},
                      ondo_accepted_type(l, ONDO_ACCEPTS_POSITION), "a point");
}
