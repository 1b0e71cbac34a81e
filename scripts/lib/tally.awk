# Reads Meson's log of test programs that speak TAP. Shows each failure, prints `N passed, N failed`, and fails unless
# all is well. `status` is how Meson itself ended.

# A program that crashed or timed out has failed even if none of its tests said so.
function end_program() {
  if (broken && !program_failures) {
    failed++
    printf "\n%s did not finish:\n%s", program, last_words
  }
  broken = program_failures = showing = in_errors = 0
  last_words = ""
}

/^=+ [0-9]+\/[0-9]+ =+$/ { end_program(); next }
/^test: / { program = $0; sub(/^test: +/, "", program); next }
/^result: / { broken = $0 !~ /exit status 0$/; last_words = $0 "\n"; next }
/^-+ stderr -+$/ { in_errors = 1; showing = 0; next }
in_errors { last_words = last_words $0 "\n"; next }
/^ok / { if (toupper($0) ~ /# SKIP/) skipped++; else passed++; showing = 0; next }
/^not ok / { failed++; program_failures++; showing = 1; printf "\n%s: %s\n", program, $0; next }
showing && !/^(1\.\.|=+$)/ { print }

END {
  end_program()
  if (status && !failed) failed = 1
  if (skipped) print skipped " skipped"
  print passed + 0 " passed, " failed + 0 " failed"
  exit failed || !passed
}
