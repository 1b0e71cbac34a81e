/* The blocks that a game may use, with their definitions parsed. */
#ifndef ONDO_COMPILE_CATALOG_H
#define ONDO_COMPILE_CATALOG_H

#include "base/map.h"
#include "base/texts.h"
#include "compile/block.h"
#include "state/schema.h"

/* What a parameter takes: an ondo_type, or one of these. block.h describes them. */
typedef enum ondo_accepts {
  ONDO_ACCEPTS_NOTHING = ONDO_TYPE_UNKNOWN, /* the result of a statement */
  ONDO_ACCEPTS_POSITION = ONDO_TYPE_COUNT,
  ONDO_ACCEPTS_CONDITION,
  ONDO_ACCEPTS_VECTOR,
  ONDO_ACCEPTS_ANY,
  ONDO_ACCEPTS_VALUE,
  ONDO_ACCEPTS_LIST,
  ONDO_ACCEPTS_ITEM,
  ONDO_ACCEPTS_VARIABLE,
  ONDO_ACCEPTS_NAME,
  ONDO_ACCEPTS_KIND,
  /* The rest stay nodes. */
  ONDO_ACCEPTS_BLOCKS,
  ONDO_ACCEPTS_TABLE,
  ONDO_ACCEPTS_FUNCTION,
  ONDO_ACCEPTS_LUA,
  ONDO_ACCEPTS_END
} ondo_accepts;

const char *ondo_accepts_name(int accepts);

typedef struct ondo_parameter {
  const char *name;
  int accepts;
  bool fixed, later, optional, rest, has_default;
  double default_number;
} ondo_parameter;

typedef struct ondo_form {
  const char *name; /* of a modifier */
  ondo_parameter *parameters;
  int result;
  bool options;    /* its last argument is a table of them... */
  int leading;     /* ...and this many come before that */
  int least, most; /* arguments */
} ondo_form;

/* All names are interned. */
typedef struct ondo_definition {
  const ondo_block *block;
  const char *name;
  const char *owner, *member; /* `Owner:Member`; both NULL unless it is a method */
  ondo_form *forms, *modifiers;
  bool gives_value, gives_statement;
  bool stateless; /* as its family is */
} ondo_definition;

typedef struct ondo_catalog {
  const ondo_family **families;
  ondo_definition *definitions;
  ondo_map index;
} ondo_catalog;

void ondo_catalog_init(ondo_catalog *catalog, ondo_arena *arena, ondo_texts *texts, const ondo_family **families);

const ondo_definition *ondo_catalog_definition(const ondo_catalog *catalog, const ondo_block *block);
/* These two return NULL if there is none. */
const ondo_definition *ondo_catalog_find(const ondo_catalog *catalog, const char *name);
const ondo_definition *ondo_catalog_method(const ondo_catalog *catalog, const ondo_block *receiver, const char *member);
bool ondo_definition_has_modifier(const ondo_definition *definition, const char *name);
/* The first modifier that takes blocks, if a head was given more arguments than any of its forms takes. Else NULL. */
const char *ondo_definition_link_for_surplus(const ondo_definition *definition, int count);

#endif
