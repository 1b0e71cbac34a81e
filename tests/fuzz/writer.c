#include "writer.h"

#include <ctype.h>
#include <math.h>

enum { DEEPEST = 5, MOST_LINES = 100, MOST_FORMS = 512, ONE_MISTAKE_IN = 128 };

/* Blocks are sorted by where they can stand. The first sorts are the types of value, and those of ondo_accepts. */
enum { STATEMENT = ONDO_ACCEPTS_END, EVENT, DECLARATION, TREE_NODE, SORT_COUNT };

typedef struct candidate {
  const ondo_definition *definition;
  const ondo_form *form;
} candidate;

typedef struct shelf {
  candidate forms[MOST_FORMS];
  int count;
} shelf;

typedef struct writer {
  ondo_buffer *out;
  const ondo_catalog *catalog;
  const shelf *shelves;
  choices *from;
  bool flat;
  int depth;
} writer;

/* One block as it is being written. */
typedef struct use {
  const ondo_definition *definition;
  int generic; /* the type that its `any`, `vector`, `list` and `item` stand for */
} use;

/* What a definition cannot say: by a parameter's name, perhaps after its block's, some things that make sense there,
 * between bars. Other names are "P" or "Q", of which the prelude declares one of each sort. `$` and a letter stand for
 * something random: see `expand`. */
static const char *const hints[][2] = {
    {"Script name", "'C'"},
    {"script", "'A'|'B'"},
    {"kind", "'A'|'B'|'P'"},
    {"ignores", "'A'|{ 'B', 'P' }"},
    {"List type", "'$y'"},
    {"Call type", "'$y'"},
    {"Body type", "'dynamic'|'kinematic'|'static'"},
    {"type", "'pin'|'hole'"},
    {"variables", "{ $f }|{ $f, $f }"},
    {"Build.Part variables", "'number'|'text'|'colors'"},
    {"fields", "{ $f }|{ $f, $f }"},
    {"defaults", "{ number = 1 }|{ $f }"},
    {"arguments", "{ number = $n }|$a|$n"},
    {"Call arguments", "$a|Var.numbers|{ 1 }"},
    {"items", "{}|{ $l, $l }"},
    {"frames", "{ 1, 2 }|{ $n }"},
    {"members", "{ 'P' }|{ 'Q', 'P' }|{ 'R' }"},
    {"Action.Combo steps", "{ 'P', 'Q' }|{ 'Q', 'Q' }"},
    {"steps", "'Jump'|'Move.right'|'P'"},
    {"Input.Mode actions", "{ 'Jump' }|{ 'Move', 'Fire' }"},
    {"bindings", "'key:Space'|'keys:wasd'|'pad:leftx'|{ 'pad:leftstick', deadZone = $n }"},
    {"socket", "'P'|'Q'"},
    {"otherSocket", "'P'|'Q'"},
    {"Callback found", "nil"},
    {"part", "'up'|'negative'"},
    {"event", "'Click'|'Move'|'Wheel'|'Release'"},
    {"On.Mouse button", "'left'|'right'"},
    {"machine", "machine|stack"},
    {"node", "$t"},
    {"nodes", "$t"},
    {"source", "'A'|'P'|$L|Object.Within('A', $n)"},
    {"Tween target", "$v|Transform.Position()|Transform.Rotation()|Transform.Scale()"},
    {"easing", "'linear'|'outQuad'|'inOutElastic'"},
    {"Provide value", "$a|{ $s }|Inject('Q')"},
    {"signature", "'Q(number number, text text)'|'R(object object) -> number'"},
    {"callback", "Callback('P')|Callback('Q')|Callback('P').Bind($n)"},
    {"function", "echo|meddle"},
    {"slot", "'P'|'Q'"},
    {"option", "'min'|'speed'|'axisX'"},
    {"path", "'build.json'"},
    {"file", "'a.wav'"},
    {"image", "'a.png'"},
    {"font", "'a.ttf'"},
    {"blend", "'add'|'normal'"},
    {"align", "'left'|'center'"},
    {"anchor", "'top-left'|'center'"},
    {"screen", "'top'|'bottom-right'"},
    {"shape", "'ring'|'spark'"},
    {"layout", "'row'|'column'"},
};

