/* Matching a callback's arguments to its parameters. */
#ifndef ONDO_BLOCKS_WIRING_ARGUMENTS_H
#define ONDO_BLOCKS_WIRING_ARGUMENTS_H

#include "compile/storage.h"

typedef struct ondo_callee_parameter {
  const char *name;
  int accepts;
  bool rest;          /* it takes any number of values */
  bool optional;      /* the callee itself fills it in if need be */
  ondo_value usual;   /* its default; of unknown type if it has none */
  ondo_value *values; /* that it has been given, converted */
} ondo_callee_parameter;

typedef struct ondo_callee {
  const char *name;
  ondo_callee_parameter *parameters;
} ondo_callee;

/* Computes the arguments of a .Bind or a .Run, and hands them out. False after reporting a mistake. */
bool ondo_callee_take(ondo_lowering *l, ondo_callee *callee, const ondo_node *step);
/* Fills in the defaults. False after reporting a parameter that is still open. */
bool ondo_callee_complete(ondo_lowering *l, ondo_callee *callee);

#endif
