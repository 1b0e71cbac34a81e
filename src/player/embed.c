/* embed NAME INPUT OUTPUT: a build step, which writes a file as the C array NAME of NAME_size bytes. */
#include <stdio.h>
#include <stdlib.h>

static int fail(const char *path) {
  perror(path);
  return EXIT_FAILURE;
}

int main(int argc, char **argv) {
  if (argc != 4) return EXIT_FAILURE;
  const char *name = argv[1], *input = argv[2], *output = argv[3];
  if (!freopen(input, "rb", stdin)) return fail(input);
  if (!freopen(output, "w", stdout)) return fail(output);

  printf("#include <stddef.h>\n\nconst unsigned char %s[] = {", name);
  for (int byte, count = 0; (byte = getchar()) != EOF; count++) printf("%s%d,", count % 24 ? "" : "\n", byte);
  printf("};\nconst size_t %s_size = sizeof %s;\n", name, name);
  if (ferror(stdin)) return fail(input);
  return fflush(stdout) != 0 || ferror(stdout) ? fail(output) : EXIT_SUCCESS;
}
