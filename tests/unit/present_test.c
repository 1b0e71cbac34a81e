/* The picture and the sounds, as a host gets them. */
#include "api/world.h"
#include "host.h"

#define assert_near(actual, expected) assert_float_equal(actual, expected, 1e-4)

static ondo_picture picture_at(host *h, double fraction) {
  ondo_picture picture = {sizeof picture};
  assert_ok(ondo_picture_get(h->world, fraction, &picture));
  return picture;
}

static ondo_draw only_draw(host *h, double fraction) {
  ondo_picture picture = picture_at(h, fraction);
  assert_int_equal(picture.count, 1);
  return picture.draws[0];
}

/* A line for each shape: centre, size, angle, layer and colour, and then any text. */
static void assert_drawn(host *h, const char *expected) {
  static const char *const shapes[] = {"circle", "box", "sprite", "text"};
  const ondo_picture picture = picture_at(h, 1);
  char lines[LONGEST_RECORD] = "", line[200];
  for (const ondo_draw *d = picture.draws; d && d < picture.draws + picture.count; d++) {
    snprintf(line, sizeof line, "%s%s %g,%g %gx%g %g %g %02x%02x%02x%02x%s%s", d->on_screen ? "screen " : "",
             shapes[d->shape], d->x + 0.0, d->y + 0.0, d->width, d->height, d->angle + 0.0, d->layer, d->color[0],
             d->color[1], d->color[2], d->color[3], d->text ? " " : "", d->text ? d->text : "");
    record_line(lines, line);
  }
  assert_string_equal(lines, expected);
}

/* ---- Drawing ---- */

TEST(shapes_have_defaults_and_options) {
  host h = {0};
  host_play(&h, "");
  assert_drawn(&h, "");
  host_play(&h, "Draw.Circle {}; Draw.Box {}; Draw.Circle { radius = 2, color = '#4cf8' };"
                "Draw.Box { size = Vector2(3, 4), rotation = 10, color = Color(2, -1, 0.5) };"
                "Draw.Box { visible = false }");
  assert_drawn(&h, "circle 0,0 1x1 0 0 ffffffff\nbox 0,0 1x1 0 0 ffffffff\ncircle 0,0 4x4 0 0 44ccff88\n"
                   "box 0,0 3x4 10 0 ff0080ff\n");
  host_finish(&h);
}

TEST(shapes_follow_the_transform) {
  host h = {0};
  host_play(&h, "for _, flip in ipairs { false, true } do"
                "  Draw.Box { width = 2, offset = Vector2(1, 0), rotation = 10, flipX = flip }"
                "end;"
                "On.Ready().Do(Transform.MoveBy(Vector2(5, 6)), Transform.RotateBy(90), Transform.SetScale(3))");
  assert_drawn(&h, "box 5,9 6x3 100 0 ffffffff\nbox 5,3 6x3 80 0 ffffffff\n");
  host_finish(&h);
}

TEST(a_3d_game_is_seen_from_above) {
  host h = {0};
  host_play(&h, "Game { space = '3d' }; Draw.Box { size = Vector3(1, 9, 2), offset = Vector3(0, 9, 1) };"
                "On.Ready().Do(Transform.MoveBy(Vector3(5, 6, 7)), Transform.RotateBy(90))");
  assert_drawn(&h, "box 6,7 1x2 -90 0 ffffffff\n");
  host_finish(&h);
}

TEST(shapes_come_by_layer_and_the_screen_last) {
  host h = {0};
  host_play(&h, "Draw.Box { screen = 'bottom-right', offset = Vector2(-10, -20), size = 8, layer = -5 };"
                "Draw.Box { layer = 1 }; On.Ready().Do(Transform.MoveBy(Vector2(9, 9)));"
                "Script('Dot', function() Draw.Circle { layer = Transform.Position().x % 2 } end);"
                "On.Ready().Do(For(4).Do(Prefab.Instantiate('Dot').At(Vector2(Loop.Index(), 0))))");
  assert_drawn(&h, "circle 2,0 1x1 0 0 ffffffff\ncircle 4,0 1x1 0 0 ffffffff\nbox 9,9 1x1 0 1 ffffffff\n"
                   "circle 1,0 1x1 0 1 ffffffff\ncircle 3,0 1x1 0 1 ffffffff\nscreen box 1270,700 8x8 0 -5 ffffffff\n");
  host_finish(&h);
}

TEST(live_options_are_as_the_tick_left_them) {
  host h = {0};
  host_play(&h, "Var.r, Var.tint = 1, '#f00';"
                "Draw.Circle { radius = Var.r, color = Var.tint, visible = Time.Tick().IsNot(2) };"
                "On.LateUpdate().Do(Var.r.Increment(), Var.tint.Set('#00f'), Time.Pause())");
  assert_drawn(&h, "circle 0,0 2x2 0 0 ff0000ff\n");
  host_run(&h, 1);
  assert_drawn(&h, "circle 0,0 4x4 0 0 0000ffff\n");
  host_run(&h, 1);
  assert_drawn(&h, "");
  host_finish(&h);
}

