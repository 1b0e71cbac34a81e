/* What the player's drawing and sound do that no single run of the command shows. */
#include "console.h"
#include "show/mixer.h"
#include "show/paint.h"
#include "show/stage.h"
#include "show/text.h"

#include "unit.h"

#include <float.h>
#include <unistd.h>

extern const unsigned char default_font[];
extern const size_t default_font_size;

static const uint32_t red = 0xffff0000U, green = 0xff00ff00U, magenta = 0xffff00ffU, black = 0xff000000U;
static const ondo_game_info game = {.width = 80, .height = 80};

/* ---- A console that counts, and a game in a temporary folder ---- */

static int warnings;

void console_report(ondo_severity severity, const char *file, int line, const char *format, ...) {
  (void)file, (void)line, (void)format;
  warnings += severity == ONDO_WARNING;
}

bool console_error(const char *format, ...) {
  fail_msg("%s", format);
  return false;
}

bool console_check(ondo_status status, const char *attempt) {
  return status == ONDO_OK || console_error("%s", attempt);
}

typedef struct rig {
  char folder[32];
  ondo_world *world;
  assets *assets;
  painter *painter;
} rig;

static int set_up(void **fixture) {
  rig *r = *fixture = calloc(1, sizeof *r);
  *r = (rig){"/tmp/ondo-show-XXXXXX", .painter = painter_create(NULL)};
  return !mkdtemp(r->folder) || chdir(r->folder) ||
         ondo_world_create(&(ondo_world_desc){sizeof(ondo_world_desc)}, &r->world);
}

static int tear_down(void **fixture) {
  rig *r = *fixture;
  painter_destroy(r->painter);
  assets_free(r->assets);
  ondo_world_destroy(r->world);
  static const char *const names[] = {"main.lua", "a.bmp", "b.bmp", "a.wav"};
  for (size_t i = 0; i < SDL_arraysize(names); i++) remove(names[i]);
  const int status = chdir("/") || rmdir(r->folder);
  free(r);
  return status;
}

/* By renaming, so that the file is another however soon it follows the one before. */
static void write_file(const char *name, const void *bytes, size_t size) {
  FILE *file = fopen("new", "wb");
  assert_int_equal(fwrite(bytes, 1, size, file), size);
  assert_int_equal(fclose(file) || rename("new", name), 0);
}

static void write_image(const char *name, uint32_t color) {
  SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, 4, 4, 32, SDL_PIXELFORMAT_RGB888);
  SDL_FillRect(surface, NULL, color);
  assert_int_equal(SDL_SaveBMP(surface, "new") || rename("new", name), 0);
  SDL_FreeSurface(surface);
}

/* Eight frames of one value. */
static void write_sound(int16_t value) {
  char bytes[60] = "RIFF\x34\0\0\0WAVEfmt \x10\0\0\0\1\0\1\0\x44\xac\0\0\x88\x58\1\0\2\0\x10\0data\x10\0\0";
  for (int i = 44; i < 60; i++) bytes[i] = (char)(value >> i % 2 * 8);
  write_file("a.wav", bytes, sizeof bytes);
}

/* These two give the number of warnings. */
static int refresh(rig *r) {
  warnings = 0;
  assert_true(assets_refresh(&r->assets, r->world));
  return warnings;
}

static int load(rig *r, const char *source) {
  write_file("main.lua", source, strlen(source));
  assert_int_equal(ondo_load(r->world, "main.lua"), ONDO_OK);
  return refresh(r);
}

static uint32_t paint_under(rig *r, overlay above) {
  ondo_picture picture = {sizeof picture};
  assert_int_equal(ondo_picture_get(r->world, 1, &picture), ONDO_OK);
  assert_true(painter_paint(r->painter, r->assets, &game, &picture, above));
  return bitmap_row(painter_pixels(r->painter), 41)[41];
}

static uint32_t paint_centre(rig *r) { return paint_under(r, (overlay){0}); }

/* ---- Assets ---- */

