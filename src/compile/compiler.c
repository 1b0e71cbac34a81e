#include "compile/compiler.h"

#include "compile/assemble.h"
#include "compile/chase.h"
#include "compile/handler.h"
#include "compile/sets.h"
#include "compile/variables.h"
#include "runtime/lifecycle.h"

enum { DEFAULT_RATE = 60, DEFAULT_HISTORY_DEPTH = 100, DEFAULT_WIDTH = 1280, DEFAULT_HEIGHT = 720 };
#define DEFAULT_GRAVITY (-9.81)

/* Enough for all but games with long chains of inference. */
enum { PLAIN_ROUNDS = 4 };

static void begin_round(ondo_compiler *compiler) {
  compiler->chase = NULL;
  compiler->accessors = compiler->memo = compiler->ranks = compiler->said = (ondo_map){.arena = compiler->scratch};
  compiler->findings = NULL;
  compiler->errors = 0;
  compiler->work = 0;
  compiler->exhausted = false;
  compiler->learned = compiler->wants_names = false;
}

void ondo_compiler_init(ondo_compiler *compiler, ondo_where main_file) {
  ondo_program *program = compiler->program;
  compiler->kinds = compiler->fields = compiler->variables_by_owner = compiler->variables_by_name = compiler->declared =
      (ondo_map){.arena = compiler->arena};
  begin_round(compiler);
  program->settings.rate = DEFAULT_RATE;
  program->settings.history_depth = DEFAULT_HISTORY_DEPTH;
  program->settings.gravity[1] = DEFAULT_GRAVITY;
  program->width = DEFAULT_WIDTH;
  program->height = DEFAULT_HEIGHT;
  ondo_schema_init(&program->settings.schema, compiler->arena);
  program->settings.schema.globals.where = main_file;
  ondo_runtime_declare(&program->settings.schema, compiler->arena);
  ondo_script_add(compiler, ondo_name(compiler, "Main"), main_file);
}

/* ---- Declarations ---- */

static bool is_head_of(const ondo_node *node, ondo_role role) {
  return node->head == node && node->block->role == role;
}

static void declare(ondo_compiler *compiler, bool first) {
  /* Nothing that a declaration emits is kept. */
  ondo_ir *ir = ondo_ir_create(compiler->scratch, compiler->scratch);
  ONDO_EACH (each, compiler->nodes) {
    const ondo_node *node = *each;
    if (!is_head_of(node, ONDO_ROLE_DECLARATION) || !node->block->declare) continue;
    if (first != ((node->block->flags & ONDO_BLOCK_FIRST) != 0)) continue;
    ondo_lowering l = ondo_lowering_begin(compiler, compiler->scripts[first ? 0 : node->script], ir);
    ondo_use use;
    if (ondo_bind(&l, node, &use)) node->block->declare(&l, &use);
  }
  ONDO_EACH (family, compiler->catalog->families) {
    ondo_lowering l = ondo_lowering_begin(compiler, compiler->scripts[0], ir);
    if (!first && !compiler->errors && (*family)->declared) (*family)->declared(&l);
  }
}

static void lay_out_scripts(ondo_compiler *compiler) {
  ondo_settings *settings = &compiler->program->settings;
  settings->schema.script_count = ONDO_LENGTH(compiler->scripts);
  compiler->everyone = ondo_set_of_range(compiler->arena, 0, settings->schema.script_count);
  compiler->prefabs = ondo_set_of_range(compiler->arena, 1, settings->schema.script_count);
  settings->scripts = ONDO_NEW(compiler->arena, ondo_script_settings, settings->schema.script_count);
  ONDO_EACH (script, compiler->scripts) {
    int index = ondo_schema_add_table(&settings->schema, compiler->arena, (*script)->name);
    ondo_layout_add_object_fields(&settings->schema.pools[index], compiler->arena, settings->schema.dimensions);
    settings->schema.pools[index].where = (*script)->where;
    settings->scripts[index].capacity = -1;
  }
  ondo_lifecycle_declare(settings, compiler->arena);

  ONDO_EACH (each, compiler->nodes) {
    const ondo_node *node = *each;
    bool handler = node->block->role == ONDO_ROLE_EVENT && node->previous && ondo_link_is(node, "Do");
    if (handler || (is_head_of(node, ONDO_ROLE_DECLARATION) && node->block->lower))
      ONDO_PUSH(compiler->arena, compiler->scripts[node->script]->contents, node);
  }
}

/* ---- Blocks that were built and then dropped ---- */

