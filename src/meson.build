core_parts = []
core_arguments = []
core_dependencies = [maths, lua, stb, jansson]

layers = ['base', 'state', 'runtime', 'input', 'space', 'history', 'physics', 'construct', 'present', 'vm', 'compile', 'blocks', 'world', 'api']
foreach layer : layers
  subdir(layer)
endforeach

libondo = static_library(
  'ondo',
  core_sources,
  c_args: core_arguments,
  link_whole: core_parts,
  include_directories: private_headers,
  dependencies: core_dependencies,
  gnu_symbol_visibility: 'hidden',
  pic: true,
  install: true,
)
libondo_shared = shared_library('ondo', link_whole: libondo, kwargs: shared_settings)
shared_libraries += libondo_shared

pkgconfig.generate(
  libondo_shared,
  description: 'A gameplay scripting host',
  requires_private: [lua, jansson],
  libraries_private: maths,
)

# What an embedder sees, and what the unit tests see.
ondo_dep = declare_dependency(link_with: libondo, include_directories: public_headers)
ondo_shared_dep = declare_dependency(link_with: libondo_shared, include_directories: public_headers)
ondo_private_dep = declare_dependency(
  link_with: libondo,
  include_directories: private_headers,
  dependencies: core_dependencies,
)

offers += {'ondo': {'static': ondo_dep, 'shared': ondo_shared_dep}}