static void an_image_follows_its_file(void **fixture) {
  rig *r = *fixture;
  assert_int_equal(load(r, "Draw.Sprite { image = 'a.bmp' }"), 1);
  assert_int_equal(refresh(r), 0);
  assert_int_equal(paint_centre(r), magenta);

  const uint32_t colors[] = {red, green};
  for (int i = 0; i < 2; i++) {
    write_image("a.bmp", colors[i]);
    assert_int_equal(refresh(r), 0);
    assert_int_equal(paint_centre(r), colors[i]);
  }
  for (int i = 0; i < 2; i++) {
    write_file("a.bmp", "broken", 6);
    assert_int_equal(refresh(r), 1);
    assert_int_equal(refresh(r), 0);
    assert_int_equal(paint_centre(r), magenta);
  }
}

static uint32_t owner_of(rig *r, const char *path) {
  const ondo_asset *listed;
  size_t count;
  assert_int_equal(ondo_asset_list(r->world, &listed, &count), ONDO_OK);
  int index = 0;
  while (strcmp(listed[index].path, path) != 0) index++;
  return assets_sheet(r->assets, index, 1, 1)->owner;
}

static void a_reload_keeps_what_has_not_changed(void **fixture) {
  rig *r = *fixture;
  write_image("a.bmp", red);
  write_image("b.bmp", green);
  assert_int_equal(load(r, "Audio.Sound('S', 'absent.wav') Draw.Sprite { image = 'a.bmp' }"), 1);
  assert_int_equal(paint_centre(r), red);
  const uint32_t owner = owner_of(r, "a.bmp");

  assert_int_equal(load(r, "Draw.Sprite { image = 'b.bmp', layer = 1 }\n"
                           "Draw.Sprite { image = 'a.bmp' } Audio.Sound('S', 'absent.wav')"),
                   0);
  assert_int_equal(paint_centre(r), green);
  assert_int_equal(owner_of(r, "a.bmp"), owner);
}

static void a_sheet_is_warned_of_again_after_an_edit_that_gets_it_wrong(void **fixture) {
  rig *r = *fixture;
  write_image("a.bmp", red);
  const int columns[] = {5, 5, 4, 6}, expected[] = {1, 0, 0, 1};
  for (int i = 0; i < 4; i++) {
    char source[64];
    snprintf(source, sizeof source, "Draw.Sprite { image = 'a.bmp', columns = %d }", columns[i]);
    load(r, source);
    assert_int_equal(paint_centre(r), columns[i] == 4 ? red : magenta);
    assert_int_equal(warnings, expected[i]);
  }
}

/* ---- Sound ---- */

static int render_frames(mixer *m, int count) {
  int16_t frame[1][2] = {{0}};
  for (int i = 0; i < count; i++) mixer_render(m, frame, 1);
  return frame[0][0];
}

static void what_is_playing_outlives_its_file(void **fixture) {
  rig *r = *fixture;
  write_sound(1000);
  assert_int_equal(load(r, "Audio.Music('M', 'a.wav')"), 0);
  const ondo_sound plain = {0, 1, 1};
  mixer m = {0};
  mixer_play(&m, assets_recording(r->assets, 0), &plain);
  mixer_set_music(&m, assets_recording(r->assets, 0), &plain);
  mixer_settle(&m);

  write_sound(5000);
  assert_int_equal(refresh(r), 0);
  mixer_set_music(&m, assets_recording(r->assets, 0), &plain);
  assert_int_equal(render_frames(&m, 1), 2000);
  assert_in_range(render_frames(&m, FRAMES_PER_SECOND / 4), 2990, 3010);
  assert_int_equal(load(r, ""), 0);
  assert_int_equal(render_frames(&m, FRAMES_PER_SECOND / 2), 5000);
  mixer_clear(&m);
}

TEST(pausing_holds_sounds_and_drops_new_ones) {
  recording *beep = recording_of_beep();
  mixer m = {0};
  mixer_play(&m, beep, &(ondo_sound){0, 1, 1});
  mixer_settle(&m);
  m.paused = true;
  mixer_play(&m, beep, &(ondo_sound){0, 1, 2});
  assert_int_equal(beep->holders, 2);
  render_frames(&m, FRAMES_PER_SECOND / 50);
  for (size_t i = 0; i < beep->length; i++) assert_int_equal(render_frames(&m, 1), 0);

  m.paused = false;
  int heard = 0;
  for (size_t i = 0; i < beep->length; i++) heard += render_frames(&m, 1) != 0;
  assert_in_range(heard, beep->length * 8 / 10, beep->length);
  mixer_settle(&m);
  assert_int_equal(beep->holders, 1);
  recording_release(beep);
}