TEST(the_disabled_the_destroyed_and_the_lost_are_not_drawn) {
  host h = {0};
  host_play(&h, "Script('Dot', function()"
                "  Var.n = 0; Draw.Circle { radius = Var.n };"
                "  On.Update().Do(If(Var.n.Is(1)).Then(Object.Disable())"
                "    .ElseIf(Var.n.Is(2)).Then(Transform.MoveBy(Vector2(0 / 0, 0)))"
                "    .ElseIf(Var.n.Below(300)).Then(Object.Destroy()))"
                "end);"
                "On.Ready().Do(For(300).Do(Prefab.Instantiate('Dot').With { n = Loop.Index() }))");
  host_run(&h, 1);
  for (int i = 0; i < 2; i++) assert_drawn(&h, "circle 0,0 600x600 0 0 ffffffff\n");
  assert_string_equal(h.diagnostics, "game/main.lua:1: warning: a 'Dot' is not drawn, because its position, rotation "
                                     "or size is not finite\n");
  host_finish(&h);
}

TEST(edges_are_kept_within_the_shape) {
  host h = {0};
  host_play(&h, "Draw.Box { width = 4, height = 2, corner = 9, outline = 0.25, softness = 0 / 0, blend = 'add',"
                "  opacity = 0.5, layer = 1 / 0 }; On.Ready().Do(Transform.SetScale(2))");
  const ondo_draw box = only_draw(&h, 1);
  assert_true(box.corner == 2 && box.outline == 0.5 && box.softness == 0 && box.additive && isfinite(box.layer));
  assert_int_equal(box.color[3], 128);
  host_finish(&h);
}

TEST(lines_and_bars_come_as_boxes) {
  host h = {0};
  host_play(&h, "Draw.Line { to = Vector2(2, 0), width = 0.5 };"
                "Draw.Line { screen = 'top-left', from = Vector2(10, 10), to = Vector2(10, 30), width = 2 };"
                "Draw.Bar { value = 1, max = 4, width = 4.2, height = 0.8, offset = Vector2(0, 1), color = 'red' };"
                "On.Ready().Do(Transform.RotateBy(90), Transform.SetScale(Vector2(-1, 1)))");
  assert_drawn(&h, "box 0,-1 2.5x0.5 -90 0 ffffffff\nbox 0,1 4.2x0.8 0 0 39405cd0\nbox -1.5,1 1x0.6 0 0 ff0000ff\n"
                   "screen box 10,20 22x2 -90 0 ffffffff\n");
  host_finish(&h);
}

TEST(a_backdrop_lags_behind_the_camera_and_repeats) {
  host h = {0};
  host_play(&h, "Draw.Box { width = 20, parallax = 0.25, repeatX = 20 };"
                "On.Ready().Do(Camera.SetPosition(Vector2(1012, 0)))");
  assert_drawn(&h, "box 999,0 20x1 0 0 ffffffff\nbox 1019,0 20x1 0 0 ffffffff\n");
  host_finish(&h);
}

TEST(only_what_is_wholly_out_of_view_is_left_out) {
  host h = {0};
  host_play(&h, "Draw.Box { offset = Vector2(16.4, 0) }; Draw.Box { offset = Vector2(16.6, 0) };"
                "Draw.Box { offset = Vector2(0, -12), width = 8, rotation = 90 };"
                "Draw.Sprite { image = 'wide.png', offset = Vector2(40, 0) };"
                "Draw.Text { text = 'a long way', align = 'left', size = 2, offset = Vector2(-25, 0) }");
  assert_drawn(&h, "box 16.4,0 1x1 0 0 ffffffff\nbox 0,-12 8x1 90 0 ffffffff\nsprite 40,0 0x1 0 0 ffffffff\n"
                   "text -25,0 0x2 0 0 ffffffff a long way\n");
  host_finish(&h);
}

TEST(debug_shapes_last_a_tick_in_front_of_the_world) {
  host h = {0};
  host_play(&h, "Draw.Box { layer = 1e9 }; Draw.Box { screen = 'top-left' };"
                "On.Ready().Do(Debug.DrawLine(Vector2(0, 0), Vector2(2, 0), 'red'),"
                "  Debug.DrawCircle(Vector2(1, 2), 3, 'blue'))");
  assert_drawn(&h, "box 0,0 1x1 0 1e+09 ffffffff\nbox 1,0 2.05x0.05 0 0 ff0000ff\ncircle 1,2 6x6 0 0 0000ffff\n"
                   "screen box 0,0 40x40 0 0 ffffffff\n");
  host_run(&h, 1);
  assert_int_equal(picture_at(&h, 1).count, 2);
  host_finish(&h);
}

/* ---- Sprites, text and assets ---- */