static bool is_condition(ondo_compiler *compiler, const ondo_node *node) {
  const ondo_form *form = ondo_catalog_definition(compiler->catalog, node->block)->forms;
  return form->result == ONDO_TYPE_BOOL || ondo_variable_node_may_be(compiler, node, ONDO_TYPE_BOOL);
}

static void check_unused(ondo_compiler *compiler, const ondo_node *node) {
  const ondo_definition *definition = ondo_catalog_definition(compiler->catalog, node->block);
  const char *title = ondo_node_title(compiler, node->head);
  if (node->block->role == ONDO_ROLE_EVENT) {
    const ondo_node *done = node;
    while (done->previous && !ondo_link_is(done, "Do")) done = done->previous;
    if (!done->previous && ondo_definition_link_for_surplus(definition, ONDO_LENGTH(done->items)))
      ondo_error(compiler, done->where, "a handler's blocks go after its event, as in %s(%s).Do(...)", title,
                 definition->forms->parameters ? definition->forms->parameters->name : "");
    else if (!done->previous)
      ondo_error(compiler, node->where, "%s has no .Do(...), so it does nothing", title);
    else if (done != node)
      ondo_error(compiler, node->where, "nothing can follow .Do(...); .%s goes before it", node->text);
  } else if (definition->gives_statement) {
    ondo_error(compiler, node->where, "nothing runs this %s; put it in a handler, such as On.Ready().Do(...)", title);
  }
}

/* Only for a game without errors: `flag == true` and `not c` leave one behind too, and have a message of their own. */
static void warn_of_unused_conditions(ondo_compiler *compiler) {
  ONDO_EACH (node, compiler->nodes)
    if (!(*node)->used && (*node)->block->role == ONDO_ROLE_CODE && is_condition(compiler, *node))
      ondo_warning(compiler, (*node)->where,
                   "the condition %s is built but never used; Lua's `if`, `and` and `or` do not work on blocks, so "
                   "use If(...), And(...) and Or(...)",
                   ondo_node_title(compiler, (*node)->head));
}

/* ---- Lowering ---- */

static void lower_round(ondo_compiler *compiler, int round) {
  ondo_arena_free(compiler->round);
  ondo_arena_free(compiler->scratch);
  begin_round(compiler);
  if (round > PLAIN_ROUNDS) ondo_chase_begin(compiler);
  compiler->lowering = true;
  compiler->program->handlers = NULL;
  compiler->program->lowered_parts = NULL;
  compiler->program->explanations = NULL;
  ONDO_EACH (each, compiler->scripts) {
    ondo_script *script = *each;
    ondo_layout_of(compiler, script->index)->legends = NULL;
    script->ir = ondo_ir_create(compiler->scratch, compiler->round);
    ondo_lowering l = ondo_lowering_begin(compiler, script, script->ir);
    ONDO_EACH (node, script->contents) {
      ondo_use use;
      if ((*node)->block->role == ONDO_ROLE_EVENT)
        ondo_lower_handler(&l, *node);
      else if (ondo_bind(&l, *node, &use))
        (*node)->block->lower(&l, &use);
    }
    ONDO_EACH (family, compiler->catalog->families)
      if ((*family)->lowered) (*family)->lowered(&l);
  }
  ondo_chase_finish(compiler);
}

/* Returns false when there is nothing left to try. */
static bool infer_more_freely(ondo_compiler *compiler) {
  if (compiler->wants_names) {
    compiler->inference = ONDO_INFER_BY_NAME;
    return true;
  }
  /* What an error left without a type is best left so: a guess would only lead to more errors. */
  if (compiler->errors || !ondo_variables_any_untyped(compiler)) return false;
  if (compiler->inference < ONDO_INFER_FROM_PEERS) {
    compiler->inference = ONDO_INFER_FROM_PEERS;
  } else {
    compiler->inference = ONDO_INFER_FROM_HINTS;
    ondo_variables_guess(compiler);
  }
  return true;
}

/* ---- Finishing ---- */

static void reserve_pass_pose(ondo_compiler *compiler, int script) {
  ondo_settings *settings = &compiler->program->settings;
  for (ondo_pose_part part = 0; part < ONDO_POSE_PARTS; part++) {
    ondo_field copy = ondo_pose_field(settings->schema.dimensions, part);
    copy.name = ondo_name(compiler, "%s.before_pass", copy.name);
    copy.flags = ONDO_FIELD_SCRATCH;
    int column = ondo_field_need(compiler, script, copy, NULL)->column;
    if (part == ONDO_POSITION) settings->scripts[script].pass_pose = column;
  }
}

