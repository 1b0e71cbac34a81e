#include "compile/chase.h"

/* What a block gave, and the variable that it is, if it is just one. */
typedef struct source {
  ondo_value stand_in;
  const ondo_variable *variable;
} source;

/* A write, cut loose from its handler: all in its value but plain computation has a stand-in. */
typedef struct noted_write {
  ondo_script *script;
  ondo_where where;
  ondo_storage target;
  const ondo_node *value;
  ondo_map stand_ins;
  source **sources;
  bool pending;
} noted_write;

typedef struct readers {
  noted_write **writes;
} readers;

struct ondo_chase {
  ondo_map readers; /* by variable */
  ondo_map latest;  /* by node: a source */
  const ondo_variable *last_read;
  noted_write **pending;
};

void ondo_chase_begin(ondo_compiler *compiler) {
  compiler->chase = ONDO_BOX(compiler->scratch, struct ondo_chase, {compiler->scratch}, {compiler->scratch});
}

static void add_source(ondo_compiler *compiler, noted_write *noted, source *added) {
  ondo_map *all = &compiler->chase->readers;
  readers *found = ondo_map_get(all, ONDO_KEY(added->variable), 0);
  if (!found) ondo_map_put(all, ONDO_KEY(added->variable), 0, found = ONDO_NEW(compiler->scratch, readers, 1));
  ONDO_PUSH(compiler->scratch, found->writes, noted);
  ONDO_PUSH(compiler->scratch, noted->sources, added);
}

static bool only_computes(const ondo_compiler *compiler, const ondo_node *node) {
  return !node->previous && (node->block->flags & ONDO_BLOCK_CHOOSES ||
                             ondo_catalog_definition(compiler->catalog, node->block)->stateless);
}

void ondo_chase_read(ondo_compiler *compiler, const ondo_storage *storage) {
  if (compiler->chase) compiler->chase->last_read = ONDO_LENGTH(storage->variables) == 1 ? storage->variables[0] : NULL;
}

void ondo_chase_lowered(ondo_compiler *compiler, const ondo_value *value) {
  struct ondo_chase *chase = compiler->chase;
  if (value->node->kind != ONDO_NODE_BLOCK || only_computes(compiler, value->node)) return;
  const ondo_variable *variable = ondo_variable_named_by(value->node) ? chase->last_read : NULL;
  ondo_map_put(&chase->latest, ONDO_KEY(value->node), 0, ONDO_BOX(compiler->scratch, source, *value, variable));
  chase->last_read = NULL;
}

static void find_stand_ins(ondo_compiler *compiler, noted_write *noted, const ondo_node *node) {
  if (node->kind != ONDO_NODE_BLOCK || only_computes(compiler, node)) {
    ONDO_EACH (item, node->items) find_stand_ins(compiler, noted, *item);
    return;
  }
  if (ondo_map_get(&noted->stand_ins, ONDO_KEY(node), 0)) return;
  source *latest = ondo_map_get(&compiler->chase->latest, ONDO_KEY(node), 0);
  if (!latest) latest = ONDO_NEW(compiler->scratch, source, 1);
  ondo_map_put(&noted->stand_ins, ONDO_KEY(node), 0, &latest->stand_in);
  if (latest->variable) add_source(compiler, noted, latest);
}

void ondo_chase_write(ondo_lowering *l, const ondo_storage *target, const ondo_value *value) {
  ondo_compiler *compiler = l->compiler;
  bool may_learn = !target->partial && (!target->type || target->type == ONDO_TYPE_OBJECT);
  if (!compiler->chase || !may_learn || compiler->exhausted) return;
  noted_write *noted =
      ONDO_BOX(compiler->scratch, noted_write, l->script, l->where, *target, value->node, {compiler->scratch});
  find_stand_ins(compiler, noted, value->node);
}

void ondo_chase_wake(ondo_compiler *compiler, const ondo_variable *variable) {
  const readers *found = compiler->chase ? ondo_map_get(&compiler->chase->readers, ONDO_KEY(variable), 0) : NULL;
  if (!found) return;
  ONDO_EACH (each, found->writes) {
    if (!(*each)->pending) ONDO_PUSH(compiler->scratch, compiler->chase->pending, *each);
    (*each)->pending = true;
  }
}

/* This spoils the script's code, but something was learned, so there will be another round. */
static void look_again(ondo_compiler *compiler, noted_write *noted) {
  ONDO_EACH (each, noted->sources) {
    const ondo_variable *variable = (*each)->variable;
    if (variable->field.list_capacity) continue;
    (*each)->stand_in = (ondo_value){variable->field.type, .scripts = variable->scripts, .open = true};
  }
  ondo_lowering l = ondo_lowering_begin(compiler, noted->script, noted->script->ir);
  l.where = noted->where;
  l.stand_ins = &noted->stand_ins;
  ondo_value value = ondo_lower_value(&l, noted->value);
  ondo_note_write(&l, &noted->target, &value);
}

void ondo_chase_finish(ondo_compiler *compiler) {
  for (int i = 0; compiler->chase && i < ONDO_LENGTH(compiler->chase->pending); i++) {
    noted_write *noted = compiler->chase->pending[i];
    noted->pending = false;
    look_again(compiler, noted);
  }
  compiler->chase = NULL;
}