static void write_value(writer *w, int type, bool may_be_plain);
static void write_block(writer *w, int sort);

static void put(writer *w, const char *text) { ondo_buffer_append(w->out, text, strlen(text)); }
static bool one_in(writer *w, int count) { return choose(w->from, count) == count - 1; }
static bool is_named(const ondo_definition *definition, const char *start) {
  return !strncmp(definition->name, start, strlen(start));
}

/* ---- Sorting the catalog ---- */

static bool gives(const candidate *c, int sort) {
  const ondo_role role = c->definition->block->role;
  const int result = c->form->result;
  if (role != ONDO_ROLE_CODE) return sort == (role == ONDO_ROLE_EVENT ? EVENT : DECLARATION);
  if (is_named(c->definition, "Tree.") && !is_named(c->definition, "Tree.Fail")) return sort == TREE_NODE;
  if (result == ONDO_ACCEPTS_NOTHING) return sort == STATEMENT;
  if (result == ONDO_ACCEPTS_VECTOR || result == ONDO_ACCEPTS_POSITION)
    return sort == ONDO_TYPE_VECTOR2 || sort == ONDO_TYPE_VECTOR3;
  if (result == ONDO_ACCEPTS_ANY || result == ONDO_ACCEPTS_ITEM) return sort < ONDO_TYPE_COUNT;
  return sort == result;
}

static const shelf *shelves_of(const ondo_catalog *catalog) {
  static shelf shelves[SORT_COUNT];
  if (shelves[STATEMENT].count) return shelves;
  ONDO_EACH (definition, catalog->definitions) {
    /* The prelude's Capacity is what keeps a game small. */
    if (definition->block->flags & ONDO_BLOCK_PRIVATE || is_named(definition, "Capacity")) continue;
    ONDO_EACH (form, definition->forms)
      for (int sort = ONDO_TYPE_NUMBER; sort < SORT_COUNT; sort++) {
        const candidate c = {definition, form};
        REQUIRE(shelves[sort].count < MOST_FORMS);
        if (gives(&c, sort)) shelves[sort].forms[shelves[sort].count++] = c;
      }
  }
  return shelves;
}

/* ---- Values ---- */

static int resolve(const writer *w, int type) {
  if (type == ONDO_ACCEPTS_POSITION) return w->flat ? ONDO_TYPE_VECTOR2 : ONDO_TYPE_VECTOR3;
  if (type == ONDO_ACCEPTS_CONDITION) return ONDO_TYPE_BOOL;
  return type == ONDO_TYPE_ROTATION && w->flat ? ONDO_TYPE_NUMBER : type;
}

static int choose_type(writer *w) {
  const int type = ONDO_TYPE_NUMBER + choose(w->from, ONDO_TYPE_COUNT + 3);
  return resolve(w, type < ONDO_TYPE_COUNT ? type : ONDO_TYPE_NUMBER);
}

static void write_number(writer *w) {
  enum { TAME = 7 };
  const int choice = choose(w->from, 256);
  const double number = awkward_numbers[choice < 256 - AWKWARD_COUNT ? choice % TAME : 255 - choice];
  if (isfinite(number))
    ondo_buffer_print(w->out, "(%.17g)", number);
  else
    put(w, isnan(number) ? "(0/0)" : "(1/0)");
}

static void expand(writer *w, const use *u, const char *options);

static void write_literal(writer *w, int type) {
  static const char *const literals[] = {[ONDO_TYPE_NUMBER] = "$#",
                                         [ONDO_TYPE_BOOL] = "true|false",
                                         [ONDO_TYPE_TEXT] = "'P'|'Q'|'A'|''|'\\0\\255\"'",
                                         [ONDO_TYPE_VECTOR2] = "Vector2($#, $#)",
                                         [ONDO_TYPE_VECTOR3] = "Vector3($#, $#, $#)",
                                         [ONDO_TYPE_ROTATION] = "Rotation($#, $#, $#)",
                                         [ONDO_TYPE_COLOR] = "Color($#, $#, $#)",
                                         [ONDO_TYPE_OBJECT] = "Object.None"};
  expand(w, NULL, literals[type]);
}