TEST(each_asset_is_listed_once) {
  host h = {0};
  const ondo_asset *assets;
  size_t count;
  host_play(&h, "Audio.Sound('A', 'a.wav'); Audio.Music('B', 'a.wav')\n"
                "Draw.Sprite { image = './art//hero.png' }\n"
                "Draw.Sprite { image = 'art/hero.png' }; Draw.Text { text = 1, font = 'f.ttf' }");
  assert_ok(ondo_asset_list(h.world, &assets, &count));
  assert_int_equal(count, 4);
  assert_true(assets[0].kind == ONDO_ASSET_SOUND && assets[1].kind == ONDO_ASSET_MUSIC);
  const ondo_picture picture = picture_at(&h, 1);
  const ondo_asset *image = &assets[picture.draws[1].asset], *font = &assets[picture.draws[2].asset];
  assert_string_equal(image->path, "game/art/hero.png");
  assert_string_equal(image->file, "game/main.lua");
  assert_true(image->kind == ONDO_ASSET_IMAGE && image->line == 2 && font->kind == ONDO_ASSET_FONT);
  host_finish(&h);
}

TEST(a_sprite_shows_its_frame_or_its_objects) {
  host h = {0};
  host_play(&h, "Animation.Clip('Run', { frames = { 5, 2 }, fps = 30 });"
                "On.After(1 / 60).Do(Animation.Play('Run'));"
                "Draw.Sprite { image = 'a.png', columns = 3, rows = 2, flipY = true, smooth = true };"
                "Draw.Sprite { image = 'a.png', columns = 3, frame = Time.Tick(), flipX = true };"
                "Draw.Sprite { image = 'a.png', columns = 3, frame = Time.Tick() / 0 }");
  static const int animated[] = {0, 4, 4, 1, 1, 4}, counted[] = {2, 0, 1, 2, 0, 1};
  for (int tick = 0; tick < ONDO_COUNT(animated); tick++, host_run(&h, 1)) {
    const ondo_draw *draws = picture_at(&h, 1).draws;
    assert_int_equal(draws[0].frame, animated[tick]);
    assert_int_equal(draws[1].frame, counted[tick]);
    assert_int_equal(draws[2].frame, 0);
    assert_true(draws[0].columns == 3 && draws[0].rows == 2 && draws[0].smooth && !draws[1].smooth);
    assert_true(draws[0].flip_y && !draws[0].flip_x && draws[1].flip_x && !draws[1].flip_y);
  }
  host_finish(&h);
}

TEST(text_stays_upright_and_grows_inwards_from_an_edge) {
  host h = {0};
  host_play(&h,
            "Var.hp = 7; Draw.Text { text = Text('hp ', Var.hp, ' ', Transform.Position()), offset = Vector2(0, 1) };"
            "Draw.Text { text = Object.Self(), screen = 'bottom-right' }; Draw.Text { text = '' };"
            "On.Ready().Do(Transform.MoveBy(Vector2(2, 3)), Transform.RotateBy(90))");
  assert_drawn(&h, "text 2,4 0x0.6 0 0 ffffffff hp 7 (2, 3)\nscreen text 1280,720 0x24 0 0 ffffffff Main\n");
  const ondo_draw *draws = picture_at(&h, 1).draws;
  assert_true(draws[0].align_x == 0.5 && draws[0].align_y == 0.5 && draws[1].align_x == 1 && draws[1].align_y == 1);
  assert_int_equal(draws[0].asset, -1);
  host_finish(&h);
}

#define BAD "\xef\xbf\xbd"

TEST(text_is_made_valid) {
  static const char *const pairs[][2] = {
      {"\\u{e9}\\u{20ac}\\u{10ffff}", "\xc3\xa9\xe2\x82\xac\xf4\x8f\xbf\xbf"},
      {"a\\0z", "a" BAD "z"},
      {"\\x80\\xff", BAD BAD},
      {"\\xc0\\x80", BAD BAD},
      {"\\xe2\\x82", BAD BAD},
      {"\\u{d800}", BAD BAD BAD},
      {"\\u{110000}", BAD BAD BAD BAD},
  };
  host h = {0};
  for (int i = 0; i < ONDO_COUNT(pairs); i++) {
    char game[100];
    snprintf(game, sizeof game, "Draw.Text { text = '%s' }", pairs[i][0]);
    host_play(&h, game);
    assert_string_equal(only_draw(&h, 1).text, pairs[i][1]);
  }
  host_finish(&h);
}

/* ---- Between ticks ---- */

TEST(poses_and_the_camera_blend) {
  host h = {0};
  host_play(&h, "Draw.Box {}; On.Ready().Do(Transform.SetRotation(350), Camera.Follow(Object.Self(), 0));"
                "On.Update().Do(Transform.MoveBy(Vector2(1, 2)), Transform.SetRotation(10), Transform.SetScale(2))");
  host_run(&h, 1);
  const ondo_draw box = only_draw(&h, 0.25);
  assert_true(box.x == 0.25 && box.y == 0.5 && box.angle == -5 && box.width == 1.25);
  assert_true(picture_at(&h, 0.25).camera_x == 0.25 && picture_at(&h, 7).camera_y == 2);
  host_finish(&h);
}

