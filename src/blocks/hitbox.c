#include "blocks/hitbox.h"

#include "blocks/families.h"

ondo_outlines *ondo_outlines_of(ondo_lowering *l) {
  size_t size = sizeof(ondo_outlines) + sizeof(ondo_outline) * (size_t)ONDO_LENGTH(l->compiler->scripts);
  return ondo_part_need(l->compiler, ONDO_OUTLINES_PART, size);
}

static void prepare(ondo_lowering *l) { ondo_outlines_of(l); }

static double read_size(ondo_lowering *l, const ondo_value *size) {
  double number = ondo_fixed_number(l, size);
  if (!(number >= 0 && number < INFINITY))
    ONDO_LOWER_ERROR(l, "a hitbox's size must be finite and not negative, not %g", number);
  return number;
}

static void declare_hitbox(ondo_lowering *l, ondo_use *use) {
  ondo_hitbox hitbox = {.round = use->variant};
  if (!hitbox.round && l->dimensions == 2 && ondo_given(&use->args[2]))
    ONDO_LOWER_ERROR(l, "a box has no depth in a \"2d\" game");
  for (int i = 0; i < (hitbox.round ? 1 : l->dimensions); i++)
    hitbox.half.at[i] = read_size(l, &use->args[ondo_given(&use->args[i]) ? i : 0]) * (hitbox.round ? 1 : 0.5);
  ONDO_EACH (link, use->chain) {
    ondo_use modifier;
    if (ondo_bind(l, *link, &modifier) && modifier.count) ondo_is_constant(l, &modifier.args[0], hitbox.offset.at);
    hitbox.one_way |= ondo_link_is(*link, "OneWay");
  }
  if (!isfinite(hitbox.offset.at[0]) || !isfinite(hitbox.offset.at[1]) || !isfinite(hitbox.offset.at[2]))
    ONDO_LOWER_ERROR(l, "a hitbox's offset must be finite");
  ondo_outline *outline = &ondo_outlines_of(l)->by_script[l->script->index];
  ONDO_PUSH(l->compiler->arena, outline->hitboxes, hitbox);
  outline->reach = fmax(outline->reach, sqrt(ondo_point_dot(hitbox.offset, hitbox.offset)) +
                                            sqrt(ondo_point_dot(hitbox.half, hitbox.half)));
}

const ondo_script_set *ondo_with_hitboxes(ondo_lowering *l, const ondo_value *kind) {
  const ondo_outlines *outlines = ondo_outlines_of(l);
  int count = kind ? kind->scripts->count : ONDO_LENGTH(l->compiler->scripts);
  ondo_script_set *found = ondo_arena_allocate(l->arena, sizeof *found + sizeof *found->scripts * (size_t)count);
  for (int i = 0; i < count; i++) {
    int script = kind ? kind->scripts->scripts[i] : i;
    if (outlines->by_script[script].hitboxes) found->scripts[found->count++] = script;
  }
  if (kind && count && !found->count)
    ondo_warning(l->compiler, l->where, "'%s' has no Hitbox, so nothing can touch it", kind->node->text);
  return found;
}

/* ---- Contacts ---- */

enum { OTHER, POINT, NORMAL = POINT + 3, CONTACT_CELLS = NORMAL + 3 };

static void read_contact(ondo_kernel_call *call) {
  const ondo_runtime *runtime = call->runtime;
  const ondo_contact *contact =
      ONDO_BUFFER_ITEMS(&runtime->space->contacts, ondo_contact) + runtime->inbox[(int)call->in[0]].index;
  call->out[OTHER] = contact->other;
  memcpy(call->out + POINT, contact->point.at, sizeof contact->point.at);
  memcpy(call->out + NORMAL, contact->normal.at, sizeof contact->normal.at);
}

static int count_solid(const ondo_outlines *outlines, const ondo_script_set *scripts) {
  int count = 0;
  for (int i = 0; i < scripts->count; i++) count += outlines->by_script[scripts->scripts[i]].solid;
  return count;
}

/* `kind` is NULL for a handler that hears all. */
static void warn_if_deaf(ondo_lowering *l, const char *event, bool solid, const char *kind,
                         const ondo_script_set *others) {
  const ondo_outlines *outlines = ondo_outlines_of(l);
  const ondo_outline *own = &outlines->by_script[l->script->index];
  const char *name = l->script->name;
  if (solid && !own->solid)
    ondo_warning(l->compiler, l->where,
                 "'%s' has no Body, so this %s never runs; a Hitbox alone raises On.TriggerEnter", name, event);
  else if (!own->hitboxes)
    ondo_warning(l->compiler, l->where, "'%s' has no Hitbox, so this %s never runs", name, event);
  else if (kind && others->count && solid && !count_solid(outlines, others))
    ondo_warning(l->compiler, l->where,
                 "'%s' has no Body, so this %s never runs; a Hitbox alone raises On.TriggerEnter", kind, event);
  else if (kind && others->count && !solid && own->solid && count_solid(outlines, others) == others->count)
    ondo_warning(l->compiler, l->where,
                 "'%s' and '%s' both have a Body, so this %s never runs; they raise On.CollisionEnter", name, kind,
                 event);
}

