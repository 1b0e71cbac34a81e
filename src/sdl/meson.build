libondo_sdl = static_library(
  'ondo-sdl',
  files('mappings.c', 'sdl.c'),
  dependencies: [ondo_dep, sdl],
  gnu_symbol_visibility: 'hidden',
)

ondo_sdl_dep = declare_dependency(link_with: libondo_sdl, dependencies: [ondo_dep, sdl])