TEST(nothing_smears_or_jitters) {
  static const struct {
    const char *blocks;
    int ticks;
    double x;
  } scenes[] = {
      {"Object.Destroy(dot), Prefab.Instantiate('Dot').At(Vector2(1, 0))", 1, 1},
      {"dot.Do(Transform.SetPosition(Vector2(12, 0)))", 1, 12},
      {"Object.Disable(dot), Wait(0), dot.Do(Transform.MoveBy(Vector2(1, 0))), Object.Enable(dot)", 2, 1},
      {"dot.Do(Transform.Face(Vector2.left), Transform.SetScale(Vector2(-1, 1)))", 1, 0},
      {"Camera.SetPosition(Vector2(1, 0)), Wait(0), Scene.Load('Dot')", 2, 0},
      {"Camera.SetPosition(Vector2(9, 0))", 1, 0},
      {"dot.Do(Transform.MoveBy(Vector2(1, 0))), Camera.Follow(dot), Time.Pause()", 2, 1},
      {"Camera.SetPosition(Vector2(1, 0)), Camera.Follow(dot), Time.Pause()", 2, 0},
      {"dot.Do(Transform.MoveBy(Vector2(1, 0))), Camera.SetPosition(Vector2(2, 0)), Camera.Follow(dot), Time.Freeze(1)",
       2, 1},
  };
  host h = {0};
  for (int i = 0; i < ONDO_COUNT(scenes); i++) {
    char game[600];
    snprintf(game, sizeof game,
             "Script('Dot', function() Draw.Box {} end); local dot = Var.dot;"
             "On.Ready().Do(Prefab.Instantiate('Dot').Into(dot), dot.Do()); On.After(0).Do(%s)",
             scenes[i].blocks);
    host_play(&h, game);
    host_run(&h, scenes[i].ticks);
    const ondo_draw between = only_draw(&h, 0.5), after = only_draw(&h, 1);
    assert_true(between.x == scenes[i].x && between.angle == after.angle && between.width == 1);
    assert_same_double(picture_at(&h, 0.5).camera_x, picture_at(&h, 1).camera_x);
  }
  host_finish(&h);
}

TEST(a_shake_moves_only_the_picture_and_dies_away) {
  host h = {0};
  host_play(&h, "On.Ready().Do(Camera.SetZoom(2), Camera.SetBackground('#123'), Camera.Shake(0.5, 0.1),"
                "  Camera.Shake(0.1, 9)); On.After(0.02).Do(Debug.Log(Camera.Position(), Mouse.WorldPosition()))");
  double farthest = 0;
  for (int tick = 0; tick < 6; tick++, host_run(&h, 1)) farthest = fmax(farthest, fabs(picture_at(&h, 1).camera_x));
  assert_true(farthest > 0.2 && farthest <= 0.5);
  const ondo_picture picture = picture_at(&h, 1);
  assert_true(picture.camera_x == 0 && picture.camera_y == 0 && picture.pixels_per_unit == 80);
  assert_memory_equal(picture.background, "\x11\x22\x33\xff", 4);
  assert_string_equal(h.log, "(0, 0)(-8, 4.5)\n");
  host_finish(&h);
}

/* ---- Effects ---- */

TEST(a_particle_follows_its_effect) {
  host h = {0};
  host_play(&h, "VFX.Effect('Shot', { count = 1, life = 1, speed = 4, spread = 0, gravity = 8, size = 1, endSize = 3,"
                "  color = '#f00', endColor = '#00f', layer = 2 });"
                "On.Ready().Do(VFX.Play('Shot').At(Vector2(1, 1)).Facing(Vector2.left))");
  host_run(&h, 30);
  assert_drawn(&h, "circle -1,0 2x2 0 2 800080ff\n");
  assert_near(only_draw(&h, 0.5).x, -1 + 2.0 / 60);
  host_run(&h, 30);
  assert_drawn(&h, "");
  host_finish(&h);
}

TEST(drag_leads_to_a_halt_or_to_a_steady_fall) {
  host h = {0};
  host_play(&h, "VFX.Effect('Ash', { count = 1, life = 9, speed = 20, spread = 0, gravity = 10, drag = 10 });"
                "On.Ready().Do(VFX.Play('Ash'))");
  host_run(&h, 120);
  assert_near(only_draw(&h, 1).x, 2);
  assert_near(only_draw(&h, 1).y, -1.9);
  host_finish(&h);
}

TEST(a_pause_holds_only_the_effects_from_before_it) {
  host h = {0};
  host_play(&h, "VFX.Effect('Dart', { count = 1, life = 9, speed = 6, spread = 0 });"
                "On.After(0).Do(VFX.Play('Dart'), Time.Pause());"
                "When.Changed(Time.IsPaused()).Do(VFX.Play('Dart'))");
  host_run(&h, 11);
  const ondo_picture picture = picture_at(&h, 0.5);
  assert_near(picture.draws[0].x, 0.1);
  assert_near(picture.draws[1].x, 0.95);
  host_finish(&h);
}

TEST(a_flood_of_effects_keeps_the_latest) {
  host h = {0};
  host_play(&h, "VFX.Effect('Dot', { count = 1, speed = 0 }); Script('Next');"
                "On.Ready().Do(For(5000).Do(VFX.Play('Dot').At(Vector2(Loop.Index() / 1000, 0))));"
                "On.Update().Do(Scene.Load('Next'))");
  const ondo_picture picture = picture_at(&h, 1);
  assert_in_range(picture.count, 768, 1024);
  assert_near(picture.draws[picture.count - 1].x, 5);
  host_run(&h, 1);
  assert_drawn(&h, "");
  host_finish(&h);
}

