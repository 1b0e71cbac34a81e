#include "vm/ops.h"

int ondo_op_operands(ondo_op op) {
#define OPERANDS(name, operands, result) operands,
  static const int counts[] = {ONDO_OPERATIONS(OPERANDS)};
  return counts[op];
}

double ondo_op_evaluate(ondo_op op, double a, double b, double c) {
#define EVALUATE(name, operands, result) \
  case ONDO_OP_##name: return result;
  switch (op) {
    ONDO_OPERATIONS(EVALUATE)
  default: return 0;
  }
}