/* Variables are named for their types. The last owner's are not declared. */
static void write_variable(writer *w, int type, const char *ending) {
  expand(w, NULL, "Var.|Var.|Var.|GVar.|Local.|Var.object.Var.|Var.|Var.|Var.|GVar.|Var.|Var.new_");
  ondo_buffer_print(w->out, "%s%s", ondo_accepts_name(type), ending);
}

static void write_list(writer *w, int item) {
  if (w->depth < DEEPEST && one_in(w, 8))
    write_block(w, ONDO_ACCEPTS_LIST);
  else
    write_variable(w, item, "s");
}

static void write_value(writer *w, int type, bool may_be_plain) {
  const int way = choose(w->from, 5);
  if (way >= 3 && w->depth < DEEPEST)
    write_block(w, type);
  else if (way < 2 && may_be_plain)
    write_literal(w, type);
  else
    write_variable(w, type, "");
}

static void write_statements(writer *w) {
  const int count = w->depth < DEEPEST ? 1 + choose(w->from, 3) : 0;
  put(w, "{ ");
  for (int i = 0; i < count; i++) {
    /* Waits, branches and writes make the paths that other blocks stand on, so they come more often. */
    w->depth++;
    expand(w, &(use){.generic = choose_type(w)},
           "$v.Set($g)|$s|$s|$s|$s|$s|$s|Debug.Log($a)|Wait($n)|If($c).Then($b).Else($b)");
    w->depth--;
    put(w, ", ");
  }
  put(w, "}");
}

static void expand_letter(writer *w, const use *u, char letter) {
  const int type = letter == 'f' || letter == 'a' ? choose_type(w) : u ? u->generic : ONDO_TYPE_NUMBER;
  if (letter == 'f') ondo_buffer_print(w->out, "%s = ", ondo_accepts_name(type));
  switch (letter) {
  case '#': write_number(w); break;
  case 'n': write_value(w, ONDO_TYPE_NUMBER, true); break;
  case 'c': write_value(w, ONDO_TYPE_BOOL, false); break;
  case 'y': put(w, ondo_accepts_name(type)); break;
  case 'l': write_literal(w, type); break;
  case 'v': write_variable(w, type, ""); break;
  case 'L': write_list(w, type); break;
  case 'b': write_statements(w); break;
  case 's': w->depth <= DEEPEST ? write_block(w, STATEMENT) : put(w, "{}"); break;
  case 't': w->depth < DEEPEST ? write_block(w, TREE_NODE) : put(w, "Tree.Task(Wait(0))"); break;
  default: write_value(w, type, true); /* `a` of any type, `f` as a field, and `g` of the generic type */
  }
}

/* Writes one of the options. */
static void expand(writer *w, const use *u, const char *options) {
  int count = 1;
  for (const char *at = options; (at = strchr(at, '|')); at++) count++;
  for (int skipped = choose(w->from, count); skipped > 0; skipped--) options = strchr(options, '|') + 1;
  for (; *options && *options != '|'; options++) {
    if (*options == '$')
      expand_letter(w, u, *++options);
    else
      ondo_buffer_append(w->out, options, 1);
  }
}

/* ---- Arguments ---- */

static const char *find_hint(const use *u, const ondo_parameter *parameter) {
  const size_t length = strlen(u->definition->name);
  const char *found = NULL;
  if (strstr(u->definition->name, "Input.") || strstr(u->definition->name, ".Input"))
    found = strcmp(parameter->name, "action") ? NULL : "'Jump'|'Move'|'Fire'|'P'";
  for (int i = 0; i < ONDO_COUNT(hints); i++) {
    const char *key = hints[i][0];
    if (!strncmp(key, u->definition->name, length) && key[length] == ' ' && !strcmp(key + length + 1, parameter->name))
      return hints[i][1];
    if (!strcmp(key, parameter->name)) found = hints[i][1];
  }
  return found;
}