TEST(an_undeclared_effect_is_magenta) {
  host h = {0};
  assert_ok(host_load(&h, "On.Ready().Do(VFX.Play('Boom'))"));
  const ondo_picture picture = picture_at(&h, 1);
  assert_int_equal(picture.count, 12);
  assert_memory_equal(picture.draws[0].color, "\xff\0\xff\xff", 4);
  host_finish(&h);
}

/* ---- Sound ---- */

static ondo_sound take(host *h) {
  ondo_sound sound;
  assert_true(ondo_sound_take(h->world, &sound));
  return sound;
}

TEST(sounds_are_mixed_and_panned) {
  host h = {0};
  host_play(&h, "Audio.Sound('A', 'a.wav', { volume = 0.5, pitch = 2 }); Audio.Sound('B', 'b.wav', { vary = 0.1 });"
                "On.Ready().Do(Audio.Play('A').Volume(0.5).Pitch(1.5).At(Vector2(-8, 0)), Audio.SetVolume(0.5),"
                "  Audio.SetSoundVolume(0.5), For(100).Do(Audio.Play('B')))");
  ondo_sound sound = take(&h);
  assert_true(sound.asset == 0 && sound.volume == 0.25 && sound.pitch == 3 && sound.pan == -0.5);
  for (int i = 0; i < 4; i++) {
    const float before = sound.pitch;
    sound = take(&h);
    assert_true(sound.asset == 1 && sound.volume == 0.25 && sound.pan == 0);
    assert_true(sound.pitch != before && fabs(sound.pitch - 1.0) <= 0.1);
  }
  assert_false(ondo_sound_take(h.world, &sound));
  host_finish(&h);
}

TEST(only_the_latest_sounds_are_kept) {
  host h = {0};
  host_play(&h, "Audio.Sound('A', 'a.wav'); On.Update().Do(Audio.Play('A').Volume(Time.Tick() / 128))");
  host_run(&h, 100);
  for (int tick = 37; tick <= 100; tick++) assert_near(take(&h).volume, tick / 128.0);
  assert_false(ondo_sound_take(h.world, &(ondo_sound){0}));
  host_finish(&h);
}

TEST(music_outlasts_a_scene_and_follows_the_volume) {
  host h = {0};
  ondo_sound music;
  host_play(&h, "Audio.Sound('A', 'a.wav'); Audio.Music('Tune', 't.ogg', { volume = 0.5 }); Script('Next');"
                "On.After(0).Do(Audio.Play('Tune'), Scene.Load('Next'), Wait(0), Audio.SetMusicVolume(0.5), Wait(0),"
                "  Audio.StopMusic())");
  static const double volumes[] = {0, 0.5, 0.25, 0};
  for (int tick = 0; tick < ONDO_COUNT(volumes); tick++, host_run(&h, 1)) {
    assert_int_equal(ondo_music_get(h.world, &music), volumes[tick] > 0);
    assert_true(!volumes[tick] || (music.asset == 1 && music.volume == volumes[tick]));
  }
  assert_false(ondo_sound_take(h.world, &music));
  host_finish(&h);
}

/* ---- Widgets ---- */

static const ondo_draw *find_text(const ondo_picture *picture, const char *text) {
  for (size_t i = picture->count; i-- > 0;)
    if (picture->draws[i].text && !strcmp(picture->draws[i].text, text)) return &picture->draws[i];
  return NULL;
}

TEST(widgets_hang_from_their_anchors) {
  host h = {0};
  host_play(&h, "UI.Label('A', { text = 'a', anchor = 'top-right' });"
                "UI.Bar('B', { value = 0, anchor = 'bottom-left', offset = Vector2(10, -10) });"
                "UI.Panel('C', { width = 100, height = 50, color = 'red', layer = -1 })");
  assert_drawn(&h, "screen box 640,360 100x50 0 -1 ff0000ff\nscreen text 1257.5,25.5 0x24 0 0 000000aa a\n"
                   "screen text 1256,24 0x24 0 0 ffffffff a\nscreen box 130,698 240x24 0 0 39405cd0\n");
  host_finish(&h);
}

TEST(a_panel_fits_the_sides_that_it_is_not_given) {
  host h = {0};
  host_play(&h, "UI.Panel('A', { text = 'nnnnn', textSize = 20, anchor = 'top-left', color = 'red' });"
                "UI.Panel('B', { text = 'nnnnnnnnnn', textSize = 20, width = 100, color = 'red' });"
                "UI.Panel('C', { color = 'red' }); UI.Panel('D', { size = 9, color = 'red' })");
  assert_drawn(&h, "screen box 80,46.5 112x45 0 0 ff0000ff\nscreen text 80,46.5 0x20 0 0 ffffffff nnnnn\n"
                   "screen box 640,360 100x70 0 0 ff0000ff\nscreen text 640,360 90x20 0 0 ffffffff nnnnnnnnnn\n"
                   "screen box 640,360 320x160 0 0 ff0000ff\nscreen box 640,360 9x9 0 0 ff0000ff\n");
  host_finish(&h);
}

