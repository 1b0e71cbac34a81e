#include "blocks/families.h"
#include "blocks/hitbox.h"
#include "compile/variables.h"

#define COLLISIONS "On.CollisionEnter, On.CollisionStay or On.CollisionExit"

static const char *damage_name(ondo_lowering *l) { return ondo_name(l->compiler, "damage"); }

static void lower_collision(ondo_lowering *l, ondo_use *use) {
  ondo_contact_loop contacts;
  if (!ondo_contact_loop_begin(l, use, true, &contacts)) return;
  /* Read now, since the other may be gone after a wait. */
  ondo_storage damage = ondo_storage_by_name(l, &contacts.other, (ondo_field){damage_name(l), ONDO_TYPE_NUMBER});
  ondo_event_provide(l, "collision.other", contacts.other);
  ondo_event_provide(l, "collision.point", contacts.point);
  ondo_event_provide(l, "collision.normal", contacts.normal);
  ondo_event_provide(l, "collision.damage", ondo_storage_load(l, &damage));
  ondo_handler_fire(l);
  ondo_event_loop_end(l, &contacts.loop);
}

static void lower_other(ondo_lowering *l, ondo_use *use) {
  use->result = ondo_event_read(l, use, "collision.other", ONDO_TYPE_OBJECT);
}

static void lower_vector(ondo_lowering *l, ondo_use *use) {
  use->result = ondo_event_read(l, use, use->variant ? "collision.normal" : "collision.point",
                                ondo_accepted_type(l, ONDO_ACCEPTS_POSITION));
}

static void lower_damage(ondo_lowering *l, ondo_use *use) {
  use->result = ondo_event_read(l, use, "collision.damage", ONDO_TYPE_NUMBER);
  const ondo_script_set *others = ondo_outlines_of(l)->by_script[l->script->index].feels;
  const char *name = damage_name(l);
  ONDO_EACH (each, l->compiler->variables) {
    ondo_variable *variable = *each;
    if (variable->name != name || variable->scope != ONDO_SCOPE_OBJECT || !others ||
        !ondo_script_set_has(others, variable->script))
      continue;
    variable->read = true;
    if (variable->field.type > ONDO_TYPE_NUMBER || variable->field.list_capacity)
      ondo_warning(l->compiler, l->where, "the Var.damage of '%s' is not a number, so Collision.Damage() is 0 for it",
                   l->compiler->scripts[variable->script]->name);
  }
}

#define COLLISION(stage)                                                                            \
  lower_collision, ONDO_CONTACT_##stage, .chain = "With(kind kind)", .role = ONDO_ROLE_EVENT,       \
                                         .phase = ONDO_PHASE_CONTACT, .flags = ONDO_BLOCK_PRECIOUS, \
                                         .chain_doc = "With: Hears only of objects of this kind."

static const ondo_block blocks[] = {
    {"On.CollisionEnter", "()", COLLISION(ENTER), .doc = "When another body has come to touch this one."},
    {"On.Collision", "()", COLLISION(ENTER), .doc = "The same as On.CollisionEnter."},
    {"On.CollisionStay", "()", COLLISION(STAY), .doc = "On each later tick that they touch."},
    {"On.CollisionExit", "()", COLLISION(EXIT),
     .doc = "When they no longer touch, also if the other is gone or disabled."},
    {"Collision.Other", "() -> object", lower_other, .home = COLLISIONS,
     .doc = "The object whose body touches this one, or did."},
    {"Collision.Point", "() -> position", lower_vector, false, .home = COLLISIONS,
     .doc = "Where the two touch, or last did."},
    {"Collision.Normal", "() -> position", lower_vector, true, .home = COLLISIONS,
     .doc = "The way that the other pushes this one."},
    {"Collision.Damage", "() -> number", lower_damage, .home = COLLISIONS,
     .doc = "The other's Var.damage, or 0 if it has none."},
};

const ondo_family ondo_collision_family = {"Collisions", ONDO_BLOCKS(blocks)};