static void write_argument(writer *w, const use *u, const ondo_parameter *parameter, bool may_be_plain) {
  const int accepts = parameter->accepts;
  const char *hint = find_hint(u, parameter);
  int type = resolve(w, accepts);
  if (accepts == ONDO_ACCEPTS_ANY || accepts == ONDO_ACCEPTS_ITEM) type = u->generic;
  if (accepts == ONDO_ACCEPTS_VECTOR)
    type = u->generic == ONDO_TYPE_VECTOR2 || u->generic == ONDO_TYPE_VECTOR3 ? u->generic
                                                                              : resolve(w, ONDO_ACCEPTS_POSITION);
  if (accepts == ONDO_ACCEPTS_VALUE) type = choose_type(w);

  if (may_be_plain && w->depth < DEEPEST && one_in(w, ONE_MISTAKE_IN))
    expand(w, u, "nil|$a|$b|$L|$t|{ $f }|echo|machine|On.Update()|{ { $a } }|Var|'\\n'");
  else if (hint && (type >= ONDO_ACCEPTS_NAME || (type == ONDO_TYPE_TEXT && !one_in(w, 4))))
    expand(w, u, hint);
  else if (type < ONDO_TYPE_COUNT && (parameter->fixed || is_named(u->definition, "VFX.Effect")))
    write_literal(w, type);
  else if (type < ONDO_TYPE_COUNT)
    write_value(w, type, may_be_plain && accepts != ONDO_ACCEPTS_CONDITION);
  else if (accepts == ONDO_ACCEPTS_BLOCKS)
    write_statements(w);
  else
    expand(w, u,
           accepts == ONDO_ACCEPTS_VARIABLE ? "$v"
           : accepts == ONDO_ACCEPTS_LIST   ? "$L"
                                            : "'P'|'P'|'P'|'P'|'Q'|'R'");
}

/* From the parameter `first` on, with the parentheses. `opening` comes before a list of blocks. */
static void write_arguments(writer *w, const use *u, const ondo_form *form, int first, const char *opening) {
  const char *comma = "";
  put(w, "(");
  for (int i = first; i < ONDO_LENGTH(form->parameters); i++) {
    const ondo_parameter *parameter = &form->parameters[i];
    const bool is_option = form->options && i >= form->leading, is_body = parameter->accepts == ONDO_ACCEPTS_BLOCKS;
    if (form->options && i == form->leading) ondo_buffer_print(w->out, "%s{ ", comma), comma = "";
    const bool may_lack = (parameter->optional || parameter->has_default) && !is_body;
    if (may_lack && !one_in(w, is_option ? 4 : 2)) {
      if (!is_option) break;
      continue;
    }
    for (int count = parameter->rest ? 1 + choose(w->from, 3) : 1; count > 0; count--, comma = ", ") {
      ondo_buffer_print(w->out, "%s%s", comma, is_body ? opening : "");
      if (is_option && !is_body) ondo_buffer_print(w->out, "['%s'] = ", parameter->name);
      write_argument(w, u, parameter, true);
    }
  }
  put(w, form->options ? " })" : ")");
}

/* ---- Blocks ---- */

static void write_form(writer *w, candidate c, int generic);

static void write_receiver(writer *w, const use *u, const ondo_form *form) {
  const char *owner = u->definition->owner;
  if (!owner) {
    write_argument(w, u, form->parameters, false);
  } else if (strstr(owner, "Machine")) {
    put(w, *owner == 'S' ? "machine" : "stack");
  } else {
    const ondo_definition *head = ondo_catalog_find(w->catalog, owner);
    write_form(w, (candidate){head, head->forms}, u->generic);
  }
}

static void write_operator(writer *w, const use *u, const ondo_form *form) {
  const bool is_binary = ONDO_LENGTH(form->parameters) == 2;
  put(w, "(");
  if (is_binary) write_argument(w, u, form->parameters, true);
  ondo_buffer_print(w->out, " %s ", u->definition->name);
  write_argument(w, u, form->parameters + is_binary, false);
  put(w, ")");
}

