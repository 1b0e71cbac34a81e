#include "scripts/describe/catalog.h"

static void set_text(lua_State *L, const char *key, const char *text) {
  lua_pushstring(L, text);
  lua_setfield(L, -2, key);
}

static void set_flag(lua_State *L, const char *key, bool flag) {
  lua_pushboolean(L, flag);
  lua_setfield(L, -2, key);
}

static void append(lua_State *L) { lua_rawseti(L, -2, (lua_Integer)lua_rawlen(L, -2) + 1); }

static void set_parameters(lua_State *L, const ondo_form *form) {
  lua_newtable(L);
  ONDO_EACH (parameter, form->parameters) {
    lua_newtable(L);
    set_text(L, "name", parameter->name);
    set_text(L, "accepts", ondo_accepts_name(parameter->accepts));
    set_flag(L, "fixed", parameter->fixed);
    set_flag(L, "optional", parameter->optional);
    set_flag(L, "rest", parameter->rest);
    set_flag(L, "option", form->options && parameter - form->parameters >= form->leading);
    if (parameter->has_default) {
      lua_pushnumber(L, parameter->default_number);
      lua_setfield(L, -2, "default");
    }
    append(L);
  }
  lua_setfield(L, -2, "parameters");
}

static void set_forms(lua_State *L, const char *key, const ondo_form *forms) {
  lua_newtable(L);
  ONDO_EACH (form, forms) {
    lua_newtable(L);
    set_text(L, "name", form->name);
    set_text(L, "result", form->result == ONDO_ACCEPTS_NOTHING ? NULL : ondo_accepts_name(form->result));
    set_flag(L, "options", form->options);
    set_parameters(L, form);
    append(L);
  }
  lua_setfield(L, -2, key);
}

static void push_definition(lua_State *L, const ondo_definition *definition, const ondo_family *family) {
  const ondo_block *block = definition->block;
  lua_newtable(L);
  set_text(L, "name", definition->name);
  set_text(L, "owner", definition->owner);
  set_text(L, "member", definition->member);
  set_text(L, "family", family->title);
  set_text(L, "doc", block->doc);
  set_text(L, "chain_doc", block->chain_doc);
  set_text(L, "home", block->home);
  set_flag(L, "code", block->role == ONDO_ROLE_CODE);
  set_flag(L, "event", block->role == ONDO_ROLE_EVENT);
  set_flag(L, "property", block->flags & ONDO_BLOCK_PROPERTY);
  set_flag(L, "waits", block->flags & ONDO_BLOCK_WAITS);
  set_flag(L, "named", block->flags & ONDO_BLOCK_NAMED);
  set_flag(L, "precious", block->flags & ONDO_BLOCK_PRECIOUS);
  set_forms(L, "forms", definition->forms);
  set_forms(L, "modifiers", definition->modifiers);
}

void push_catalog(lua_State *L, const ondo_catalog *catalog) {
  lua_newtable(L);
  ONDO_EACH (family, catalog->families)
    for (int i = 0; i < (*family)->count; i++) {
      const ondo_block *block = &(*family)->blocks[i];
      if (block->flags & ONDO_BLOCK_PRIVATE) continue;
      push_definition(L, ondo_catalog_definition(catalog, block), *family);
      append(L);
    }
}