TEST(widgets_show_images) {
  host h = {0};
  host_play(&h,
            "UI.Image('A', { image = 'a.png', anchor = 'top-left' }); UI.Image('B', { image = 'a.png', width = 9 });"
            "UI.Button('C', { image = 'a.png', text = '', color = 'red' });"
            "UI.Button('D', { image = 'a.png', imageSize = 40, width = 200, color = 'red' })");
  assert_drawn(&h, "screen sprite 48,48 0x48 0 0 ffffffff\nscreen sprite 640,360 9x0 0 0 ffffffff\n"
                   "screen box 640,360 72x72 0 0 ff0000ff\nscreen sprite 640,360 0x48 0 0 ffffffff\n"
                   "screen box 640,360 200x64 0 0 ff0000ff\nscreen sprite 572,360 0x40 0 0 ffffffff\n"
                   "screen text 666,360 124x24 0 0 ffffffff D\n");

  host_play(&h,
            "Menu('M', { layout = 'row', UI.Button('Card', { image = 'a.png', columns = 4, frame = Time.Tick() }) });"
            "On.Ready().Do(Menu.Open('M'))");
  host_run(&h, 3);
  const ondo_picture picture = picture_at(&h, 1);
  const ondo_draw *text = find_text(&picture, "Card"), *image = text - 1;
  assert_true(image->shape == ONDO_SHAPE_SPRITE && image->columns == 4 && image->frame == 2);
  assert_true(image->x == 640 && text->x == 640 && image->y == 339 && text->y == 390);
  host_finish(&h);
}

TEST(align_names_a_point_of_text_on_the_screen_too) {
  host h = {0};
  host_play(&h, "Draw.Text { text = 'a', screen = 'top-left', align = 'left' }");
  const ondo_draw text = only_draw(&h, 1);
  assert_true(text.align_x == 0 && text.align_y == 0.5);
  host_finish(&h);
}

TEST(a_sprite_with_a_side_of_nothing_is_left_out) {
  host h = {0};
  host_play(&h, "for _, sides in ipairs { { width = 0 }, { height = 0 }, { width = 1, height = 0 }, { width = 2 } } do"
                "  sides.image = 'a.png'; Draw.Sprite(sides) "
                "end");
  assert_drawn(&h, "sprite 0,0 2x0 0 0 ffffffff\n");
  host_finish(&h);
}

TEST(show_overrules_only_a_constant_visible) {
  host h = {0};
  host_play(&h, "UI.Label('G', { text = 'a', visible = false }); UI.Label('G', { text = 'b' });"
                "UI.Label('G', { text = 'c', visible = Time.Tick().Is(0) });"
                "On.After(0).Do(UI.Show('G'), Wait(0), UI.Hide('G'))");
  static const char *const shown[] = {"bc", "ab", ""};
  for (int tick = 0; tick < ONDO_COUNT(shown); tick++, host_run(&h, 1)) {
    const ondo_picture picture = picture_at(&h, 1);
    for (char name[] = "a"; *name <= 'c'; ++*name)
      assert_int_equal(find_text(&picture, name) != NULL, strchr(shown[tick], *name) != NULL);
  }
  host_finish(&h);
}

TEST(a_menu_covers_every_layer_and_fits_the_window) {
  host h = {0};
  host_play(&h, "local items = { title = 'Title' }; for i = 1, 30 do items[i] = 'B' .. i end; Menu('M', items);"
                "UI.Label('L', { text = 'hud', layer = 1e9 }); On.Ready().Do(Menu.Open('M'))");
  const ondo_picture picture = picture_at(&h, 1);
  const ondo_draw *title = find_text(&picture, "Title"), *first = find_text(&picture, "B1"),
                  *last = find_text(&picture, "B30"), *backdrop = find_text(&picture, "hud") + 1;
  assert_true(backdrop->width >= 1280 && backdrop->height >= 720 && backdrop < title);
  assert_true(0 < title->y && title->y < first->y && first->y < last->y && last->y < 720 && last->x == 640);
  host_finish(&h);
}

/* ---- Memory ---- */

static const char busy_game[] =
    "Animation.Clip('Run', { frames = { 1, 2 } }); Audio.Sound('A', 'a.wav'); VFX.Effect('E', { life = 0.1 });"
    "UI.Label('L', { text = Text('Time ', Time.Elapsed()) }); Menu('M', { title = Time.Tick(), 'A', 'B' });"
    "Script('Dot', function()"
    "  Draw.Sprite { image = 'a.png', columns = 2, layer = Random.Int(1, 9) }; Draw.Text { text = Random.Int(1, 9) };"
    "  On.Update().Do(Animation.Play('Run'), Audio.Play('A'), VFX.Play('E'), Debug.DrawCircle(Vector2.zero, 1))"
    "end);"
    "On.Ready().Do(Menu.Open('M'), For(10).Do(Prefab.Instantiate('Dot')))";