/* ---- Drawing ---- */

static ondo_draw label(const char *text, float size) {
  return (ondo_draw){ONDO_SHAPE_TEXT, true, .height = size, .color = {0, 255, 0, 255}, .asset = -1, .text = text};
}

static void an_overlay_lies_on_top_and_text_fits_its_measure(void **fixture) {
  rig *r = *fixture;
  load(r, "Draw.Box { screen = 'top-left', size = 200, color = '#f00', layer = 1e9 }");
  ondo_draw draws[] = {{ONDO_SHAPE_BOX, true, .color = {0, 0, 0, 255}}, label("Hg HH\xff H", 20)};
  draws[1].width = 60;
  const SDL_FPoint size = text_measure(r->assets, &draws[1]);
  assert_float_equal(size.y, 3 * 1.164 * 20, 0.1);
  assert_float_equal(size.x, (2 * 0.837 + 1.113) * 20, 0.1);
  draws[0].x = (draws[0].width = size.x) / 2;
  draws[0].y = (draws[0].height = size.y) / 2;
  paint_under(r, (overlay){draws, 2});

  int greens = 0;
  for (int y = 0; y < game.height; y++) {
    for (int x = 0; x < game.width; x++) {
      const uint32_t pixel = bitmap_row(painter_pixels(r->painter), y)[x];
      const bool inside = x + 0.5 < size.x && y + 0.5 < size.y;
      if (inside ? (pixel | green) != green : pixel != red) fail_msg("(%d, %d) is %x", x, y, pixel);
      greens += pixel == green;
    }
  }
  assert_true(greens > 200);
  assert_int_equal(bitmap_row(painter_pixels(r->painter), 0)[0], black);
}

TEST(kerning_needs_no_kern_table) {
  unsigned char *bytes = memcpy(malloc(default_font_size), default_font, default_font_size), *tag = bytes + 12;
  while (memcmp(tag, "kern", 4) != 0) tag += 16;
  tag[3] = 'o';
  font *f = font_open(bytes, default_font_size, OWNER_FIRST_ASSET);
  assert_float_equal(font_kerning(f, 'A', 'V'), SDL_TTF_VERSION_ATLEAST(2, 20, 0) ? -0.068 : 0, 0.001);
  assert_float_equal(font_kerning(f, 'f', 'i'), 0, 0);
  font_close(f);
  free(bytes);
}

/* It has nothing to draw on, so it must never end a batch. */
static stage *create_stage(rig *r) {
  stage *s = calloc(1, sizeof *s);
  s->assets = r->assets;
  s->largest_texture = LARGEST_IMAGE;
  s->zoom = s->unit = 1;
  atlas_init(&s->atlas);
  mesh_begin(&s->mesh, NULL, NULL, (SDL_Rect){0, 0, 100, 100});
  return s;
}

static void free_stage(stage *s) {
  atlas_clear(&s->atlas);
  free(s);
}

static void shapes_text_and_smooth_sprites_share_a_batch(void **fixture) {
  rig *r = *fixture;
  write_image("a.bmp", red);
  load(r, "Draw.Sprite { image = 'a.bmp' }");
  stage *s = create_stage(r);
  ondo_draw text = label("i", 10),
            draw = {.on_screen = true, .x = 50, .y = 50, .width = 9, .height = 9, .smooth = true};
  text.x = text.y = 50;
  for (int i = 0; i < 5000; i++) {
    mesh_set_color(&s->mesh, text.color, i % 2);
    for (draw.shape = ONDO_SHAPE_CIRCLE; draw.shape <= ONDO_SHAPE_BOX; draw.shape++) shape_paint(s, &draw);
    sprite_paint(s, &draw);
    text_paint(s, &text);
  }
  assert_int_equal(s->mesh.count, 5000 * 4 * 6);
  assert_int_equal(s->atlas.patches.count, 3);
  free_stage(s);
}