bool ondo_contact_loop_begin(ondo_lowering *l, const ondo_use *use, bool solid, ondo_contact_loop *contacts) {
  ondo_compiler *compiler = l->compiler;
  ondo_outlines *outlines = ondo_outlines_of(l);
  ondo_outline *own = &outlines->by_script[l->script->index];
  const ondo_node *link = ondo_find_link(use, "With");
  ondo_use with;
  if (link && !ondo_bind(l, link, &with)) return false;
  const ondo_script_set *others = ondo_with_hitboxes(l, link ? &with.args[0] : NULL);
  l->where = use->node->where;
  warn_if_deaf(l, use->node->text, solid, link ? with.args[0].node->text : NULL, others);
  ondo_learn_scripts(compiler, solid ? &own->feels : &own->listens, others);
  if (!outlines->contact_table)
    outlines->contact_table = ondo_contacts_declare(&compiler->program->settings.schema, compiler->arena);
  l->event->handler->data =
      ONDO_BOX(l->arena, ondo_contact_filter, (ondo_contact_stage)use->variant, link ? others : NULL, solid);

  contacts->loop = ondo_inbox_loop_begin(l);
  ondo_place out[CONTACT_CELLS];
  ondo_ir_kernel(l->ir, (ondo_kernel_spec){read_contact}, &contacts->loop.index, 1, out, CONTACT_CELLS);
  contacts->other = ondo_object(out[OTHER], others);
  contacts->point = contacts->normal = (ondo_value){ondo_accepted_type(l, ONDO_ACCEPTS_POSITION)};
  memcpy(contacts->point.at, out + POINT, 3 * sizeof *out);
  memcpy(contacts->normal.at, out + NORMAL, 3 * sizeof *out);
  return true;
}

/* ---- Triggers ---- */

static void lower_trigger(ondo_lowering *l, ondo_use *use) {
  ondo_contact_loop contacts;
  if (!ondo_contact_loop_begin(l, use, false, &contacts)) return;
  ondo_event_provide(l, "trigger.other", contacts.other);
  ondo_event_provide(l, "trigger.point", contacts.point);
  ondo_handler_fire(l);
  ondo_event_loop_end(l, &contacts.loop);
}

#define TRIGGERS "On.TriggerEnter, On.TriggerStay or On.TriggerExit"

static void lower_other(ondo_lowering *l, ondo_use *use) {
  use->result = ondo_event_read(l, use, "trigger.other", ONDO_TYPE_OBJECT);
}

static void lower_point(ondo_lowering *l, ondo_use *use) {
  use->result = ondo_event_read(l, use, "trigger.point", ondo_accepted_type(l, ONDO_ACCEPTS_POSITION));
}

#define HITBOX(round)                                                                         \
  NULL, round, .chain = "At(fixed position offset); OneWay()", .role = ONDO_ROLE_DECLARATION, \
               .declare = declare_hitbox,                                                     \
               .chain_doc = "At: Where its centre is, within the object.\nOneWay: Stops only what comes down onto it."
#define TRIGGER(stage)                                                                            \
  lower_trigger, ONDO_CONTACT_##stage, .chain = "With(kind kind)", .role = ONDO_ROLE_EVENT,       \
                                       .phase = ONDO_PHASE_CONTACT, .flags = ONDO_BLOCK_PRECIOUS, \
                                       .chain_doc = "With: Hears only of objects of this kind."

static const ondo_block blocks[] = {
    {"Hitbox.Circle", "(fixed number radius)", HITBOX(true),
     .doc = "Gives the script's objects a round hitbox: a sphere in 3D."},
    {"Hitbox.Box", "(fixed number width, fixed number height, fixed number depth?)", HITBOX(false),
     .doc = "Gives the script's objects a box as a hitbox. In 3D its depth is its width, unless given."},
    {"On.TriggerEnter", "()", TRIGGER(ENTER), .doc = "When another object's hitbox has come to overlap this one's."},
    {"On.TriggerStay", "()", TRIGGER(STAY), .doc = "On each later tick that they overlap."},
    {"On.TriggerExit", "()", TRIGGER(EXIT),
     .doc = "When they no longer overlap, also if the other is gone or disabled."},
    {"Trigger.Other", "() -> object", lower_other, .home = TRIGGERS,
     .doc = "The object whose hitbox overlaps this one's, or did."},
    {"Trigger.Point", "() -> position", lower_point, .home = TRIGGERS,
     .doc = "A point where the two overlap, or last did."},
};

const ondo_family ondo_hitbox_family = {"Hitboxes", ONDO_BLOCKS(blocks), .declared = prepare};
