libondo_sdl = static_library(
  'ondo-sdl',
  files('mappings.c', 'sdl.c'),
  include_directories: public_headers,
  dependencies: sdl,
  gnu_symbol_visibility: 'hidden',
  pic: true,
  install: true,
)
libondo_sdl_shared = shared_library(
  'ondo-sdl',
  link_whole: libondo_sdl,
  dependencies: [ondo_shared_dep, maths],
  kwargs: shared_settings,
)
shared_libraries += libondo_sdl_shared

pkgconfig.generate(
  libondo_sdl_shared,
  description: 'Turns SDL2 events into the input of an Ondo world',
  requires: [libondo_shared, 'sdl2 >= 2.0.18'],
)

ondo_sdl_dep = declare_dependency(link_with: libondo_sdl, dependencies: [ondo_dep, sdl])
offers += {
  'ondo-sdl': {
    'static': ondo_sdl_dep,
    'shared': declare_dependency(link_with: libondo_sdl_shared, dependencies: [ondo_shared_dep, sdl]),
  },
}
