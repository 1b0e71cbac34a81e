# Chipmunk has no pkg-config file.
chipmunk = cc.find_library('chipmunk', has_headers: 'chipmunk/chipmunk.h', required: get_option('chipmunk'))

ondo_chipmunk_dep = declare_dependency()
if chipmunk.found()
  # ThreadSanitizer does not know that flockfile is a lock, and would report what this file does while it holds one.
  quiet = static_library(
    'ondo-chipmunk-quiet',
    'quiet.c',
    c_args: ['-D_XOPEN_SOURCE=700', '-fno-sanitize=thread'],
    include_directories: public_headers,
    dependencies: chipmunk,
    gnu_symbol_visibility: 'hidden',
    pic: true,
  )
  libondo_chipmunk = static_library(
    'ondo-chipmunk',
    files('engine.c', 'joint.c', 'overlap.c', 'step.c', 'touch.c'),
    c_args: '-D_XOPEN_SOURCE=700',
    link_whole: quiet,
    include_directories: public_headers,
    dependencies: [chipmunk, maths],
    gnu_symbol_visibility: 'hidden',
    pic: true,
    install: true,
  )
  libondo_chipmunk_shared = shared_library(
    'ondo-chipmunk',
    link_whole: libondo_chipmunk,
    dependencies: ondo_shared_dep,
    kwargs: shared_settings,
  )
  shared_libraries += libondo_chipmunk_shared

  pkgconfig.generate(
    libondo_chipmunk_shared,
    description: 'Rigid bodies in 2D for an Ondo world, by Chipmunk2D',
    requires: libondo_shared,
    libraries_private: [chipmunk, maths],
  )

  offers += {
    'ondo-chipmunk': {
      'static': declare_dependency(link_with: libondo_chipmunk, dependencies: ondo_dep),
      'shared': declare_dependency(link_with: libondo_chipmunk_shared, dependencies: ondo_shared_dep),
    },
  }
  ondo_chipmunk_dep = declare_dependency(
    compile_args: '-DONDO_WITH_CHIPMUNK',
    dependencies: offers['ondo-chipmunk']['static'],
  )
endif