/* Finishes the script's handlers, which start at `next`, and returns where the next script's start. */
static int finish_script(ondo_compiler *compiler, const ondo_script *script, int next) {
  ondo_program *program = compiler->program;
  ondo_assembly assembly =
      ondo_assemble(script->ir, script->index, ondo_layout_of(compiler, script->index), compiler->arena);
  ondo_executable *executable = ondo_executable_create(compiler->arena, assembly.code);
  ONDO_PUSH(compiler->arena, program->executables, executable);

  ondo_analyser *analyser = ondo_analyser_create(compiler->scratch, compiler->arena, &program->settings.schema,
                                                 compiler->everyone, executable);
  int end = next;
  for (; end < ONDO_LENGTH(program->handlers) && program->handlers[end]->script == script->index; end++)
    ONDO_EACH (gate, program->handlers[end]->gates) {
      int *floors = &ondo_layout_of(compiler, script->index)->floor_count;
      gate->floor = *floors < ONDO_MOST_FLOORS ? (*floors)++ : -1;
      ondo_note_gate(analyser, gate);
    }
  for (; next < end; next++) {
    ondo_handler *handler = program->handlers[next];
    handler->index = next;
    handler->routine = (ondo_routine){executable, assembly.blocks[handler->entry]};
    handler->verdict = ondo_analyse(analyser, &handler->routine);
    ondo_give_gates(&handler->routine, &handler->verdict, handler->gates);
    if (handler->routine.sees_own_script) reserve_pass_pose(compiler, script->index);
    program->needs_positions[handler->phase] |= handler->verdict.asks_nearness;
    ONDO_PUSH(compiler->arena, program->phases[handler->phase], handler);
  }
  return next;
}

bool ondo_compile_program(ondo_compiler *compiler) {
  if (!compiler->errors) declare(compiler, true);
  ondo_drop_symptoms(compiler);
  if (compiler->errors) return false;
  lay_out_scripts(compiler);
  declare(compiler, false);
  ondo_drop_symptoms(compiler);
  if (compiler->errors) return false;

  /* The rounds would wipe these warnings. */
  ondo_finding *earlier = NULL;
  ONDO_EACH (finding, compiler->findings) {
    finding->message = ondo_name(compiler, "%s", finding->message);
    ONDO_PUSH(compiler->arena, earlier, *finding);
  }
  int round = 0;
  do lower_round(compiler, ++round);
  while (compiler->learned || infer_more_freely(compiler));

  ONDO_EACH (finding, earlier) ondo_warning(compiler, finding->where, "%s", finding->message);
  ONDO_EACH (node, compiler->nodes)
    if (!(*node)->used && (*node)->block->role != ONDO_ROLE_DECLARATION) check_unused(compiler, *node);
  ondo_drop_symptoms(compiler);
  if (compiler->errors) return false;
  warn_of_unused_conditions(compiler);
  ondo_variables_warn_unread(compiler);

  for (int script = 0, next = 0; script < ONDO_LENGTH(compiler->scripts); script++)
    next = finish_script(compiler, compiler->scripts[script], next);
  compiler->frozen = true;
  return true;
}

ondo_compiler ondo_compiler_for_snippet(const ondo_compiler *compiler, ondo_arena *arena, ondo_arena *scratch) {
  ondo_compiler snippet = *compiler;
  snippet.arena = snippet.scratch = scratch;
  snippet.round = arena;
  snippet.nodes = NULL;
  snippet.inference = ONDO_INFER_FROM_HINTS;
  begin_round(&snippet);
  return snippet;
}

const ondo_routine *ondo_compile_snippet(ondo_compiler *snippet, int script, const ondo_node *statements) {
  if (snippet->errors) return NULL;
  ondo_ir *ir = ondo_ir_create(snippet->scratch, snippet->round);
  ondo_lowering l = ondo_lowering_begin(snippet, snippet->scripts[script], ir);
  ondo_lower_run(&l, &(ondo_run){.list = statements, .key = "", .no_waits = "inside Call"});
  if (snippet->errors) return NULL;

  ondo_assembly assembly = ondo_assemble(ir, script, NULL, NULL);
  ondo_routine *routine = ONDO_BOX(snippet->round, ondo_routine, ondo_executable_create(snippet->round, assembly.code));
  ondo_analyse(ondo_analyser_create(snippet->scratch, snippet->round, &snippet->program->settings.schema,
                                    snippet->everyone, routine->executable),
               routine);
  return routine;
}