static void a_size_that_is_tweened_needs_few_glyphs(void **fixture) {
  rig *r = *fixture;
  load(r, "");
  stage *s = create_stage(r);
  for (int i = 0; i < 2000; i++) {
    const ondo_draw text = label("A", 10 + (float)i / 50);
    text_paint(s, &text);
  }
  assert_in_range(s->atlas.patches.count, 30, 40);
  free_stage(s);
}

TEST(the_atlas_drops_the_oldest_but_nothing_in_view) {
  atlas a;
  atlas_init(&a);
  const table_key kept = {{OWNER_DISC}};
  atlas_add(&a, kept, 1000, 1000, true);
  for (uint32_t i = 1; i <= 400; i++) {
    a.frame++;
    assert_non_null(atlas_find(&a, kept));
    assert_non_null(atlas_add(&a, (table_key){{OWNER_DISC, i}}, i % 2 ? 600 : 900, 600, true));
    assert_true(a.bytes <= (size_t)96 << 20);
  }
  assert_null(atlas_find(&a, (table_key){{OWNER_DISC, 1}}));
  assert_non_null(atlas_find(&a, (table_key){{OWNER_DISC, 398}}));
  atlas_clear(&a);
  assert_int_equal(a.bytes, 0);
}

static float any_number(uint64_t *seed) {
  static const float odd[] = {0, 0, 1, 90, 0.5f, -3, FLT_MIN, 1e-20f, 1e-4f, 1e6f, 1e12f, -1e12f, FLT_MAX, -FLT_MAX};
  if (random_below(seed, 3)) return (float)random_between(seed, 0, 80);
  return odd[random_below(seed, SDL_arraysize(odd))];
}

/* The sanitizers watch over the rest. */
static void any_finite_draw_leaves_the_picture_opaque(void **fixture) {
  rig *r = *fixture;
  write_image("a.bmp", red);
  load(r, "Draw.Sprite { image = 'a.bmp' }");
  uint64_t seed = 1;
  for (int round = 0; round < 4000; round++) {
    ondo_draw d = {(ondo_shape)(round % 4), .color = {200, 100, 50, 200}, .text = "i j\n\t"};
    float *const numbers[] = {&d.x, &d.y, &d.width, &d.height, &d.angle, &d.corner, &d.outline, &d.softness};
    for (size_t i = 0; i < SDL_arraysize(numbers); i++) *numbers[i] = any_number(&seed);
    bool *const flags[] = {&d.on_screen, &d.additive, &d.flip_x, &d.flip_y, &d.smooth};
    for (size_t i = 0; i < SDL_arraysize(flags); i++) *flags[i] = random_below(&seed, 2);
    int *const counts[] = {&d.asset, &d.columns, &d.rows, &d.frame};
    for (size_t i = 0; i < SDL_arraysize(counts); i++) *counts[i] = random_below(&seed, 4) - 1;
    const ondo_picture picture = {sizeof picture, d.x, d.y, fabsf(any_number(&seed)), .draws = &d, .count = 1};
    assert_true(painter_paint(r->painter, r->assets, &game, &picture, (overlay){0}));
    uint32_t common = UINT32_MAX;
    for (int i = 0; i < game.width * game.height; i++) common &= painter_pixels(r->painter)->pixels[i];
    assert_int_equal(common >> 24, 255);
  }
}

#define WITH_RIG(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
  const struct CMUnitTest tests[] = {
      WITH_RIG(an_image_follows_its_file),
      WITH_RIG(a_reload_keeps_what_has_not_changed),
      WITH_RIG(a_sheet_is_warned_of_again_after_an_edit_that_gets_it_wrong),
      WITH_RIG(what_is_playing_outlives_its_file),
      cmocka_unit_test(pausing_holds_sounds_and_drops_new_ones),
      WITH_RIG(an_overlay_lies_on_top_and_text_fits_its_measure),
      cmocka_unit_test(kerning_needs_no_kern_table),
      WITH_RIG(shapes_text_and_smooth_sprites_share_a_batch),
      WITH_RIG(a_size_that_is_tweened_needs_few_glyphs),
      cmocka_unit_test(the_atlas_drops_the_oldest_but_nothing_in_view),
      WITH_RIG(any_finite_draw_leaves_the_picture_opaque),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
