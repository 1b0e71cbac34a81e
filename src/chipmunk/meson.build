# Chipmunk has no pkg-config file.
chipmunk = cc.find_library('chipmunk', has_headers: 'chipmunk/chipmunk.h', required: get_option('chipmunk'))

ondo_chipmunk_dep = declare_dependency()
if chipmunk.found()
  libondo_chipmunk = static_library(
    'ondo-chipmunk',
    files('engine.c', 'overlap.c', 'quiet.c', 'step.c', 'touch.c'),
    c_args: '-D_XOPEN_SOURCE=700',
    dependencies: [ondo_dep, chipmunk, maths],
    gnu_symbol_visibility: 'hidden',
  )
  ondo_chipmunk_dep = declare_dependency(
    link_with: libondo_chipmunk,
    compile_args: '-DONDO_WITH_CHIPMUNK',
    dependencies: ondo_dep,
  )
endif
