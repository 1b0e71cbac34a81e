/* Proves what of a routine may run in batches, from the reads and writes of its instructions.
 *
 * A batch runs ahead of the objects' order. That cannot be seen as long as nothing run ahead reads what another
 * object writes in the same pass, or writes what another object reads or writes. Blocks that would are serial. */
#ifndef ONDO_COMPILE_EFFECTS_H
#define ONDO_COMPILE_EFFECTS_H

#include "compile/ir.h"
#include "vm/vm.h"

typedef struct ondo_verdict {
  const ondo_origin *cause; /* of the first serial instruction; NULL if there is none */
  const char *why;
  const ondo_origin *aside; /* the first place where objects step aside */
  bool asks_nearness;       /* it needs the positions at the start of its phase */
  bool runs_other_code;     /* which may do anything */
} ondo_verdict;

typedef struct ondo_analyser ondo_analyser;

ondo_analyser *ondo_analyser_create(ondo_arena *scratch, ondo_arena *lasting, const ondo_schema *schema,
                                    const ondo_script_set *everyone, ondo_executable *executable);
/* Call for all of the script's gates before any routine is analysed. */
void ondo_note_gate(ondo_analyser *analyser, const ondo_gate *gate);
/* Completes a routine of that executable, given its entry. */
ondo_verdict ondo_analyse(ondo_analyser *analyser, ondo_routine *routine);
/* Gives an analysed routine an array of gates, if it is safe to try them ahead of the objects' order. */
void ondo_give_gates(ondo_routine *routine, const ondo_verdict *verdict, const ondo_gate *gates);

#endif