TEST(a_warm_frame_allocates_nothing) {
  host h = {0};
  host_play(&h, busy_game);
  uint64_t warm = 0;
  for (int tick = 0; tick < 400; tick++) {
    if (tick == 10) warm = h.requests;
    host_run(&h, 1);
    picture_at(&h, 0.5);
  }
  assert_int_equal(h.requests, warm);
  host_finish(&h);
}

TEST(a_picture_is_whole_or_refused) {
  host h = {0};
  host_play(&h, busy_game);
  host_run(&h, 1);
  const uint64_t before = h.requests;
  const size_t whole = picture_at(&h, 1).count;
  for (uint64_t refused = 1, requests = h.requests - before; refused <= requests; refused++) {
    ondo_picture picture = {sizeof picture};
    host_play(&h, busy_game);
    host_run(&h, 1);
    h.first_refused = h.last_refused = h.requests + refused;
    assert_int_equal(ondo_picture_get(h.world, 1, &picture), ONDO_ERROR_MEMORY);
    assert_int_equal(picture.count, 0);
    assert_int_equal(picture_at(&h, 1).count, whole);
  }
  host_finish(&h);
}

/* ---- The rest of the game ---- */

#define PLAYS "Audio.Play('A').At(Transform.Position()), VFX.Play('E'), Animation.Play('Jab'), Camera.Shake(1),"
#define CROWD(plays)                                                                      \
  "Audio.Sound('A', 'a.wav', { vary = 0.5 }); VFX.Effect('E');"                           \
  "Animation.Clip('Jab', { frames = { 1 }, loop = false });"                              \
  "Script('Dot', function() On.Update().Do(" plays "Debug.Log(Random.Int(1, 999))) end);" \
  "On.Ready().Do(For(9).Do(Prefab.Instantiate('Dot')))"

TEST(playing_is_batched_and_draws_no_random_number) {
  host quiet = {0}, loud = {0};
  const char *explanation;
  host_play(&quiet, CROWD(""));
  host_play(&loud, CROWD(PLAYS "Object.First('Main').Do(Animation.Play('Jab')),"));
  host_run(&quiet, 3);
  host_run(&loud, 3);
  assert_true(*quiet.log);
  assert_string_equal(loud.log, quiet.log);
  assert_ok(ondo_explain(loud.world, ONDO_EXPLAIN_TEXT, &explanation));
  assert_non_null(strstr(explanation, "On.Update: batched\n"));
  host_finish(&quiet);
  host_finish(&loud);
}

static bool is_presented(const ondo_layout *layout, const ondo_field *field) {
  static const char *const parts[] = {"@look",  "@camera", "@animation", "@music",    "@volume",   "@bursts",
                                      "@marks", "@menu",   "@shown",     "@position", "@rotation", "@scale"};
  for (int i = 0; i < ONDO_COUNT(parts); i++)
    if (strstr(field->name, parts[i]) || (layout->name && strstr(layout->name, parts[i])))
      return field->type != ONDO_TYPE_TEXT && field->type != ONDO_TYPE_OBJECT;
  return false;
}

static void spoil(const ondo_pool *pool, uint64_t *seed) {
  static const double wild[] = {NAN, INFINITY, -INFINITY, 1e300, -1e300, 3e38, 1e-300, 0, -1, 0.5, 1e9, 0x1p63};
  ONDO_EACH (field, pool->layout->fields)
    for (int cell = 0; is_presented(pool->layout, field) && cell < ondo_field_width(field) * pool->count; cell++)
      if (!random_below(seed, 12))
        ondo_pool_column(pool, field->column + cell / pool->count)[cell % pool->count] =
            wild[random_below(seed, ONDO_COUNT(wild))];
}

static void assert_sound_picture(const ondo_picture *picture) {
  assert_true(isfinite(picture->camera_x) && isfinite(picture->camera_y) && picture->pixels_per_unit > 0);
  for (size_t i = 0; i < picture->count; i++) {
    const ondo_draw *d = &picture->draws[i];
    assert_true(isfinite(0.0 + d->x + d->y + d->width + d->height + d->angle + d->layer + d->outline + d->softness));
    assert_true(d->width >= 0 && d->height >= 0 && d->corner >= 0 && d->corner <= fminf(d->width, d->height) / 2);
    assert_true(d->shape != ONDO_SHAPE_SPRITE || (d->frame >= 0 && d->frame < d->columns * d->rows));
    assert_true((d->shape == ONDO_SHAPE_TEXT) == (d->text != NULL));
  }
}

