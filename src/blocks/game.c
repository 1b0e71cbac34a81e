#include "blocks/families.h"
#include "compile/lower.h"

enum { SLOWEST_RATE = 1, FASTEST_RATE = 10000, LARGEST_WINDOW = 16384, LONGEST_ID = 128, DEEPEST_HISTORY = 1000000 };

static void read_window_size(ondo_lowering *l, const ondo_value *option, int *size) {
  double pixels = ondo_given(option) ? ondo_fixed_number(l, option) : *size;
  if (pixels >= 1 && pixels <= LARGEST_WINDOW && pixels == floor(pixels))
    *size = (int)pixels;
  else
    ONDO_LOWER_ERROR(l, "Game's width and height are whole numbers of pixels from 1 to %d, not %g", LARGEST_WINDOW,
                     pixels);
}

/* It names a folder, also on file systems that ignore letter case. */
static const char *read_id(ondo_lowering *l, const char *id) {
  size_t length = 0;
  while (id[length] && (id[length] & 0x80 || strchr("abcdefghijklmnopqrstuvwxyz0123456789-_.", id[length]))) length++;
  if (id[length] || !length || length > LONGEST_ID || id[0] == '.')
    ONDO_LOWER_ERROR(l,
                     "Game's id names a folder, so it is 1 to %d small letters, digits, '-', '_' and '.', with no "
                     "'.' first, not \"%s\"",
                     LONGEST_ID, id);
  return id;
}

static void declare_game(ondo_lowering *l, ondo_use *use) {
  enum { SPACE, RATE, TITLE, GRAVITY, WIDTH, HEIGHT, ID, HISTORY };
  ondo_program *program = l->compiler->program;
  ondo_where *earlier = &program->settings_where;
  if (earlier->file) ONDO_LOWER_ERROR(l, "Game { ... } was already given at %s:%d", earlier->file, earlier->line);
  *earlier = l->where;

  const char *space = ondo_given(&use->args[SPACE]) ? use->args[SPACE].node->text : "2d";
  if (strcmp(space, "2d") != 0 && strcmp(space, "3d") != 0)
    ONDO_LOWER_ERROR(l, "Game's space is \"2d\" or \"3d\", not \"%s\"", space);
  l->dimensions = program->settings.schema.dimensions = space[0] == '3' ? 3 : 2;

  if (ondo_given(&use->args[RATE])) program->settings.rate = ondo_fixed_number(l, &use->args[RATE]);
  if (!(program->settings.rate >= SLOWEST_RATE && program->settings.rate <= FASTEST_RATE))
    ONDO_LOWER_ERROR(l, "Game's rate is from %d to %d ticks a second, not %g", SLOWEST_RATE, FASTEST_RATE,
                     program->settings.rate);

  if (ondo_given(&use->args[TITLE])) program->title = use->args[TITLE].node->text;
  if (ondo_given(&use->args[ID])) program->id = read_id(l, use->args[ID].node->text);
  if (ondo_given(&use->args[GRAVITY])) {
    ondo_value gravity = ondo_convert(l, use->args[GRAVITY], ondo_accepted_type(l, ONDO_ACCEPTS_POSITION), "gravity");
    ondo_is_constant(l, &gravity, program->settings.gravity);
  }
  read_window_size(l, &use->args[WIDTH], &program->width);
  read_window_size(l, &use->args[HEIGHT], &program->height);

  double steps =
      ondo_given(&use->args[HISTORY]) ? ondo_fixed_number(l, &use->args[HISTORY]) : program->settings.history_depth;
  if (steps >= 0 && steps <= DEEPEST_HISTORY && steps == floor(steps))
    program->settings.history_depth = (int)steps;
  else
    ONDO_LOWER_ERROR(l, "Game's history is a whole number of steps from 0 to %d, not %g", DEEPEST_HISTORY, steps);
}

static void declare_script(ondo_lowering *l, ondo_use *use) {
  const char *name = use->args[0].node->text;
  const ondo_script *earlier = ondo_script_find(l->compiler, name);
  if (earlier && earlier->index == 0)
    ONDO_LOWER_ERROR(l, "'Main' is the top level of the game, so no other script can have that name");
  else if (earlier)
    ONDO_LOWER_ERROR(l, "the script '%s' was already declared at %s:%d", name, earlier->where.file,
                     earlier->where.line);
  else if (!*name)
    ONDO_LOWER_ERROR(l, "a script needs a name");
  ondo_script_add(l->compiler, name, l->where);
}

static ondo_script_settings *settings_of(ondo_lowering *l) {
  return &l->compiler->program->settings.scripts[l->script->index];
}

static void declare_capacity(ondo_lowering *l, ondo_use *use) {
  double count = ondo_fixed_number(l, &use->args[0]);
  if (!(count >= 0 && count <= ONDO_MOST_OBJECTS && count == floor(count)))
    ONDO_LOWER_ERROR(l, "Capacity is a whole number from 0 to %d, not %g", ONDO_MOST_OBJECTS, count);
  else if (l->script->index == 0)
    ONDO_LOWER_ERROR(l, "Capacity belongs in a Script's body; there is always exactly one Main");
  else
    settings_of(l)->capacity = (int)count;
}

static void declare_tags(ondo_lowering *l, ondo_use *use) {
  for (int i = 0; i < use->count; i++) ondo_kind_add(l->compiler, use->args[i].node->text, l->script);
}

static void declare_runs_while_paused(ondo_lowering *l, ondo_use *use) {
  (void)use;
  settings_of(l)->clock = ONDO_CLOCK_AWAKE;
}

static void lower_quit(ondo_lowering *l, ondo_use *use) {
  (void)use;
  ondo_ir_store(l->ir, ondo_global(ONDO_GLOBAL_QUIT), ONDO_CONST(l, 1));
}

static const ondo_block blocks[] = {
    {"Game",
     "{name space?, fixed number rate?, name title?, fixed vector gravity?, fixed number width?, fixed number height?, "
     "name id?, fixed number history?}",
     .role = ONDO_ROLE_DECLARATION, .flags = ONDO_BLOCK_FIRST, .declare = declare_game,
     .doc = "The game's settings: \"2d\" or \"3d\", ticks a second (60), its window's title and size (1280 by 720), "
            "the id that its stored files go by, and how many steps can be undone (100)."},
    {"Script", "(name name, lua body?, lua data?)", .role = ONDO_ROLE_DECLARATION, .flags = ONDO_BLOCK_FIRST,
     .declare = declare_script,
     .doc = "Declares a kind of object. The body, a function or a file, runs at once and receives the data."},
    {"Capacity", "(fixed number count)", .role = ONDO_ROLE_DECLARATION, .declare = declare_capacity,
     .doc = "Reserves room for this many objects of the script, and drops spawns past that."},
    {"Tag", "(name tag, name... more)", .role = ONDO_ROLE_DECLARATION, .declare = declare_tags,
     .doc = "Labels the script. A tag serves wherever a kind is asked for."},
    {"RunsWhilePaused", "()", .role = ONDO_ROLE_DECLARATION, .declare = declare_runs_while_paused,
     .doc = "Keeps the script running, on real time, while the game is paused."},
    {"Game.Quit", "()", lower_quit, .doc = "Ends the run after this tick."},
};

const ondo_family ondo_game_family = {"Games and scripts", ONDO_BLOCKS(blocks)};
