/* What a game shows, plays and rumbles, as plain tables. */
#include "module.h"

static const char *asset_path(const ondo_world *world, int asset) {
  const ondo_asset *assets;
  size_t count = 0;
  ondo_asset_list(world, &assets, &count);
  return asset >= 0 && (size_t)asset < count ? assets[asset].path : NULL;
}

static void set_color(lua_State *L, const char *name, const uint8_t *color) {
  static const char *const parts[] = {"r", "g", "b", "a"};
  lua_createtable(L, 0, 4);
  for (int i = 0; i < 4; i++) ONDO_FIELD(L, number, parts[i], color[i] / 255.0);
  lua_setfield(L, -2, name);
}

static void push_draw(lua_State *L, const ondo_world *world, const ondo_draw *draw) {
  static const char *const shapes[] = {"circle", "box", "sprite", "text"};
  lua_createtable(L, 0, 16);
  ONDO_FIELD(L, string, "shape", shapes[draw->shape]);
  ONDO_FIELD(L, boolean, "on_screen", draw->on_screen);
  ONDO_FIELD(L, boolean, "additive", draw->additive);
  ONDO_FIELD(L, number, "x", draw->x);
  ONDO_FIELD(L, number, "y", draw->y);
  ONDO_FIELD(L, number, "width", draw->width);
  ONDO_FIELD(L, number, "height", draw->height);
  ONDO_FIELD(L, number, "angle", draw->angle);
  ONDO_FIELD(L, number, "layer", draw->layer);
  set_color(L, "color", draw->color);
  if (draw->shape == ONDO_SHAPE_SPRITE) {
    ONDO_FIELD(L, string, "asset", asset_path(world, draw->asset));
    ONDO_FIELD(L, integer, "columns", draw->columns);
    ONDO_FIELD(L, integer, "rows", draw->rows);
    ONDO_FIELD(L, integer, "frame", draw->frame);
    ONDO_FIELD(L, boolean, "flip_x", draw->flip_x);
    ONDO_FIELD(L, boolean, "flip_y", draw->flip_y);
    ONDO_FIELD(L, boolean, "smooth", draw->smooth);
  } else if (draw->shape == ONDO_SHAPE_TEXT) {
    ONDO_FIELD(L, string, "asset", asset_path(world, draw->asset));
    ONDO_FIELD(L, string, "text", draw->text);
    ONDO_FIELD(L, number, "align_x", draw->align_x);
    ONDO_FIELD(L, number, "align_y", draw->align_y);
  } else {
    ONDO_FIELD(L, number, "corner", draw->corner);
    ONDO_FIELD(L, number, "outline", draw->outline);
    ONDO_FIELD(L, number, "softness", draw->softness);
  }
}

static ondo_status picture(lua_State *L, ondo_world *world) {
  ondo_picture seen = {sizeof seen};
  const ondo_status status = ondo_picture_get(world, luaL_checknumber(L, 2), &seen);
  if (status != ONDO_OK) return status;
  lua_createtable(L, 0, 5);
  ONDO_FIELD(L, number, "camera_x", seen.camera_x);
  ONDO_FIELD(L, number, "camera_y", seen.camera_y);
  ONDO_FIELD(L, number, "pixels_per_unit", seen.pixels_per_unit);
  set_color(L, "background", seen.background);
  lua_createtable(L, (int)seen.count, 0);
  for (size_t i = 0; i < seen.count; i++) {
    push_draw(L, world, &seen.draws[i]);
    lua_rawseti(L, -2, (lua_Integer)i + 1);
  }
  lua_setfield(L, -2, "draws");
  return ONDO_OK;
}

static ondo_status assets(lua_State *L, ondo_world *world) {
  static const char *const kinds[] = {"image", "font", "sound", "music"};
  const ondo_asset *all;
  size_t count = 0;
  const ondo_status status = ondo_asset_list(world, &all, &count);
  lua_createtable(L, (int)count, 0);
  for (size_t i = 0; i < count; i++) {
    lua_createtable(L, 0, 4);
    ONDO_FIELD(L, string, "kind", kinds[all[i].kind]);
    ONDO_FIELD(L, string, "path", all[i].path);
    ONDO_FIELD(L, string, "file", all[i].file);
    ONDO_FIELD(L, integer, "line", all[i].line);
    lua_rawseti(L, -2, (lua_Integer)i + 1);
  }
  return status;
}

static void push_sound(lua_State *L, const ondo_world *world, const ondo_sound *sound) {
  lua_createtable(L, 0, 4);
  ONDO_FIELD(L, string, "asset", asset_path(world, sound->asset));
  ONDO_FIELD(L, number, "volume", sound->volume);
  ONDO_FIELD(L, number, "pitch", sound->pitch);
  ONDO_FIELD(L, number, "pan", sound->pan);
}

static ondo_status take_sounds(lua_State *L, ondo_world *world) {
  ondo_sound sound;
  lua_newtable(L);
  for (int i = 1; ondo_sound_take(world, &sound); i++) {
    push_sound(L, world, &sound);
    lua_rawseti(L, -2, i);
  }
  return ONDO_OK;
}

static ondo_status music(lua_State *L, ondo_world *world) {
  ondo_sound sound;
  if (ondo_music_get(world, &sound)) push_sound(L, world, &sound);
  return ONDO_OK;
}

static ondo_status take_rumbles(lua_State *L, ondo_world *world) {
  ondo_rumble rumble;
  lua_newtable(L);
  for (int i = 1; ondo_input_take_rumble(world, &rumble); i++) {
    lua_createtable(L, 0, 4);
    ONDO_FIELD(L, integer, "pad", rumble.pad);
    ONDO_FIELD(L, number, "low", rumble.low);
    ONDO_FIELD(L, number, "high", rumble.high);
    ONDO_FIELD(L, number, "seconds", rumble.seconds);
    lua_rawseti(L, -2, i);
  }
  return ONDO_OK;
}

const ondo_method ondo_present_methods[] = {
    {"picture", picture},           {"assets", assets},
    {"take_sounds", take_sounds},   {"music", music},
    {"take_rumbles", take_rumbles}, {NULL},
};