/* Scripts can compute any number, and a save can be edited to hold any. */
TEST(any_numbers_give_a_sound_picture) {
  static const char game[] =
      "local n, v = Time.Tick() / 8, Vector2(Time.Tick(), Time.Tick()) / 8;"
      "local function all(own) for k, x in pairs { color = Color(n, n, n), opacity = n, offset = v, layer = n } do"
      "  own[k] = x end return own end;"
      "Audio.Sound('A', 'a.wav'); Audio.Music('M', 'm.ogg'); VFX.Effect('E', { shape = 'spark', drag = 1 });"
      "Animation.Clip('Jab', { frames = { 1, 9 } }); UI.Button('B', all { width = n, height = n, textSize = n });"
      "Menu('M', { title = n, titleSize = n, buttonWidth = n, corner = n, 'A', UI.Label('L', all { text = v, size = n "
      "}),"
      "  UI.Bar('R', all { value = n, width = n, text = 1 }) });"
      "Script('Dot', function()"
      "  Draw.Box(all { size = v, corner = n, outline = n, softness = n, rotation = n, parallax = n, repeatX = n * 99 "
      "});"
      "  Draw.Sprite(all { image = 'a', columns = 3 }); Draw.Sprite { image = 'a', rows = 3, frame = n, size = n };"
      "  Draw.Line(all { to = v, width = n }); Draw.Bar(all { value = n, max = n, size = v });"
      "  Draw.Text(all { text = n, size = n, width = n, shadow = 'red' }); On.Animation('Jab').Frame(n).Do();"
      "  On.Update().Do(" PLAYS "Camera.Follow(Object.Self()), Debug.DrawLine(v, Transform.Position()))"
      "end);"
      "On.Ready().Do(Menu.Open('M'), Audio.Play('M'), For(9).Do(Prefab.Instantiate('Dot')))";
  host h = {0};
  for (uint64_t round = 1; round <= 40; round++) {
    uint64_t seed = round;
    *h.diagnostics = '\0';
    host_play(&h, game);
    const ondo_state *state = &h.world->game->simulation.runtime.state;
    for (int tick = 0; tick < 8; tick++, host_run(&h, 1)) {
      spoil(&(ondo_pool){.cells = state->globals, .stride = 1, .count = 1, .layout = &state->schema->globals}, &seed);
      for (int pool = 0; pool < ONDO_LENGTH(state->schema->pools); pool++) spoil(&state->pools[pool], &seed);
      const ondo_picture picture = picture_at(&h, random_between(&seed, 0, 1));
      assert_sound_picture(&picture);
      ondo_sound sound;
      assert_true(ondo_music_get(h.world, &sound));
      do assert_true(sound.volume >= 0 && sound.volume <= 1 && sound.pitch > 0 && fabsf(sound.pan) <= 1);
      while (ondo_sound_take(h.world, &sound));
    }
  }
  host_finish(&h);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(shapes_have_defaults_and_options),
      cmocka_unit_test(shapes_follow_the_transform),
      cmocka_unit_test(a_3d_game_is_seen_from_above),
      cmocka_unit_test(shapes_come_by_layer_and_the_screen_last),
      cmocka_unit_test(live_options_are_as_the_tick_left_them),
      cmocka_unit_test(the_disabled_the_destroyed_and_the_lost_are_not_drawn),
      cmocka_unit_test(edges_are_kept_within_the_shape),
      cmocka_unit_test(lines_and_bars_come_as_boxes),
      cmocka_unit_test(a_backdrop_lags_behind_the_camera_and_repeats),
      cmocka_unit_test(only_what_is_wholly_out_of_view_is_left_out),
      cmocka_unit_test(debug_shapes_last_a_tick_in_front_of_the_world),
      cmocka_unit_test(each_asset_is_listed_once),
      cmocka_unit_test(a_sprite_shows_its_frame_or_its_objects),
      cmocka_unit_test(text_stays_upright_and_grows_inwards_from_an_edge),
      cmocka_unit_test(text_is_made_valid),
      cmocka_unit_test(poses_and_the_camera_blend),
      cmocka_unit_test(nothing_smears_or_jitters),
      cmocka_unit_test(a_shake_moves_only_the_picture_and_dies_away),
      cmocka_unit_test(a_particle_follows_its_effect),
      cmocka_unit_test(drag_leads_to_a_halt_or_to_a_steady_fall),
      cmocka_unit_test(a_pause_holds_only_the_effects_from_before_it),
      cmocka_unit_test(a_flood_of_effects_keeps_the_latest),
      cmocka_unit_test(an_undeclared_effect_is_magenta),
      cmocka_unit_test(sounds_are_mixed_and_panned),
      cmocka_unit_test(only_the_latest_sounds_are_kept),
      cmocka_unit_test(music_outlasts_a_scene_and_follows_the_volume),
      cmocka_unit_test(widgets_hang_from_their_anchors),
      cmocka_unit_test(a_panel_fits_the_sides_that_it_is_not_given),
      cmocka_unit_test(widgets_show_images),
      cmocka_unit_test(align_names_a_point_of_text_on_the_screen_too),
      cmocka_unit_test(a_sprite_with_a_side_of_nothing_is_left_out),
      cmocka_unit_test(show_overrules_only_a_constant_visible),
      cmocka_unit_test(a_menu_covers_every_layer_and_fits_the_window),
      cmocka_unit_test(a_warm_frame_allocates_nothing),
      cmocka_unit_test(a_picture_is_whole_or_refused),
      cmocka_unit_test(playing_is_batched_and_draws_no_random_number),
      cmocka_unit_test(any_numbers_give_a_sound_picture),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