static void write_links(writer *w, const use *u) {
  const ondo_form *links = u->definition->modifiers;
  const bool loops = is_named(u->definition, "For") || is_named(u->definition, "While");
  const bool needs_first = links && links->parameters && links->parameters->accepts == ONDO_ACCEPTS_BLOCKS;
  const int count = !links ? 0 : loops ? 1 : needs_first + choose(w->from, ONDO_LENGTH(links) > 2 ? 4 : 2);
  for (int i = 0; i < count; i++) {
    const ondo_form *link = &links[i == 0 && needs_first ? 0 : choose(w->from, ONDO_LENGTH(links))];
    if (u->definition->block->role == ONDO_ROLE_EVENT && strstr("Do Restart SkipWhileBusy", link->name)) continue;
    ondo_buffer_print(w->out, ".%s", link->name);
    /* A loop without end would be stopped, but only after seconds. */
    write_arguments(w, u, link, 0, loops ? "If(Loop.Index().Above(3)).Then(Break()), " : "");
    if (!strcmp(link->name, "To")) expand(w, u, ".When($c)|.After($n)");
  }
}

static void write_form(writer *w, candidate c, int generic) {
  const use u = {c.definition, generic};
  const char *colon = strchr(c.definition->name, ':'), *name = colon ? colon + 1 : c.definition->name,
             *key = strchr(name, '*');
  w->depth++;
  if (colon) {
    write_receiver(w, &u, c.form);
    put(w, ".");
  }
  if (!isalpha((unsigned char)*name)) {
    write_operator(w, &u, c.form);
  } else if (key) {
    ondo_buffer_print(w->out, "%.*s", (int)(key - name), name);
    expand(w, &u, key[1] == '=' ? "new_$y = $l|new_$ys = List('$y', $#)" : "$y");
  } else {
    put(w, name);
    const bool is_property =
        c.definition->block->flags & ONDO_BLOCK_PROPERTY && ONDO_LENGTH(c.form->parameters) == !!colon;
    if (!is_property) write_arguments(w, &u, c.form, !!colon, "");
    write_links(w, &u);
  }
  w->depth--;
}

static void write_block(writer *w, int sort) {
  const candidate c = w->shelves[sort].forms[choose(w->from, w->shelves[sort].count)];
  /* Answers to answers must come to an end. */
  const bool posts =
      sort == STATEMENT && (is_named(c.definition, "Message") || is_named(c.definition, "Object.Damage"));
  if (posts) put(w, "If(Var.stamps.Above(0)).Then(Var.stamps.Decrement(), ");
  write_form(w, c, sort < ONDO_TYPE_COUNT ? sort : choose_type(w));
  if (posts) put(w, ")");
}

static void write_line(writer *w) {
  const int way = choose(w->from, 8);
  put(w, " ;");
  if (way < 3) {
    expand(w, NULL, "On.Update().Do($b)|On.Ready().Do($b)|On.Update().Do($b, $b)");
  } else if (way < 5) {
    write_block(w, EVENT);
    expand(w, NULL, ".Do($b)|.Restart().Do($b)|.SkipWhileBusy().Do($b)");
  } else if (way < 7) {
    write_block(w, DECLARATION);
  } else {
    expand(
        w, NULL,
        "BehaviorTree('P').Root($t)|machine.State('R').Enter($b).Update($b).To('P').When($c)|"
        "Action('R').Duration($n).Start($b).Canceled($b)|On.Update().Do(History.Record('P').Do($b), History.Undo())");
  }
  put(w, "\n");
}

void write_game(ondo_buffer *game, const ondo_catalog *catalog, choices *from) {
  static const char *const openings[] = {"Script('A', function() local machine, stack = prelude.script(24)\n",
                                         "end) Script('B', function() local machine, stack = prelude.script(8)\n",
                                         "end) local machine, stack = prelude.main()\n"};
  int features = choose(from, 256);
  features |= choose(from, 256);
  writer w = {game, catalog, shelves_of(catalog), from, !one_in(&(writer){.from = from}, 3)};
  ondo_buffer_print(game,
                    "local prelude = require 'prelude'(%s, %d) local echo, meddle = prelude.echo, prelude.meddle\n",
                    w.flat ? "true" : "false", features);
  for (int script = 0, lines = 0; script < ONDO_COUNT(openings); script++) {
    put(&w, openings[script]);
    while (from->left && lines++ < MOST_LINES && (script == ONDO_COUNT(openings) - 1 || !one_in(&w, 6))) write_line(&w);
  }
}
